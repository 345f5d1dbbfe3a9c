# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# An Enemy card. What it does is on its AI cards: `deckwright new gears/ai`.
kind: gears/enemy
id: gears-enemy
name: gears enemy
health: 3
wounded: 1 # its health under a wound marker
defence: 1
attack: 3
takes_cover: true
omen: [{add_wounds: 1}]
