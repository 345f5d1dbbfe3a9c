format: 1
id: boarding-missions
name:
  en: Boarding missions
  fr: Missions d’abordage
languages: [en, fr]
licence: MIT
uses: [boarding-core]
