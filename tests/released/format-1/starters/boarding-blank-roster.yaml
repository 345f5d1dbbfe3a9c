# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# A roster to print and fill in by hand, under your club's or your event's name.
kind: boarding/blank-roster
id: boarding-blank-roster
name: boarding blank-roster
rows: 10
