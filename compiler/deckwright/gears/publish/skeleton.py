"""A pack in which the owner of a box enters what is printed on its cards and tiles."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from deckwright.core.context import Context
from deckwright.core.model import Document
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.box import Box
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.tile import Tile

D = TypeVar("D", bound=Document)

_UNICODE = "\ufeff"  # without this mark, Excel takes a file for Windows-1252
_WEAPON_ROWS = 12
_OMEN = "omen.add_wounds"
_ENEMY = ("health", "wounded", "defence", "attack", "range", "takes_cover", "drops", _OMEN)
_WEAPON = ("name", "range", "normal", "overkill", "ammo", "grenade", "special", "copies", _OMEN)
_COG = ("name", "hand_limit", "defence", "weapons")
_ORDER = ("name", "copies", "reaction", "min_players", "do")
_AI_CARDS = """\
# Write each card's rule under its number, in any order. A stand-in plays each that is still blank.
# A rule reads like this; `deckwright new gears/ai` gives another.
#
# for_each: {foe: {enemy: drone}}
# if: {cog: {within: {range: 2, of: foe}, seen_by: foe}}
# do: {attack: nearest-cog-in-sight}
# otherwise: {move: 2, towards: nearest-cog}
# if_none: draw_again
"""
_TILES = """\
# Draw each tile that your missions use: in `deckwright edit`, or as a `plan` in place of its
# `size`. A stand-in plays each that has none. `deckwright new gears/tile` explains the marks.
#
# plan: |
#   +---+-X-+---+
#   | b@  b   b$|
#   +   .===.   +
#   | a   a*  a |
#   +---+-E-+---+
"""


def skeleton(box: Box, context: Context) -> dict[str, str]:
    """Files by name. Each blank document replaces a listed one, so a pack that is half filled in
    plays too."""

    def listed(kind: str, model: type[D]) -> list[D]:
        return [one for one in context.all(kind, model) if one.address.pack == box.address.pack]

    languages = context.pack.languages
    enemies = [one for one in listed("gears/enemy", Enemy) if not one.has_statistics]
    cards = [one for one in listed("gears/ai", AiCard) if one.is_blank]
    tiles = [one for one in listed("gears/tile", Tile) if one.plan is None]
    sheets = {
        "enemies.csv": _sheet(
            "gears/enemy",
            "Fill in health, defence and attack at least. An empty range is unlimited.",
            (*_ENEMY, "abilities"),
            [{"id": one.id, "replaces": one.address, **_names(one, languages)} for one in enemies],
        ),
        "weapons.csv": _sheet(
            "gears/weapon",
            "Give each weapon an id of its own and delete the spare rows. Write yes or no under "
            "grenade and special.",
            (*_WEAPON, "abilities"),
            [{"id": f"weapon-{number}"} for number in range(1, _WEAPON_ROWS + 1)],
        ),
        "cogs-and-orders.csv": _sheet(
            "gears/cog",
            "Under weapons write each id with its ammo: {weapon-1: 3, weapon-2: 2}",
            (*_COG, "abilities"),
            [{"id": f"cog-{number}"} for number in range(1, box.cogs + 1)],
        )
        + _sheet(
            "gears/order",
            "Orders go below. The first replaces our whole deck. Under do write its actions: "
            "[{move: 2}, attack]",
            _ORDER,
            [],
        ),
    }
    return {
        **{file: _UNICODE + text for file, text in sheets.items()},
        "ai-cards.yaml": _AI_CARDS + _documents(map(_ai_card, cards)),
        "tiles.yaml": _TILES + _documents(map(_tile, tiles)),
    }


def _sheet(kind: str, note: str, columns: Sequence[str], rows: list[Mapping[str, object]]) -> str:
    headings = dict.fromkeys(["kind", "id", *columns, *(key for row in rows for key in row)])
    table = [headings, *([{"kind": kind, **row}.get(key, "") for key in headings] for row in rows)]
    # No cell but the note holds a comma or a quote.
    return f'"# {note}"\n' + "".join(",".join(map(str, cells)) + "\n" for cells in table)


def _names(enemy: Enemy, languages: Sequence[str]) -> dict[str, str]:
    """A replacement is printed under its own name, so it keeps the listed one with its grammar."""
    if enemy.name is None:
        return {}
    cells: dict[str, str] = {}
    for language in languages:
        name = enemy.name.version(language)
        parts = {"text": name.source, "plural": name.plural, "gender": name.gender}
        cells |= {f"name.{language}.{part}": text for part, text in parts.items() if text}
    return cells


def _ai_card(card: AiCard) -> Iterator[str]:
    yield from _replacement(card)
    yield f"number: {card.number}"
    if card.enemy:
        yield f"enemy: {card.enemy}"


def _tile(tile: Tile) -> Iterator[str]:
    yield from _replacement(tile)
    yield from (f"number: {tile.number}", f"side: {tile.side}")
    yield f"size: {{across: {tile.size.across}, down: {tile.size.down}}}"


def _replacement(document: Document) -> tuple[str, ...]:
    return f"kind: {document.kind}", f"id: {document.id}", f"replaces: {document.address}"


def _documents(documents: Iterable[Iterable[str]]) -> str:
    return "---\n".join("".join(f"{line}\n" for line in lines) for lines in documents)
