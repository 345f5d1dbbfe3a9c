kind: common/phrasebook
id: playtest-fr
language: fr
phrases:
  boarding.playtest.line: Ligne de score {number}
  boarding.playtest.standard: >-
    {part, plural, =0 {Tient un pion} =1 {Tient deux pions} other {Tient plus de pions}}
