kind: boarding/faction
id: bilge-court
name:
  en: Bilge Court
  fr: Cour des Sentines
story:
  en: >-
    No wreck is ever empty. The stowaways’ grandchildren have made a kingdom of the lower decks, with
    its own nobles and its own livestock. They are many, they are quick, and they want to get close.
  fr: >-
    Aucune épave n’est jamais vide. Les petits-enfants des clandestins ont fait des ponts inférieurs
    un royaume, avec sa noblesse et son bétail. Ils sont nombreux, ils sont vifs, et ils cherchent le
    corps à corps.
---
kind: boarding/mustering-list
id: bilge-court-list
name:
  en: Bilge Court mustering list
  fr: Liste de rassemblement de la Cour des Sentines
faction: bilge-court
units:
  - {unit: mother-rust, points: {1: 75}}
  - {unit: bilge-baron, points: {1: 75}}
  - {unit: dregs, points: {5: 40, 8: 60}, most: 4}
  - {unit: hull-crawlers, points: {3: 90, 5: 150}, most: 2}
  - {unit: spark-moths, points: {3: 65}, most: 2}
  - {unit: doorbreaker, points: {1: 75}, most: 2}
---
kind: boarding/roster
id: barons-welcome
name:
  en: The Baron’s Welcome
  fr: Le Comité d’accueil
list: bilge-court-list
story:
  en: Baron Sump greets all his visitors in person, and keeps their boots.
  fr: Le baron Puisard reçoit lui-même tous ses visiteurs, et garde leurs bottes.
units:
  - unit: bilge-baron
    name: {en: Baron Sump, fr: Baron Puisard}
    warlord: true
    enhancement: boilerplate-mantle
  - mother-rust
  - {unit: dregs, models: 8, wargear: {pipe-drum: 1}}
  - {unit: dregs, models: 8, wargear: {slag-lobber: 2}}
  - hull-crawlers
  - spark-moths
  - doorbreaker
---
kind: boarding/stratagem
id: rigged-hinges
name:
  en: Rigged Hinges
  fr: Gonds Piégés
flavour:
  en: The locals know which doors to kick and which to leave alone.
  fr: Les gens d’ici savent à quelles portes il ne faut pas toucher.
faction: bilge-court
type: strategic-ploy
cost: 1
when: enemy-unit-opens-hatchway
if: {d6: 3+}
do: {mortal_wounds: D3, to: unit}
---
kind: boarding/enhancement
id: boilerplate-mantle
name:
  en: Boilerplate Mantle
  fr: Manteau de Tôle
flavour:
  en: Cut from the reactor shielding. It is still warm.
  fr: Taillé dans le blindage du réacteur. Il est encore tiède.
faction: bilge-court
apply: {modify: [toughness, save], by: 1}
