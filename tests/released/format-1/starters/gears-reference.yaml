# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# A small card that reminds players of a rule.
kind: gears/reference
id: gears-reference
name: gears reference
steps: # numbered
  - name: Listen
    text: Roll 1 [[attack-die]].
  - On an [[omen]], draw an AI card.
points:
  - name: Once a turn
    text: Only the active player may listen.
