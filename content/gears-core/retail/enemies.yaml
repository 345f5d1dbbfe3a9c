# Names only. To play against one, give its statistics in an enemy that `replaces` it.
kind: gears/enemy
id: wretch
name:
  en: {text: Wretch, plural: Wretches}
  fr: Rebut
---
kind: gears/enemy
id: drone
name:
  en: Drone
  fr: Drone
---
kind: gears/enemy
id: boomer
name:
  en: Boomer
  fr: Boomer
---
kind: gears/enemy
id: berserker
name:
  en: Berserker
  fr: {text: Berserker, gender: f}
---
kind: gears/enemy
id: theron-guard
name:
  en: Theron Guard
  fr: {text: Garde théron, plural: Gardes thérons}
---
kind: gears/enemy
id: ticker
name:
  en: Ticker
  fr: Ticker
---
kind: gears/enemy
id: kantus
name:
  en: Kantus
  fr: Kantus
