"""Copying a battle of 50 models, beside the standard library's deep copy of its state."""

from copy import deepcopy

import deckwright
from tests.benchmarks.harness import Row, side_by_side, timed

COPIES = 1000
MOST_MILLISECONDS = 0.3
ARMY = """
kind: boarding/faction
id: crowd
---
kind: boarding/unit
id: hands
faction: crowd
models: {hand: {move: 6, toughness: 3, save: 5+}}
---
kind: boarding/mustering-list
id: crowd-list
faction: crowd
units: [{unit: hands, points: {5: 50}}]
---
kind: boarding/roster
id: crowd-roster
list: crowd-list
units: [{unit: hands, warlord: true}, {unit: hands}, {unit: hands}, {unit: hands}, {unit: hands}]
---
kind: boarding/layout
id: hall
pieces: []
markers: {1: [1.5, 1.5], 2: [3.5, 3.5]}
regions: {a: [[0, 0]], d: [[5, 5]]}
---
kind: boarding/mission
id: brawl
layout: hall
entry_zones: {attacker: a, defender: d}
"""


def measure(folder):
    (folder / "brawl.yaml").write_text(ARMY, encoding="utf-8")
    content = deckwright.load(folder / "brawl.yaml")
    battle = content.battle("brawl", attacker="crowd-roster", defender="crowd-roster", seed=1)
    assert sum(len(unit.models) for unit in battle.units.values()) == 50
    ours, theirs = side_by_side(
        lambda: timed(lambda: [battle.copy() for _ in range(COPIES)]) / COPIES,
        lambda: timed(lambda: deepcopy(battle.state)),
    )
    note = f"{ours * 1000:.3f} ms; the target is {MOST_MILLISECONDS}"
    is_quick = ours * 1000 <= MOST_MILLISECONDS
    return [Row("Copy of a 50-model battle", "`deepcopy`", ours, theirs, 1 / 10, note, is_quick)]
