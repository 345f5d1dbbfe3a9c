# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# A COG card, and a weapon for it to carry.
kind: gears/cog
id: gears-cog
name: gears cog
hand_limit: 6
weapons: {gears-cog-rifle: 3} # up to three weapons and one grenade, each with its tokens
abilities:
  - while: {figure: you, is: in-cover}
    apply: {defence_dice: 1}
---
kind: gears/weapon
id: gears-cog-rifle
name: Rifle
range: 3
normal: 3
overkill: 5
