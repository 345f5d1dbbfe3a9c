format: 1
id: boarding-2024
name:
  en: Boarding Actions, 2024 book
  fr: Actions d’Abordage, livre de 2024
description:
  en: What the 2024 book changes. It comes from a player’s summary, and is unconfirmed.
  fr: Ce que change le livre de 2024, d’après le résumé d’un joueur. Rien n’en est confirmé.
languages: [en, fr]
licence: MIT
uses: [boarding-core]
