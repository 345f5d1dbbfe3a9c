"""Sheets and booklets."""

import re

import pytest

from deckwright.core import blocks
from deckwright.core.blocks import Figure, Paragraph
from deckwright.core.cards import Card, Section
from deckwright.core.parts import Page, Sheet
from deckwright.core.rich import Address, Run, rich
from deckwright.core.scene import Label, Rect, Scene, Style
from deckwright.output.options import PrintOptions
from deckwright.output.pdf import names, render_cards, render_sheets
from tests.output.helpers import SENTENCE, extent, publication_of

RED = (255, 0, 0)


def sheet(*content, **options):
    return Sheet(id="it", design="boarding", title=rich("Title"), blocks=content, **options)


def page(title, *content, chapter="rules", **options):
    return Page(game="boarding", chapter=chapter, title=rich(title), blocks=content, **options)


def figure(width, height, fit, *shapes):
    scene = Scene(
        width=width,
        height=height,
        shapes=(Rect(0, 0, width, height, Style(fill="#ff0000")), *shapes),
    )
    return Figure(id="map", scene=scene, fit=fit, caption=rich("caption"))


def red_size(pdf, number):
    red = (pdf.pixels(number) == RED).all(axis=2)
    return [end - start for start, end in (extent(red.any(axis=0)), extent(red.any(axis=1)))]


@pytest.fixture
def render(load):
    return lambda *documents, **options: render_sheets(
        publication_of(load, *documents), PrintOptions(**options)
    )


def test_every_block_prints_its_words(render, opened):
    said = iter(f"word{number}." for number in range(100))

    def word():
        return rich(next(said))

    def table(length=1):
        rows = tuple((word(), word()) for _ in range(length))
        return blocks.Table(header=(word(), word()), rows=rows, caption=word())

    line = blocks.TallyLine(id="hold", text=word(), points=5, sides=("a",), rounds=(2,))
    counter = blocks.Counter(id="cp", name=word())
    sides = (("a", word()), ("b", word()))
    card = Card(
        id="c",
        deck="d",
        deck_name=(),
        design="gears",
        size=(57, 89),
        title=word(),
        cost=word(),
        sections=(Section((), word()),),
        flavour=word(),
        footer=word(),
    )
    included = page(
        "Other", Paragraph(word()), blocks.Include(Address("local", "doc-1")), listed=False
    )
    content = (
        blocks.Heading(word(), "one"),
        Paragraph(word(), "story"),
        blocks.Items((word(), word()), numbered=True),
        blocks.Definitions(((word(), word()),)),
        blocks.Callout(word(), (Paragraph(word(), "note"), blocks.PageBreak())),
        blocks.Columns(((Paragraph(word()),), (table(),))),
        blocks.Cards((card,)),
        figure(50, 20, "text", Label((25, 10), word(), 4)),
        blocks.PageBreak(),
        blocks.Checklist(
            id="steps", figure="map", steps=tuple(blocks.ChecklistItem(word()) for _ in range(9))
        ),
        blocks.Tally(
            id="t", sides=sides, rounds=5, lines=(line,), unit=word(), cap=90, counters=(counter,)
        ),
        blocks.LookUp(id="odds", choices=(), results=(), answers=(), fallback=table(12)),
        blocks.Include(Address("local", "doc-1")),
    )
    pdf = opened(render([sheet(*content)], [included]), "it")
    count = int(next(said)[4:-1])
    assert set(re.findall(r"word(\d+)\.", pdf.text())) == {str(number) for number in range(count)}
    assert pdf.pages == 2
    assert "0 5 10 15" in pdf.text(2)


def test_empty_blocks_print_nothing(render, opened):
    empty = (
        blocks.Items(()),
        blocks.Cards(()),
        blocks.Columns(()),
        blocks.Table(header=(), rows=()),
    )
    checklist = blocks.Checklist(id="steps", figure="map", steps=())
    assert opened(render([sheet(*empty, checklist, blocks.PageBreak())]), "it").pages == 1


def test_a_sheet_shrinks_to_its_pages(render, opened):
    pdf = opened(render([sheet(Paragraph(rich(SENTENCE * 450)), most_pages=1)]), "it")
    assert (pdf.pages, pdf.text().count("once")) == (1, 450)
    assert min(pdf.text_sizes()) >= 7


@pytest.mark.parametrize(
    ("block", "code"),
    [
        (Paragraph(rich(SENTENCE * 900)), "text-too-long"),
        (Paragraph(rich("0" * 200)), "word-too-wide"),
        (blocks.Table(header=(), rows=((rich("0" * 25),) * 9,)), "word-too-wide"),
        (blocks.Items((rich("😀"),)), "missing-glyph"),
        (figure(50, 20, "text", Label((25, 10), rich("😀"), 4)), "missing-glyph"),
    ],
)
@pytest.mark.parametrize("check_only", [False, True])
def test_what_a_sheet_cannot_print_is_reported(render, block, code, check_only):
    rendered = render([sheet(block, most_pages=1)], check_only=check_only)
    assert {problem.code.name for problem in rendered.diagnostics} == {code}


def test_a_short_sheet_shares_its_text_between_its_columns(render, opened):
    pdf = opened(render([sheet(*[Paragraph(rich(SENTENCE * 3))] * 16, columns=2)]), "it")
    lefts = [word.left for word in pdf.words() if word.text == "model"]
    assert 0.3 < sum(left > 105 for left in lefts) / len(lefts) <= 0.5


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_true_size_figure_is_true(render, opened, paper):
    pdf = opened(render([sheet(figure(120, 40, "true-size"))], paper=paper), "it")
    assert red_size(pdf, 1) == pytest.approx([120, 40], abs=0.2)


def test_a_large_true_size_figure_is_tiled(render, opened):
    inside = blocks.Callout(rich("Note"), (figure(360, 250, "true-size"),))
    pdf = opened(render([sheet(inside)]), "it")
    tiles = [number for number in range(1, pdf.pages + 1) if "column" in pdf.text(number)]
    assert len(tiles) == 2
    for number in tiles:
        assert red_size(pdf, number) == pytest.approx([180, 250], abs=0.3)


def test_a_page_figure_fills_a_page_with_its_heading(render, opened):
    board = (blocks.Heading(rich("Board"), "board"), figure(700, 600, "page"))
    pdf = opened(render([sheet(*board, *board)]), "it")
    assert pdf.pages == 2
    for number in (1, 2):
        assert "Board" in pdf.text(number) and "caption" in pdf.text(number)
        assert red_size(pdf, number)[0] == pytest.approx(186, abs=0.3)


def test_a_booklet_has_contents_bookmarks_and_page_references(render, opened):
    link = (Run("See "), Run("zebra", link=Address("local", "doc-1")), Run(" now."))
    elsewhere = (Run("outside", link=Address("other", "doc")), Run(" too."))
    rule = page(
        "Moving",
        Paragraph(link),
        Paragraph(elsewhere),
        Paragraph(rich(SENTENCE * 400)),
        group=rich("Turn"),
    )
    terms = [
        [page(name, Paragraph(rich("A word.")), chapter="glossary")] for name in ("Zebra", "Élan")
    ]
    pdf = opened(render([rule], *terms), "local-booklet")
    assert "Zebra" in pdf.text(pdf.pages)
    assert pdf.text(pdf.pages).index("Élan") < pdf.text(pdf.pages).index("Zebra")
    assert f"See zebra (p. {pdf.pages}) now. outside too." in pdf.text(3)
    assert re.search(rf"Moving ?3 Glossary ?{pdf.pages}", pdf.text(2))
    last = str(pdf.pages)
    assert pdf.outline() == [
        ("2", "Contents"),
        ("3", "Rules"),
        ("3", "Turn"),
        ("3", "Moving"),
        (last, "Glossary"),
    ]


def test_the_listed_names_are_those_written(load):
    card = Card(
        id="c", deck="d", deck_name=rich("D"), design="gears", size=(57, 89), title=rich("C")
    )
    publication = publication_of(load, [sheet(), card])
    written = [
        render(publication, PrintOptions()).files for render in (render_cards, render_sheets)
    ]
    assert set(names.printed(publication)) == {*written[0], *written[1]}


def test_a_cell_longer_than_a_page_runs_on(render, opened):
    long = rich("line\n" * 90)
    table = blocks.Table(header=(long, rich("b")), rows=((long, rich("d")),))
    pdf = opened(render([sheet(table)]), "it")
    on_paper = [
        word
        for number in range(1, pdf.pages + 1)
        for word in pdf.words(number)
        if word.bottom < 284
    ]
    assert sum(word.text == "line" for word in on_paper) == 180


def test_a_title_shrinks_and_then_is_reported(render, opened):
    def titled(words):
        return render(
            [Sheet(id="it", design="", title=rich("word " * words), blocks=(), columns=2)]
        )

    assert opened(titled(100), "it").text().count("word") == 100
    assert [problem.code.name for problem in titled(1000).diagnostics] == ["text-too-long"]


def datasheet(number):
    table = blocks.Table(header=(rich("Model"), rich("Move")), rows=((rich("a"), rich("6")),) * 3)
    heading = blocks.Heading(rich(f"Unit{number}."), f"unit-{number}")
    return heading, table, table, table, Paragraph(rich(f"Keywords{number}."))


@pytest.mark.parametrize("name", ["it", "local-booklet"])
def test_a_short_section_with_tables_stays_on_one_page(render, opened, name):
    content = [block for number in range(12) for block in datasheet(number)]
    pdf = opened(render([sheet(*content)], [page("Units", *content, chapter="forces")]), name)
    texts = [pdf.text(number + 1) for number in range(pdf.pages)]
    found = [(re.findall(r"Unit(\d+)", one), re.findall(r"Keywords(\d+)", one)) for one in texts]
    assert sum(len(starts) for starts, _ in found) == 12
    assert all(starts == ends for starts, ends in found)


def test_a_section_taller_than_a_page_runs_on(render, opened):
    heading, table, *_ = datasheet(0)
    pdf = opened(render([sheet(heading, *[table] * 30, Paragraph(rich("Last.")))]), "it")
    assert pdf.pages > 1
    assert "Last." in pdf.text(pdf.pages)


def test_each_entry_gives_its_page_numbers_outside_quotes(render, opened):
    see = (Run("See “"), Run("Zebra", link=Address("local", "doc-1")), Run("”."))
    entries = blocks.Definitions(((rich("One"), see), (rich("Two"), see)))
    pdf = opened(render([page("Rulings", entries)], [page("Zebra")]), "local-booklet")
    assert pdf.text(3).count("See “Zebra” (p. 3).") == 2


def test_a_page_named_like_its_group_has_one_heading(render, opened):
    faction = page("Pirates", Paragraph(rich("Story.")), chapter="forces", group=rich("Pirates"))
    pdf = opened(render([faction]), "local-booklet")
    assert [pdf.text(number).count("Pirates") for number in (2, 3)] == [1, 1]
