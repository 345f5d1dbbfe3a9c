# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# Gathers every `ruling:` of a game's rule pages. Both bundled games have such a page already,
# and it lists your rulings too: you need your own only for a game of your own.
kind: common/rulings
id: common-rulings
name: common rulings
text: Where the rules leave a question open, this is how we play it.
