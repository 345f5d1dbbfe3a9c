kind: common/quick-reference
id: boarding-quick-reference
name:
  en: Boarding Actions quick reference
  fr: "Actions d’Abordage : aide-mémoire"
body:
  - heading:
      en: The battle
      fr: La bataille
    id: battle
  - summaries: [rule-deployment, rule-battle-round, rule-scoring]
  - heading:
      en: Measuring and sight
      fr: Mesures et visibilité
    id: measuring
  - summaries:
      - rule-solids
      - rule-distance
      - rule-engagement-range
      - rule-visibility
      - rule-full-visibility
      - rule-marker-range
  - heading:
      en: 1. Command phase
      fr: 1. Phase de Commandement
    id: command
  - summaries: [rule-command-points, rule-battle-shock, rule-objective-control, rule-leaders]
  - heading:
      en: 2. Movement phase
      fr: 2. Phase de Mouvement
    id: movement
  - tables_of: rule-moves
  - summaries:
      - rule-moving
      - rule-moving-through-hatchways
      - rule-coherency
      - rule-operating-hatchways
      - rule-contested-hatchways
      - rule-opening-into-combat
      - rule-reserves
      - rule-deep-strike
      - rule-fly
      - rule-scouts
  - heading:
      en: 3. Shooting phase
      fr: 3. Phase de Tir
    id: shooting
  - summaries:
      - rule-shooting
      - rule-indirect-fire
      - rule-allocating-attacks
      - rule-benefit-of-cover
      - rule-manoeuvres
      - rule-secure-site
      - rule-set-to-defend
      - rule-set-overwatch
      - rule-hold-steady
      - rule-actions
  - heading:
      en: 4. Charge phase
      fr: 4. Phase de Charge
    id: charge
  - summaries: [rule-charging, rule-charge-targets]
  - heading:
      en: 5. Fight phase
      fr: 5. Phase de Combat
    id: fight
  - summaries: [rule-fighting, rule-consolidation, rule-no-marker-consolidation]
  - heading:
      en: Attacks
      fr: Attaques
    id: attacks
  - summaries: [rule-attack-sequence, rule-re-rolls]
  - tables_of: rule-attack-sequence
  - heading:
      en: Stratagems
      fr: Stratagèmes
    id: stratagems
  - summaries: [rule-stratagems, rule-using-stratagems]
  - show: [command-re-roll, insane-bravery, counter-offensive, battlefield-command]
