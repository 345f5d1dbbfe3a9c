"""Knows the files that `deckwright import` reads, so that one left in a pack is not a riddle."""

import re

from deckwright.core.diagnostics import Diagnostic
from deckwright.core.located import Span
from deckwright.source import codes

ENDINGS = (".ros", ".rosz", ".json")
_JSON_ROSTER = re.compile(rb'[^{]{0,8}\{\s*"roster"\s*:')
_WAHAPEDIA_HEADER = re.compile(
    rb"(?![^\n]*\b(?i:kind)\b)"
    rb"[^\n]*\b(faction_id|datasheet_id|last_update|errata_link|name\|link)\b"
)


def left_to_import(data: bytes, file: str) -> Diagnostic | None:
    name, start = file.lower(), data[:2000]
    if name.endswith((".ros", ".rosz")) or (name.endswith(".json") and _JSON_ROSTER.match(start)):
        reason = "it is an army builder's list"
    elif name.endswith(".csv") and _WAHAPEDIA_HEADER.match(start):
        reason = "it is part of Wahapedia's export"
    else:
        return None
    repair = "turn it into documents with `deckwright import FILE -o PACK`, and keep it elsewhere"
    return codes.FILE_SKIPPED.at(Span.start_of(file), reason=reason, repair=repair)
