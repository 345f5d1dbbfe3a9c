kind: common/phrasebook
id: maps-en
language: en
phrases:
  boarding.map.description: >-
    A map of {boards, plural, one {one board} other {# boards}} with
    {pieces, plural, one {one wall piece} other {# wall pieces}},
    {hatchways, plural, one {one hatchway} other {# hatchways}} and
    {markers, plural, one {one objective marker} other {# objective markers}}.
  boarding.map.layer.codes: Piece codes
  boarding.map.layer.zones: Zones
  boarding.map.separator: "; "
  boarding.map.legend: Legend
  boarding.map.bill: Bill of parts
  boarding.map.bill-line: "**{count} ×{code, select, none {} other { {code}}}** {name}"
  boarding.map.pillar: Wall and pillar
  boarding.map.wall-end: Wall end
  boarding.map.hatchway: "{open, select, true {Open} other {Closed}} hatchway"
  boarding.map.breach: Breachable wall
  boarding.map.marker: Objective marker
  boarding.map.region: region {tag}
  boarding.map.closed-off: "{region} (inaccessible)"
  boarding.map.side-letter: "{side, select, attacker {A} other {D}}"
  boarding.map.entry: >-
    {side, select, attacker {Attacker’s} other {Defender’s}} entry zone{only, select,
    deployment {, for deployment only} reserves {, for reserves only} other {}}{underdog, select,
    true {, if Underdog} other {}}{region, select, none {} other { ({region})}}
  boarding.map.entry-note: >-
    {underdog, select, true {Underdog} other {{only, select, deployment {Deploy}
    reserves {Reserves} other {}}}}

  boarding.terrain.sets: Terrain sets
  boarding.terrain.pieces: Pieces
  boarding.terrain.layouts: Layouts
  boarding.terrain.of: This is the terrain of the mission {mission}.
  boarding.terrain.title: "{mission}: the terrain"
  boarding.terrain.code: Code
  boarding.terrain.piece: Piece
  boarding.terrain.count: Number
  boarding.terrain.caption: The pieces from above. Write each wall’s code on its underside.
  boarding.terrain.facts: >-
    {length, plural, one {One zone} other {# zones}} long{hatchways, plural, =0 {}
    one {, with one hatchway} other {, with # hatchways}}. {pillars, select,
    true {It brings half a pillar to each end.}
    other {It brings no pillar, so it may end against the middle of a long wall.}}
  boarding.terrain.sizes: Sizes
  boarding.terrain.measurement: Measurement
  boarding.terrain.size: Size
  boarding.terrain.millimetres: "{size} mm"
  boarding.terrain.size.zone: Side of a zone
  boarding.terrain.size.margin: Margin round the grid
  boarding.terrain.size.wall: Thickness of a wall
  boarding.terrain.size.pillar: Side of a pillar
  boarding.terrain.size.opening: Opening of a hatchway
  boarding.terrain.size.wall-end-along: Wall end, along its wall
  boarding.terrain.size.wall-end-across: Wall end, across its wall
  boarding.terrain.size.marker: Diameter of an objective marker

  boarding.setup.title: Setting up
  boarding.setup.point: "[{x}, {y}]"
  boarding.setup.boards: >-
    {shape, select, one {one board}
    pair {two boards, {apart, select, true {set apart} other {long edges touching}}}
    other {{count} boards, {across} across and {down} down{apart, select, true {, set apart}
    other {}}}}
  boarding.setup.set: "{count} × {set}"
  boarding.setup.takes: It takes {boards}. The pieces come from {sets}.
  boarding.setup.lay-boards: Lay out {boards}.
  boarding.setup.piece: >-
    **{code}** from {start} to {end}{hatchways, select, none {{open, select,
    true {, hatchway **open**} other {}}} other {, hatchway at {hatchways}{open, select,
    true {, **open**} other {}}}}
  boarding.setup.pillars: >-
    Complete the pillars with **{halves, plural, one {# loose half} other {# loose halves}}**.
  boarding.setup.wall-ends: "{places, plural, one {**Wall end**} other {**Wall ends**}} at {places}"
  boarding.setup.breaches: >-
    Mark the **breachable {places, plural, one {wall} other {walls}}** at {places}.
  boarding.setup.marker: "**Marker {tag}**{name, select, none {} other { ({name})}} at {place}"
  boarding.setup.entry-zones: >-
    Mark the **{side, select, attacker {Attacker’s} other {Defender’s}}**
    {count, plural, one {entry zone} other {# entry zones}}.
  boarding.setup.board: Board {number} of {of}
  boarding.setup.tokens: Markers and tokens to cut out

  boarding.mission.role: "{side, select, attacker {Attacker} other {Defender}}"
  boarding.mission.map: Map
  boarding.mission.battle: The battle
  boarding.mission.rules: Special rules
  boarding.mission.scoring: Scoring
  boarding.mission.score: Score
  boarding.mission.balance: Balance
