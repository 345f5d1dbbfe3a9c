# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# A Weapon card.
kind: gears/weapon
id: gears-weapon
name: gears weapon
range: 2
normal: 3 # 0 if it can only overkill
overkill: 5 # spends one ammo
abilities: # constant; or say it in `text`
  - while: {figure: target, is: wounded}
    apply: {attack_dice: 1}
omen: [{add_wounds: 1}] # once for each omen rolled
