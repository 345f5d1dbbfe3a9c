kind: common/phrasebook
id: playtest-fr
language: fr
phrases:
  boarding.playtest.line: Ligne de score {number}
  boarding.playtest.standard: >-
    {part, plural, =0 {Tient un pion} =1 {Tient deux pions} other {Tient plus de pions}}
  boarding.playtest.notice: >-
    {battles, plural, one {# bataille jouée} other {# batailles jouées}} par {bot, select,
    random {des robots aléatoires} sensible-random {un robot contre un Défenseur aléatoire}
    random-sensible {un robot contre un Attaquant aléatoire} other {des robots}}, non par des
    personnes.{left_out, plural, =0 {} one { Une règle en texte seul a été ignorée.}
    other { # règles en texte seul ont été ignorées.}}
  boarding.playtest.outcome: >-
    {name, select, attacker {Attaquant} defender {Défenseur} drawn {Égalité} stalled {Bloquée}
    other {Personne}}
  boarding.playtest.pairing: "{attacker} attaque {defender}"
  boarding.playtest.all: Toutes les batailles
  boarding.playtest.first: "{side, select, attacker {L’Attaquant} other {Le Défenseur}} commence"
  boarding.playtest.round: Round {round}
  boarding.playtest.end: Fin de la bataille
  boarding.playtest.marker: Pion {marker}
  boarding.playtest.models: "{count, plural, one {# figurine} other {# figurines}}"
  boarding.playtest.endings: "{mission} : qui l’emporte"
  boarding.playtest.win-rate: "{mission} : victoires de l’Attaquant, hors égalités, et intervalle à 95 %"
  boarding.playtest.vp-by-line: "{mission} : PdV moyens par ligne de score"
  boarding.playtest.vp-by-round: "{mission} : PdV moyens gagnés à chaque round"
  boarding.playtest.markers: "{mission} : qui tient chaque pion en fin de tour"
  boarding.playtest.went: >-
    {mission} : par où passe {side, select, attacker {l’Attaquant} other {le Défenseur}}
  boarding.playtest.went.note: Part des batailles où une figurine s’y est tenue ou y est passée.
  boarding.playtest.fell: >-
    {mission} : où tombent les figurines {side, select, attacker {de l’Attaquant}
    other {du Défenseur}}
  boarding.playtest.fell.note: L’aire d’un point indique les pertes à cet endroit, en tout.
