# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# A faction. Its units, mustering list and cards name it with `faction: boarding-faction`.
kind: boarding/faction
id: boarding-faction
name: boarding faction
story: Who they are, and how they fight.
