# yaml-language-server: $schema=.deckwright/schemas/pack.schema.json
# This file makes its folder a pack. Every .yaml, .csv and .xlsx file below it is read.
format: 1
id: starters
name: Starters
# Plain text is in the first language. Add another, and `check` lists what to translate.
languages: [en]
# The games' rules, and any pack of your own by its path, such as ../shared-cards.
uses: [boarding-core, gears-core]
