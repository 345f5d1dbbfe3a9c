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
    **Round {round}**, {inches}{hatchways, plural, =0 {} one {, 1 Écoutille}
    other {, # Écoutilles}}{hatchways, plural, =0 {} other {{closed, plural, =0 { ({hatchways,
    plural, one {ouverte} other {ouvertes}})} one { (1 fermée)} other { (# fermées)}}}}{links,
    plural, =0 {} one {, 1 liaison} other {, # liaisons}}
  boarding.balance.sight.name: Vue entre Zones d’Entrée
  boarding.balance.sight: >-
    {start, plural, =0 {Aucune ligne de vue au départ} one {Une paire de zones adverses a une ligne
    de vue au départ} other {# paires de zones adverses ont une ligne de vue au départ}}{later,
    plural, =0 {{start, plural, =0 {, ni une fois les Écoutilles ouvertes} other {}}}
    other { ; ouvrir des Écoutilles en donne une à {later, plural, one {une paire}
    other {# paires}} {start, plural, =0 {de zones} other {de plus}}}}.
  boarding.balance.lanes.name: Plus longs couloirs de tir
  boarding.balance.lanes: "{lengths}, Écoutilles ouvertes."
  boarding.balance.deep-strike.name: Frappe en Profondeur
  boarding.balance.deep-strike: Où que soit l’ennemi dans ses zones de départ. {sides}
  boarding.balance.landing: >-
    {side, select, attacker {Attaquant} other {Défenseur}} : {share, select, none {nulle part}
    other {{share} du sol{markers, plural, =0 {} one {, à portée du pion {markers}}
    other {, à portée des pions {markers}}}}}.
  boarding.balance.most-vp.name: Maximum de PdV
  boarding.balance.most-vp: "{sides} Le bonus d’armée peinte s’y ajoute."
  boarding.balance.score: >-
    {side, select, attacker {Attaquant} other {Défenseur}} : {vp, select, none {inconnu}
    other {{vp}}}.
  boarding.balance.chokepoints: "**Goulets.** En cas de blocage :"
  boarding.balance.chokepoint: >-
    {what, select, wall {La brèche} hatchway {L’Écoutille} other {Le passage}} en {at} {effects}.
  boarding.balance.delay: >-
    {cut, select, true {coupe} other {retarde}} {side, select, attacker {l’Attaquant}
    other {le Défenseur}} {cut, select, true {{markers, plural, one {du pion} other {des pions}}}
    other {vers {markers, plural, one {le pion} other {les pions}}}} {markers}
  boarding.balance.uncertain: Une règle donnée en texte seul peut modifier ces chiffres.
