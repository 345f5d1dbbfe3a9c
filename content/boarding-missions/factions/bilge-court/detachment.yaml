kind: boarding/detachment
id: rising-damp
name:
  en: Rising Damp
  fr: Montée des Eaux
faction: bilge-court
story:
  en: Once in a generation the lower decks flood, and the whole Court comes upstairs at once.
  fr: Une fois par génération, les ponts inférieurs sont noyés, et toute la Cour monte d’un coup.
rules:
  no-way-back:
    name: {en: No Way Back, fr: Pas de Retour}
    apply: {reroll: charge}
list: rising-damp-list
changes:
  - units: [hull-crawlers]
    loses: {core: [Deep Strike]}
    gains: {core: [Stealth]}
---
kind: boarding/mustering-list
id: rising-damp-list
name:
  en: Rising Damp mustering list
  fr: Liste de rassemblement de la Montée des Eaux
faction: bilge-court
units:
  - {unit: mother-rust, points: {1: 75}}
  - {unit: bilge-baron, points: {1: 75}, most: 2}
  - {unit: dregs, points: {5: 40, 8: 60}, most: 4}
  - {unit: hull-crawlers, points: {3: 90, 5: 150}, most: 2}
  - {unit: doorbreaker, points: {1: 75}, most: 2}
limits:
  - {units: [mother-rust, bilge-baron], most: 2}
  - {units: [hull-crawlers, doorbreaker], for_each: [dregs]}
---
kind: boarding/roster
id: spring-tide
name:
  en: The Spring Tide
  fr: La Grande Marée
detachment: rising-damp
story:
  en: Baroness Scupper has outgrown her cellar, and has her eye on the bridge.
  fr: La baronne Dalot est à l’étroit dans sa cale, et lorgne la passerelle.
units:
  - unit: bilge-baron
    name: {en: Baroness Scupper, fr: Baronne Dalot}
    warlord: true
    enhancement: drowned-crown
  - {unit: dregs, models: 8, wargear: {pipe-drum: 1}}
  - {unit: dregs, models: 8, wargear: {slag-lobber: 2}}
  - {unit: dregs, models: 8}
  - hull-crawlers
  - doorbreaker
  - doorbreaker
---
kind: boarding/stratagem
id: water-at-our-heels
name: {en: Water at Our Heels, fr: L’Eau aux Talons}
flavour:
  en: Nobody needs telling twice.
  fr: Personne ne se le fait dire deux fois.
detachment: rising-damp
type: strategic-ploy
when: your-movement-phase
choose:
  squad: {unit: friendly, keyword: infantry}
do:
  give: {modify: [advance, charge], by: 1}
  to: squad
  until: end-of-turn
---
kind: boarding/stratagem
id: drag-them-under
name: {en: Drag Them Under, fr: Tirez-les au Fond}
flavour:
  en: Armour is a fine thing until you have to swim in it.
  fr: Une armure, c’est bien joli, jusqu’à ce qu’il faille nager avec.
detachment: rising-damp
type: battle-tactic
when: start-of-fight-phase
choose:
  squad: {unit: friendly, is: engaged}
do:
  give: {modify: wound, by: 1, attacks: melee}
  to: squad
  until: end-of-phase
---
kind: boarding/stratagem
id: bilge-fog
name: {en: Bilge Fog, fr: Brume de Cale}
flavour:
  en: Cold water, hot pipes.
  fr: De l’eau froide sur des tuyaux brûlants.
detachment: rising-damp
type: strategic-ploy
when: start-of-opponents-shooting-phase
choose:
  squad: {unit: friendly, keyword: battleline}
do:
  give: {grant: benefit-of-cover}
  to: squad
  until: end-of-phase
---
kind: boarding/stratagem
id: live-cable
name: {en: Live Cable, fr: Câble sous Tension}
flavour:
  en: The Court knows which puddles to step over.
  fr: La Cour sait quelles flaques il faut enjamber.
detachment: rising-damp
type: wargear
when: start-of-fight-phase
choose:
  victim: {unit: enemy, is: engaged}
if: {d6: 3+}
do: {mortal_wounds: D3, to: victim}
---
kind: boarding/enhancement
id: drowned-crown
name: {en: Drowned Crown, fr: Couronne des Noyés}
flavour:
  en: Each owner has had to dive for it.
  fr: Chacun de ses porteurs a dû plonger pour l’avoir.
detachment: rising-damp
apply: {modify: [hit, wound], by: 1, attacks: melee}
---
kind: boarding/enhancement
id: eelskin-cloak
name: {en: Eelskin Cloak, fr: Cape en Peau d’Anguille}
flavour:
  en: Blades slide off it, and so do friends.
  fr: Les lames glissent dessus, et les amis aussi.
detachment: rising-damp
apply: {modify: hit, by: -1, attacks: melee, against: true}
