kind: common/phrasebook
id: balance-fr
language: fr
phrases:
  boarding.balance.layer.routes-attacker: Trajets de l’Attaquant
  boarding.balance.layer.routes-defender: Trajets du Défenseur
  boarding.balance.layer.fire-lanes: Couloirs de tir
  boarding.balance.layer.entry-sight: Vue entre Zones d’Entrée
  boarding.balance.layer.chokepoints: Goulets
  boarding.balance.layer.deep-strike-attacker: Frappe en Profondeur de l’Attaquant
  boarding.balance.layer.deep-strike-defender: Frappe en Profondeur du Défenseur
  boarding.balance.key.routes: >-
    Le trajet le plus rapide vers chaque pion avec un Mouvement de {move}″ : round d’arrivée et
    distance.
  boarding.balance.key.fire-lanes: >-
    Les plus longues lignes dégagées. En pointillé, il faut d’abord ouvrir une Écoutille.
  boarding.balance.key.entry-sight: >-
    Une ligne de vue par paire de zones adverses qui se voient. En pointillé, il faut d’abord ouvrir
    une Écoutille.
  boarding.balance.key.chokepoints: >-
    Bloquer l’un de ces passages retarde un camp ou le coupe d’un pion. Le pire porte le numéro 1.
  boarding.balance.key.deep-strike: >-
    Là où peut arriver le centre d’un socle de 32 mm, où que soit l’ennemi dans ses zones de départ.
  boarding.balance.title: "{mission} : {layer}"
  boarding.balance.tag: "**R{round}** {inches}"
  boarding.balance.marker: Pion
  boarding.balance.side: "{side, select, attacker {Attaquant} other {Défenseur}}"
  boarding.balance.caption: >-
    Le premier round où chaque camp peut être à portée de chaque pion, avec un Mouvement de {move}″
    et sans Avance. Une Écoutille fermée met fin au mouvement.
  boarding.balance.never: Aucun accès
  boarding.balance.arrival: >-
    **Round {round} :** {inches}{closed, plural, =0 {} one {, 1 Écoutille fermée}
    other {, # Écoutilles fermées}}{open, plural, =0 {} one {, 1 Écoutille ouverte}
    other {, # Écoutilles ouvertes}}{links, plural, =0 {} one {, 1 liaison} other {, # liaisons}}
  boarding.balance.sight.name: Vue entre Zones d’Entrée
  boarding.balance.sight: >-
    {start, plural, =0 {Aucune au départ} one {Au départ, deux zones adverses se voient}
    other {Au départ, # paires de zones adverses se voient}}{later, plural,
    =0 {{start, plural, =0 {, ni une fois les Écoutilles ouvertes} other {}}}
    other {. Écoutilles ouvertes, {later, plural, one {deux {start, plural, =0 {} other {autres }}zones}
    other {# {start, plural, =0 {} other {autres }}paires de zones}} se voient}}.
  boarding.balance.lanes.name: Plus longs couloirs de tir
  boarding.balance.lanes: "{lengths}, Écoutilles ouvertes."
  boarding.balance.deep-strike.name: Frappe en Profondeur
  boarding.balance.deep-strike: >-
    Où chaque camp peut arriver, quel que soit le déploiement ennemi. {sides}
  boarding.balance.landing: >-
    {side, select, attacker {Attaquant} other {Défenseur}} : {share, select, none {nulle part}
    other {{share} du sol{markers, plural, =0 {} other {, dont des points à portée
    {markers, plural, one {du pion} other {des pions}} {markers}}}}}.
  boarding.balance.most-vp.name: Maximum de PdV
  boarding.balance.most-vp: "{sides} Le bonus d’armée peinte s’y ajoute."
  boarding.balance.score: >-
    {side, select, attacker {Attaquant} other {Défenseur}} : {vp, select, none {inconnu}
    other {{vp}}}.
  boarding.balance.chokepoints: "**Goulets**, du plus gênant au moins gênant :"
  boarding.balance.chokepoint: >-
    Bloquer {what, select, wall {la brèche} hatchway {l’Écoutille} other {le passage}} en {at}
    {effects}.
  boarding.balance.delay: >-
    {cut, select, true {coupe {side, select, attacker {l’Attaquant} other {le Défenseur}}
    {markers, plural, one {du pion} other {des pions}}} other {retarde l’arrivée {side, select,
    attacker {de l’Attaquant} other {du Défenseur}} {markers, plural, one {au pion}
    other {aux pions}}}} {markers}
  boarding.balance.uncertain: Une règle donnée en texte seul peut modifier ces chiffres.
