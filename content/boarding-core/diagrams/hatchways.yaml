kind: boarding/situation
id: diagram-opening
name:
  en: Before and after opening a hatchway
  fr: Avant et après l’ouverture d’une Écoutille
text:
  en: >-
    A is not engaged, so it may try the hatchway. X resists, and loses the roll. The hatchway opens,
    and the two are engaged at once.
  fr: >-
    La figurine A n’est pas engagée : elle peut tenter d’ouvrir. X s’y oppose, mais perd le jet.
    L’Écoutille s’ouvre, et toutes deux sont aussitôt engagées.
layout: drill-deck
models:
  - {id: A, side: attacker, at: [4.36, 4.45]}
  - {id: X, side: defender, at: [3.64, 4.55]}
battle: {phase: movement}
steps:
  - expect:
      is_not: {A: engaged}
  - operate: A
    hatchway: [4, 4.5]
    dice: [5, 2]
    expect:
      is: {A: engaged}
      is_not: {A: charged}
questions:
  - {engaged: [A, X], is: true}
---
kind: boarding/situation
id: diagram-wide-base
name:
  en: A wide base in a hatchway
  fr: Un grand socle dans une Écoutille
text:
  en: >-
    A’s 50 mm base is wider than the opening, and passes all the same. B may not stop half way
    through the other hatchway.
  fr: >-
    Le socle de 50 mm de A est plus large que l’ouverture, et passe quand même. B ne peut pas
    s’arrêter au milieu de l’autre Écoutille.
layout: drill-deck
open: [[2.5, 3], [4, 4.5]]
models:
  - {id: A, side: attacker, base: 50, at: [2.5, 2.5]}
  - {id: B, side: attacker, base: 25, at: [4.8, 4.5]}
questions:
  - {move: {model: A, to: [2.5, 3.8]}, is: legal}
  - {move: {model: B, to: [4.03, 4.5]}, is: blocked}
