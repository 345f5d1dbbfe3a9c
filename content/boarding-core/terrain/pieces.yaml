kind: boarding/piece
id: a1
name:
  en: Long wall
  fr: Mur Long
length: 2
---
kind: boarding/piece
id: a2
name:
  en: Long wall with pillars
  fr: Mur Long à Piliers
length: 2
pillars: true
---
kind: boarding/piece
id: a3
name:
  en: Long wall with hatchway
  fr: Mur Long à Écoutille
length: 2
hatchways: [1]
---
kind: boarding/piece
id: a4
name:
  en: Long wall with hatchway and pillars
  fr: Mur Long à Écoutille et Piliers
length: 2
hatchways: [1]
pillars: true
---
kind: boarding/piece
id: b1
name:
  en: Short wall
  fr: Mur Court
length: 1
---
kind: boarding/piece
id: b2
name:
  en: Short wall with hatchway
  fr: Mur Court à Écoutille
length: 1
hatchways: [1]
---
kind: boarding/piece
id: b3
name:
  en: Short wall with hatchway and pillars
  fr: Mur Court à Écoutille et Piliers
length: 1
hatchways: [1]
pillars: true
text:
  en: It comes in two sculpts, type 1 and type 2. Use either.
  fr: Il existe en deux variantes, type 1 et type 2, qui sont interchangeables.
---
kind: boarding/piece
id: pillar-half
name:
  en:
    text: Loose pillar half
    plural: Loose pillar halves
  fr:
    text: Demi-Pilier libre
    plural: Demi-Piliers libres
text:
  en: >-
    Two halves make a pillar. Loose ones make up what the walls do not bring. Left and right
    halves are counted together.
  fr: >-
    Deux moitiés font un Pilier. Les moitiés libres complètent celles qu’apportent les Murs.
    Les moitiés gauches et droites sont comptées ensemble.
---
kind: boarding/piece
id: wall-end
name:
  en: Wall end
  fr:
    text: Extrémité de paroi
    plural: Extrémités de paroi
    gender: f
text:
  en: It caps the free end of a wall without pillars, in place of a pillar.
  fr: Elle coiffe le bout libre d’un Mur sans Piliers, à la place d’un Pilier.
