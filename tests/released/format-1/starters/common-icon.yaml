# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
# Write [[common-icon]] in any text to draw this icon there.
kind: common/icon
id: common-icon
name: common icon   # read aloud to those who cannot see it
file: common-icon.svg   # square, and clear at 3 mm on a light ground; PNG and JPEG work too
