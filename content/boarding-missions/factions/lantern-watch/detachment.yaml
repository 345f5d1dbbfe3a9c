kind: boarding/detachment
id: quarantine-cordon
name:
  en: Quarantine Cordon
  fr: Cordon Sanitaire
faction: lantern-watch
story:
  en: Some ships are not to be saved, only sealed. The Watch takes a corridor and does not give it back.
  fr: Certains vaisseaux ne se sauvent pas, ils se scellent. Le Guet prend une coursive et ne la rend plus.
rules:
  nobody-passes:
    name: {en: Nobody Passes, fr: Personne Ne Passe}
    apply: {reroll: hit, attacks: ranged, only_ones: true}
list: quarantine-cordon-list
changes:
  - units: [bulwarks]
    gains: {keywords: [battleline]}
  - units: [watch-troopers]
    loses: {keywords: [grenades]}
---
kind: boarding/mustering-list
id: quarantine-cordon-list
name:
  en: Quarantine Cordon mustering list
  fr: Liste de rassemblement du Cordon Sanitaire
faction: lantern-watch
units:
  - {unit: commodore-marr, points: {1: 75}}
  - {unit: watch-captain, points: {1: 55}}
  - {unit: lockwright, points: {1: 30}}
  - {unit: watch-troopers, points: {5: 55, 10: 110}, most: 4}
  - {unit: bulwarks, points: {3: 85}, most: 3}
limits:
  - {units: [commodore-marr, watch-captain], most: 1}
  - {units: [bulwarks], for_each: [watch-troopers]}
---
kind: boarding/roster
id: yellow-flag
name:
  en: The Yellow Flag
  fr: Le Pavillon jaune
detachment: quarantine-cordon
story:
  en: Captain Vey counts her people aboard, and counts them twice on the way out.
  fr: La capitaine Vey compte ses gens à l’aller, et les recompte deux fois au retour.
units:
  - unit: watch-captain
    name: {en: Captain Vey, fr: Capitaine Vey}
    warlord: true
    enhancement: sealed-suit
  - lockwright
  - {unit: watch-troopers, wargear: {rivet-gun: 1}}
  - {unit: watch-troopers, wargear: {steam-lance: 1}}
  - watch-troopers
  - watch-troopers
  - bulwarks
  - bulwarks
---
kind: boarding/stratagem
id: lock-shields
name: {en: Lock Shields, fr: Serrez les Boucliers}
flavour:
  en: Edge to edge, from one bulkhead to the other.
  fr: Bord à bord, d’une cloison à l’autre.
detachment: quarantine-cordon
type: battle-tactic
when: start-of-opponents-shooting-phase
choose:
  squad: {unit: friendly, keyword: battleline}
do:
  give: {modify: toughness, by: 1}
  to: squad
  until: end-of-phase
---
kind: boarding/stratagem
id: scouring-rounds
name: {en: Scouring Rounds, fr: Munitions Décapantes}
flavour:
  en: Issued for vermin. The order does not say how large.
  fr: Prévues pour la vermine. L’ordre n’en précise pas la taille.
detachment: quarantine-cordon
type: wargear
when: your-shooting-phase
choose:
  squad: {unit: friendly, keyword: infantry}
do:
  give: {modify: strength, by: 1, attacks: ranged}
  to: squad
  until: end-of-phase
---
kind: boarding/stratagem
id: port-authority
name: {en: Port Authority, fr: Autorité Portuaire}
flavour:
  en: A seal of wax, and ten rifles behind it.
  fr: Un cachet de cire, et dix fusils derrière.
detachment: quarantine-cordon
type: epic-deed
when: your-command-phase
choose:
  squad: {unit: friendly, keyword: battleline}
do:
  give: {modify: objective-control, by: 1}
  to: squad
  until: your-next-command-phase
---
kind: boarding/stratagem
id: steam-purge
name: {en: Steam Purge, fr: Purge de Vapeur}
flavour:
  en: Every door that the Watch shuts is plumbed to a boiler.
  fr: Chaque porte que ferme le Guet est raccordée à une chaudière.
detachment: quarantine-cordon
type: strategic-ploy
when: enemy-unit-opens-hatchway
do:
  give: {modify: charge, by: -2}
  to: unit
  until: end-of-turn
---
kind: boarding/enhancement
id: sealed-suit
name: {en: Sealed Suit, fr: Scaphandre Étanche}
flavour:
  en: Nothing gets in. Nothing has, so far.
  fr: Rien n’y entre. Jusqu’ici, du moins.
detachment: quarantine-cordon
apply: {modify: toughness, by: 2}
---
kind: boarding/enhancement
id: inspectors-lamp
name: {en: Inspector’s Lamp, fr: Lampe d’Inspecteur}
flavour:
  en: It shows every crack in a hull, or in a breastplate.
  fr: Elle révèle chaque fissure d’une coque, ou d’une cuirasse.
detachment: quarantine-cordon
apply: {reroll: wound, attacks: ranged}
