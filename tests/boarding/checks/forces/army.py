"""A small faction for roster tests."""

from textwrap import dedent

ARMY = """\
kind: boarding/faction
id: crew
---
kind: boarding/faction
id: pirates
---
kind: boarding/mustering-list
id: crew-list
faction: crew
units:
  - {unit: captain, points: {1: 100}, most: 2}
  - {unit: mate, points: {1: 1}, most: 2}
  - {unit: legend, points: {1: 90}, most: 2}
  - {unit: hands, points: {5: 100, 10: 200}, most: 3}
limits:
  - {units: [mate, legend], most: 2}
---
kind: boarding/unit
id: captain
faction: crew
keywords: [character]
models:
  captain: {count: 1, move: 6, toughness: 4, save: 3+}
weapons:
  pistol: {range: 12, skill: 3+, strength: 4}
  sword: {skill: 3+, strength: 4}
  axe: {skill: 3+, strength: 6}
options:
  - {take: axe, instead_of: pistol}
---
kind: boarding/unit
id: mate
faction: [pirates, crew]
keywords: [character]
models:
  mate: {count: 1, move: 6, toughness: 4, save: 3+}
---
kind: boarding/unit
id: legend
faction: crew
keywords: [character, Epic Hero]
models:
  legend: {count: 1, move: 6, toughness: 4, save: 3+}
---
kind: boarding/unit
id: hands
faction: crew
models:
  bosun: {count: 1, move: 6, toughness: 3, save: 4+, carries: [knife]}
  hand: {move: 6, toughness: 3, save: 4+}
weapons:
  rifle: {range: 24, skill: 4+, strength: 3}
  flamer: {range: 12, attacks: D6, strength: 4, abilities: [Torrent]}
  cutter: {range: 6, skill: 4+, strength: 8}
  knife: {skill: 4+, strength: 3}
options:
  - {take: [flamer, cutter], instead_of: rifle, for_every: 5}
---
kind: boarding/unit
id: cook
faction: crew
models:
  cook: {move: 6, toughness: 3, save: 6+}
---
kind: boarding/unit
id: raiders
faction: pirates
models:
  raider: {move: 6, toughness: 3, save: 6+}
---
kind: boarding/enhancement
id: parrot
faction: pirates
text: It talks.
"""


def with_roster(units):
    """A roster whose first unit is on line 5, and then the faction."""
    lines = "".join(f"  - {line}\n" for line in dedent(units).strip().splitlines())
    return f"kind: boarding/roster\nid: patrol\nlist: crew-list\nunits:\n{lines}---\n{ARMY}"
