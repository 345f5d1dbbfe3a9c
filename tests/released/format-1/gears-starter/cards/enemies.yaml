kind: gears/enemy
id: gnawer
art: art/gnawer.svg
name:
  en: Gnawer
  fr: Rongeur
flavour:
  en: Blind, hungry and never alone.
  fr: Aveugle, affamé, et jamais seul.
health: 2
wounded: 1
defence: 0
attack: 2
range: 0
omen: [{add_wounds: 1}]
---
kind: gears/enemy
id: stalker
art: art/stalker.svg
name:
  en: Stalker
  fr: Traqueur
flavour:
  en: It learned about cover by watching you.
  fr: C’est en vous observant qu’il a appris à s’abriter.
health: 3
wounded: 1
defence: 1
attack: 3
takes_cover: true
drops: spike-thrower
omen: [{add_wounds: 1}]
---
kind: gears/enemy
id: mender
art: art/mender.svg
name:
  en: Mender
  fr: {text: Ravaudeuse, gender: f}
flavour:
  en: It packs their wounds with salt, and they get up.
  fr: Elle bourre leurs plaies de sel, et ils se relèvent.
health: 3
wounded: 2
defence: 1
attack: 3
takes_cover: true
abilities:
  - for_each: {ward: {enemy: {within: {range: 0, of: self}, other_than: self}}}
    apply: {defence_dice: 1}
omen: [{discard_ammo: 1, who: target}]
---
kind: gears/enemy
id: breaker
art: art/breaker.svg
name:
  en: Breaker
  fr: Briseur
flavour:
  en: The galleries are as wide as its shoulders. That is no coincidence.
  fr: Les galeries ont la largeur de ses épaules. Ce n’est pas un hasard.
health: 5
wounded: [4, 2]
defence: 2
attack: 4
range: 1
abilities:
  - while: {figure: self, is: wounded}
    apply: {extra_move: 1}
omen: [{add_wounds: 2}]
