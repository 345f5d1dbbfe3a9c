"""Problems with files, their syntax, and packs."""

from deckwright.core.diagnostics import Code

UNREADABLE_FILE = Code("unreadable-file", "this cannot be read: {reason}", "{repair}")
BAD_ENCODING = Code("bad-encoding", "{problem}", "{repair}")
NOT_UNICODE = Code(
    "not-unicode",
    "this file is not in Unicode, so it is read as Windows-1252, which makes this `{word}`",
    'save it as UTF-8 (in Excel, "CSV UTF-8"), and it will read the same everywhere',
    "warning",
)
GARBLED_TEXT = Code(
    "garbled-text",
    "`{found}` looks like `{meant}` after a save in the wrong encoding",
    "type it again, and save the file as UTF-8",
    "warning",
)
BAD_YAML = Code("bad-yaml", "{problem}", "{repair}")
HASH_IN_TEXT = Code(
    "hash-in-text",
    "`#` starts a comment, so `{lost}` is left out",
    "put the whole value in quotes to keep it; or, for a comment, write `  # ` before it",
    "warning",
)
HTML_IN_TEXT = Code(
    "html-in-text",
    "`{tag}` is HTML, and will be printed as it is typed",
    "write `**bold**` and `*italic*`; for Wahapedia's files, use `deckwright import`",
    "warning",
)
BAD_SPREADSHEET = Code("bad-spreadsheet", "{problem}", "{repair}")
CELL_FORMAT = Code(
    "cell-format",
    "{doubt}, so this cell is read as `{read}`",
    "make it hold just what is to be printed, with the format Text",
    "warning",
)
SHEET_SKIPPED = Code(
    "sheet-skipped",
    "the sheet `{sheet}` is not read, since no row of it has `kind` and `id`",
    "add those headings; or start the sheet's name with `_` if it holds notes",
    "warning",
)
FILE_SKIPPED = Code("file-skipped", "this is not read, since {reason}", "{repair}", "warning")
NOT_A_DOCUMENT = Code(
    "not-a-document",
    "this is not a document: {problem}",
    "start it with `kind:` and `id:` lines, or list the file under `exclude` in deckwright.yaml",
)
EMPTY_FILE = Code(
    "empty-file", "this file holds no document", "fill it in, or delete it", "warning"
)
UNKNOWN_KIND = Code("unknown-kind", "there is no kind of document `{kind}`", "{suggestion}")
DUPLICATE_ID = Code("duplicate-id", "the id `{id}` is already taken in this pack", "rename one")
NEWER_FORMAT = Code(
    "newer-format",
    "this pack is in format {format}, and this Deckwright reads up to format {known}",
    "upgrade Deckwright",
)
UNKNOWN_PACK = Code("unknown-pack", "there is no pack `{name}`", "{suggestion}")
DUPLICATE_PACK = Code("duplicate-pack", "two packs have the id `{id}`", "rename one")
USES_CYCLE = Code(
    "uses-cycle", "these packs use each other: {cycle}", "move what they share to a third pack"
)
MISSING_CORE_PACK = Code(
    "missing-core-pack",
    "this pack has `{kind}` documents, and they need the rules of their game",
    "add `{core}` to `uses` in deckwright.yaml",
)
BAD_REPLACEMENT = Code("bad-replacement", "{problem}", "{repair}")
UNLISTED_LANGUAGE = Code(
    "unlisted-language",
    "this pack is not published in `{language}`",
    "add it to `languages` in deckwright.yaml, or use {languages}",
    "warning",
)
MISSING_PHRASES = Code(
    "missing-phrases",
    "{count} of Deckwright's own phrases have no `{language}` version, and are printed in English",
    "`deckwright translations --lang {language} --phrasebook FILE` writes them out to translate",
    "warning",
)
INTERNAL_ERROR = Code(
    "internal-error",
    "Deckwright failed on this document: {error}",
    "this is our fault, so please report it; DECKWRIGHT_DEBUG=1 shows where it happened",
)
