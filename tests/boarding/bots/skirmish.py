"""A small pack, whose mission and cards each test writes for itself."""

from textwrap import dedent

import deckwright
from deckwright.boarding.bots.play import play

HALL = """\
.   .   .   .   .   .   .   .
  a                       d
.   .   .   .   .   .   .   .
  a                       d
.   .   .   1   .   .   .   .
"""
EMPTY_ROWS = "\n.   .   .   .   .   .   .   .\n"

FORCES = """
kind: boarding/faction
id: guild
---
kind: boarding/unit
id: guards
faction: guild
keywords: [infantry, battleline]
models: {guard: {move: 6, toughness: 4, save: 4+, wounds: 2, control: 2, base: BASE}}
weapons:
  gun: {range: 18, attacks: 2, skill: 3+, strength: 4}
  knife: {attacks: 2, skill: 4+, strength: 4}
core: CORE
---
kind: boarding/mustering-list
id: guild-list
faction: guild
units: [{unit: guards, points: {3: 100, 10: 200}, most: 2}]
---
kind: boarding/roster
id: patrol
list: guild-list
units: [{unit: guards, models: MODELS, warlord: true}, {unit: guards, models: 3}]
"""


def kit_of(write, mission="", *, plan=HALL, layout="", cards=(), base=32, models=3, core="[]"):
    rows = sum(not line.startswith((" ", "|")) for line in plan.splitlines() if line)
    drawn = "".join(f"  {line}\n" for line in (plan + EMPTY_ROWS * (7 - rows)).splitlines())
    forces = FORCES.replace("BASE", str(base)).replace("MODELS", str(models)).replace("CORE", core)
    documents = [
        "kind: boarding/mission\nid: raid\nlayout: deck\nrounds: 3\n"
        f"entry_zones: {{attacker: a, defender: d}}\n{dedent(mission)}",
        f"kind: boarding/layout\nid: deck\nboards: {{down: 1}}\nplan: |\n{drawn}{layout}",
        forces,
        *map(dedent, cards),
    ]
    write({"raid.yaml": "\n---\n".join(documents)})
    return deckwright.load("raid.yaml").battle("raid", attacker="patrol", defender="patrol").kit


def logged(kit, sort, bots=("sensible", "random"), seeds=(1,), card=None):
    """The entries of one sort in the logs of some battles."""
    records = [play(kit, seed, bots) for seed in seeds]
    assert [record.stall for record in records] == [None] * len(records)
    entries = (one for record in records for one in record.battle.state.log)
    return [one for one in entries if isinstance(one, sort) and (not card or one.card == card)]
