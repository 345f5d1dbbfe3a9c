# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
kind: common/card
id: common-card
name: common card
type: common-card-deck   # the card type says which fields follow
danger: 2
effect: Close every hatchway.
---
# One type serves a whole deck: remove this one if you have it already.
kind: common/card-type
id: common-card-deck
name: Event
fields:
  required: [effect]
  properties:
    danger: {type: integer, minimum: 1, maximum: 3}
    effect: {type: string}
layout:
  cost: danger
  body: [effect]
