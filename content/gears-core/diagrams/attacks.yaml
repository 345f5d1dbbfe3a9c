kind: gears/situation
id: diagram-attack
name:
  en: An attack from start to finish
  fr: Une attaque de bout en bout
text:
  en: >-
    A’s weapon has range 1 and rolls 3 dice, and each omen adds a wound. X has defence 1 and gains 2
    dice for full cover and 1 for the distance.
  fr: >-
    L’Arme de A a une portée de 1 et lance 3 dés, et chaque crâne ajoute une blessure. X a une
    défense de 1, et gagne 2 dés pour le couvert total et 1 pour la distance.
plan: |
  +---+---+---+---+---+
  E a   a   b   c   c X
  +   .   .   .   .   +
  | a   a   b = c*  c |
  +---+---+---+---+---+
cogs:
  - id: A
    at: a
    weapons: {rifle: {range: 1, normal: 3, omen: 1}}
enemies:
  - {id: X, at: c1, health: 3, wounded: 1, defence: 1}
steps:
  - claim: {dice: {by: A, target: X}, is: [3, 4]}
  - {attack: A, target: X, rolls: [1, 2, omen], shields: [blank, 1, blank, 1]}
questions:
  - {state: X, is: wounded}
---
kind: gears/situation
id: diagram-omens
name:
  en: Shields stop an omen’s wounds too
  fr: Les boucliers arrêtent aussi les blessures des crânes
text:
  en: >-
    A rolls three omens and 2 wounds against 4 shields, with a weapon that adds a wound for each
    omen. It is tempting to let the shields cancel only the rolled wounds, and deal 3. Add
    everything up first.
  fr: >-
    A obtient trois crânes et 2 blessures contre 4 boucliers, avec une Arme qui ajoute une blessure
    par crâne. On est tenté de n’opposer les boucliers qu’aux blessures des dés, et d’en infliger 3.
    Il faut d’abord tout additionner.
plan: |
  +---+---+---+---+---+
  E a   a   b   c   c X
  +   .   .   .   .   +
  | a   a   b   c   c |
  +---+---+---+---+---+
cogs:
  - id: A
    at: a
    weapons: {rifle: {range: 2, normal: 4, omen: 1}}
enemies:
  - {id: X, at: c, health: 3, wounded: 1, defence: 2}
steps:
  - {attack: A, target: X, rolls: [omen, omen, omen, 2], shields: [2, 2]}
questions:
  - {state: X, is: wounded}
---
kind: gears/situation
id: diagram-wounded-enemy
name:
  en: Wounds do not add up
  fr: Les blessures ne se cumulent pas
text:
  en: >-
    X has health 4, or 2 when wounded. The first hit only marks it, and the second is too weak to do
    anything.
  fr: >-
    X a une santé de 4, ou de 2 une fois blessé. Le premier coup ne fait que le marquer, et le
    deuxième est trop faible pour avoir un effet.
plan: |
  +---+---+---+---+---+
  E a   a   b   c   c X
  +   .   .   .   .   +
  | a   a   b   c   c |
  +---+---+---+---+---+
cogs:
  - id: A
    at: a
    weapons: {rifle: {range: 2, normal: 3}}
enemies:
  - {id: X, at: c, health: 4, wounded: 2, defence: 1}
steps:
  - {attack: A, target: X, rolls: [1, 1, 1], shields: [blank]}
  - claim: {health: X, is: 2}
  - {attack: A, target: X, rolls: [1, 1, blank], shields: [1]}
questions:
  - {health: X, is: 2}
---
kind: gears/situation
id: diagram-grenade
name:
  en: A grenade at an emergence hole
  fr: Une grenade sur un trou d’émergence
text:
  en: >-
    One attack roll serves for both enemies. X’s cover counts for nothing, Y’s own defence saves its
    life, and the omen seals the hole.
  fr: >-
    Un seul jet d’attaque vaut pour les deux ennemis. Le couvert de X ne sert à rien, Y doit la vie
    à son propre jet de défense, et le crâne scelle le trou.
plan: |
  +---+---+---+---+---+
  E a   a   b   c   c@X
  +   .   .   .   .   +
  | a   a   b = c*  c |
  +---+---+---+---+---+
cogs:
  - id: A
    at: a
    weapons: {grenade: {grenade: true, overkill: 4}}
enemies:
  - {id: X, at: c1, health: 3}
  - {id: Y, at: c, health: 3}
steps:
  - {attack: A, target: c, rolls: [1, 2, blank, omen], shields: [blank, 2]}
questions:
  - {state: X, is: dead}
  - {state: Y, is: wounded}
  - {holes: c, is: 0}
