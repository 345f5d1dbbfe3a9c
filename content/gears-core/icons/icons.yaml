kind: common/icon
id: wound
name:
  en: wound
  fr: blessure
file: wound.svg
---
kind: common/icon
id: shield
name:
  en: shield
  fr: bouclier
file: shield.svg
---
kind: common/icon
id: omen
name:
  en: omen
  fr: crâne
file: omen.svg
---
kind: common/icon
id: attack-die
name:
  en: attack die
  fr: dé d’attaque
file: attack-die.svg
---
kind: common/icon
id: defence-die
name:
  en: defence die
  fr: dé de défense
file: defence-die.svg
---
kind: common/icon
id: ammo
name:
  en: ammo
  fr: munitions
file: ammo.svg
---
kind: common/icon
id: grenade
name:
  en: grenade
  fr: grenade
file: grenade.svg
---
kind: common/icon
id: weapon-icon
name:
  en: weapon
  fr: arme
file: weapon-icon.svg
---
kind: common/icon
id: guard
name:
  en: Guard
  fr: Observation
file: guard.svg
---
kind: common/icon
id: dodge
name:
  en: Dodge
  fr: Esquive
file: dodge.svg
---
kind: common/icon
id: follow
name:
  en: Follow
  fr: Suivre
file: follow.svg
---
kind: common/icon
id: cover
name:
  en: cover
  fr: couvert
file: cover.svg
---
kind: common/icon
id: hole
name:
  en: emergence hole
  fr: trou d’émergence
file: hole.svg
---
kind: common/icon
id: range
name:
  en: range
  fr: portée
file: range.svg
---
kind: common/icon
id: health
name:
  en: health
  fr: santé
file: health.svg
---
kind: common/icon
id: special
name:
  en: special equipment
  fr: équipement spécial
file: special.svg
---
kind: common/icon
id: door
name:
  en: door
  fr: porte
file: door.svg
---
kind: common/icon
id: order-icon
name:
  en: Order card
  fr: carte Ordre
file: order-icon.svg
---
kind: common/icon
id: cog-icon
name:
  en: COG
  fr: CGU
file: cog-icon.svg
---
kind: common/icon
id: locust-icon
name:
  en: Locust
  fr: Locuste
file: locust-icon.svg
