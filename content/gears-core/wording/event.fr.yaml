kind: common/phrasebook
id: event-fr
language: fr
phrases:
  gears.event.boxes: Boîtes
  gears.event.figures: Figurines
  gears.event.tiles: Tuiles
  gears.event.note: Chaque table a aussi besoin de ses propres cartes, dés et pions.
