kind: common/phrasebook
id: event-en
language: en
phrases:
  boarding.event.sets: Terrain sets
  boarding.event.pieces: On the table
  boarding.event.boards: Boards
  boarding.event.markers: Objective markers
  boarding.event.note: The boards and pieces come out of the sets, and are listed for a club that pools its terrain.

  boarding.token.secured: Secured
  boarding.token.overwatch: Overwatch
  boarding.token.set-to-defend: Set to Defend
