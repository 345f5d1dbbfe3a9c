kind: common/phrasebook
id: cards-fr
language: fr
phrases:
  boarding.card.deck.stratagem: Stratagèmes
  boarding.card.deck.enhancement: Optimisations
  boarding.card.deck.manoeuvre: Manœuvres Tactiques
  boarding.card.type.stratagem: Stratagème
  boarding.card.type.battle-tactic: Stratagème · Tactique de Bataille
  boarding.card.type.epic-deed: Stratagème · Fait Épique
  boarding.card.type.strategic-ploy: Stratagème · Ruse Stratégique
  boarding.card.type.wargear: Stratagème · Équipement
  boarding.card.type.enhancement: Optimisation
  boarding.card.type.manoeuvre: Manœuvre Tactique
  boarding.card.type.action: Action
  boarding.card.cost: "{cost} PC"
  boarding.card.when: Quand
  boarding.card.target: Cible
  boarding.card.effect: Effet
  boarding.card.restrictions: Restrictions
  boarding.card.cost-of-manoeuvre: >-
    Interdit si l’unité est engagée ou Ébranlée, ou si elle a Avancé ou Battu en Retraite.
    Ni tir ni charge ce
    tour-ci.
  boarding.card.not-after-set-up: Interdit au tour où l’unité a été placée.
  boarding.card.cost-of-action: >-
    Interdit si l’unité est engagée ou Ébranlée, ou si elle a Avancé ou Battu en Retraite.
    Ni mouvement, ni
    tir, ni charge tant que l’Action dure.
  boarding.card.only-mission: >-
    Uniquement dans la mission « {mission} ».
  boarding.card.only-side: "{side, select, attacker {Attaquant} defender {Défenseur} other {Outsider}} uniquement."
  boarding.card.only-faction: "{faction} uniquement."
  boarding.card.once: Une fois par {period, select, turn {tour} round {round de bataille} other {bataille}}.
  boarding.facet.phase: Phase
  boarding.facet.phase.value: >-
    {value, select, command {Commandement} movement {Mouvement} shooting {Tir} charge {Charge}
    other {Combat}}
  boarding.facet.turn: Tour
  boarding.facet.turn.value: "{value, select, your {Votre tour} other {Tour adverse}}"
  boarding.facet.cost: Coût
  boarding.facet.cost.value: "{value} PC"
  boarding.card.only-bearer: Figurine {keywords.or} uniquement.
  boarding.card.not-again: Vous ne pouvez plus utiliser ce Stratagème {until}.
  boarding.card.shared-limit: Tous ces usages comptent dans la même limite.
