kind: common/phrasebook
id: event-en
language: en
phrases:
  print.game.table: Table
  print.game.round: Event round
  print.game.player: "{side}: name"
  print.game.score: Final {unit}
  print.game.result: Winner, or draw

  print.event.title: Club night
  print.event.summary: >-
    {tables, plural, one {# table} other {# tables}}, {rounds, plural, one {# round} other {# rounds}}
  print.event.missions: Missions
  print.event.mission: Mission
  print.event.played: >-
    {fixed, select, true {Tables} other {Rounds}}
  print.event.how: >-
    {fixed, select, true {Each table keeps its mission, and the players move between rounds.}
    other {In each round, all the tables play the same mission.}}
  print.event.needs: What to bring
  print.event.needs-key: >-
    A numbered column gives what one table needs for that mission. The last gives enough for all
    the tables, in every round.
  print.event.in-all: In all
  print.event.round: Round {round}
  print.event.table: Table {table}
  print.event.paper: >-
    Print at actual size (100%), on one side or both: each sheet starts a new leaf, and is marked with its table.
