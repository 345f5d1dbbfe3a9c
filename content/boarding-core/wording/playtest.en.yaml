# A playtest's charts and maps.
kind: common/phrasebook
id: playtest-en
language: en
phrases:
  boarding.playtest.line: Scoring line {number}
  boarding.playtest.standard: >-
    {part, plural, =0 {Holds one marker} =1 {Holds two markers} other {Holds more markers}}
