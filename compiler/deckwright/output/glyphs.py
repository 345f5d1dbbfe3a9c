"""Finds characters that no font has, which would otherwise print as empty boxes."""

import unicodedata
from collections.abc import Iterable, Sequence

from deckwright.core import fonts
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.located import Span
from deckwright.core.rich import Asset, Origin, Run
from deckwright.output import codes

# Breaks, joiners, direction marks and variation selectors: they need no glyph.
UNSEEN = frozenset("\n\r\t\xad\u200b\u200c\u200d\u200e\u200f\u2028\u2029\u2060\ufe0e\ufe0f\ufeff")
# Spaces and hyphens that the font lacks, and what is printed for each.
STAND_INS = {
    **dict.fromkeys("\t\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u205f", " "),
    **dict.fromkeys("\u2028\u2029", "\n"),
    "\u2010": "-",
    "\u2011": "\u2060-\u2060",
    "\r": "",
}
_MOST_NAMED = 5


class Glyphs:
    """The characters of the project's typeface and of a pack's fonts."""

    def __init__(self, language: str, pack_fonts: Sequence[Asset]) -> None:
        self._language = language
        self._known = {*fonts.advances(), *UNSEEN, *STAND_INS}
        for font in pack_fonts:
            self._known.update(fonts.read_font(font).advances)

    def missing(self, runs: Iterable[Run], span: Span) -> list[Diagnostic]:
        """One problem for each field. `span` stands in for wording that no author wrote."""
        lacking: dict[Origin, dict[str, None]] = {}
        for run in runs:
            if not (run.icon or self._known.issuperset(run.text)):
                found = lacking.setdefault(run.origin or Origin(span, "", self._language), {})
                found.update((one, None) for one in run.text if one not in self._known)
        return [
            codes.MISSING_GLYPH.at(
                origin.span, language=language_name(origin.language), characters=_named([*found])
            )
            for origin, found in lacking.items()
        ]


def language_name(language: str) -> str:
    from babel import Locale

    name = Locale("en").languages.get(language.partition("-")[0])
    return f"{name} ({language})" if name else f"`{language}`"


def _named(characters: list[str]) -> str:
    names = []
    for character in characters[:_MOST_NAMED]:
        number = f"U+{ord(character):04X} {unicodedata.name(character, '').lower()}".strip()
        names.append(f"`{character}` ({number})" if character.isprintable() else number)
    others = len(characters) - _MOST_NAMED
    return ", ".join(names) + (f" or {others} more" if others > 0 else "")
