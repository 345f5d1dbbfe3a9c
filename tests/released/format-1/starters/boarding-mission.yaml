# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# What a mission leaves out is standard: five rounds, a roll-off for the first turn, 90 VP at most.
kind: boarding/mission
id: boarding-mission
name: boarding mission
story: Say in a few lines why these two patrols are aboard.
layout: boarding-mission-layout
symmetric: true # this is checked; `deckwright analyse` shows how even the map is
entry_zones: {attacker: a, defender: d} # each square of a region is one entry zone
rules:
  - name: Salvage
    when: start-of-your-command-phase
    if: [{control: 2}, {d6: 4+}]
    do: {cp: 1}
scoring:
  - standard
  - name: Cut off the head
    when: end-of-battle
    if: {warlord_slain: opponent}
    vp: 10
---
kind: boarding/layout
id: boarding-mission-layout
# You draw the top board. The bottom one is its half-turn, with d for a, and marker 3 for 1.
symmetry:
  by: half-turn # or mirror
  swap: {a: d, 1: 3}
# --- or |   wall                 -H- or H   hatchway, closed     -O- or O   hatchway, open
# 1 to 9     objective marker     a to z     a zone of a region   x          wall end
plan: |
  .   .   .   .   .   .   .   .

  .   .   .   .   .   .   .   .

  .   .   .   .   .   .   .   .
    a           a           a
  .   .   +---+---+   +---+-O-+
          |
  +-H-+   +   .   .   +   .   .
          H           O   1
  .   .   +   +---+---+   .   .

  .   .   .   .   .   .   .   .
  ~~~~~~~~~~~~~~2~~~~~~~~~~~~~~
