"""How much input Deckwright takes. Each limit is well above real use."""

FILE_BYTES = 8_000_000
NESTING = 40
VALUES_IN_A_FILE = 500_000  # counted after aliases are expanded
DOCUMENTS_IN_A_FILE = 40_000
ITEMS_IN_A_LIST = 5_000
COLUMNS = 1_000
TEXT_CHARACTERS = 50_000
NAMES_IN_A_NAME = 20  # counting those in the names that it refers to
DIGITS = 12
BOARDS_EACH_WAY = 4
DICE = 100
IMAGE_BYTES = 30_000_000
IMAGE_PIXELS = 65_000_000
