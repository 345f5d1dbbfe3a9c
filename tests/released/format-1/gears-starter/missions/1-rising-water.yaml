kind: gears/mission
id: rising-water
name:
  en: Rising Water
  fr: La montée des eaux
story:
  en: >-
    The last lorry left Brinewell at dawn, without you. The pumps have stopped, the only road out
    is going under, and something is scratching beneath the cobbles.
  fr: >-
    Le dernier camion a quitté Puits-Salé à l’aube, sans vous. Les pompes sont arrêtées, l’unique
    route disparaît sous l’eau, et quelque chose gratte sous les pavés.
enemies: {a: gnawer, b: stalker, c: mender}
general_ai: [101, 102, 103, 104, 105]
levels:
  - locations: [checkpoint-location, courtyard-location, trench-location]
    fixed: {1: checkpoint-location}
  - locations: [depot-location, pump-house-location]
    fixed: {2: pump-house-location}
stages:
  - name:
      en: Across town
      fr: À travers la ville
    objective: {explored: 1}
    story:
      en: The works gate gives way. Behind you, the street you came by is already moving.
      fr: Le portail de l’usine cède. Derrière vous, la rue grouille déjà.
    then: {spawn: a, count: [1, 3, 3, 3], at: nearest-hole}
  - name:
      en: Start the pumps
      fr: Relancer les pompes
    objective: {used: special, location: pump-house-location}
    story:
      en: The flywheel groans and turns. Every tunnel for a mile around has heard it.
      fr: Le volant grince, puis s’ébranle. On l’a entendu dans toutes les galeries à la ronde.
    then:
      - {spawn: b, at: {location: pump-house-location, spot: entrance}}
      - {spawn: a, count: [1, 2, 3, 4], at: nearest-hole}
  - name:
      en: Keep them turning
      fr: Tenir la station
    rules:
      - apply: {forbid: spawns}
      - apply: {extra_ai_cards: 1}
    objective: {cleared: any}
    story:
      en: >-
        By dusk the road is clear of water. You are about to take it when the chapel bell starts to
        ring.
      fr: >-
        Au crépuscule, la route est à sec. Vous alliez la prendre quand la cloche de la chapelle se
        met à sonner.
