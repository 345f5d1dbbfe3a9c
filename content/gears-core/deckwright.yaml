format: 1
id: gears-core
name:
  en: Gears of War
  fr: Gears of War
languages: [en, fr]
licence: MIT
