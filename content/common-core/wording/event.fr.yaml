kind: common/phrasebook
id: event-fr
language: fr
phrases:
  print.game.table: Table
  print.game.round: Ronde
  print.game.player: "{side} : nom"
  print.game.score: "{unit} finaux"
  print.game.result: Vainqueur ou égalité

  print.event.title: Soirée du club
  print.event.summary: >-
    {tables, plural, one {# table} other {# tables}}, {rounds, plural, one {# ronde} other {# rondes}}
  print.event.missions: Missions
  print.event.mission: Mission
  print.event.played: >-
    {fixed, select, true {Tables} other {Rondes}}
  print.event.how: >-
    {fixed, select, true {Chaque table garde sa mission, et les joueurs changent de table entre les rondes.}
    other {À chaque ronde, toutes les tables jouent la même mission.}}
  print.event.needs: Matériel à prévoir
  print.event.needs-key: >-
    Une colonne numérotée donne ce qu’il faut à une table pour cette mission. La dernière donne de
    quoi équiper toutes les tables, à chaque ronde.
  print.event.in-all: En tout
  print.event.round: Ronde {round}
  print.event.table: Table {table}
  print.event.paper: >-
    Imprimez en taille réelle (100 %), en recto seul ou en recto verso : chaque fiche commence une nouvelle feuille et porte le numéro de sa table.
