kind: common/phrasebook
id: balance-en
language: en
phrases:
  boarding.balance.layer.routes-attacker: Attacker’s routes
  boarding.balance.layer.routes-defender: Defender’s routes
  boarding.balance.layer.fire-lanes: Fire lanes
  boarding.balance.layer.entry-sight: Sight between entry zones
  boarding.balance.layer.chokepoints: Chokepoints
  boarding.balance.layer.deep-strike-attacker: Attacker’s Deep Strike
  boarding.balance.layer.deep-strike-defender: Defender’s Deep Strike
  boarding.balance.key.routes: >-
    The quickest way to each marker with a Move of {move}″: the round of arrival, and the distance.
  boarding.balance.key.fire-lanes: The longest clear lines. A dashed one needs a hatchway opened.
  boarding.balance.key.entry-sight: >-
    A clear line for each pair of opposing zones that has one. A dashed one needs a hatchway opened.
  boarding.balance.key.chokepoints: >-
    Worst first. Blocking one delays a side on its way to a marker, or cuts it off.
  boarding.balance.key.deep-strike: >-
    Where the centre of a 32 mm base can arrive, wherever the enemy stands in its starting zones.
  boarding.balance.title: "{mission}: {layer}"
  boarding.balance.tag: "**R{round}** {inches}"
  boarding.balance.marker: Marker
  boarding.balance.side: "{side, select, attacker {Attacker} other {Defender}}"
  boarding.balance.caption: >-
    The first round in which a side can be in range of each marker, with a Move of {move}″ and no
    Advance. A closed hatchway ends a move.
  boarding.balance.never: No way in
  boarding.balance.arrival: >-
    **Round {round}:** {inches}{closed, plural, =0 {} one {, 1 closed hatchway}
    other {, # closed hatchways}}{open, plural, =0 {} one {, 1 open hatchway}
    other {, # open hatchways}}{links, plural, =0 {} one {, 1 link} other {, # links}}
  boarding.balance.sight.name: Sight between entry zones
  boarding.balance.sight: >-
    {start, plural, =0 {None at the start} one {At the start, one pair of opposing zones can see
    each other} other {At the start, # pairs of opposing zones can see each other}}{later, plural,
    =0 {{start, plural, =0 {, nor with the hatchways open} other {}}}
    other {. With the hatchways open, {later, plural, one {one} other {#}}{start, plural, =0 {}
    other { more}} {later, plural, one {pair} other {pairs}} of zones can see each other}}.
  boarding.balance.lanes.name: Longest fire lanes
  boarding.balance.lanes: "{lengths}, with the hatchways open."
  boarding.balance.deep-strike.name: Deep Strike
  boarding.balance.deep-strike: Where each side can land, wherever the enemy deploys. {sides}
  boarding.balance.landing: >-
    {side, select, attacker {Attacker} other {Defender}}: {share, select, none {nowhere}
    other {{share} of the floor{markers, plural, =0 {} other {, with spots in range of
    {markers, plural, one {marker} other {markers}} {markers}}}}}.
  boarding.balance.most-vp.name: Most VP
  boarding.balance.most-vp: "{sides} A painted army comes on top."
  boarding.balance.score: >-
    {side, select, attacker {Attacker} other {Defender}}: {vp, select, none {unknown} other {{vp}}}.
  boarding.balance.chokepoints: "**Chokepoints**, worst first:"
  boarding.balance.chokepoint: >-
    Blocking the {what, select, wall {breach} hatchway {hatchway} other {gap}} at {at} {effects}.
  boarding.balance.delay: >-
    {cut, select, true {cuts} other {makes}} the {side, select, attacker {Attacker}
    other {Defender}} {cut, select, true {off from} other {late for}} {markers, plural, one {marker}
    other {markers}} {markers}
  boarding.balance.uncertain: A rule that is given in words only may change these figures.
