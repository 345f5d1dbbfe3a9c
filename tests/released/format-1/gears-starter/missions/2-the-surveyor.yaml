kind: gears/mission
id: the-surveyor
name:
  en: The Surveyor
  fr: La géomètre
story:
  en: >-
    Someone is ringing the chapel bell in mine signals: *one alive, have maps*. Nobody else knows
    where the tunnels meet. Fetch her, and get her to the radio mast.
  fr: >-
    Quelqu’un sonne la cloche de la chapelle en signaux de mine : *une survivante, j’ai les plans*.
    Elle seule sait où les galeries se rejoignent. Allez la chercher et menez-la à l’antenne radio.
enemies: {a: gnawer, b: stalker, c: mender}
general_ai: [101, 102, 103, 104, 106, 107]
escort:
  en: surveyor
  fr: {text: géomètre, gender: f}
levels:
  - locations: [overpass-location, depot-location, chapel-location]
    fixed: {3: chapel-location}
  - locations: [courtyard-location, crater-location]
    locked: true
stages:
  - name:
      en: Answer the bell
      fr: Répondre à la cloche
    objective: {used: special, location: chapel-location}
    story:
      en: >-
        She climbs down with a map case and the key to the vestry door. “They are under the nave,”
        she says. “Walk softly.”
      fr: >-
        Elle descend du clocher avec ses plans et la clé de la sacristie. « Ils sont sous la nef,
        souffle-t-elle. Pas un bruit. »
    then:
      - place_escort: {of: you}
      - unlock: 2
      - {spawn: a, count: [1, 2, 3, 4], at: nearest-hole}
  - name:
      en: Get her out
      fr: La sortir de là
    objective: [{explored: 1}, {escorted: exit}]
    story:
      en: The mast still stands. She starts tapping out the tunnels, and the ground starts to shake.
      fr: L’antenne tient encore. Elle commence à transmettre ses relevés, et le sol se met à trembler.
    then:
      - {swap_enemy: c, for: breaker}
      - {spawn: c, at: nearest-hole}
      - {spawn: b, count: [1, 2, 2, 3], at: nearest-hole}
  - name:
      en: Until the message is sent
      fr: Jusqu’au dernier mot
    rules:
      - apply: {extra_ai_cards: 1}
    objective: {survived: [3, 6, 9, 12]}
    story:
      en: >-
        The answer is one line long. No lorry is coming until the main shaft is closed, and you are
        the ones with the map.
      fr: >-
        La réponse tient en une ligne. Aucun camion ne viendra tant que le grand puits restera
        ouvert, et c’est vous qui avez les plans.
