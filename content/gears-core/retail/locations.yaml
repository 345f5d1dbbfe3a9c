# Spawns, equipment and what it gives come from one fan's transcription, which is unconfirmed.
kind: gears/location
id: 1a
name:
  en: 1A
  fr: 1A
tile: tile-1a
spawns: [B, C, AC, ABC]
equipment: ammo
use: {gain_ammo: 3}
---
kind: gears/location
id: 1b
name:
  en: 1B
  fr: 1B
tile: tile-1b
spawns: [A, B, AB, AAB]
---
kind: gears/location
id: 2a
name:
  en: 2A
  fr: 2A
tile: tile-2a
spawns: [B, C, AC, ABC]
equipment: weapon
use: {draw_weapon: true, among: 2}
---
kind: gears/location
id: 2b
name:
  en: 2B
  fr: 2B
tile: tile-2b
spawns: [A, B, AA, AAB]
---
kind: gears/location
id: 3a
name:
  en: 3A
  fr: 3A
tile: tile-3a
spawns: [A, B, AB, AAB]
---
kind: gears/location
id: 3b
name:
  en: 3B
  fr: 3B
tile: tile-3b
spawns: [C, AC, BC, ABC]
equipment: weapon
use: {draw_weapon: true, among: 2}
---
kind: gears/location
id: 4a
name:
  en: 4A
  fr: 4A
tile: tile-4a
spawns: [C, AC, BC, ABC]
equipment: weapon
use: {draw_weapon: true, among: 2}
---
kind: gears/location
id: 4b
name:
  en: 4B
  fr: 4B
tile: tile-4b
spawns: [A, B, AB, AAB]
---
kind: gears/location
id: 5a
name:
  en: 5A
  fr: 5A
tile: tile-5a
spawns: [A, B, AB, AAB]
---
kind: gears/location
id: 5b
name:
  en: 5B
  fr: 5B
tile: tile-5b
spawns: [A, B, AB, AAB]
---
kind: gears/location
id: 6a
name:
  en: 6A
  fr: 6A
tile: tile-6a
spawns: [A, B, AA, AAC]
---
kind: gears/location
id: 6b
name:
  en: 6B
  fr: 6B
tile: tile-6b
spawns: [B, AA, AB, ABC]
equipment: ammo
use: {gain_ammo: 3}
---
kind: gears/location
id: 7a
name:
  en: 7A
  fr: 7A
tile: tile-7a
spawns: [C, AC, BC, ABC]
equipment: ammo
use: {gain_ammo: 3}
---
kind: gears/location
id: 7b
name:
  en: 7B
  fr: 7B
tile: tile-7b
spawns: [B, AA, AB, ABC]
equipment: grenade
---
kind: gears/location
id: 8a
name:
  en: 8A
  fr: 8A
tile: tile-8a
spawns: [A, B, AB, AAB]
---
kind: gears/location
id: 8b
name:
  en: 8B
  fr: 8B
tile: tile-8b
spawns: [A, B, AB, AAB]
equipment: ammo
use: {gain_ammo: 3}
---
kind: gears/location
id: 9a
name:
  en: 9A
  fr: 9A
tile: tile-9a
spawns: [A, B, AB, AAB]
---
kind: gears/location
id: 9b
name:
  en: 9B
  fr: 9B
tile: tile-9b
spawns: [A, B, AB, AAB]
---
kind: gears/location
id: 10a
name:
  en: 10A
  fr: 10A
tile: tile-10a
spawns: [B, C, AC, ABC]
equipment: grenade
---
kind: gears/location
id: 10b
name:
  en: 10B
  fr: 10B
tile: tile-10b
spawns: [B, C, AC, ABC]
---
kind: gears/location
id: 11a
name:
  en: 11A
  fr: 11A
tile: tile-11a
spawns: [A, B, AB, AAA]
---
kind: gears/location
id: 11b
name:
  en: 11B
  fr: 11B
tile: tile-11b
spawns: [B, AA, AB, AAB]
equipment: ammo
use: {gain_ammo: 3}
---
kind: gears/location
id: 12a
name:
  en: 12A
  fr: 12A
tile: tile-12a
spawns: [B, C, AC, CC]
equipment: grenade
---
kind: gears/location
id: 12b
name:
  en: 12B
  fr: 12B
tile: tile-12b
spawns: [B, C, AC, ABC]
equipment: special
---
kind: gears/location
id: 13a
name:
  en: 13A
  fr: 13A
tile: tile-13a
spawns: [B, C, AC, CC]
equipment: grenade
---
kind: gears/location
id: 13b
name:
  en: 13B
  fr: 13B
tile: tile-13b
spawns: [B, C, AC, ABC]
equipment: grenade
---
kind: gears/location
id: 14a
name:
  en: 14A
  fr: 14A
tile: tile-14a
spawns: [A, B, AB, AAB]
equipment: special
---
kind: gears/location
id: 14b
name:
  en: 14B
  fr: 14B
tile: tile-14b
spawns: [A, B, AB, ABC]
---
kind: gears/location
id: 15a
name:
  en: 15A
  fr: 15A
tile: tile-15a
spawns: [AA, AB, BC, ABC]
---
kind: gears/location
id: 15b
name:
  en: 15B
  fr: 15B
tile: tile-15b
spawns: [AA, AB, BC, ABC]
equipment: ammo
use: {gain_ammo: 3}
---
kind: gears/location
id: 16a
name:
  en: 16A
  fr: 16A
tile: tile-16a
spawns: [A, B, AA, ABB]
equipment: ammo
use: {gain_ammo: 3}
---
kind: gears/location
id: 16b
name:
  en: 16B
  fr: 16B
tile: tile-16b
spawns: [A, B, AA, AAB]
equipment: special
---
kind: gears/location
id: 17a
name:
  en: 17A
  fr: 17A
tile: tile-17a
spawns: [B, AA, AB, AAB]
equipment: special
---
kind: gears/location
id: 17b
name:
  en: 17B
  fr: 17B
tile: tile-17b
spawns: [B, AA, AB, AAB]
equipment: weapon
use: {draw_weapon: true, among: 2}
