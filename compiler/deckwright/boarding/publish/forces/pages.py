"""The pages of a faction, its mustering list and its units."""

from collections.abc import Iterator

from deckwright.boarding.documents.cards import RuleCard
from deckwright.boarding.documents.detachment import Detachment
from deckwright.boarding.documents.forces import Allowance, Faction, MusteringList, Roster
from deckwright.boarding.documents.patrol import is_detachment, is_faction, is_of_faction, list_of
from deckwright.boarding.documents.unit import Unit
from deckwright.boarding.publish.forces.datasheet import Datasheet
from deckwright.core.blocks import Block, Heading, Include, Items, Paragraph, Table
from deckwright.core.context import Context
from deckwright.core.model import Document
from deckwright.core.parts import Page
from deckwright.core.rich import Rich, joined, rich
from deckwright.core.words import Words

# A faction's pages share a group, in this order.
FACTION, LIST, ROSTER, UNIT, BLANK = range(5)
DETACHMENT = LIST

_CARD_KINDS = ("boarding/stratagem", "boarding/enhancement", "boarding/manoeuvre")


def forces_page(
    document: Document,
    context: Context,
    words: Words,
    blocks: list[Block],
    *,
    faction: Faction | None,
    order: int,
    summary: Rich = (),
) -> Page:
    return Page(
        game="boarding",
        chapter="forces",
        title=words.title(document),
        blocks=tuple(blocks),
        summary=summary,
        group=words.title(faction) if faction else words.say("boarding.forces.no-faction"),
        order=order,
    )


def heading(name: str, words: Words) -> Heading:
    return Heading(words.say(f"boarding.forces.heading.{name}"), name)


def faction_cards(faction: Faction, context: Context) -> list[RuleCard]:
    """Those that any of its patrols may use."""
    cards = (card for kind in _CARD_KINDS for card in context.all(kind, RuleCard))
    own = (card for card in cards if card.faction and is_faction(card.faction, faction, context))
    return [card for card in own if not card.detachment]


def detachment_cards(detachment: Detachment, context: Context) -> list[RuleCard]:
    ids = [name.rpartition(":")[2] for name in (detachment.id, detachment.replaces) if name]
    return [
        card
        for kind in _CARD_KINDS
        for card in context.naming(kind, RuleCard, "detachment", *ids)
        if card.detachment and is_detachment(card.detachment, detachment, context)
    ]


def publish_faction(faction: Faction, context: Context, words: Words) -> list[Page]:
    blocks: list[Block] = [Paragraph(words.text(faction.story), "story")] if faction.story else []
    lists = [
        one
        for one in context.all("boarding/mustering-list", MusteringList)
        if is_faction(one.faction, faction, context)
    ]
    addresses = {one.address for one in lists}
    rosters = [
        roster
        for roster in context.all("boarding/roster", Roster)
        if list_of(roster, context).address in addresses
    ]
    units = context.all("boarding/unit", Unit)
    detachments = context.all("boarding/detachment", Detachment)
    linked: dict[str, list[Document]] = {
        "detachments": [one for one in detachments if is_faction(one.faction, faction, context)],
        "mustering": [*lists, *rosters],
        "units": [unit for unit in units if is_of_faction(unit, faction, context)],
    }
    for name, documents in linked.items():
        if documents:
            blocks += heading(name, words), Items(tuple(map(words.link, documents)))
    if cards := faction_cards(faction, context):
        blocks += heading("cards", words), *(Include(card.address) for card in cards)
    return [forces_page(faction, context, words, blocks, faction=faction, order=FACTION)]


def publish_list(mustering_list: MusteringList, context: Context, words: Words) -> list[Page]:
    faction = context.get(mustering_list.faction, Faction)
    summary = words.say("boarding.forces.list", faction=faction)
    blocks = [Paragraph(summary), *list_blocks(mustering_list, context, words)]
    page = forces_page(
        mustering_list, context, words, blocks, faction=faction, order=LIST, summary=summary
    )
    return [page]


def list_blocks(mustering_list: MusteringList, context: Context, words: Words) -> Iterator[Block]:
    columns = ("unit", "models", "points", "most")
    yield Table(
        header=tuple(words.say(f"boarding.forces.column.{column}") for column in columns),
        rows=tuple(_allowance_row(line, context, words) for line in mustering_list.units),
        align=("left", "centre", "right", "centre"),
    )
    if limits := tuple(
        words.say(
            f"boarding.forces.{'dependent' if limit.for_each else 'shared'}-limit",
            most=limit.most,
            units=list(limit.units),
            each=list(limit.for_each),
        )
        for limit in mustering_list.limits
    ):
        yield Items(limits)
    yield Paragraph(words.say("boarding.forces.list-note"), "note")


def _allowance_row(line: Allowance, context: Context, words: Words) -> tuple[Rich, ...]:
    sizes = sorted(line.points)
    return (
        words.link(context.get(line.unit, Unit)),
        joined((rich(str(size)) for size in sizes), " / "),
        joined((rich(str(line.points[size])) for size in sizes), " / "),
        rich(str(line.most)),
    )


def publish_unit(unit: Unit, context: Context, words: Words) -> list[Page]:
    faction = context.get(unit.faction[0], Faction) if unit.faction else None
    blocks = list(_unit_blocks(unit, context, words))
    return [forces_page(unit, context, words, blocks, faction=faction, order=UNIT)]


def _unit_blocks(unit: Unit, context: Context, words: Words) -> Iterator[Block]:
    datasheet = Datasheet(unit, context, words)
    if unit.flavour:
        yield Paragraph(words.text(unit.flavour), "story")
    yield from datasheet.blocks()
    yield heading("composition", words)
    yield Items(tuple(datasheet.composition()))
    if unit.options:
        yield heading("options", words)
        yield Items(tuple(map(datasheet.option, unit.options)))
