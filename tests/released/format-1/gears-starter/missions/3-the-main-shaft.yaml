kind: gears/mission
id: the-main-shaft
name:
  en: The Main Shaft
  fr: Le grand puits
story:
  en: >-
    Every tunnel under Brinewell drains into one shaft. Close their side doors, find the
    detonators that the miners left, and be waiting at the crater for whatever comes up.
  fr: >-
    Toutes les galeries de Puits-Salé mènent au même puits. Bouchez leurs issues, retrouvez les
    détonateurs des mineurs, et attendez au bord du cratère ce qui en sortira.
enemies: {a: gnawer, b: stalker, c: breaker}
general_ai: [101, 102, 103, 104, 106, 107, 108]
token:
  en: detonator
  fr: détonateur
levels:
  - locations: [checkpoint-location, trench-location, overpass-location]
    fixed: {1: checkpoint-location}
  - locations: [depot-location, pump-house-location]
    locked: true
stages:
  - name:
      en: Close the side doors
      fr: Boucher les issues
    rules:
      - when: start-of-turn
        if: {roll: omen}
        do: {gain_grenades: 1}
    objective: {sealed: [2, 2, 3, 3]}
    story:
      en: The last blast brings down the pithead fence as well. The way to the stores is open.
      fr: La dernière explosion emporte aussi la clôture du carreau. La voie des entrepôts est libre.
    then:
      - unlock: 2
      - {spawn: b, count: [1, 2, 2, 2], at: exit}
  - name:
      en: Find the detonators
      fr: Trouver les détonateurs
    rules:
      - when: end-of-turn
        if: {roll: omen}
        do: {spawn: b, at: nearest-hole}
      - when: explore
        do:
          - {place_tokens: 1, at: {location: depot-location, spot: equipment}}
          - {place_tokens: 1, at: {location: pump-house-location, spot: equipment}}
    objective: {collected: 2}
    story:
      en: You wire the shaft and press the plunger. The smoke clears, and two huge shapes climb out.
      fr: Vous minez le puits et pressez l’exploseur. La fumée se dissipe, et deux masses en sortent.
    then:
      - place_tile: crater-location
      - {spawn: c, count: 2, at: exit}
      - {spawn: b, at: nearest-hole}
      - {spawn: a, count: [0, 1, 1, 1], at: nearest-hole}
  - name:
      en: What was left below
      fr: Ce qui restait au fond
    rules:
      - apply: {forbid: spawns}
      - apply: {extra_ai_cards: 1}
    objective: {cleared: breaker}
    story:
      en: >-
        The last of them topples into the shaft, and the shaft falls in on it. Far up the road,
        someone has switched on a pair of headlights.
      fr: >-
        Le dernier bascule dans le puits, et le puits s’effondre sur lui. Au loin, sur la route,
        deux phares viennent de s’allumer.
