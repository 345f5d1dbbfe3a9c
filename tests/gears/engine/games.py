"""Games on the test pack and on the starter set."""

from functools import cache
from pathlib import Path
from textwrap import dedent

from deckwright.core.resources import bundled
from deckwright.gears.documents.mission import Mission
from deckwright.gears.engine import Game, Player, kit_of
from deckwright.pipeline.project import Project

PACK = Path(__file__).with_name("pack")
CAMPAIGN = Path(__file__).with_name("campaign")
STARTER_MISSIONS = ("rising-water", "the-surveyor", "the-main-shaft")


def kits_of(project):
    kits = {str(one.id): project.apply(kit_of, one) for one in project.documents(Mission)}
    assert None not in kits.values(), [one.message for one in project.diagnostics()]
    return kits


@cache
def starter_kits():
    return kits_of(Project(bundled("content") / "gears-starter"))


@cache
def campaign_kits():
    """Missions that use bosses, difficulties, branches, two maps and an escort."""
    return kits_of(Project(CAMPAIGN))


def with_test_cards(folder, documents):
    """A project of some YAML, beside the test pack's tiles and cards."""
    for name in ("deckwright.yaml", "kit.yaml"):
        (folder / name).write_bytes((PACK / name).read_bytes())
    (folder / "it.yaml").write_text(dedent(documents), encoding="utf-8")
    return Project(folder)


def mission_yaml(name, stages, levels="[hall-card]", **fields):
    fields = {"enemies": "{a: rat, b: grunt, c: brute}", **fields}
    lines = ["kind: gears/mission", f"id: {name}", f"levels: {levels}", f"stages: {stages}"]
    return "\n".join([*lines, *(f"{key}: {value}" for key, value in fields.items()), "---\n"])


def set_up(kit, players=2, seed=0, player=None):
    game = Game(kit, player or Player(), seed, log=True)
    game.set_up(players)
    return game
