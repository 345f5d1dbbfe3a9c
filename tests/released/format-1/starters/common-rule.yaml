# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# A rule's page on your site and in your booklet. Without `group:` it is listed under House rules.
kind: common/rule
id: common-rule
name: common rule
summary: A unit may not shoot in the turn in which it arrives.   # opens the page, and stands for it in lists
body:
  - This applies to **both** players, however the unit arrives.
  - items:                     # or `steps:` for a numbered list
      - It may still charge.
      - It may still fight.
  - ruling: No. The rule speaks only of a player's own turn.   # also listed with the game's rulings
    title: Does it stop a shot in the opponent's turn?
  # - show: my-situation       # a worked diagram or a card, in place
