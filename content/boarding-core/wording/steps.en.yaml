# A situation's steps and claims, as told under its diagram.
kind: common/phrasebook
id: steps-en
language: en
forms:
  verb-ending: "{noun, plural, one {s} other {}}"
phrases:
  boarding.step.unit: the {name} unit
  boarding.step.refused: "*Not allowed:* {sentence} See {rule}."
  boarding.step.slain: "{models} {models, plural, one {is} other {are}} slain."
  boarding.step.go_to: >-
    {stage, select, over {the battle ends} start-of-battle {deployment ends}
    deployment {deployment ends} other {play moves on to {who}’s {phase} of round {round}}}
  boarding.step.stratagem: "{who} uses {card}"
  boarding.step.deploy: "{it} {it, plural, one {is} other {are}} set up"
  boarding.step.deep_strike: "{it} arrive{it.verb-ending} by Deep Strike"
  boarding.step.move: "{it} move{it.verb-ending}"
  boarding.step.advance: "{it} Advance{it.verb-ending}"
  boarding.step.fall_back: "{it} Fall{it.verb-ending} Back"
  boarding.step.cross: "{it} take{it.verb-ending} the link"
  boarding.step.operate: >-
    {it} {failed, select, true {fail{it.verb-ending} to operate} other {operate{it.verb-ending}}} the
    hatchway
  boarding.step.manoeuvre: "{it} perform{it.verb-ending} {card}"
  boarding.step.shoot: "{it} shoot{it.verb-ending} at {targets}"
  boarding.step.overwatch: "{it} fire{it.verb-ending} Overwatch at {targets}"
  boarding.step.declare_charge: "{it} declare{it.verb-ending} a charge against {targets}"
  boarding.step.charge: >-
    {it} {failed, select, true {fail{it.verb-ending} to charge} other {charge{it.verb-ending}}}{targets,
    select, none {} other { {targets}}}
  boarding.step.fight: "{it} fight{it.verb-ending}{targets, select, none {} other { {targets}}}"
  boarding.step.pile_in: "{it} pile{it.verb-ending} in"
  boarding.step.bring_back: "{it} get{it.verb-ending} destroyed models back"
  boarding.step.consolidate: "{it} consolidate{it.verb-ending}"
  boarding.step.battle_shock: "{it} take{it.verb-ending} a Battle-shock test"
  boarding.step.roll: "{it} make{it.verb-ending} {roll}"
  boarding.step.reroll: "{it} re-roll{it.verb-ending} it"
  boarding.claim.cp: "{who} has {n} CP"
  boarding.claim.vp: "{who} has {n} VP"
  boarding.claim.winner: >-
    {side, select, attacker {the Attacker} defender {the Defender} other {nobody}} has won
  boarding.claim.control: >-
    {side, select, attacker {the Attacker} defender {the Defender} other {nobody}} controls {it}
  boarding.claim.ability: >-
    {it} {has, select, true {{it, plural, one {has} other {have}}}
    other {{it, plural, one {does} other {do}} not have}} {ability}
  boarding.claim.wounds: >-
    {it} {it, plural, one {has} other {have}} {n, plural, =0 {been destroyed} one {# wound left}
    other {# wounds left}}
  boarding.claim.hit: "{attacker} hits {target} with a chance of {value}"
  boarding.claim.wound: a hit by {attacker} wounds {target} with a chance of {value}
  boarding.claim.unsaved: "{target} fails a save against {attacker} with a chance of {value}"
  boarding.claim.damage: "{attacker} deals {value} damage to {target} on average"
  boarding.claim.cover: >-
    {target} {value, select, true {has} other {does not have}} the Benefit of Cover against {attacker}
  boarding.claim.named-ability: >-
    {name}
