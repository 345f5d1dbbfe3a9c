"""Documents' names for lists and menus. They are read as written, so a broken one has its own."""

from typing import Any

from deckwright.core.markup import parse_markup
from deckwright.editor.forms.changes import versions_of
from deckwright.source.documents import Source


def title_of(source: Source, language: str) -> str:
    return words_of(source.given("name"), source.language, language) or source.id or ""


def words_of(text: Any, first_language: str, language: str) -> str:
    versions = versions_of(text, first_language)
    words = (versions.get(language) or next(iter(versions.values()), {})).get("text")
    if not isinstance(words, str):
        return ""
    return "".join(piece.text or piece.reference or "" for piece in parse_markup(words))
