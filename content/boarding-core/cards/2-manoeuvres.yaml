kind: boarding/manoeuvre
id: secure-site
name:
  en: Secure Site
  fr: Sécuriser le Site
by: {unit: friendly, keyword: battleline}
choose:
  site: {marker: any, in_range_of: unit, held_by: you}
completes: your-next-command-phase
if:
  - {unit: unit, in_range_of: site, is_not: battle-shocked}
  - {control: site}
do: {secure: site}
---
kind: boarding/manoeuvre
id: set-to-defend
name:
  en: Set to Defend
  fr: Préparer sa Défense
flavour:
  en: Shoulders to the wall, blades to the door.
  fr: Le dos au mur, les lames vers la porte.
do:
  give: {modify: hit, by: 1, attacks: melee}
  to: unit
  until: your-next-command-phase
---
kind: boarding/manoeuvre
id: set-overwatch
name:
  en: Set Overwatch
  fr: Se Mettre en État d’Alerte
do:
  give: {overwatch: 6, after: [set-up, opens-hatchway, declares-charge, moves], shots: 1}
  to: unit
  until: end-of-opponents-next-turn
