# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# An entry of the glossary. Link to it from any text with [[common-term]].
kind: common/term
id: common-term
name: common term
text: What the word means, in a sentence.
# see: [my-rule]   # the pages that say more
