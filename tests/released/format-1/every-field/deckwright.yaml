format: 1
id: every-field
name: Every field
description: The fields, terms and forms of file that the other packs here do not use.
authors: [The Deckwright project]
licence: MIT
languages: [en]
uses: [boarding-core, gears-core, ../boarding-missions]
exclude: [drafts]
