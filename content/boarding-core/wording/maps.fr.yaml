kind: common/phrasebook
id: maps-fr
language: fr
phrases:
  boarding.map.description: >-
    Plan {boards, plural, one {d’un plateau} other {de # plateaux}} avec
    {pieces, plural, one {# Mur} other {# Murs}},
    {hatchways, plural, one {# Écoutille} other {# Écoutilles}} et
    {markers, plural, one {# pion d’objectif} other {# pions d’objectif}}.
  boarding.map.layer.codes: Codes des pièces
  boarding.map.layer.zones: Zones
  boarding.map.separator: " ; "
  boarding.map.legend: Légende
  boarding.map.bill: Pièces nécessaires
  boarding.map.bill-line: "**{count} ×{code, select, none {} other { {code}}}** {name}"
  boarding.map.pillar: Mur et Pilier
  boarding.map.wall-end: Extrémité de paroi
  boarding.map.hatchway: Écoutille {open, select, true {ouverte} other {fermée}}
  boarding.map.breach: Mur destructible
  boarding.map.marker: Pion d’objectif
  boarding.map.region: région {tag}
  boarding.map.closed-off: "{region} (inaccessible)"
  boarding.map.side-letter: "{side, select, attacker {A} other {D}}"
  boarding.map.entry: >-
    Zone d’Entrée {side, select, attacker {de l’Attaquant} other {du Défenseur}}{only, select,
    deployment {, déploiement uniquement} reserves {, réserves uniquement} other {}}{underdog, select,
    true {, s’il est l’Outsider} other {}}{region, select, none {} other { ({region})}}
  boarding.map.entry-note: >-
    {underdog, select, true {Outsider} other {{only, select, deployment {Départ}
    reserves {Réserves} other {}}}}

  boarding.terrain.sets: Sets de terrain
  boarding.terrain.pieces: Pièces
  boarding.terrain.layouts: Plans
  boarding.terrain.of: C’est le terrain de la mission {mission}.
  boarding.terrain.title: "{mission} : le terrain"
  boarding.terrain.code: Code
  boarding.terrain.piece: Pièce
  boarding.terrain.count: Nombre
  boarding.terrain.caption: Les pièces vues de dessus. Inscrivez le code de chaque Mur sous sa base.
  boarding.terrain.facts: >-
    Il mesure {length, plural, one {une zone} other {# zones}} de long{hatchways, plural, =0 {}
    one { et comporte une Écoutille} other { et comporte # Écoutilles}}. {pillars, select,
    true {Il apporte un demi-Pilier à chaque bout.}
    other {Dépourvu de Piliers, il peut s’appuyer contre le milieu d’un Mur Long.}}
  boarding.terrain.sizes: Dimensions
  boarding.terrain.measurement: Mesure
  boarding.terrain.size: Valeur
  boarding.terrain.millimetres: "{size} mm"
  boarding.terrain.size.zone: Côté d’une zone
  boarding.terrain.size.margin: Marge autour de la grille
  boarding.terrain.size.wall: Épaisseur d’un Mur
  boarding.terrain.size.pillar: Côté d’un Pilier
  boarding.terrain.size.opening: Ouverture d’une Écoutille
  boarding.terrain.size.wall-end-along: Extrémité de paroi, dans l’axe du Mur
  boarding.terrain.size.wall-end-across: Extrémité de paroi, en travers du Mur
  boarding.terrain.size.marker: Diamètre d’un pion d’objectif

  boarding.setup.title: Mise en place
  boarding.setup.point: "[{x} ; {y}]"
  boarding.setup.boards: >-
    {shape, select, one {un plateau}
    pair {deux plateaux {apart, select, true {séparés} other {accolés par leur grand côté}}}
    other {{count} plateaux{apart, select, true { séparés} other {}}, {across} en largeur et
    {down} en hauteur}}
  boarding.setup.set: "{count} × {set}"
  boarding.setup.takes: "Il faut {boards}. Décor requis : {sets}."
  boarding.setup.lay-boards: Installez {boards}.
  boarding.setup.piece: >-
    **{code}** de {start} à {end}{hatchways, select, none {{open, select,
    true {, Écoutille **ouverte**} other {}}} other {, Écoutille en {hatchways}{open, select,
    true {, **ouverte**} other {}}}}
  boarding.setup.pillars: >-
    Complétez les Piliers avec **{halves, plural, one {# demi-Pilier libre}
    other {# demi-Piliers libres}}**.
  boarding.setup.wall-ends: >-
    {places, plural, one {**Extrémité de paroi**} other {**Extrémités de paroi**}} en {places}
  boarding.setup.breaches: >-
    Repérez {places, plural, one {le **Mur destructible**} other {les **Murs destructibles**}} en
    {places}.
  boarding.setup.marker: "**Pion {tag}**{name, select, none {} other { ({name})}} en {place}"
  boarding.setup.entry-zones: >-
    Repérez {count, plural, one {la Zone d’Entrée} other {les # Zones d’Entrée}}
    {side, select, attacker {de l’**Attaquant**} other {du **Défenseur**}}.
  boarding.setup.board: Plateau {number} sur {of}
  boarding.setup.tokens: Pions et jetons à découper

  boarding.mission.role: "{side, select, attacker {Attaquant} other {Défenseur}}"
  boarding.mission.map: Plan
  boarding.mission.battle: La bataille
  boarding.mission.rules: Règles spéciales
  boarding.mission.scoring: Points de Victoire
  boarding.mission.score: Score
  boarding.mission.balance: Équilibre
