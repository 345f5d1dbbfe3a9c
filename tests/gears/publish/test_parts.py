"""What the bundled Gears packs publish."""

import re
from fractions import Fraction
from itertools import product

import pytest

from deckwright.core.blocks import Checklist, Figure, LookUp, Table
from deckwright.core.cards import Card
from deckwright.core.parts import Page, Sheet
from deckwright.core.resources import bundled as folder_of
from deckwright.core.rich import plain
from deckwright.core.scene import Group
from deckwright.gears.documents.box import Box
from deckwright.gears.documents.tile import Tile
from deckwright.gears.drawing.tokens import door, packed, stand_up, token
from deckwright.gears.publish.components import Components
from deckwright.output.pdf.sheets.figures import Room, fits_at_true_size
from deckwright.pipeline.project import Project
from deckwright.pipeline.publishing import publish
from tests.output.helpers import Pdf


@pytest.fixture(scope="module")
def starter():
    return Project(folder_of("content") / "gears-starter")


@pytest.fixture(scope="module", params=["en", "fr"])
def published(request, starter):
    publication = publish(starter, request.param, with_used=True)
    assert starter.diagnostics() == []
    return publication


def parts(published, wanted, kind=None):
    found = published.parts(wanted, everywhere=True)
    return [part for entry, part in found if kind in (None, entry.kind)]


def test_every_sort_of_card_has_its_real_size(published):
    sizes = {(card.deck, card.size) for card in parts(published, Card)}
    large = {(deck, (57, 89)) for deck in ("order", "weapon", "enemy", "ai", "cog", "mission")}
    assert sizes == large | {("location", (41, 63)), ("reference", (41, 63))}


def test_nothing_is_printed_for_the_retail_boxs_own_cards(published):
    cards = published.parts(Card, everywhere=True)
    kinds = {entry.kind for entry, _ in cards if entry.address.pack == "gears-core"}
    assert kinds == {"gears/mission", "gears/reference"}


def test_an_ai_cards_test_and_branches_are_apart_and_labelled(published):
    forms = set()
    for card in parts(published, Card, "gears/ai"):
        bands = [one for one in card.sections if one.role in ("test", "then", "otherwise")]
        assert all(band.label and band.text for band in bands)
        forms.add(tuple(band.role for band in bands))
    assert {("then",), ("test", "then", "otherwise")} <= forms
    assert all(form[0] == "test" for form in forms if "otherwise" in form)


def test_a_stage_keeps_its_story_for_the_back(published):
    cards = [card for card in parts(published, Card) if card.id.startswith("dead-air")]
    assert [card.id for card in cards] == ["dead-air", *(f"dead-air-stage-{n}" for n in (1, 2, 3))]
    assert "1, 2, 4, 6, 8–19" in [plain(section.text) for section in cards[0].sections]
    for card in cards[1:]:
        assert card.sections[-1].role == "then"
        assert card.back.sections[0].text[0].origin.field == "story"


def test_a_checklist_lights_every_level_of_its_map(published):
    for page in parts(published, Page, "gears/mission"):
        (checklist,) = (block for block in page.blocks if isinstance(block, Checklist))
        (figure,) = (b for b in page.blocks if isinstance(b, Figure) and b.id == checklist.figure)
        groups = {shape.id for shape in figure.scene.shapes if isinstance(shape, Group)}
        assert {light for step in checklist.steps for light in step.lights} == groups


def test_the_calculator_gives_the_known_answers(published):
    (page,) = parts(published, Page, "gears/dice")
    (look_up,) = (block for block in page.blocks if isinstance(block, LookUp))
    attack, defence, omen = ([int(plain(one)) for one in c.options] for c in look_up.choices)
    assert min(max(attack), max(defence)) >= 10

    def answer(dice, against):
        index = (attack.index(dice) * len(defence) + defence.index(against)) * len(omen)
        return [
            float(re.sub(r"[^\d.]", "", one.replace(",", "."))) for one in look_up.answers[index]
        ]

    assert answer(2, 1)[0] == round(float(Fraction(61, 54)), 2)
    assert answer(5, 1)[0] == round(float(Fraction(10229, 2916)), 2)
    assert answer(4, 3)[3] == 27


def test_the_odds_sheet_has_every_weapon_against_every_enemy(published):
    (sheet,) = (one for one in parts(published, Sheet) if one.id == "starter-box-odds")
    for table in (block for block in sheet.blocks if isinstance(block, Table)):
        assert len({row[0][0].link for row in table.rows}) == 8
        assert all(plain(cell).count("/") == 2 for row in table.rows for cell in row[1:])
        assert len(table.header) == 1 + 4


def test_cut_outs_are_true_to_size_and_fit_one_page(published, starter):
    (sheet,) = (one for one in parts(published, Sheet) if one.id == "starter-box")
    cut_outs = [b for b in sheet.blocks if isinstance(b, Figure) and b.fit == "true-size"]
    assert {tile.id for tile in starter.documents(Tile)} <= {figure.id for figure in cut_outs}
    a4_and_letter = Room(186, 254.4)  # the narrower text, and the shorter
    assert all(fits_at_true_size(one, a4_and_letter) for one in cut_outs)
    assert sum("cut-outs" in one.id for one in cut_outs) == 1


def test_cut_outs_that_outgrow_a_page_go_on_to_the_next_and_never_overlap():
    cut_outs = (
        [stand_up((), (), "#000")] * 50 + [door(None, ())] * 3 + [token(None, (), "#000")] * 60
    )
    groups = [
        (page, group) for page, scene in enumerate(packed(cut_outs, ())) for group in scene.shapes
    ]
    side = groups[1][1].offset[0] / 2
    cells = [
        (page, round(group.offset[0] / side) + x, round(group.offset[1] / side) + y)
        for (page, group), cut_out in zip(groups, cut_outs, strict=True)
        for x, y in product(range(cut_out.across), range(cut_out.down))
    ]
    assert len(cells) == len(set(cells))
    assert {page for page, _, _ in cells} == {0, 1}


def test_there_is_a_stand_up_for_every_figure(starter):
    def stand_ups(box, context):
        return list(Components(box, context, context.words("en")).stand_ups())

    (box,) = starter.documents(Box)
    escorts = 1
    assert len(starter.apply(stand_ups, box)) == box.cogs + sum(box.figures.values()) + escorts


def test_the_longest_starter_mission_fits_one_sheet_of_letter(deckwright, tool):
    flags = "--only", "sheets", "--select", "the-main-shaft", "--lang", "fr", "--paper", "letter"
    deckwright("build", folder_of("content") / "gears-starter", "-o", "out", *flags, files={})
    assert Pdf("out/sheets/fr/selected-the-main-shaft.pdf", tool).pages == 2


def test_french_punctuation_never_starts_a_line():
    for file in (folder_of("content") / "gears-core" / "wording").glob("*.fr.yaml"):
        assert re.findall(r"(?m)^ +[^# ].* [:;?!].*", file.read_text(encoding="utf-8")) == []
