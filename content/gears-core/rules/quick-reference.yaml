kind: common/quick-reference
id: gears-quick-reference
name:
  en: Gears of War quick reference
  fr: "Gears of War : aide-mémoire"
body:
  - heading:
      en: The game
      fr: La partie
    id: game
  - summaries: [rule-gears-setup, rule-stages, rule-winning]
  - heading:
      en: Your turn
      fr: Votre tour
    id: turn
  - summaries:
      - rule-heal
      - rule-cog-order
      - rule-own-area
      - rule-special-actions
      - rule-locust-activation
      - rule-ai-cards
  - heading:
      en: Attacks
      fr: Attaques
    id: attacks
  - summaries: [rule-attack-target, rule-attack-dice]
  - tables_of: rule-defence-dice
  - summaries: [rule-omens, rule-ammo, rule-grenades, rule-weapon-slots, rule-constant-abilities]
  - heading:
      en: Reactions
      fr: Réactions
    id: reactions
  - summaries: [rule-reactions, rule-guard, rule-dodge, rule-follow]
  - heading:
      en: Wounds
      fr: Blessures
    id: wounds
  - summaries: [rule-bleeding-out, rule-locust-wounds, rule-direct-wounds]
  - heading:
      en: The map
      fr: Le plateau
    id: map
  - summaries:
      - rule-range-and-movement
      - rule-line-of-sight
      - rule-taking-cover
      - rule-levels
      - rule-spawning
  - heading:
      en: The dice
      fr: Les dés
    id: dice
  - tables_of: rule-gears-dice
