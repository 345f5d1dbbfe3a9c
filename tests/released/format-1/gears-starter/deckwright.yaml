format: 1
id: gears-starter
name:
  en: Gears starter set
  fr: Set d’initiation Gears
languages: [en, fr]
licence: MIT
uses: [gears-core]
