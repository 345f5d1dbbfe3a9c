# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# A wall of your own. To build with it, list it in the `stock` of a terrain set.
kind: boarding/piece
id: boarding-piece
name: boarding piece
# What maps call it: up to four characters.
code: C1
# In zones.
length: 3
# Which of those zones have a hatchway.
hatchways: [2]
# Whether each end brings half a pillar.
pillars: false
