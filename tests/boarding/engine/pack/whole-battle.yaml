# A bundled mission between the two bundled rosters, from deployment to the final score.
kind: boarding/situation
id: salvage-rights-played-out
mission: salvage-rights
battle:
  rosters: {attacker: third-night-watch, defender: barons-welcome}
  painted: defender
steps:
  - {deploy: bilge-baron, at: [6.5, 2.6]}
  - deploy: watch-troopers
    at: [[0.3, 10.15], [0.6, 10.15], [0.3, 10.45], [0.6, 10.45], [0.3, 10.75]]
  - {deploy: mother-rust, at: [6.5, 0.5]}
  - {deploy: watch-captain, at: [0.5, 12.5]}
  - {deploy: doorbreaker, at: [6.5, 9.5]}
  - {deploy: lockwright, at: [0.5, 5.5], refused: rule-deployment} # nobody is the Underdog
  - {deploy: lockwright, at: [0.6, 0.6]}
  - {deploy: spark-moths, at: [[6.3, 12.3], [6.7, 12.3], [6.5, 12.7]]}
  - {go_to: next, refused: rule-deployment}
  - {deploy: bulwarks, at: [[0.25, 3.25], [0.7, 3.25], [0.5, 3.7]]}

  # Round 1
  - {go_to: movement, dice: [5, 2], expect: {round: 1, turn: attacker, cp: {attacker: 1}}}
  - move: watch-troopers
    routes:
      watch-troopers.2: [[0.7, 9.72], [1.55, 9.75]]
      watch-troopers.1: [[0.55, 9.65], [1.15, 9.6]]
      watch-troopers.4: [[0.6, 9.95]]
    expect: {control: {5: attacker}}
  - {move: lockwright, to: [1.7, 1.5]}
  - {deploy: watch-troopers-2, at: [[0.2, 0.2], [0.5, 0.2], [0.8, 0.2], [0.2, 0.5], [0.5, 0.5]]}
  - {go_to: shooting}
  - {manoeuvre: secure-site, unit: watch-troopers}
  - {go_to: movement}
  - {advance: bilge-baron, via: [6.4, 3.4], to: [5.4, 3.35], dice: 2}
  - deep_strike: hull-crawlers
    at: [[4.3, 11.3], [4.3, 10.9], [4.6, 11.1]]
    expect: {control: {1: defender, 4: defender}}

  # Round 2
  - {go_to: movement, expect: {is: {5: secured}, vp: {attacker: 5, defender: 0}}}
  - move: watch-troopers
    routes:
      watch-troopers.2: [[2.4, 9.35]]
      watch-troopers.1: [[2, 9.35]]
      watch-troopers.4: [[0.7, 9.7], [1.5, 9.4]]
      watch-troopers.3: [[0.5, 9.7], [1, 9.55]]
      watch-troopers.5: [[0.5, 9.7]]
  - {move: lockwright, via: [2.3, 1.5], to: [2.7, 1.7]}
  - {move: watch-captain, to: [2, 12.5]}
  - operate: watch-troopers
    hatchway: [2.5, 9]
    expect: {open: [[2.5, 9]], control: {2: attacker, 5: attacker}}
  - {go_to: movement, expect: {vp: {attacker: 5, defender: 10}}}

  # Round 3
  - {go_to: movement, expect: {vp: {attacker: 15}, cp: {attacker: 5}}}
  - {move: watch-captain, to: [3.4, 12.4]}
  - {go_to: shooting}
  - {shoot: watch-captain, target: hull-crawlers, slain: hull-crawlers.1}
  - {go_to: charge}
  - {declare_charge: watch-captain, target: hull-crawlers}
  - {roll: charge, unit: watch-captain, dice: [1, 2]}
  - {stratagem: command-re-roll, dice: [3, 3], expect: {cp: {attacker: 4}}}
  - {charge: watch-captain, to: [4.125, 11.192]}
  - {go_to: fight}
  - {fight: watch-captain, slain: hull-crawlers.2}
  - {fight: hull-crawlers, wounded: {watch-captain.1: 2}, expect: {control: {4: nobody}}}
  - go_to: movement
    dice: [1, 2]
    expect: {is: {hull-crawlers: battle-shocked}, control: {4: attacker}, vp: {defender: 15}}
  - {go_to: fight}
  - {fight: watch-captain, slain: hull-crawlers.3}

  # Rounds 4 and 5: the Attacker holds three markers, and the Defender one.
  - {go_to: command, round: 5, expect: {vp: {attacker: 30, defender: 20}}}
  - {go_to: fight, turn: defender, expect: {vp: {attacker: 45, defender: 20}}}
  # The assessor gives 10 VP a marker, and the Defender's army is painted.
  - {go_to: end, expect: {vp: {attacker: 75, defender: 45}, winner: attacker}}
