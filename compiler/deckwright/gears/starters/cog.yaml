# A COG card, and a weapon for it to carry.
kind: gears/cog
id: $id
name: $name
hand_limit: 6
weapons: {$id-rifle: 3} # up to three weapons and one grenade, each with its tokens
abilities:
  - while: {figure: you, is: in-cover}
    apply: {defence_dice: 1}
---
kind: gears/weapon
id: $id-rifle
name: Rifle
range: 3
normal: 3
overkill: 5
