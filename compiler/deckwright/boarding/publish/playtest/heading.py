"""What a report of a playtest and that of a replay both start with."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from deckwright.boarding.bots.playtest.pairings import Pairing
from deckwright.boarding.bots.playtest.rules import Written
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES
from deckwright.boarding.publish.playtest.study import rule_name
from deckwright.core.english import counted
from deckwright.core.playtests.trial import Request
from deckwright.core.reports import TextLine, Toned
from deckwright.core.rich import plain
from deckwright.core.words import Words

NOTICE = (
    "This measures a bot, not people. Use it to compare versions of a mission and its rosters, "
    "then try the mission at a table."
)


def heading_json(rules: Sequence[Written], request: Request, words: Words) -> dict[str, Any]:
    left_out = [
        {
            "document": str(rule.document.id),
            "file": request.file_name(rule.span.file),
            "line": rule.span.line,
            "name": plain(rule_name(rule, words)),
        }
        for rule in rules
        if not rule.is_played
    ]
    return {
        "left_out": left_out,
        "notice": NOTICE,
        "mission": request.mission,
        "bot": request.bot,
        "bots": dict(zip(SIDES, request.bots, strict=True)),
    }


def left_out_text(rules: Sequence[Written], request: Request, words: Words) -> Iterator[TextLine]:
    """A line for each document, since an imported army has dozens of such rules."""
    left_out = [rule for rule in rules if not rule.is_played]
    if not left_out:
        return
    count = f"{counted(len(left_out), 'text-only rule')} {'was' if len(left_out) == 1 else 'were'}"
    yield [Toned(f"{count} left out, so this is not quite the battle as written:", "warning")]
    for document, group in groupby(left_out, key=lambda rule: rule.document.id):
        own = list(group)
        names = ", ".join(dict.fromkeys(plain(rule_name(rule, words)) for rule in own))
        place = f"{request.file_name(own[0].span.file)}:{own[0].span.line}"
        yield [f"  {document}: {names} ", Toned(f"({place})", "faint")]
    yield ""


def bots_text(request: Request) -> str:
    attacker, defender = request.bots
    if attacker == defender:
        return f"{attacker} bots"
    return f"a {attacker} Attacker and a {defender} Defender"


def pairing_text(pairing: Pairing) -> str:
    def side_text(side: Side) -> str:
        underdog = ", Underdog" if pairing.kit.underdog == side else ""
        return f"{pairing.names[side]} ({pairing.points(side)} points{underdog})"

    return f"{side_text('attacker')} attacks {side_text('defender')}"
