# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# An Order card. Its actions are taken in order, and a player may skip any.
kind: gears/order
id: gears-order
name: gears order
copies: 3
reaction: guard # or dodge, or follow
do:
  - move: 2
  - {attack: any, extra_dice: 1}
