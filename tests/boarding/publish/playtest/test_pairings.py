"""Which rosters play, and which may not."""

from pathlib import Path

from tests.boarding.bots.skirmish import kit_of

RAID = "playtest", "raid.yaml"
ONE = "--games", 1, "--workers", 1, "--bot", "random"


def pairings(deckwright, *call):
    results = deckwright("playtest", *call, *ONE).json["playtest"]["results"]
    return [(row["attacker"], row["defender"]) for row in results]


def test_a_side_that_is_not_named_takes_the_usual_rosters(write, deckwright):
    kit_of(write)
    write({"club/deckwright.yaml": "format: 1\nid: club\nuses: [boarding-core]\n"})
    mission, forces = Path("raid.yaml").read_text().split("kind: boarding/faction")
    write({"club/raid.yaml": mission.rstrip("-\n")})
    bundled = "barons-welcome", "third-night-watch"
    assert pairings(deckwright, "raid", "club") == [bundled, bundled[::-1]]
    write({"club/forces.yaml": f"kind: boarding/faction{forces}"})
    rivals = pairings(deckwright, "raid", "club", "--defender", "patrol")
    assert rivals == [(name, "patrol") for name in bundled]


def test_a_wrong_roster_is_reported(write, deckwright):
    kit_of(write)
    unknown = deckwright(*RAID, "--attacker", "patrl", text=True)
    assert unknown.status == 2 and "did you mean `patrol`?" in unknown.err
    file = Path("raid.yaml")
    file.write_text(file.read_text().replace("{unit: guards, models: 3}]", "{unit: gaurds}]"))
    broken = deckwright(*RAID, "--attacker", "patrol", "--defender", "patrol", *ONE)
    assert broken.status == 1 and "unknown-reference" in broken.codes


def test_an_illegal_patrol_plays_with_a_warning(write, deckwright):
    kit_of(write)
    file = Path("raid.yaml")
    file.write_text(file.read_text().replace("{3: 100,", "{3: 300,"))
    result = deckwright(*RAID, *ONE)
    assert result.status == 0 and "patrol-over-points" in result.codes
    assert result.json["playtest"]["results"][0]["points"]["attacker"] == 600
