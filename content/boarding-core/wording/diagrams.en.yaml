kind: common/phrasebook
id: diagrams-en
language: en
phrases:
  boarding.diagram.inches: "{number}″"
  boarding.diagram.marker: marker {name}
  boarding.diagram.region: region {name}
  boarding.diagram.hatchway: the hatchway
  boarding.diagram.side: "{side, select, attacker {Attacker} other {Defender}}: {models}."
  boarding.diagram.unit: "{models}{models, plural, one {} other {, one unit}}"
  boarding.diagram.units: "{first}; {second}"
  boarding.diagram.in-panel: "*{panel}.* {sentence}"
  boarding.diagram.panel.before: Before
  boarding.diagram.panel.after: After
  boarding.diagram.panel.hatchways: >-
    {count, plural, one {Hatchway} other {Hatchways}} {open, select, true {open} other {closed}}
  boarding.diagram.distance: >-
    {inches, select, none {No path joins {first} and {second}, so no range reaches from one to the
    other.} other {The shortest path from {first} to {second} is {inches} long.}}
  boarding.diagram.engaged: >-
    {first} and {second} {case, select,
    in {are {inches} apart: they are in Engagement Range.}
    in-hatchway {are {inches} apart through an open hatchway: they are in Engagement Range.}
    out {are {inches} apart, which is over 1″: they are not in Engagement Range.}
    out-hatchway {are {inches} apart through an open hatchway, which is over 2″: they are not in
    Engagement Range.}
    friends {are friends, so they are never in Engagement Range.}
    other {have no path between them: they are not in Engagement Range.}}
  boarding.diagram.sight: >-
    {answer, select,
    full {{first} sees every part of the base of {second}, which is fully visible.}
    partial {{first} sees {second}, but not the whole of its base.}
    other {{first} cannot see {second}: every line between their bases is blocked.}}
  boarding.diagram.cover: >-
    {case, select,
    full {{second} is fully visible to {seeing}, so it has no Benefit of Cover{unit, plural, one {}
    other { against that model’s unit}}.}
    partial {{second} is not fully visible to {unit.or}, so it has the Benefit of Cover.}
    other {{second} is hidden from {unit}. It has the Benefit of Cover against any attack that is
    allocated to it.}}
  boarding.diagram.deep-strike: >-
    {second, select, none {{first} can arrive here by Deep Strike: no enemy is near.}
    other {In a straight line, {first} is {inches} from the nearest enemy, {second}: it
    {answer, select, true {can} other {cannot}} arrive here by Deep Strike.}}
  boarding.diagram.marker-range: >-
    {first} {inches, select, none {has no path to {second}} other {is {inches} from {second}}}: it is
    {answer, select, true {in} other {out of}} range.
  boarding.diagram.hatchway-range: >-
    {first} {inches, select, none {has no path to {second}} other {is {inches} from {second}}}: it is
    {answer, select, true {near enough} other {too far away}} to operate it.
  boarding.diagram.move: >-
    {obstacle, select,
    none {{first} can make this move of {inches}.}
    astride {{first} cannot end its move here, astride a hatchway.}
    rim {{first} cannot move this way: its base would leave the boards.}
    other {{first} cannot move this way: {obstacle, select, model {{model}} wall {a wall}
    pillar {a pillar} wall-end {a wall end} other {a closed hatchway}} is in the way.}}
  boarding.diagram.contest: >-
    With Toughness {operator} against {opponent}, the chance to work a contested hatchway is
    {fraction} ({percent}).
  boarding.diagram.attack: >-
    {attacks} {overwatch, select, true {Overwatch } other {}}{count, plural, one {attack}
    other {attacks}} at Strength {strength} against Toughness {toughness}{cover, select,
    true { in cover} other {}}: {hit} hit, {wound} of hits wound and {unsaved} of wounds are not
    saved. The mean damage is {damage}.
  boarding.diagram.casualties: >-
    {models, plural, one {One model attacks} other {# models attack}} at Strength {strength} against
    {targets, plural, one {one model} other {# models}} of Toughness {toughness}. The mean of the
    wounds lost is {mean}. {targets, plural, one {The chance that it is slain is {all}} other {The
    chance that at least one is slain is {any}, and that all are, {all}}}.
  boarding.contest.operator: Operator’s Toughness
  boarding.contest.opponent: Opponent’s Toughness
  boarding.contest.or-more: "{toughness}+"
  boarding.contest.chance: The operator wins
  boarding.contest.exact: Exactly
  boarding.contest.corner: T
  boarding.contest.caption: >-
    The operator’s chance. Rows give the operator’s Toughness, and columns the opponent’s.
