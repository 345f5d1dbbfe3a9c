# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# A phrasebook changes how rules are worded, or adds a language.
# `deckwright translations --lang de --phrasebook de.yaml` writes one with every phrase.
kind: common/phrasebook
id: common-phrasebook
language: en
phrases:
  # Keep the names in braces; move them as the language needs.
  rule.then: "{first}, and then {second}"
