# A mission's frame and scoring.
kind: common/phrasebook
id: scoring-en
language: en
phrases:
  boarding.rule.only-side: >-
    *{side, select, attacker {Attacker} defender {Defender} other {Underdog}} only.* {text}
  boarding.frame.deployment.name: Deployment
  boarding.frame.deployment: >-
    Starting with the Defender, take turns to set up one unit wholly within each of your entry zones.
  boarding.frame.must-start: >-
    {who} must set up {warlord, select, true {their Warlord’s unit} other {{units, plural, =1
    {one} other {#}} {keyword, select, none {} other {{keyword} }}{units, plural, one {unit} other
    {units}}}} wholly within {region}
  boarding.frame.reserves.name: Reserves
  boarding.frame.reserves: >-
    Your other units arrive at the end of your Movement phase, one in each of your empty entry zones.
  boarding.frame.pairs.name: Paired markers
  boarding.frame.pair: "{markers} are a pair"
  boarding.frame.length.name: >-
    Length
  boarding.frame.length: >-
    {rounds, plural, one {# battle round} other {# battle rounds}}. {first, select,
    attacker {The Attacker takes} defender {The Defender takes} other {Roll off: the winner takes}}
    the first turn.
  boarding.frame.underdog.name: Underdog
  boarding.frame.underdog: >-
    A player whose roster is at least {points, plural, one {# point} other {# points}} lower is the
    Underdog{cp, plural, =0 {} other {, and starts with # CP}}.
  boarding.score.vp: VP
  boarding.score.cp: CP
  boarding.score.gain: score {vp} VP
  boarding.score.drain: take {vp} VP from your opponent
  boarding.score.conditional: >-
    {gain}{each, select, none {} other { for {each}}}{tests, select, none {}
    other {{each, select, none {} other {,}} if {tests}}}
  boarding.score.table: >-
    {each, select, none {} other {for {each}, }}{tests, select, none {} other {if {tests}, }}{drain,
    select, true {take from your opponent} other {score}} only the first of these that applies: {rows}
  boarding.score.row: "{vp} VP {tests, select, none {otherwise} other {if {tests}}}"
  boarding.score.line: "{rounds, select, none {} other {in {rounds}, }}{moment}, {gain}"
  boarding.score.from-round: from battle round {round} on, {moment}, {gain}
  boarding.score.completed: each time one of your units completes {manoeuvre}
  boarding.score.most: (at most {most} VP in the battle)
  boarding.score.standard.name: Hold the markers
  boarding.score.standard: >-
    {gain} for each of these: you control at least one objective marker; you control at least two;
    you control more than your opponent
  boarding.score.second-player-last: >-
    In the last round, the second player scores this at the end of their turn instead.
  boarding.score.start.name: Starting VP
  boarding.score.start: "{who} starts with {vp} VP"
  boarding.score.victory.name: Victory
  boarding.score.victory: >-
    A player can have at most {most} VP{painted, plural, =0 {} other {, plus # VP for a painted
    army}}. The higher total wins.
  boarding.score.painted: Painted army.
  boarding.score.label: >-
    {moment}{each, select, none {} other {, for {each}}}{tests, select, none {}
    other {: {tests}}}{last, select, true {, if nothing above applies} other {}}
  boarding.rule.unnamed: >-
    Rule {number}
  boarding.score.unnamed: >-
    {vp, select, none {Other VP} other {{vp} VP}}
