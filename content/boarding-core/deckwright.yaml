format: 1
id: boarding-core
name:
  en: Boarding Actions
  fr: Actions d’Abordage
languages: [en, fr]
licence: MIT
