# A sheet for the table. It takes its words from rule pages, so it never disagrees with them.
kind: common/quick-reference
id: $id
name: $name
pages: 1
body:
  - heading: House rules
  - summaries: [$id-rule]      # any rules or terms, the bundled ones too
  # - tables_of: [my-rule]     # a rule's tables
  # - show: [my-card]          # cards, or a diagram
---
kind: common/rule
id: $id-rule
name: Cocked dice
summary: A die that does not lie flat is rolled again.
