"""Where cards lie on paper, measured in the PDFs."""

from pathlib import Path

import numpy as np
import pytest

from tests.output.helpers import Pdf, card, cards, extent

COLOURS = {"red": (255, 0, 0), "lime": (0, 255, 0), "blue": (0, 0, 255), "yellow": (255, 255, 0)}


def own_cards(size, count=1, decks=("event",)):
    types = [
        f"kind: common/card-type\nid: {deck}\nsize: {list(size)}\n"
        "fields: {properties: {text: {type: string}}}\n"
        for deck in decks
    ]
    each = [
        f"kind: common/card\nid: card{n}\ntype: {decks[n % len(decks)]}\n" for n in range(count)
    ]
    return "---\n".join(types + each)


def deck_with_four_backs(size):
    """Ten cards. Each back is of one colour, with a white patch in its top-left corner."""
    backs = {
        f"{name}.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}">'
        '<rect width="{0}" height="{1}" fill="{2}"/>'
        '<rect x="5" y="5" width="10" height="10" fill="white"/></svg>'.format(*size, name)
        for name in COLOURS
    }
    theme = "kind: common/theme\nid: look\nbacks:\n" + "".join(f"  {n}: {n}.svg\n" for n in COLOURS)
    return {"it.yaml": own_cards(size, 10, tuple(COLOURS)), "theme.yaml": theme, **backs}


def corners(pdf, page, size):
    """The top-left corner of each card on a page, by its number, from the ink and the titles."""
    dark = pdf.pixels(page).sum(axis=2) < 300
    titles = [word for word in pdf.words(page) if word.text.startswith("card")]
    x, y = round(titles[0].left * 10), round(titles[0].top * 10) - 15
    left, top = extent(dark[y])[0], y / 10 - extent(~dark[y::-1, x])[0] + 0.1
    return {
        int(word.text[4:]): (
            left + (word.left - left) // size[0] * size[0],
            top + (word.top - top) // size[1] * size[1],
        )
        for word in titles
    }


def assert_back_is_at(behind, number, corner, size, *, within=0.2):
    """`behind` is the back of the sheet, seen through the paper from the front."""
    left, top = (round(10 * edge) for edge in corner)
    cell = behind[top : top + 10 * size[1], left : left + 10 * size[0]]
    inside = cell[2:-2, 2:-2].reshape(-1, 3)
    is_its_colour = (inside == list(COLOURS.values())[number % 4]).all(axis=1)
    assert is_its_colour.mean() > 0.95
    patch = (cell == 255).all(axis=2)
    # Seen through the paper, an upright back has its patch at the top right.
    assert extent(patch[100]) == pytest.approx((size[0] - 15, size[0] - 5), abs=within)
    assert extent(patch[:, -100]) == pytest.approx((5, 15), abs=within)


@pytest.mark.parametrize("size", [(63, 88), (57, 89), (41, 63)])
def test_a_card_is_its_exact_size(printed, size):
    pdf = printed(own_cards(size))
    inked = pdf.pixels(each_mm=20, corner=120).min(axis=2) < 128
    title = pdf.word("card0")
    across, down = inked[round(20 * title.top)], inked[:, round(20 * title.left)]
    for line, wanted in ((across, size[0]), (down[round(20 * title.top) - 160 :], size[1])):
        start, end = extent(line, each_mm=20)
        assert end - start == pytest.approx(wanted, abs=0.1)


@pytest.mark.parametrize(
    ("paper", "size", "count", "page"),
    [
        ("a4", (63, 88), 9, (210, 297)),
        ("a4", (57, 89), 10, (297, 210)),
        ("a4", (41, 63), 21, (297, 210)),
        ("letter", (63, 88), 9, (215.9, 279.4)),
        ("letter", (57, 89), 9, (215.9, 279.4)),
        ("letter", (41, 63), 20, (215.9, 279.4)),
    ],
)
def test_a_page_holds_as_many_as_fit(printed, paper, size, count, page):
    pdf = printed(own_cards(size, count + 1), "--paper", paper)
    assert pdf.box()[2:] == pytest.approx(page, abs=0.01)
    assert [pdf.text(number).count("card") for number in (1, 2)] == [count, 1]


def test_crop_marks_line_up_with_the_cuts(printed):
    above_the_cards = printed(cards(9)).pixels()[130].min(axis=1) < 200
    (marks,) = np.nonzero(np.diff(above_the_cards.astype(int)) == 1)
    assert (marks + 1.5) / 10 == pytest.approx([10.5, 73.5, 136.5, 199.5], abs=0.15)


def test_copies(printed):
    assert printed(card(name="Twin", copies=11)).text().count("Twin") == 11


@pytest.mark.parametrize("size", [(63, 88), (57, 89)], ids=["upright", "sideways"])
@pytest.mark.parametrize("edge", ["long-edge", "short-edge"])
def test_each_back_is_behind_its_front(printed, edge, size):
    pdf, seen = printed(deck_with_four_backs(size), "--backs", edge), set()
    for page in range(1, pdf.pages, 2):
        back = pdf.pixels(page + 1)
        back = back[: round(pdf.box()[3] * 10), : round(pdf.box()[2] * 10)]
        is_upright = back.shape[0] > back.shape[1]
        behind = back[:, ::-1] if is_upright == (edge == "long-edge") else back[::-1]
        for number, corner in corners(pdf, page, size).items():
            assert_back_is_at(behind, number, corner, size)
            seen.add(number)
    assert seen == set(range(10))


@pytest.mark.parametrize("size", [(63, 88), (41, 63)])
def test_folding_lays_each_back_on_its_front(printed, size):
    pdf = printed(deck_with_four_backs(size), "--backs", "fold")
    page = pdf.pixels()[: round(pdf.box()[3] * 10), : round(pdf.box()[2] * 10)]
    titles = [word for word in pdf.words() if word.text.startswith("card")]
    is_book = all(word.right < pdf.box()[2] / 2 for word in titles)
    assert len(titles) >= 4
    for number, corner in corners(pdf, 1, size).items():
        assert_back_is_at(page[:, ::-1] if is_book else page[::-1], number, corner, size)


def test_the_offset_moves_only_the_backs(printed):
    def places(*flags):
        pdf = printed(card(), "--backs", "long-edge", *flags)
        return np.array([pdf.word("It")[1:3], pdf.word("ENHANCEMENTS", 2)[1:3]])

    moved = places("--back-offset", "1.5,-2") - places()
    assert moved.flatten() == pytest.approx([0, 0, 1.5, -2], abs=0.01)


def test_the_calibration_scales_are_centred_on_the_cross(printed, tool):
    printed(card(), "--backs", "short-edge", "--back-offset", "3,3")
    pdf = Pdf(Path("build/cards/en/calibration.pdf"), tool)
    assert "short edge" in pdf.text(1)
    cross = pdf.pixels(1).min(axis=2) < 128
    assert np.mean(extent(cross[1300])) == pytest.approx(105, abs=0.1)
    assert np.mean(extent(cross[1000:2000, 800])) + 100 == pytest.approx(148.5, abs=0.1)
    zero, five = (word for word in pdf.words(2) if word.text in ("0", "5") and word.left > 100)
    assert (zero.left + zero.right) / 2 == pytest.approx(105, abs=0.1)
    assert (five.left + five.right) / 2 == pytest.approx(110, abs=0.1)


def test_a_print_shop_gets_bleed_and_a_safe_area(printed):
    pdf = printed(card("Word " * 150, name="Title " * 6, copies=2), "--print-shop")
    assert pdf.pages == 4
    assert pdf.box() == pytest.approx([0, 0, 69, 94], abs=0.01)
    assert pdf.box("TrimBox") == pytest.approx([3, 3, 66, 91], abs=0.01)
    for page in (1, 2):
        pixels = pdf.pixels(page)[1:-2, 1:-2]
        assert max(edge.max() for edge in (pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1])) < 80
        for word in pdf.words(page):
            assert 6 <= word.left < word.right <= 63 and 5.5 <= word.top < word.bottom <= 88.5


def test_saving_ink_keeps_every_word(printed):
    def ink_and_words(*flags):
        pdf = printed(cards(9), "--backs", "long-edge", *flags)
        return sum((255 - pdf.pixels(page, 3)).sum() for page in (1, 2)), pdf.text()

    (full, words), (saved, same_words) = ink_and_words(), ink_and_words("--save-ink")
    assert saved < full / 8
    assert same_words == words


def test_select_reprints_one_card(printed):
    text = printed(cards(3), "--select", "card-1").text()
    assert "Card1" in text and "Card0" not in text and "Card2" not in text


def test_a_large_deck_is_split_between_whole_sheets(printed, tool):
    first = printed(cards(11, copies=99))
    pdfs = sorted(first.path.parent.iterdir(), key=lambda path: len(path.name))
    assert [Pdf(path, tool).text().count("Card") for path in pdfs] == [1008, 81]


def test_the_same_input_gives_the_same_bytes(deckwright):
    for folder in ("one", "two"):
        flags = ("--only", "cards,sheets", "--backs", "long-edge", "-o", folder)
        files = deckwright("build", "it.yaml", *flags, files={"it.yaml": cards(3)}).json["files"]
    assert len(files) == 3
    assert all(Path("one", file).read_bytes() == Path("two", file).read_bytes() for file in files)


@pytest.mark.parametrize(
    "flags",
    [
        ("--back-offset", "1,1"),
        ("--backs", "long-edge", "--back-offset", "1"),
        ("--backs", "long-edge", "--back-offset", "nan,1"),
        ("--backs", "long-edge", "--back-offset", "11,0"),
        ("--backs", "fold", "--print-shop"),
    ],
)
def test_flags_that_cannot_be_met_are_a_wrong_call(deckwright, flags):
    assert deckwright("build", "it.yaml", *flags, files={"it.yaml": card()}).status == 2


def test_a_card_too_large_to_fold(deckwright):
    result = deckwright(
        "build",
        "it.yaml",
        "--only",
        "cards",
        "--backs",
        "fold",
        files={"it.yaml": own_cards((150, 200))},
    )
    assert result.codes == ["card-too-large"]
