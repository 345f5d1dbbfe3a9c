# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# Other dice for your pack: the odds, the situations and the playtests all follow them.
kind: gears/dice
id: gears-dice
name: gears dice
replaces: gears-core:dice
attack: [blank, 1, 1, 1, 2, omen]
defence: [blank, blank, 1, 1, 1, 2]
