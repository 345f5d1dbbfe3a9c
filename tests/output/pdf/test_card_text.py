"""No word of a card is lost, and what cannot be printed is reported at its line."""

import random
import re

import pytest

from deckwright.core.cards import Card, Section, Stat
from deckwright.core.rich import Asset, Run, rich
from deckwright.output.pdf.cards.face_data import METRICS, slot_data
from deckwright.output.pdf.cards.leaves import cards_by_pack, compose
from deckwright.output.pdf.punctuation import punctuated
from deckwright.output.pdf.typesetter import Typesetter
from tests.output.helpers import SENTENCE, block_font, card, manifest, publication_of, square

RUNE = "\U00013080"


def numbered(count):
    return " ".join(f"Rule{number} is here." for number in range(count))


def only_problem(result):
    (problem,) = result.diagnostics
    return problem


def test_markup_of_other_programs_stays_text(printed):
    name, text = "#panic(1) <b>", '{{ 7+7 }} $x$ @ref // "a" -- b ~ \'c\' ... `d` #read("x")'
    assert f"{name} ENHANCEMENT 2023 rules {text}" in printed(card(text, name)).text()


def test_text_shrinks_to_seven_points_and_no_further(printed):
    assert 10 in printed(card()).text_sizes()
    pdf = printed(card(SENTENCE * 38))
    assert min(pdf.text_sizes()) == 7
    assert pdf.text().count("model") == 38
    assert max(word.bottom for word in pdf.words()) < 16.5 + 88 - 3


def test_too_long_names_the_line_the_language_and_the_amount(deckwright):
    def problem(sentences):
        text = (
            f"kind: boarding/enhancement\nid: it\ntext:\n  en: Go.\n  fr: {SENTENCE * sentences}\n"
        )
        files = {"deckwright.yaml": manifest("en", "fr"), "it.yaml": text}
        return deckwright("check", "--print", files=files).diagnostics

    (found,) = problem(60)
    assert (found["code"], found["line"]) == ("text-too-long", 5)
    assert "French" in found["message"]
    to_cut = int(re.search(r"about (\d+) characters", found["message"])[1]) // len(SENTENCE)
    assert problem(60 - to_cut - 3) == []
    assert problem(60 - to_cut + 3) != []


@pytest.mark.parametrize(
    ("fields", "code", "line"),
    [
        ({"name": "Title " * 40}, "text-too-long", 3),
        ({"name": "0" * 60}, "word-too-wide", 3),
        ({"text": "0123456789" * 12}, "word-too-wide", 4),
        ({"text": "01234567890123456789**01234567890123456789**0123456789"}, "word-too-wide", 4),
        ({"text": "a\n" * 200}, "text-too-long", 4),
        ({"flavour": SENTENCE * 80}, "text-too-long", 5),
        ({"text": SENTENCE * 200, "overflow": "back"}, "text-too-long", 4),
        ({"text": f"Mark {RUNE} here."}, "missing-glyph", 4),
        ({"name": "😀"}, "missing-glyph", 3),
    ],
)
def test_what_cannot_be_printed_is_reported_once(check, fields, code, line):
    problem = only_problem(check(card(**fields), "--print"))
    assert (problem["code"], problem["line"]) == (code, line)


def test_a_long_word_is_hyphenated_by_its_language(printed):
    word = "anticonstitutionnellement" * 3
    pdf = printed({"deckwright.yaml": manifest("fr"), "it.yaml": card(word)}, language="fr")
    assert word in pdf.text().replace("- ", "")
    assert max(word.right for word in pdf.words()) < 200


def test_italics_fall_back_to_upright_letters_that_exist(printed):
    assert "курсив" in printed(card("*курсив*")).text()


@pytest.mark.parametrize(
    ("language", "written", "set_as"),
    [
        (
            "fr",
            "Quoi ? Oui! « non » : fin; 10:30",
            "Quoi\u202f? Oui\u202f! «\xa0non\xa0»\xa0: fin\u202f; 10:30",
        ),
        ("fr", "«oui» https://a.b/?c", "«\xa0oui\xa0» https://a.b/?c"),
        ("fr-ca", "Quoi? Note: oui", "Quoi? Note\xa0: oui"),
        ("en", "What? Note: 'yes'", "What? Note: 'yes'"),
    ],
)
def test_spaces_follow_the_language(language, written, set_as):
    assert punctuated(rich(written), language) == rich(set_as)


def test_french_spacing_sees_across_styles():
    text = (Run("Effet", bold=True), Run(": rien"))
    assert punctuated(text, "fr")[1].text == "\xa0: rien"


def test_a_long_card_continues_on_its_back(printed):
    pdf = printed(card(numbered(80), overflow="back"), "--backs", "long-edge")
    front, back = (re.findall(r"Rule(\d+) is here\.", pdf.text(page)) for page in (1, 2))
    assert front + back == [str(number) for number in range(80)]
    assert front and back and "Turn over" in pdf.text(1)


def test_without_backs_the_rest_is_printed_beside_the_card(printed):
    pdf = printed(card(numbered(80), overflow="back"))
    assert (pdf.pages, pdf.text().count("Rule")) == (1, 80)


def test_a_long_card_continues_on_a_second_card(printed):
    pdf = printed(card(numbered(80), overflow="card"), "--backs", "long-edge")
    assert pdf.text(1).count("Rule") == 80
    assert "1/2" in pdf.text(1) and "2/2" in pdf.text(1)
    assert pdf.text(2).count("ENHANCEMENTS") == 2


def test_a_card_that_fits_does_not_continue(printed):
    assert "1/2" not in printed(card(overflow="card")).text()


def test_a_pack_adds_a_font_for_a_missing_glyph(printed):
    theme = "kind: common/theme\nid: look\nfonts: {extra: runes.ttf}\n"
    files = {"it.yaml": card(f"Mark {RUNE} here."), "theme.yaml": theme}
    assert RUNE in printed({**files, "runes.ttf": block_font("Runes", RUNE)}).text()


def test_text_is_fitted_in_the_packs_own_font(deckwright):
    theme = "kind: common/theme\nid: look\nfonts: {text: wide.ttf}\n"
    files = {"it.yaml": card("ab " * 150), "wide.ttf": block_font("Wide", "ab", width=2000)}
    assert deckwright("check", ".", "--print", files=files).codes == []
    assert deckwright("check", ".", "--print", files={"theme.yaml": theme}).codes == [
        "text-too-long"
    ]


def test_icons_and_art_are_drawn(printed):
    icon = "kind: common/icon\nid: dot\nfile: dot.svg\n"
    files = {"dot.svg": square("#00ff00"), "art.svg": square("#0000ff"), "icon.yaml": icon}
    pixels = printed({**files, "it.yaml": card("Roll [[dot]].", art="art.svg")}).pixels()
    icon_area, art_area = (
        (pixels == one).all(axis=2).sum() / 100 for one in ((0, 255, 0), (0, 0, 255))
    )
    assert 10 < icon_area < 16
    assert art_area > 36 * 36


def test_the_estimate_never_promises_room_that_is_not_there(load, tmp_path):
    """Most text is fitted by the estimate alone, so Typst must agree with all that it accepts."""
    rng, icon = random.Random(5), Asset("i.svg", "image/svg+xml", square("red").encode())
    words = [
        "a",
        "de",
        "l’unité",
        "WWW",
        "fff",
        "(x)",
        ":",
        "«",
        "»",
        "/",
        "—",
        "6″",
        "immédiatement",
    ]

    def text(most):
        return tuple(
            Run("", icon=icon)
            if rng.random() < 0.05
            else Run(
                rng.choice(words) + rng.choice([" "] * 30 + ["", "\n"]),
                *rng.choices((0, 0, 1), k=2),
            )
            for _ in range(rng.randint(1, most))
        )

    def any_card(number):
        roles = rng.choices(
            ("plain", "step", "test", "then", "otherwise", "note"), k=rng.randint(1, 3)
        )
        return Card(
            id=f"card-{number}",
            deck="deck",
            deck_name=rich("Deck"),
            design=rng.choice(("boarding", "gears")),
            size=rng.choice(((63, 88), (57, 89))),
            title=rich(" ".join(rng.choices(words, k=3))),
            stats=(Stat(rich("Range"), rich("3")),) * rng.randint(0, 3),
            sections=tuple(
                Section(rng.choice(((), rich("Sinon"))), text(18), role) for role in roles
            ),
            flavour=rng.choice(((), text(8))),
        )

    publication = publication_of(load, map(any_card, range(150)))
    (folder := tmp_path / "typst").mkdir()
    (listed,) = cards_by_pack(publication)
    setter = Typesetter(publication, listed[0][0].address.pack, folder)
    questions = [
        slot_data(slot, leaf.front, setter) | {"sizes": [slot.size], "words": []}
        for leaf in compose(listed, setter)
        for slot in leaf.front.slots
    ]
    answers = setter.answer("fit", {"metrics": METRICS, "slots": questions})
    assert len({question["size"] for question in questions}) > 4
    assert [one for one, answer in zip(questions, answers, strict=True) if not answer["fits"]] == []


def test_a_right_to_left_language_keeps_its_cards_in_place(printed):
    files = {
        "deckwright.yaml": manifest("he"),
        "theme.yaml": "kind: common/theme\nid: look\nfonts: {extra: hebrew.ttf}\n",
        "hebrew.ttf": block_font("Hebrew", "אב", width=500),
        "it.yaml": card("אב"),
    }
    (word,) = (word for word in printed(files, language="he").words() if "א" in word.text)
    assert 60 < word.right < 73.5
