# An entry of the glossary. Link to it from any text with [[$id]].
kind: common/term
id: $id
name: $name
text: What the word means, in a sentence.
# see: [my-rule]   # the pages that say more
