format: 1
id: common-core
name:
  en: Common wording
  fr: Formulations communes
languages: [en, fr]
licence: MIT
