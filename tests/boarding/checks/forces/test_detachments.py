import pytest

import deckwright as api
from deckwright.boarding.engine.effects import bonus
from deckwright.core.blocks import Columns, Definitions, Items
from deckwright.core.cards import Card
from deckwright.core.parts import Page, Sheet
from deckwright.core.rich import plain, rich
from deckwright.core.theme import Theme
from deckwright.output.pdf.cards.fronts import front
from deckwright.output.pdf.cards.palette import palette_of
from deckwright.output.pdf.cards.slots import Stanza
from deckwright.pipeline.publishing import publish
from tests.boarding.checks.forces.army import ARMY
from tests.boarding.checks.forces.test_printing import blocks_of

DETACHMENTS = """\
kind: boarding/detachment
id: cutters
name: Cutters
faction: crew
rules:
  eager: {apply: {modify: charge, by: 2}}
list: cutters-list
changes:
  - {units: [captain], gains: {core: [Stealth], keywords: [grenades]}}
  - {units: [gunner], loses: {core: [Feel No Pain], abilities: [lucky]}}
---
kind: boarding/mustering-list
id: cutters-list
faction: crew
units:
  - {unit: captain, points: {1: 50}, most: 2}
  - {unit: gunner, points: {1: 50}, most: 3}
  - {unit: legend, points: {1: 50}}
  - {unit: hands, points: {5: 50}, most: 3}
limits:
  - {units: [captain, legend], most: 2}
  - {units: [gunner], most: 2, for_each: [hands]}
---
kind: boarding/unit
id: gunner
faction: crew
keywords: [character]
core: [Feel No Pain 5+]
models: {gunner: {move: 6, toughness: 3, save: 4+}}
weapons:
  hose: {range: 12, strength: 4, abilities: [Torrent]}
  rifle: {range: 12, skill: 4+, strength: 4}
abilities:
  lucky: {apply: {modify: advance, by: 1}}
---
{kind: boarding/detachment, id: keepers, faction: crew}
---
{kind: boarding/detachment, id: wreckers, faction: pirates}
---
{kind: boarding/stratagem, id: cut, detachment: cutters, when: your-command-phase, do: {cp: 1}}
---
{kind: boarding/stratagem, id: keep, detachment: keepers, text: Keep it.}
---
{kind: boarding/enhancement, id: saw, detachment: cutters, text: It cuts.}
---
{kind: boarding/enhancement, id: key, detachment: keepers, text: It locks.}
"""
CAPTAIN = "{unit: captain, warlord: true, enhancement: saw}"
CUTTERS = "detachment: cutters"


def pack(units, heading=CUTTERS, rules="boarding-2024"):
    return {
        "deckwright.yaml": f"format: 1\nid: it\nuses: [boarding-core, {rules}]",
        "army.yaml": f"{ARMY}---\n{DETACHMENTS}",
        "roster.yaml": f"kind: boarding/roster\nid: patrol\n{heading}\nunits: [{', '.join(units)}]",
    }


def gunner(enhancement, weapon=""):
    return f"{{unit: gunner, enhancement: {enhancement}, enhanced_weapon: {weapon}}}"


BREACHER = gunner("expert-breacher")
ENHANCED = "enhancement-not-allowed"
CASES = {
    "a detachment with its list": ([CAPTAIN], CUTTERS, None),
    "one with no list": (
        ["{unit: mate, warlord: true}"],
        "detachment: keepers\nlist: crew-list",
        None,
    ),
    "no detachment": (["{unit: mate, warlord: true}"], "list: crew-list", "wrong-detachment"),
    "another faction's": (
        ["{unit: mate, warlord: true}"],
        "detachment: wreckers\nlist: crew-list",
        "wrong-detachment",
    ),
    "another list": ([CAPTAIN], f"{CUTTERS}\nlist: crew-list", "wrong-detachment"),
    "no list at all": ([CAPTAIN], "detachment: keepers", "missing-key"),
    "a unit off its list": ([CAPTAIN, "mate"], CUTTERS, "not-on-list"),
    "up to a shared limit": ([CAPTAIN, "legend"], CUTTERS, None),
    "over a shared limit": ([CAPTAIN, "captain", "legend"], CUTTERS, "too-many-units"),
    "up to a dependent limit": ([CAPTAIN, "gunner", "gunner", "hands"], CUTTERS, None),
    "over a dependent limit": ([CAPTAIN, *["gunner"] * 3, "hands"], CUTTERS, "too-many-units"),
    "without what it depends on": ([CAPTAIN, "gunner"], CUTTERS, "too-many-units"),
    "two enhancements": ([CAPTAIN, BREACHER, "hands"], CUTTERS, None),
    "three": ([CAPTAIN, BREACHER, gunner("peerless-leader"), "hands"], CUTTERS, ENHANCED),
    "the same twice": ([CAPTAIN, gunner("saw"), "hands"], CUTTERS, ENHANCED),
    "another detachment's": ([CAPTAIN, gunner("key"), "hands"], CUTTERS, ENHANCED),
    "on an epic hero": (
        [CAPTAIN, "{unit: legend, enhancement: expert-breacher}"],
        CUTTERS,
        ENHANCED,
    ),
    "on a trooper": ([CAPTAIN, "{unit: hands, enhancement: expert-breacher}"], CUTTERS, ENHANCED),
    "a noted rifle": ([CAPTAIN, gunner("trademark-weapon", "rifle"), "hands"], CUTTERS, None),
    "a noted Torrent weapon": (
        [CAPTAIN, gunner("trademark-weapon", "hose"), "hands"],
        CUTTERS,
        "wrong-value",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_mustering_by_the_2024_rules(deckwright, case):
    units, heading, code = CASES[case]
    assert deckwright("check", files=pack(units, heading)).codes == ([code] if code else [])


@pytest.mark.parametrize(
    ("units", "codes"), [([CAPTAIN], []), ([CAPTAIN, BREACHER, "hands"], [ENHANCED])]
)
def test_the_2023_rules_allow_a_detachment_and_one_enhancement(deckwright, units, codes):
    assert deckwright("check", files=pack(units, rules="boarding-missions")).codes == codes


def test_a_unit_cannot_lose_what_it_lacks(check):
    (found,) = check(f"{ARMY}---\n{DETACHMENTS}".replace("[lucky]", "[luky]")).diagnostics
    assert (found["code"], found["hint"]) == ("wrong-value", "did you mean `lucky`?")


def test_a_roster_prints_its_own_detachments_cards_and_changed_datasheets(load):
    project = load(pack([CAPTAIN, "gunner", "hands"]))
    rows = blocks_of(project, "patrol", Sheet, Columns)
    cards = [card.document.id for row in rows for column in row.columns for card in column]
    assert cards == ["saw", "cut"]
    facts = blocks_of(project, "patrol", Sheet, Definitions)
    entries = [(plain(name), plain(text)) for one in facts for name, text in one.entries]
    assert {("Detachment", "Cutters"), ("Core abilities", "Stealth")} <= set(entries)
    assert "Eager" in dict(entries)
    assert "Lucky" not in dict(entries)


def test_a_detachments_page_words_its_limits_and_changes(load):
    lists = blocks_of(load(pack([CAPTAIN])), "cutters", Page, Items)
    assert [plain(item) for one in lists for item in one.items][1:] == [
        "At most 2 units of gunner for each unit of hands in the patrol.",
        "captain: each such unit gains Stealth and the GRENADES keyword.",
        "gunner: each such unit loses Feel No Pain and Lucky.",
    ]


def test_a_card_says_whose_it_is_and_which_rules_it_follows(load):
    project = load(pack([CAPTAIN], rules="boarding-missions"))
    cards = publish(project, "en", select=["cut", "cutters", "parrot"]).parts(Card)
    assert {card.id: plain(card.footer) for _, card in cards} == {
        "cut": "Cutters · 2023 rules",
        "cutters-eager": "Cutters · 2023 rules",
        "parrot": "2023 rules",
    }


def test_in_battle_a_detachment_serves_its_own_side_alone(write):
    folder = write(pack([CAPTAIN, "gunner", "hands"], rules="boarding-missions"))
    battle = api.load(folder).battle("salvage-rights", attacker="patrol", defender="yellow-flag")
    assert bonus(battle, "charge", battle.unit("hands")) == 2
    assert bonus(battle, "charge", battle.unit("lockwright")) == 0
    assert bonus(battle, "advance", battle.unit("gunner")) == 0
    assert "grenades" in battle.unit("captain").muster.keywords
    cards = battle.kit.stratagems
    usable = {
        (side, name)
        for side in ("attacker", "defender")
        for name in ("cut", "keep", "lock-shields")
        if not battle.kit.why_not_for(cards[name], side)
    }
    assert usable == {("attacker", "cut"), ("defender", "lock-shields")}


def test_the_line_that_names_the_rules_gives_way_to_a_full_card(load):
    ((_, card),) = publish(load("kind: boarding/enhancement\nid: it\ntext: A."), "en").parts(Card)
    palette = palette_of(
        Theme(design="", dark="#000000", paper="#ffffff", highlight="#336699"), "", save_ink=False
    )

    def has_footer(lines):
        stanzas = (Stanza(rich("\n".join(["A line."] * lines))),)
        return any(slot.what == "the footer" for slot in front(card, stanzas, palette, 0).slots)

    assert (has_footer(3), has_footer(30)) == (True, False)


def test_a_script_plays_a_detachments_stratagem_and_is_refused_anothers(deckwright):
    script = """
        kind: boarding/situation
        id: orders
        layout: cargo-spine
        models:
          - {id: A, unit: captain, side: attacker, at: [3.5, 0.5]}
          - {id: X, unit: lockwright, side: defender, at: [3.5, 3.5]}
        battle:
          phase: command
          cp: {attacker: 2}
          rosters: {attacker: patrol, defender: yellow-flag}
        steps:
          - {stratagem: port-authority, refused: rule-stratagems}
          - {stratagem: cut, expect: {cp: {attacker: 2}}}  # one paid, one gained
    """
    files = {**pack([CAPTAIN], rules="boarding-missions"), "script.yaml": script}
    assert deckwright("check", files=files).diagnostics == []
