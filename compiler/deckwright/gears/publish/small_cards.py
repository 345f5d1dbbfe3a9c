"""Makes Location and Reference cards."""

from dataclasses import replace

from deckwright.core.cards import Card, Section, Stat
from deckwright.core.context import Context
from deckwright.core.rich import Rich, joined, plain, rich
from deckwright.core.words import Words
from deckwright.gears.board.shapes import shape_of
from deckwright.gears.documents.box import is_retail
from deckwright.gears.documents.location import PLAYER_COUNTS, Location
from deckwright.gears.documents.reference import Reference
from deckwright.gears.documents.tile import Tile
from deckwright.gears.drawing.icons import Icons
from deckwright.gears.drawing.tile import thumbnail
from deckwright.gears.publish.blank import blank_card
from deckwright.gears.vocabulary.wording import steps_text

_THUMBNAIL = 17.0  # millimetres
_TEXT_BESIDE_THUMBNAIL = 80  # characters


def publish_location(location: Location, context: Context, words: Words) -> list[Card]:
    if is_retail(location, context):
        return []
    tile, icons = context.get(location.tile, Tile), Icons(context, words)
    sections = []
    if sort := location.equipment:
        label, text = words.say(f"gears.equipment.{sort}"), equipment_text(location, context, words)
        sections.append(Section(label, text, icon=icons.asset(sort)))
    spawns = (
        Stat(words.say("gears.card.players", players=players), spawn_text(location, players))
        for players in PLAYER_COUNTS
    )
    card = replace(
        blank_card(location, context, words),
        title=location_name(location, context, words),
        cost=rich(tile.label),
        stats=tuple(spawns),
        sections=tuple(sections),
    )
    if plain(words.title(tile)) != plain(card.title) and not tile.label:
        card = replace(card, type_line=words.say("gears.card.location-on", tile=words.link(tile)))
    has_room = sum(len(plain(section.text)) for section in sections) <= _TEXT_BESIDE_THUMBNAIL
    if tile.plan and has_room and not (location.art or location.flavour):
        picture = thumbnail(shape_of(tile, context), _THUMBNAIL, words.title(tile))
        card = replace(card, figure=picture)
    return [card]


def location_name(location: Location, context: Context, words: Words) -> Rich:
    """A Location with no name of its own goes by its tile's."""
    return words.title(location if location.name else context.get(location.tile, Tile))


def spawn_text(location: Location, players: int) -> Rich:
    return rich("".join(location.figures(players)).upper() or "–")


def equipment_text(location: Location, context: Context, words: Words) -> Rich:
    if not (location.text or location.use):
        return words.say(f"gears.equipment.{location.equipment}.text")

    effect = words.text(location.text) or steps_text(location.use, "location", context, words)
    once = () if location.equipment == "special" else words.say("gears.equipment.once")
    return joined([effect, once])


def publish_reference(reference: Reference, context: Context, words: Words) -> list[Card]:
    steps = (
        Section(
            (), words.say("gears.card.step", name=step.name, text=words.text(step.text)), "step"
        )
        for step in reference.steps
    )
    points = (Section(words.text(point.name), words.text(point.text)) for point in reference.points)
    return [replace(blank_card(reference, context, words), sections=(*steps, *points))]
