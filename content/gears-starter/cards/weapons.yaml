kind: gears/weapon
id: service-rifle
art: art/weapons/service-rifle.svg
name:
  en: Service Rifle
  fr: {text: Fusil de service, plural: Fusils de service}
flavour:
  en: Older than its owner, and better looked after.
  fr: Plus vieux que son propriétaire, et mieux entretenu.
copies: 2
range: 3
normal: 3
overkill: 5
omen: [{add_wounds: 1}]
---
kind: gears/weapon
id: sidearm
art: art/weapons/sidearm.svg
name:
  en: Sidearm
  fr: Pistolet
flavour:
  en: There is always one more round in some pocket.
  fr: Il reste toujours une balle au fond d’une poche.
copies: 4
range: 1
normal: 2
overkill: 4
abilities: {apply: fire_when_empty}
omen: [{add_wounds: 1}]
---
kind: gears/weapon
id: scattergun
art: art/weapons/scattergun.svg
name:
  en: Scattergun
  fr: Tromblon
flavour:
  en: Loaded with rock salt and roofing nails.
  fr: Chargé au gros sel et aux clous de toiture.
range: 1
normal: 3
overkill: 5
abilities:
  - while: {figure: target, is: {within: {range: 0, of: you}}}
    apply: {attack_dice: 1}
omen: [{add_wounds: 2}]
---
kind: gears/weapon
id: long-rifle
art: art/weapons/long-rifle.svg
name:
  en: Long Rifle
  fr: {text: Carabine, gender: f}
flavour:
  en: Sighted in on the chapel weathercock.
  fr: Réglée sur la girouette de la chapelle.
range: 5
normal: 2
overkill: 4
abilities: {apply: ignore_cover}
omen: [{add_wounds: 1}]
---
kind: gears/weapon
id: blasting-charge
art: art/weapons/blasting-charge.svg
name:
  en: Blasting Charge
  fr: {text: Charge de mine, gender: f, plural: Charges de mine}
flavour:
  en: Made to open tunnels. Just as good at closing them.
  fr: Conçue pour ouvrir des galeries. Les referme tout aussi bien.
copies: 4
grenade: true
range: 2
normal: 0
overkill: 5
ammo: 1
omen: [{seal_hole: target-area}]
---
kind: gears/weapon
id: spike-thrower
art: art/weapons/spike-thrower.svg
name:
  en: Spike Thrower
  fr: {text: Lance-dards, plural: Lance-dards}
flavour:
  en: The grip was not made for five fingers.
  fr: La poignée n’a pas été faite pour cinq doigts.
copies: 4
range: 2
normal: 3
overkill: 5
abilities: {apply: {pierce: 1}}
---
kind: gears/weapon
id: rivet-cannon
art: art/weapons/rivet-cannon.svg
name:
  en: Rivet Cannon
  fr: {text: Canon à rivets, plural: Canons à rivets}
flavour:
  en: It takes two to lift, says the manual.
  fr: Se soulève à deux, d’après la notice.
special: true
range: 3
normal: 0
overkill: 7
ammo: 3
omen: [{add_wounds: 2}]
---
kind: gears/weapon
id: cutting-torch
art: art/weapons/cutting-torch.svg
name:
  en: Cutting Torch
  fr: {text: Chalumeau, plural: Chalumeaux}
flavour:
  en: Salt burns yellow. So do they.
  fr: Le sel brûle jaune. Eux aussi.
special: true
range: 1
normal: 4
overkill: 6
ammo: 3
abilities: [{apply: ignore_cover}, {apply: strict_range}]
omen: [{add_wounds: 1}]
