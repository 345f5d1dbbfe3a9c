"""What a Boarding game is played with: the score sheet's slip, tokens, and diagrams in grey."""

from dataclasses import replace

import pytest

from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.drawing import marks
from deckwright.core.blocks import Figure, Paragraph, Tally
from deckwright.core.parts import Sheet
from deckwright.core.rich import rich
from deckwright.core.scene import Group, Scene
from deckwright.output.options import PrintOptions
from deckwright.output.pdf import render_sheets
from tests.output.helpers import Pdf, publication_of

SLIPS = {
    "en": ("Table", "Event round", "Attacker: name", "Defender: name", "Winner, or draw"),
    "fr": ("Table", "Ronde", "Attaquant : nom", "Défenseur : nom", "Vainqueur ou égalité"),
}
TOKENS = {
    "en": {"Secured": 2 * 5, "Overwatch": 6, "Set to Defend": 6},
    "fr": {"Sécurisé": 2 * 5, "État d’Alerte": 6, "Défense préparée": 6},
}


@pytest.mark.parametrize(("language", "paper"), [("en", "a4"), ("fr", "letter")])
def test_a_mission_has_a_slip_and_the_manoeuvres_tokens(deckwright, tool, language, paper):
    flags = "--only", "sheets", "--lang", language, "--paper", paper
    deckwright("build", "--select", "slow-burn", *flags)
    back = Pdf(f"build/sheets/{language}/selected-slow-burn.pdf", tool).text(2)
    assert [label for label in SLIPS[language] if label not in back] == []
    tokens = Pdf(f"build/sheets/{language}/selected-slow-burn-set-up.pdf", tool).text(3)
    assert {name: tokens.count(name) for name in TOKENS[language]} == TOKENS[language]


def test_the_slip_never_makes_a_sheet_too_long(load, opened):
    tally = Tally(id="it", sides=(("a", rich("A")),), rounds=1, lines=(), unit=rich("VP"))
    drawing = Figure(id="map", scene=Scene(width=100, height=224, shapes=()), fit="true-size")

    def text_of(*blocks):
        blocks = (*blocks, replace(tally, has_slip=True))
        sheet = Sheet(id="it", design="boarding", title=rich("It"), blocks=blocks, most_pages=1)
        return opened(render_sheets(publication_of(load, [sheet]), PrintOptions()), "it").text()

    assert "Winner" in text_of(Paragraph(rich("Short.")))
    assert "Winner" not in text_of(drawing)


def test_the_sides_bases_differ_in_grey(load, opened):
    looks = [(side, ringed) for side in ("attacker", "defender") for ringed in (False, True)]

    def sheet(side, ringed):
        base = Group(tuple(marks.base(Disc((15, 15), 15), "A", side, ringed=ringed)))
        figure = Figure(id="it", scene=Scene(width=30, height=30, shapes=(base,)), fit="true-size")
        return Sheet(id=f"{side}-{ringed}", design="boarding", title=rich("It"), blocks=(figure,))

    rendered = render_sheets(publication_of(load, [sheet(*one) for one in looks]), PrintOptions())
    greys = []
    for side, ringed in looks:
        pdf = opened(rendered, f"{side}-{ringed}")
        letter = pdf.word("A")
        x, y = round((letter.left + letter.right) / 2), round((letter.top + letter.bottom) / 2)
        middle = pdf.pixels(each_mm=1)[y - 9 : y + 9, x - 9 : x + 9]
        greys.append((middle @ (0.3, 0.59, 0.11)).mean() / 255)
    assert min(greys[2:]) - max(greys[:2]) > 0.2
