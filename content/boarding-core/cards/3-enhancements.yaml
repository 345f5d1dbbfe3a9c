kind: boarding/enhancement
id: superior-boarding-tactics
name:
  en: Superior Boarding Tactics
  fr: Tactiques d’Abordage Supérieures
flavour:
  en: The deck plans were learnt by heart before the clamps bit.
  fr: Les plans des ponts étaient sus par cœur bien avant l’accostage.
when: start-of-battle
do: {cp: 2}
---
kind: boarding/enhancement
id: close-quarters-killer
name:
  en: Close-Quarters Killer
  fr: Tueur en Combat Rapproché
flavour:
  en: An arm’s length is all the room it takes.
  fr: Une longueur de bras lui suffit.
apply: {reroll: wound, attacks: melee}
---
kind: boarding/enhancement
id: peerless-leader
name:
  en: Peerless Leader
  fr: Chef Hors Pair
flavour:
  en: Some voices carry through any bulkhead.
  fr: Certaines voix traversent toutes les cloisons.
apply: {stratagem: battlefield-command, costs: 0, once_a: round, even_if_used: true}
---
kind: boarding/enhancement
id: expert-breacher
name:
  en: Expert Breacher
  fr: Brécheur Expert
flavour:
  en: A locked door is only a short delay.
  fr: Une porte verrouillée n’est qu’un léger contretemps.
apply: {operate_early: instead}
---
kind: boarding/enhancement
id: personal-teleporter
name:
  en: Personal Teleporter
  fr: Téléporteur Individuel
flavour:
  en: A smell of ozone, and the room is no longer empty.
  fr: Une odeur d’ozone, et la salle n’est plus vide.
apply: {grant: deep-strike}
---
kind: boarding/enhancement
id: trademark-weapon
name:
  en: Trademark Weapon
  fr: Arme Emblématique
flavour:
  en: The whole crew knows it by its sound.
  fr: Tout l’équipage la reconnaît à son bruit.
apply: {modify: [strength, damage], by: 1, attacks: ranged, noted_weapon: true}
