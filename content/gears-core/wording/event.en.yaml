kind: common/phrasebook
id: event-en
language: en
phrases:
  gears.event.boxes: Boxes
  gears.event.figures: Figures
  gears.event.tiles: Tiles
  gears.event.note: Each table also needs its own cards, dice and tokens.
