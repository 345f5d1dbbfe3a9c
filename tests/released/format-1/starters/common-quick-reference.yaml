# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# A sheet for the table. It takes its words from rule pages, so it never disagrees with them.
kind: common/quick-reference
id: common-quick-reference
name: common quick-reference
pages: 1
body:
  - heading: House rules
  - summaries: [common-quick-reference-rule]      # any rules or terms, the bundled ones too
  # - tables_of: [my-rule]     # a rule's tables
  # - show: [my-card]          # cards, or a diagram
---
kind: common/rule
id: common-quick-reference-rule
name: Cocked dice
summary: A die that does not lie flat is rolled again.
