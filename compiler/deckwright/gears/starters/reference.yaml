# A small card that reminds players of a rule.
kind: gears/reference
id: $id
name: $name
steps: # numbered
  - name: Listen
    text: Roll 1 [[attack-die]].
  - On an [[omen]], draw an AI card.
points:
  - name: Once a turn
    text: Only the active player may listen.
