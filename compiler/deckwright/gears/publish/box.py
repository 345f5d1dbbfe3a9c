"""Publishes a box: its page of contents, its print-and-play sheet and its odds table."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from deckwright.core.blocks import Block, Figure, Heading, PageBreak, Paragraph, Table
from deckwright.core.context import Context
from deckwright.core.parts import Page, Part, Sheet
from deckwright.core.rich import Rich, joined, rich
from deckwright.core.words import Words
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.box import Box
from deckwright.gears.documents.decks import as_ranges, cards_of
from deckwright.gears.documents.dice import dice_of
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.location import PLAYER_COUNTS, Location
from deckwright.gears.documents.tile import Tile
from deckwright.gears.documents.weapon import Weapon
from deckwright.gears.drawing.icons import Icons
from deckwright.gears.drawing.legend import legend
from deckwright.gears.drawing.tokens import packed
from deckwright.gears.publish.blank import DESIGN
from deckwright.gears.publish.components import Components
from deckwright.gears.publish.odds import all_odds, faces_table
from deckwright.gears.publish.small_cards import spawn_text
from deckwright.gears.publish.tables import name_then_figures
from deckwright.gears.publish.tile import tile_figure


def publish(box: Box, context: Context, words: Words) -> list[Part]:
    components, title = Components(box, context, words), words.title(box)
    about = [Paragraph(words.text(box.text))] if box.text else []
    credit = [Paragraph(words.text(box.credit), "note")] if box.credit else []
    figures = (
        Heading(words.say("gears.box.figures"), "figures"),
        _figures(box, components, context, words),
    )
    odds = tuple(_odds(components, context, words))
    blocks = (*about, *figures, *_locations(components, context, words), *credit, *odds)
    parts: list[Part] = [
        Page(game="gears", chapter="terrain", title=title, blocks=blocks, order=-1)
    ]
    if not box.retail:
        sheet = tuple(_print_and_play(box, components, context, words))
        subtitle = words.say("gears.box.print-and-play")
        parts.append(
            Sheet(id=str(box.id), design=DESIGN, title=title, subtitle=subtitle, blocks=sheet)
        )
    if odds:
        parts.append(
            Sheet(
                id=f"{box.id}-odds",
                design=DESIGN,
                title=words.say("gears.odds.title"),
                subtitle=title,
                blocks=odds[1:],
            )
        )
    return parts


def _figures(box: Box, components: Components, context: Context, words: Words) -> Table:
    def numbers(cards: list[AiCard]) -> Rich:
        return rich(", ".join(as_ranges(card.number for card in cards if card.number)) or "–")

    rows = [(words.say("gears.card.type.cog"), rich(str(box.cogs)), rich("–"))] if box.cogs else []
    rows += [
        (words.link(enemy), rich(str(count)), numbers(cards_of(str(enemy.address), context)))
        for enemy, count in components.figures
    ]
    if general := [card for card in components.own("ai", AiCard) if not card.owner]:
        rows.append((words.say("gears.box.general"), rich("–"), numbers(general)))
    header = (), words.say("gears.box.figures"), words.say("gears.card.deck.ai")
    return Table(header=header, rows=tuple(rows), align=("left", "centre", "centre"))


def _locations(components: Components, context: Context, words: Words) -> Iterator[Block]:
    icons, rows = Icons(context, words), []
    for location in components.own("location", Location):
        tile = context.get(location.tile, Tile)
        name = words.link(tile)
        if not tile.plan and tile.size.across * tile.size.down > 1:
            name += rich(f" ({tile.size.across}\u00a0×\u00a0{tile.size.down})")
        equipment = icons.text(location.equipment) if location.equipment else ()
        spawns = (spawn_text(location, players) for players in PLAYER_COUNTS)
        rows.append((joined([name, equipment], "\u00a0"), *spawns))
    if rows:
        counts = (words.say("gears.setup.players", players=players) for players in PLAYER_COUNTS)
        yield Heading(words.say("gears.box.locations"), "locations")
        yield Paragraph(words.say("gears.box.locations-key"))
        yield Table(
            header=(words.say("gears.box.tile"), *counts),
            rows=tuple(rows),
            align=name_then_figures(len(PLAYER_COUNTS)),
        )


def _odds(components: Components, context: Context, words: Words) -> Iterator[Block]:
    """The pack's own weapons and enemies; where it has none of one sort, those that it uses."""
    weapons = components.own("weapon", Weapon) or context.all("gears/weapon", Weapon)
    enemies = components.own("enemy", Enemy) or context.all("gears/enemy", Enemy)
    if tables := list(all_odds(weapons, enemies, context, words)):
        yield Heading(words.say("gears.odds.title"), "odds")
        yield Paragraph(words.say("gears.odds.key-to-all"))
        yield from tables


def _print_and_play(
    box: Box, components: Components, context: Context, words: Words
) -> Iterator[Block]:
    yield Paragraph(words.say("gears.box.how"))
    yield Heading(words.say("gears.dice.title"), "dice")
    yield from faces_table(dice_of(context), words)
    if components.drawn_tiles:
        yield Heading(words.say("gears.tile.key"), "key")
        yield Figure(id=f"{box.id}-key", scene=legend(words))
    cut_outs = {"stand-ups": list(components.stand_ups()), "tokens": list(components.tokens())}
    if keys := [key for key, some in cut_outs.items() if some]:
        name = words.say(f"gears.box.{'cut-outs' if keys[1:] else keys[0]}")
        yield Heading(name, "cut-outs")
        yield Paragraph(joined(words.say(f"gears.box.{key}.how") for key in keys))
        for number, scene in enumerate(packed(chain(*cut_outs.values()), name), 1):
            yield PageBreak()
            yield Figure(id=f"{box.id}-cut-outs-{number}", scene=scene, fit="true-size")
    for tile in components.drawn_tiles:
        yield PageBreak()
        yield replace(tile_figure(tile, context, words), title=(), fit="true-size")
