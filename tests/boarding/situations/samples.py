"""A small map with two squads at its hatchway."""

LAYOUT = """\
kind: boarding/layout
id: cabin
pieces:
  - {code: A3, from: [3, 1], to: [5, 1]}
  - {code: A1, from: [3, 1], to: [1, 1]}
markers: {1: [3.5, 2]}
hatchways: {airlock: [3.5, 1]}
regions: {hold: {zones: [[0, 4], [1, 4]]}}
---
"""
MODELS = """\
  - {id: A, side: attacker, unit: boarders, base: 32, at: [3.5, 0.7]}
  - {id: B, side: defender, unit: crew, base: 25, at: [3.5, 1.4]}
  - {id: C, side: defender, unit: crew, base: 25, at: [2.5, 1.4]}
  - {id: D, side: attacker, unit: boarders, base: 32, at: [6.5, 4.5]}
"""


def situation(*questions, fields="open: [[3.5, 1]]", models=MODELS):
    asked = "".join(f"  - {{{question}}}\n" for question in questions)
    head = "kind: boarding/situation\nid: it\nlayout: cabin\n"
    return f"{LAYOUT}{head}{fields}\nmodels:\n{models}questions:\n{asked}"
