# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# The figures that come with your pack. It makes a sheet of stand-ups and tokens, and lets `check`
# find the levels that need more figures than there are.
kind: gears/box
id: gears-box
name: gears box
cogs: 0
figures: # these add to the boxes of the packs that you use
  wretch: 2
  boomer: 1
