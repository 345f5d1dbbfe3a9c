# Known by number, side and size only. To play on one, draw it in a tile that `replaces` it.
kind: gears/tile
id: tile-1a
name:
  en: 1A
  fr: 1A
number: 1
side: a
---
kind: gears/tile
id: tile-1b
name:
  en: 1B
  fr: 1B
number: 1
side: b
---
kind: gears/tile
id: tile-2a
name:
  en: 2A
  fr: 2A
number: 2
side: a
---
kind: gears/tile
id: tile-2b
name:
  en: 2B
  fr: 2B
number: 2
side: b
---
kind: gears/tile
id: tile-3a
name:
  en: 3A
  fr: 3A
number: 3
side: a
---
kind: gears/tile
id: tile-3b
name:
  en: 3B
  fr: 3B
number: 3
side: b
---
kind: gears/tile
id: tile-4a
name:
  en: 4A
  fr: 4A
number: 4
side: a
---
kind: gears/tile
id: tile-4b
name:
  en: 4B
  fr: 4B
number: 4
side: b
---
kind: gears/tile
id: tile-5a
name:
  en: 5A
  fr: 5A
number: 5
side: a
---
kind: gears/tile
id: tile-5b
name:
  en: 5B
  fr: 5B
number: 5
side: b
---
kind: gears/tile
id: tile-6a
name:
  en: 6A
  fr: 6A
number: 6
side: a
---
kind: gears/tile
id: tile-6b
name:
  en: 6B
  fr: 6B
number: 6
side: b
---
kind: gears/tile
id: tile-7a
name:
  en: 7A
  fr: 7A
number: 7
side: a
---
kind: gears/tile
id: tile-7b
name:
  en: 7B
  fr: 7B
number: 7
side: b
---
kind: gears/tile
id: tile-8a
name:
  en: 8A
  fr: 8A
number: 8
side: a
---
kind: gears/tile
id: tile-8b
name:
  en: 8B
  fr: 8B
number: 8
side: b
---
kind: gears/tile
id: tile-9a
name:
  en: 9A
  fr: 9A
number: 9
side: a
---
kind: gears/tile
id: tile-9b
name:
  en: 9B
  fr: 9B
number: 9
side: b
---
kind: gears/tile
id: tile-10a
name:
  en: 10A
  fr: 10A
number: 10
side: a
---
kind: gears/tile
id: tile-10b
name:
  en: 10B
  fr: 10B
number: 10
side: b
---
kind: gears/tile
id: tile-11a
name:
  en: 11A
  fr: 11A
number: 11
side: a
---
kind: gears/tile
id: tile-11b
name:
  en: 11B
  fr: 11B
number: 11
side: b
---
kind: gears/tile
id: tile-12a
name:
  en: 12A
  fr: 12A
number: 12
side: a
---
kind: gears/tile
id: tile-12b
name:
  en: 12B
  fr: 12B
number: 12
side: b
---
kind: gears/tile
id: tile-13a
name:
  en: 13A
  fr: 13A
number: 13
side: a
size: {across: 2, down: 1}
---
kind: gears/tile
id: tile-13b
name:
  en: 13B
  fr: 13B
number: 13
side: b
size: {across: 2, down: 1}
---
kind: gears/tile
id: tile-14a
name:
  en: 14A
  fr: 14A
number: 14
side: a
size: {across: 2, down: 1}
---
kind: gears/tile
id: tile-14b
name:
  en: 14B
  fr: 14B
number: 14
side: b
size: {across: 2, down: 1}
---
kind: gears/tile
id: tile-15a
name:
  en: 15A
  fr: 15A
number: 15
side: a
size: {across: 2, down: 1}
---
kind: gears/tile
id: tile-15b
name:
  en: 15B
  fr: 15B
number: 15
side: b
size: {across: 2, down: 1}
---
kind: gears/tile
id: tile-16a
name:
  en: 16A
  fr: 16A
number: 16
side: a
size: {across: 2, down: 1}
---
kind: gears/tile
id: tile-16b
name:
  en: 16B
  fr: 16B
number: 16
side: b
size: {across: 2, down: 1}
---
kind: gears/tile
id: tile-17a
name:
  en: 17A
  fr: 17A
number: 17
side: a
size: {across: 2, down: 2}
---
kind: gears/tile
id: tile-17b
name:
  en: 17B
  fr: 17B
number: 17
side: b
size: {across: 2, down: 2}
