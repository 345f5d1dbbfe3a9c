kind: common/phrasebook
id: diagrams-fr
language: fr
phrases:
  boarding.diagram.inches: "{number}″"
  boarding.diagram.marker: le pion {name}
  boarding.diagram.region: la région {name}
  boarding.diagram.hatchway: l’Écoutille
  boarding.diagram.side: "{side, select, attacker {Attaquant} other {Défenseur}} : {models}."
  boarding.diagram.unit: "{models}{models, plural, one {} other {, d’une même unité}}"
  boarding.diagram.units: "{first} ; {second}"
  boarding.diagram.in-panel: "*{panel}.* {sentence}"
  boarding.diagram.panel.before: Avant
  boarding.diagram.panel.after: Après
  boarding.diagram.panel.hatchways: >-
    {count, plural, one {Écoutille {open, select, true {ouverte} other {fermée}}}
    other {Écoutilles {open, select, true {ouvertes} other {fermées}}}}
  boarding.diagram.distance: >-
    {inches, select, none {Aucun trajet ne relie {first} et {second} : la distance est infinie.}
    other {Le plus court trajet entre {first} et {second} mesure {inches}.}}
  boarding.diagram.engaged: >-
    Les figurines {first} et {second} {case, select,
    in {sont à {inches} l’une de l’autre, donc à Portée d’Engagement.}
    in-hatchway {sont à {inches} l’une de l’autre par une Écoutille ouverte, donc à Portée
    d’Engagement.}
    out {sont à {inches} l’une de l’autre, soit plus de 1″ : elles ne sont pas à Portée
    d’Engagement.}
    out-hatchway {sont à {inches} l’une de l’autre par une Écoutille ouverte, soit plus de 2″ : elles
    ne sont pas à Portée d’Engagement.}
    friends {sont amies : elles ne sont jamais à Portée d’Engagement.}
    other {ne sont reliées par aucun trajet : elles ne sont pas à Portée d’Engagement.}}
  boarding.diagram.sight: >-
    {answer, select,
    full {{first} voit tout le socle de la figurine {second}, qui est entièrement visible.}
    partial {{first} voit {second}, mais pas la totalité de son socle.}
    other {{first} ne voit pas {second} : toutes les lignes entre leurs socles sont bloquées.}}
  boarding.diagram.cover: >-
    La figurine {second} {case, select,
    full {est entièrement visible pour {seeing} : elle n’a pas le Bénéfice du Couvert{unit, plural,
    one {} other { contre cette unité}}.}
    partial {n’est pas entièrement visible pour {unit.or} : elle a le Bénéfice du Couvert.}
    other {est invisible pour {unit}. Elle a le Bénéfice du Couvert contre toute attaque qui lui est
    allouée.}}
  boarding.diagram.deep-strike: >-
    {second, select, none {{first} peut arriver ici en Frappe en Profondeur : aucun ennemi n’est
    proche.} other {En ligne droite, la figurine {first} est à {inches} de l’ennemi le plus proche,
    {second} : elle {answer, select, true {peut} other {ne peut pas}} arriver ici en Frappe en
    Profondeur.}}
  boarding.diagram.marker-range: >-
    {inches, select, none {Aucun trajet ne relie la figurine {first} à {second}}
    other {La figurine {first} est à {inches} de {second}}} : elle est
    {answer, select, true {à} other {hors de}} portée.
  boarding.diagram.hatchway-range: >-
    {inches, select, none {Aucun trajet ne relie la figurine {first} à {second}}
    other {La figurine {first} est à {inches} de {second}}} : elle est
    {answer, select, true {assez près} other {trop loin}} pour l’actionner.
  boarding.diagram.move: >-
    {obstacle, select,
    none {{first} peut faire ce mouvement de {inches}.}
    astride {{first} ne peut pas finir son mouvement ici, à cheval sur une Écoutille.}
    rim {{first} ne peut pas passer par là : son socle sortirait des plateaux.}
    other {{first} ne peut pas passer par là : {obstacle, select, model {{model}} wall {un Mur}
    pillar {un Pilier} wall-end {une extrémité de paroi} other {une Écoutille fermée}} lui barre la
    route.}}
  boarding.diagram.contest: >-
    Avec une Endurance de {operator} contre {opponent}, la probabilité d’actionner une Écoutille
    disputée est de {fraction} ({percent}).
  boarding.diagram.attack: >-
    {attacks} {count, plural, one {attaque} other {attaques}} de Force {strength}{overwatch, select,
    true { en État d’Alerte} other {}} contre une Endurance de {toughness}{cover, select,
    true { à couvert} other {}} : {hit} touchent, {wound} des touches blessent et {unsaved} des
    blessures passent la Sauvegarde. Dégâts moyens : {damage}.
  boarding.diagram.casualties: >-
    {models, plural, one {Une figurine attaque} other {# figurines attaquent}}, avec une Force de
    {strength}, {targets, plural, one {une figurine} other {# figurines}} d’Endurance {toughness}.
    Points de Vie perdus en moyenne : {mean}. {targets, plural, one {La probabilité de la détruire
    est de {all}} other {La probabilité d’en détruire au moins une est de {any}, et celle de les
    détruire toutes, de {all}}}.
  boarding.contest.operator: Endurance (actionner)
  boarding.contest.opponent: Endurance (résister)
  boarding.contest.or-more: "{toughness}+"
  boarding.contest.chance: L’Écoutille est actionnée
  boarding.contest.exact: Exactement
  boarding.contest.corner: E
  boarding.contest.caption: >-
    Chances d’actionner l’Écoutille. En ligne, l’Endurance de qui l’actionne ; en colonne, celle de
    qui résiste.
