import re
from pathlib import Path

import pytest

import deckwright as api
from deckwright.core.markup import parse_markup
from tests.importers.lists import (
    WARLORD,
    ability,
    as_json,
    as_ros,
    body,
    gun,
    riggers,
    roster,
    skipper,
    taken,
    upgrade,
    zipped,
)

FORMS = {"a.ros": as_ros, "a.rosz": lambda army: zipped(as_ros(army)), "a.json": as_json}


@pytest.fixture
def imported(deckwright):
    """Imports a list, and gives the report and the pack's documents."""

    def run(army, name="a.json"):
        report = deckwright("import", name, "-o", "pack", files={name: FORMS[name](army)})
        assert report.status == 0, report.diagnostics
        return report, deckwright("show", "pack").json["documents"]

    return run


def printed(text):
    return "".join(piece.text for piece in parse_markup(text["en"]))


def pack_files():
    return {file: file.read_bytes() for file in Path("pack").rglob("*") if file.is_file()}


@pytest.mark.parametrize("name", FORMS)
def test_each_form_gives_the_same_legal_patrol(imported, deckwright, name):
    report, documents = imported(roster(), name)
    assert report.json["rosters"] == {"harbour-tug": {"points": 260}}
    assert report.codes == ["imported-as-text", "import-guessed"]
    assert "25 mm for Riggers; 32 mm for Skipper" in report.diagnostics[1]["message"]
    assert (
        Path("pack/armies/harbour-tug.yaml")
        .read_text("utf-8")
        .startswith(f"# Imported from {name}")
    )
    assert documents["harbour-tug"]["units"] == [
        {"unit": "skipper", "warlord": True, "enhancement": "lucky-cap", "extra_points": 10},
        {"unit": "riggers", "models": 5},
        {"unit": "riggers", "models": 10},
    ]
    assert documents["harbour-tug"]["detachment"] == "prize-crew"
    assert list(documents["prize-crew"]["rules"]) == ["finders-keepers"]
    assert documents["harbour-tug-list"]["units"][1]["points"] == {"5": 60, "10": 120}

    officer, crew = documents["skipper"], documents["riggers"]
    assert officer["models"]["skipper"]["invulnerable"] == 5
    assert (officer["core"], officer["leads"]) == (["Deep Strike"], ["riggers", "stokers"])
    assert officer["leader_abilities"]["heave"]["text"]["en"].endswith(
        r"**TUG CREWS** models pull 2\*D3 tons."
    )
    assert crew["shared_abilities"] == ["salvors-luck"]
    assert [
        (one.get("count"), one["wounds"], one["carries"]) for one in crew["models"].values()
    ] == [
        (1, 2, ["rivet-gun", "wrench"]),
        (1, 1, ["torch"]),
        (None, 1, ["rivet-gun"]),
    ]
    modes = crew["weapons"]["torch"]["profiles"]
    assert (modes["wide"]["attacks"], modes["fine"]["strength"]) == ("D6", 8)
    assert deckwright("check", "pack", "--strict").codes == []


def test_an_imported_patrol_is_printed_and_fielded(imported, deckwright):
    imported(roster())
    assert deckwright("build", "pack", "--only", "sheets,cards").codes == []
    assert Path("build/sheets/en/harbour-tug.pdf").exists()
    battle = api.load("pack").battle(
        "salvage-rights", attacker="harbour-tug", defender="spring-tide"
    )
    assert len(battle.unit("riggers-2").models) == 10
    assert battle.unit("riggers").sheet.address in battle.unit("skipper").muster.leads


@pytest.mark.parametrize(
    ("changes", "field", "value"),
    [
        ({"M": '20+"'}, "move", 20),
        ({"M": "5+"}, "move", 5),
        ({"W": "100"}, "wounds", 40),
        ({"LD": ""}, "leadership", 7),
    ],
)
def test_a_slip_keeps_the_unit_and_warns_at_it(imported, changes, field, value):
    report, documents = imported(roster(skipper(WARLORD, **changes)))
    assert documents["skipper"]["models"]["skipper"][field] == value
    slip = report.diagnostics[0]
    assert slip["code"] == "import-slip"
    assert Path(slip["file"]).read_text("utf-8").splitlines()[slip["line"] - 1] == "id: skipper"


def test_an_odd_weapon_is_kept(imported, deckwright):
    odd = gun("Harpoon", S="2D6", D="*", Keywords="[HEAVY], Hooked, Melta")
    report, documents = imported(roster(skipper(WARLORD, upgrade(odd, 2))))
    weapon = documents["skipper"]["weapons"]["harpoon"]
    assert (weapon["strength"], weapon["damage"], weapon["abilities"]) == (7, "1", ["Heavy"])
    assert [printed(name) for name in weapon["other_abilities"]] == ["Hooked", "Melta"]
    assert documents["skipper"]["models"]["skipper"]["carries"] == ["gaff", "harpoon", "harpoon"]
    assert report.codes[:4] == ["import-slip"] * 2 + ["imported-as-text"] * 2
    assert deckwright("check", "pack").codes == []


def test_a_groups_weapons_are_shared_out_and_an_absent_model_is_kept(imported, deckwright):
    hands = taken("model", "Stoker", upgrade(gun("Hose"), 3), upgrade(gun("Flare"), 2), number=5)
    unit = taken("unit", "Stokers", body("Stokers"), body("Mule", T="6"), hands, WARLORD, points=50)
    models = imported(roster(unit))[1]["stokers"]["models"].values()
    assert [(one.get("count"), one["toughness"], one["carries"]) for one in models] == [
        (2, 3, ["flare"]),
        (None, 3, ["hose"]),
        (0, 6, []),
    ]
    assert deckwright("check", "pack").codes == []


@pytest.mark.parametrize(
    ("name", "text", "save"),
    [
        ("Invulnerable Save", "4+", 4),
        ("Invulnerable Save (6+)", "This model has a 6+ invulnerable save.", 6),
        ("Buckler", "The bearer has a 5+ invulnerable save.", 5),
        (
            "Invulnerable Save",
            "This model has a 4+ invulnerable save against ranged attacks.",
            None,
        ),
    ],
)
def test_only_an_unconditional_invulnerable_save_is_played(imported, name, text, save):
    documents = imported(roster(skipper(ability(name, text))))[1]
    assert documents["skipper"]["models"]["skipper"].get("invulnerable") == save


def test_a_character_keeps_its_place_before_its_companions(imported):
    pets = taken("model", "Ship’s cat", body("Cat", T="1"), number=2)
    models = imported(roster(skipper(pets, WARLORD)))[1]["skipper"]["models"]
    assert [(key, one["toughness"], one["carries"]) for key, one in models.items()] == [
        ("skipper", 4, ["gaff"]),
        ("ships-cat", 1, []),
    ]


def test_a_list_left_in_a_pack_gets_a_warning_that_names_import(deckwright):
    files = {"deckwright.yaml": "format: 1\nid: it", "a.rosz": zipped(as_ros(roster()))}
    (found,) = deckwright("check", files=files).diagnostics
    assert (found["severity"], "deckwright import" in found["hint"]) == ("warning", True)


def test_imported_text_stays_text(imported, deckwright):
    text = "[[secure-site]] *not bold* \\ <b>x</b> #let a: {1} ${HOME}"
    name = "../aux: [[it]] *\n# kind: x"
    documents = imported(roster(skipper(WARLORD, ability("Yarn", text), name=name), name="Aux"))[1]
    (unit,) = (one for one in documents.values() if one["kind"] == "boarding/unit")
    assert printed(unit["abilities"]["yarn"]["text"]) == text
    assert printed(unit["name"]) == name.replace("\n", " ")
    assert deckwright("check", "pack").status == 0


def test_an_illegal_army_is_imported_for_check_to_judge(imported, deckwright):
    imported(roster(skipper(WARLORD), *[riggers(10)] * 4))
    assert deckwright("check", "pack").codes == ["patrol-over-points"]


def test_a_pack_is_added_to_and_nothing_is_overwritten(imported, deckwright):
    imported(roster())
    before = pack_files()
    again, _ = imported(roster())
    assert (again.json["files"], again.codes, pack_files()) == ([], [], before)

    changed = roster(
        taken("upgrade", "Detachment", taken("upgrade", "PRIZE CREW")), skipper(WARLORD)
    )
    report, documents = imported(changed)
    assert report.json["files"] == ["pack/armies/harbour-tug-2.yaml"]
    assert documents["harbour-tug-2"]["units"] == [{"unit": "skipper-2", "warlord": True}]
    assert documents["harbour-tug-2"]["detachment"] == "prize-crew"
    assert before.items() <= pack_files().items()
    assert deckwright("check", "pack").codes == []


BOMB = '<!DOCTYPE r [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]><roster name="&b;"/>'
OTHER_GAME = roster(taken("unit", "Knights", gun("Bow")), game="Tourney of Hats")
REFUSED = {
    "another game": (lambda: as_ros(OTHER_GAME), "a list for Tourney of Hats"),
    "a bomb": (BOMB.encode, "entities"),
    "cut XML": (lambda: as_ros(roster())[:900], "damaged"),
    "cut JSON": (lambda: as_json(roster())[:900], "damaged"),
    "a cut zip": (lambda: zipped(as_ros(roster()))[:300], "damaged"),
    "a zip that swells": (lambda: zipped(b" " * 9_000_000), "too large"),
    "deep XML": (
        lambda: (
            b"<roster>" + b"<forces><force>" * 3000 + b"</force></forces>" * 3000 + b"</roster>"
        ),
        "deeply",
    ),
    "deep JSON": (lambda: b"[" * 100_000, "damaged"),
    "a wrong shape": (lambda: b'{"roster": {"forces": 3}}', "damaged"),
    "a horde": (lambda: as_json(roster(riggers(900))), "too large"),
    "a catalogue": (lambda: b"<catalogue/>", "not an army list"),
    "a picture": (lambda: b"\x89PNG\r\n\x1a\n\0\0\0", "not text"),
    "nothing": (bytes, "empty"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_that_cannot_be_read_gets_one_error_and_nothing_is_written(deckwright, case):
    content, cause = REFUSED[case]
    files = {"good.json": as_json(roster()), "bad.rosz": content()}
    report = deckwright("import", *files, "-o", "pack", files=files)
    assert (report.status, report.codes, report.json["files"]) == (1, ["cannot-import"], [])
    assert report.diagnostics[0]["file"] == "bad.rosz"
    assert cause in report.diagnostics[0]["message"]
    assert not Path("pack").exists()


def test_a_pack_of_another_game_is_left_alone(deckwright):
    files = {
        "a.json": as_json(roster()),
        "it/deckwright.yaml": "format: 1\nid: it\nuses: [gears-core]",
    }
    assert deckwright("import", "a.json", "-o", "it", files=files).codes == ["bad-output-folder"]


@pytest.mark.parametrize(
    ("size", "more", "is_crowded"),
    [(10, (), False), (12, (), True), (12, (ability("Deep Strike", ""),), False)],
)
def test_a_unit_that_may_fit_no_entry_zone_is_warned_of(imported, size, more, is_crowded):
    report, _ = imported(roster(skipper(WARLORD), riggers(size, *more)))
    crowded = [one["message"] for one in report.diagnostics if one["code"] == "crowded-unit"]
    assert [message.partition(" may")[0] for message in crowded] == is_crowded * [
        "Riggers (12 bases of 25 mm)"
    ]


def test_a_list_over_the_points_of_a_patrol_is_imported_with_a_warning(imported):
    report, documents = imported(roster(skipper(WARLORD), *[riggers(10)] * 4))
    (over,) = (one for one in report.diagnostics if one["code"] == "list-over-points")
    assert (over["severity"], "550 points" in over["message"]) == ("warning", True)
    assert len(documents["harbour-tug"]["units"]) == 5


@pytest.mark.parametrize(("squads", "commands"), [(1, ["build", "playtest"]), (4, ["check"])])
def test_the_commands_that_it_suggests_suit_the_list(deckwright, squads, commands):
    files = {"a.json": as_json(roster(skipper(WARLORD), *[riggers(10)] * squads))}
    said = deckwright("import", "a.json", "-o", "pack", files=files, text=True).out
    assert re.findall(r": deckwright (\w+)", said) == commands
