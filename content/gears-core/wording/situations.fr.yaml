# Les étapes et les réponses d’une situation.
kind: common/phrasebook
id: gears-told-fr
language: fr
phrases:
  gears.told.area: la zone {name}
  gears.told.cover-space: l’emplacement de couvert {name}
  gears.told.step.heal: "{who} effectue ses Soins."
  gears.told.step.order: >-
    {who} joue {card, select, none {une carte Ordre} other {{card}}} pour {use, select,
    move {se déplacer} attack {attaquer} other {ses actions}}.
  gears.told.step.move: "{who} rejoint {place}."
  gears.told.step.attack: >-
    {who} {overkill, select, true {lance une attaque d’extermination contre} other {attaque}} {target}.
  gears.told.step.wound: >-
    {who} subit {wounds, plural, one {# blessure} other {# blessures}}, sans jet de défense.
  gears.told.step.revive: "{by} défausse une carte pour ranimer {who}."
  gears.told.step.pick_up: "{who} défausse une carte pour ramasser l’Arme droppée."
  gears.told.step.use: "{who} défausse une carte pour utiliser l’équipement."
  gears.told.step.explore: "{who} explore la porte."
  gears.told.step.ai: La carte IA est {card}.
  gears.told.step.activate: "{who} s’active. {steps}"
  gears.told.step.end_turn: "{who} termine son tour."
  gears.told.guard: "{who} utilise Observation."
  gears.told.dodge: "{who} utilise Esquive."
  gears.told.follow: "{who} utilise Suivre."
  gears.told.refused: "**Interdit :** {step} Voir {rule}."
  gears.told.blow: >-
    {named, select, true {{attacker} contre {victim}} other {Le jet}} : {attack, plural,
    one {# dé d’attaque donne} other {# dés d’attaque donnent}} {wounds, plural, one {# blessure}
    other {# blessures}}{omens, plural, =0 {} one { une fois le crâne utilisé} other { une fois les
    # crânes utilisés}} et {defence, plural, =0 {aucun dé de défense n’est lancé}
    one {# dé de défense {shields, plural, =0 {ne donne aucun bouclier} one {donne # bouclier}
    other {donne # boucliers}}} other {# dés de défense {shields, plural, =0 {ne donnent aucun
    bouclier} one {donnent # bouclier} other {donnent # boucliers}}}} ; {victim} {dealt, plural,
    =0 {ne subit donc aucune blessure} one {subit donc # blessure} other {subit donc # blessures}}.
  gears.told.roll: >-
    {attack, plural, one {# dé} other {# dés}} d’attaque contre {defence, plural, one {# dé}
    other {# dés}} de défense{omen, plural, =0 {} other {, chaque crâne ajoutant #}}
  gears.told.chance: "{wounds, plural, one {# blessure} other {# blessures}} ({chance})"
  gears.told.wounds: "Avec {roll} : {chances.or}."
  gears.told.mean_wounds: "Avec {roll}, la moyenne des blessures est de {mean}."
  gears.told.range: >-
    {value, select, none {Aucune portée ne peut être comptée entre {first} et {second}}
    other {La portée entre {first} et {second} est de {value}}}.
  gears.told.movement: >-
    {value, select, none {Aucun chemin ne relie {first} à {second} dans ce sens} other {Depuis {first},
    il faut {value, plural, one {# déplacement} other {# déplacements}} pour rejoindre {second}}}.
  gears.told.sight: "{first} {value, select, true {a une} other {n’a pas de}} ligne de vue sur {second}."
  gears.told.cover: >-
    {second} {value, select, hidden {est hors de vue pour} full {est à couvert total face à}
    cover {est à couvert face à} other {n’a aucun couvert face à}} {first}.
  gears.told.dice: >-
    Quand {first} {overkill, select, true {lance une attaque d’extermination contre} other {attaque}}
    {second}, on lance {attack, plural, one {# dé} other {# dés}} d’attaque et
    {defence, plural, one {# dé} other {# dés}} de défense.
  gears.told.health: >-
    {of_a_cog, select, true {{value, plural, =0 {Il ne reste aucune carte} one {Il reste # carte}
    other {Il reste # cartes}} à {first}} other {{first} a une santé de {value}}}.
  gears.told.state: >-
    {first} est {value, select, dead {mort} wounded {blessé} bleeding-out {mourant} other {indemne}}.
  gears.told.where: "{first} {value, select, dead {est mort} other {occupe {place}}}."
  gears.told.ammo: >-
    {first} {value, plural, =0 {n’a plus de munitions} one {a encore # munition}
    other {a encore # munitions}} sur cette Arme.
  gears.told.holes: >-
    La zone {first} {value, plural, =0 {n’a aucun trou d’émergence ouvert}
    one {a un trou d’émergence ouvert} other {a # trous d’émergence ouverts}}.
  gears.told.enemies: >-
    {value, plural, =0 {Il n’y a aucun ennemi} one {Il y a # ennemi} other {Il y a # ennemis}}
    {whole_map, select, true {sur le plateau} other {dans la zone {first}}}.
  gears.told.stage: La mission en est à l’étape {value}.
  gears.told.result: >-
    {value, select, won {Les joueurs ont gagné} lost {Les joueurs ont perdu} other {La partie continue}}.
