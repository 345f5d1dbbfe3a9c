# A playtest's charts and maps.
kind: common/phrasebook
id: playtest-en
language: en
phrases:
  boarding.playtest.line: Scoring line {number}
  boarding.playtest.standard: >-
    {part, plural, =0 {Holds one marker} =1 {Holds two markers} other {Holds more markers}}
  boarding.playtest.notice: >-
    {battles, plural, one {# battle} other {# battles}} played by {bot, select,
    random {random bots} sensible-random {a bot against a random Defender}
    random-sensible {a bot against a random Attacker} other {bots}}, not by people.{left_out,
    plural, =0 {} one { One text-only rule was left out.} other { # text-only rules were left out.}}
  boarding.playtest.outcome: >-
    {name, select, attacker {Attacker} defender {Defender} drawn {Drawn} stalled {Stalled}
    other {Nobody}}
  boarding.playtest.pairing: "{attacker} attacks {defender}"
  boarding.playtest.all: All battles
  boarding.playtest.first: "{side, select, attacker {Attacker} other {Defender}} goes first"
  boarding.playtest.round: Round {round}
  boarding.playtest.end: End of the battle
  boarding.playtest.marker: Marker {marker}
  boarding.playtest.models: "{count, plural, one {# model} other {# models}}"
  boarding.playtest.endings: "{mission}: who wins"
  boarding.playtest.win-rate: "{mission}: the Attacker’s share of decided battles, with the 95% interval"
  boarding.playtest.vp-by-line: "{mission}: mean VP from each scoring line"
  boarding.playtest.vp-by-round: "{mission}: mean VP gained in each round"
  boarding.playtest.markers: "{mission}: who holds each marker as a turn ends"
  boarding.playtest.went: "{mission}: where the {side, select, attacker {Attacker} other {Defender}} went"
  boarding.playtest.went.note: The share of battles in which a model stood or passed there.
  boarding.playtest.fell: >-
    {mission}: where the {side, select, attacker {Attacker} other {Defender}}’s models fell
  boarding.playtest.fell.note: A dot’s area shows how many were destroyed there, in all battles.
