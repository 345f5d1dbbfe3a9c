kind: common/phrasebook
id: cards-en
language: en
phrases:
  boarding.card.deck.stratagem: Stratagems
  boarding.card.deck.enhancement: Enhancements
  boarding.card.deck.manoeuvre: Tactical Manoeuvres
  boarding.card.type.stratagem: Stratagem
  boarding.card.type.battle-tactic: Stratagem · Battle Tactic
  boarding.card.type.epic-deed: Stratagem · Epic Deed
  boarding.card.type.strategic-ploy: Stratagem · Strategic Ploy
  boarding.card.type.wargear: Stratagem · Wargear
  boarding.card.type.enhancement: Enhancement
  boarding.card.type.manoeuvre: Tactical Manoeuvre
  boarding.card.type.action: Action
  boarding.card.cost: "{cost} CP"
  boarding.card.when: When
  boarding.card.target: Target
  boarding.card.effect: Effect
  boarding.card.restrictions: Restrictions
  boarding.card.cost-of-manoeuvre: >-
    Not if engaged or Battle-shocked, or after Advancing or Falling Back. No shooting or charging
    this turn.
  boarding.card.not-after-set-up: Not in the turn in which the unit was set up.
  boarding.card.cost-of-action: >-
    Not if engaged or Battle-shocked, or after Advancing or Falling Back. No moving, shooting or
    charging until it is done.
  boarding.card.only-mission: Only in the mission {mission}.
  boarding.card.only-side: "{side, select, attacker {Attacker} defender {Defender} other {Underdog}} only."
  boarding.card.only-faction: "{faction} only."
  boarding.card.once: Once per {period, select, turn {turn} round {battle round} other {battle}}.
  boarding.facet.phase: Phase
  boarding.facet.phase.value: >-
    {value, select, command {Command} movement {Movement} shooting {Shooting} charge {Charge}
    other {Fight}}
  boarding.facet.turn: Turn
  boarding.facet.turn.value: "{value, select, your {Your turn} other {Opponent’s turn}}"
  boarding.facet.cost: Cost
  boarding.facet.cost.value: "{value} CP"
  boarding.card.only-bearer: "{keywords.or} model only."
  boarding.card.not-again: You cannot use this Stratagem again {until}.
  boarding.card.shared-limit: All of these count towards the same limit.
