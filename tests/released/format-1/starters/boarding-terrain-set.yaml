# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# The terrain that you own. A layout is built from it with `terrain: {boarding-terrain-set: 1}`.
kind: boarding/terrain-set
id: boarding-terrain-set
name: boarding terrain-set
# Whole sets, and how many of each.
includes: {gallowdark-set: 1}
# Single pieces on top of those, by code.
stock: {A1: 2, B3: 1, pillar-half: 6}
