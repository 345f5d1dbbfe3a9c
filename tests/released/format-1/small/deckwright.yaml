format: 1
id: small
name: {en: Small, fr: Petit}
description: One of each sort of thing that is printed.
authors: [The Deckwright project]
licence: MIT
languages: [en, fr]
uses: [boarding-core, gears-core]
