# The terrain that you own. A layout is built from it with `terrain: {$id: 1}`.
kind: boarding/terrain-set
id: $id
name: $name
# Whole sets, and how many of each.
includes: {gallowdark-set: 1}
# Single pieces on top of those, by code.
stock: {A1: 2, B3: 1, pillar-half: 6}
