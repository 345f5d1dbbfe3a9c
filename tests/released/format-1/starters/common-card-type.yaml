# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
kind: common/card-type
id: common-card-type
name: common card-type
size: [63, 88]   # millimetres
# design: boarding   # or gears; a plain frame without it

# What each card has, as a JSON Schema.
fields:
  required: [effect]
  properties:
    danger: {type: integer, minimum: 1, maximum: 3}
    timing: {enum: [start, end]}
    effect: {type: string}

# The printed words for fields and choices. Each may be given by language.
labels:
  effect: Effect
  start: Start of the round
  end: End of the round

# Which field goes where. There are also stats, footer, back and hidden.
layout:
  cost: danger
  type_line: [timing]
  body: [effect]

# A card of this type, in YAML or as a row of a spreadsheet:
#
#   kind: common/card
#   id: hull-breach
#   type: common-card-type
#   danger: 2
#   timing: start
#   effect: Close every hatchway.
