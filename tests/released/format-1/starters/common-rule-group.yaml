# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# A heading in the list of rules. A rule joins it with `group: common-rule-group`.
kind: common/rule-group
id: common-rule-group
name: common rule-group
game: boarding   # or gears
order: 500       # the bundled groups count 10, 20, 30...
