"""What a table needs for a mission, for the organiser of an event."""

from collections import Counter
from collections.abc import Iterator

from deckwright.core.blocks import Table
from deckwright.core.context import Context
from deckwright.core.reports import Need, Needs
from deckwright.core.words import Words
from deckwright.gears.checks.outline import Outline, enemies_in, outline_of, spawned
from deckwright.gears.documents.box import Box, base_of, figure_stock
from deckwright.gears.documents.mission import Mission


def needs_of(mission: Mission, context: Context, words: Words) -> Needs:
    outline = outline_of(mission, context)
    tiles = {site.tile.address: site.tile for site in outline.sites}
    enemies = [base_of(ref, context) for ref in enemies_in(mission, context)]
    packs = {one.address.pack for one in (*tiles.values(), *enemies)}
    boxes = [box for box in context.all("gears/box", Box) if box.address.pack in packs]
    cogs = Need("cogs", words.say("gears.card.type.cog"), max(mission.player_counts))
    asked = (words.say(f"gears.mission.record.{key}") for key in ("players", "stage", "result"))
    return Needs(
        groups={
            words.say("gears.event.boxes"): [
                Need(str(box.address), words.title(box), 1) for box in boxes
            ],
            words.say("gears.event.figures"): [cogs, *_figures(mission, outline, context, words)],
            words.say("gears.event.tiles"): [
                Need(str(address), words.title(tile), 1, f"{tile.number or 0:04}{tile.side or ''}")
                for address, tile in tiles.items()
            ],
        },
        note=words.say("gears.event.note"),
        results=Table(header=tuple(asked), rows=(), align=("left", "centre", "centre")),
    )


def _figures(mission: Mission, outline: Outline, context: Context, words: Words) -> Iterator[Need]:
    """All that the box holds, since running out is a rule. Of an enemy that is in no box, the
    most that one level starts with."""
    most: Counter[str] = Counter()
    for level in outline.levels:
        for players in mission.player_counts:
            placed: Counter[str] = Counter()
            for letter, ref in mission.enemies.by_letter.items():
                placed[str(base_of(ref, context).address)] += spawned(level, players)[letter]
            most |= placed
    stock = figure_stock(context)
    bases = (base_of(ref, context) for ref in enemies_in(mission, context))
    for address, enemy in {base.address: base for base in bases}.items():
        yield Need(str(address), words.title(enemy), stock.get(address, most[str(address)] or 1))
