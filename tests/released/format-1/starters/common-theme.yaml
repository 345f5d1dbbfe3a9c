# yaml-language-server: $schema=.deckwright/schemas/document.schema.json
kind: common/theme
id: common-theme
name: common theme
# design: boarding   # only that design; without it, all of them

# Colours need their quotes.
colours:
  dark: "#1d2430"        # title bands, borders and backs
  highlight: "#1f5f7a"   # headings of sheets
accents:
  enhancement: "#6c459e"

# Files are found from this file's folder.
# back: back.png
# fonts:
#   title: [MyTitles.ttf]
#   extra: [MySymbols.ttf]   # for characters that the other fonts lack
