kind: common/card
id: $id
name: $name
type: $id-deck   # the card type says which fields follow
danger: 2
effect: Close every hatchway.
---
# One type serves a whole deck: remove this one if you have it already.
kind: common/card-type
id: $id-deck
name: Event
fields:
  required: [effect]
  properties:
    danger: {type: integer, minimum: 1, maximum: 3}
    effect: {type: string}
layout:
  cost: danger
  body: [effect]
