import subprocess

import pytest

from deckwright.core.blocks import Definitions, Items, Paragraph, Table
from deckwright.core.parts import Page, Sheet
from deckwright.core.resources import bundled as bundled_folder
from deckwright.core.rich import plain
from deckwright.pipeline.publishing import publish
from tests.boarding.checks.forces.army import with_roster


def blocks_of(project, document_id, part, block, language="en"):
    publication = publish(project, language, select=[document_id])
    ((_, found),) = publication.parts(part)
    return [one for one in found.blocks if isinstance(one, block)]


def cells(table):
    return [[plain(cell) for cell in row] for row in table.rows]


def test_a_roster_has_each_units_models_wargear_and_points_and_the_total(load):
    project = load(
        with_roster("""
            {unit: captain, warlord: true, enhancement: trademark-weapon, enhanced_weapon: pistol}
            {unit: hands, name: Red squad, wargear: {flamer: 1}}
        """)
    )
    table, *datasheets = blocks_of(project, "patrol", Sheet, Table)
    kit = "1 × Bosun: Knife\n1 × Hand: Flamer, Knife\n3 × Hand: Rifle, Knife"
    assert cells(table) == [
        ["captain", "1", "Pistol, Sword", "100"],
        ["Red squad\nhands", "5", kit, "100"],
        ["Total", "", "", "200"],
    ]
    assert [row[0] for row in cells(datasheets[-1])] == ["Rifle", "Flamer (Torrent)", "Knife"]
    facts = blocks_of(project, "patrol", Sheet, Definitions)[0]
    assert {plain(label): plain(text) for label, text in facts.entries} == {
        "Faction": "crew",
        "Warlord": "captain",
        "Enhancement": "Trademark Weapon",
        "Enhanced weapon": "Pistol",
    }


def test_a_datasheet_is_shown_as_it_plays_aboard(load):
    project = load("""
        kind: boarding/unit
        id: hawks
        keywords: [infantry, fly]
        core: [Scouts 6, Stealth]
        models:
          hawk: {move: 14, toughness: 3, save: 4+}
        weapons:
          mortar: {range: 48, skill: 4+, strength: 5, ap: -1, abilities: [Blast, Indirect Fire]}
    """)
    profiles, weapons = blocks_of(project, "hawks", Page, Table)
    assert cells(profiles) == [["hawks", "9″", "3", "4+", "1", "7+", "1"]]
    assert cells(weapons) == [["Mortar (Blast)", "48″", "1", "4+", "5", "−1", "1"]]
    (abilities,) = blocks_of(project, "hawks", Page, Definitions)
    assert [plain(text) for _, text in abilities.entries] == ["Stealth", "INFANTRY"]
    (note,) = blocks_of(project, "hawks", Page, Paragraph)
    rules = {run.link.id for run in note.text if run.link}
    assert rules == {"rule-fly", "rule-scouts", "rule-indirect-fire"}


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "Dreg (one model for every 4 in the unit): may take Slag lobber instead of Scrap"),
        (
            "fr",
            "Gueux (une figurine par tranche de 4 dans l’unité)\u00a0: Lance-scories (remplace",
        ),
    ],
)
def test_an_option_is_worded(bundled, language, sentence):
    _, options = blocks_of(bundled, "dregs", Page, Items, language)
    assert plain(options.items[0]).startswith(sentence)


def test_the_blank_roster_is_one_page_to_fill_in(deckwright, tool):
    file = bundled_folder("content") / "boarding-core" / "blank-roster.yaml"
    assert deckwright("build", file, "--only", "sheets", "--lang", "fr").status == 0
    command = [tool("pdftotext"), "build/sheets/fr/blank-roster.pdf", "-"]
    text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert text.count("\f") == 1
    assert all(word in text for word in ("Figurines", "Points", "Total", "Seigneur de Guerre"))
