kind: boarding/faction
id: lantern-watch
name:
  en: Lantern Watch
  fr: Guet des Lanternes
story:
  en: >-
    When a ship drifts in with no lights and no answer, the port sends the Watch. They advance one
    bulkhead at a time, shut every door behind them, and let the enemy come to their guns.
  fr: >-
    Quand un vaisseau dérive vers le port, tous feux éteints et sans répondre, on envoie le Guet. Ses
    hommes progressent cloison par cloison, referment chaque porte derrière eux et laissent l’ennemi
    venir à leurs fusils.
---
kind: boarding/mustering-list
id: lantern-watch-list
name:
  en: Lantern Watch mustering list
  fr: Liste de rassemblement du Guet des Lanternes
faction: lantern-watch
units:
  - {unit: commodore-marr, points: {1: 75}}
  - {unit: watch-captain, points: {1: 55}}
  - {unit: lockwright, points: {1: 30}, most: 2}
  - {unit: watch-troopers, points: {5: 55, 10: 110}, most: 4}
  - {unit: bulwarks, points: {3: 85}, most: 2}
  - {unit: lamplighters, points: {5: 50}, most: 2}
limits:
  - {units: [commodore-marr, watch-captain], most: 1}
---
kind: boarding/roster
id: third-night-watch
name:
  en: The Third Night Watch
  fr: La Troisième Ronde de nuit
list: lantern-watch-list
story:
  en: Captain Okonde has cleared eleven derelicts, and has never once left a door open.
  fr: La capitaine Okonde a nettoyé onze épaves sans jamais laisser une seule porte ouverte.
units:
  - unit: watch-captain
    name: {en: Captain Okonde, fr: Capitaine Okonde}
    warlord: true
    enhancement: trademark-weapon
    enhanced_weapon: hand-cannon
  - lockwright
  - {unit: watch-troopers, wargear: {rivet-gun: 1}}
  - {unit: watch-troopers, wargear: {rivet-gun: 1}}
  - {unit: watch-troopers, wargear: {steam-lance: 1}}
  - bulwarks
  - bulwarks
  - lamplighters
  - lockwright
---
kind: boarding/stratagem
id: lanterns-up
name:
  en: Lanterns Up!
  fr: Haut les Lanternes !
flavour:
  en: It is hard to aim at a sunrise.
  fr: Difficile de viser un lever de soleil.
faction: lantern-watch
type: wargear
cost: 1
when: start-of-opponents-shooting-phase
choose:
  squad: {unit: friendly, keyword: infantry}
do:
  give: {modify: hit, by: -1, attacks: ranged, against: true}
  to: squad
  until: end-of-phase
---
kind: boarding/enhancement
id: harbourmasters-warrant
name:
  en: Harbourmaster’s Warrant
  fr: Mandat de la Capitainerie
flavour:
  en: Whatever deck it is shown on becomes port property.
  fr: Tout pont où on le brandit devient propriété du port.
faction: lantern-watch
apply: {modify: objective-control, by: 3}
