"""A roster as a sheet and a page, and the blank roster."""

from collections import Counter
from collections.abc import Iterator

from deckwright.boarding.documents.forces import PATROL_POINTS, BlankRoster, Roster
from deckwright.boarding.documents.patrol import Patrol, Squad, muster
from deckwright.boarding.documents.ruleset import ruleset_of
from deckwright.boarding.publish.forces.datasheet import Datasheet, named
from deckwright.boarding.publish.forces.detachment import rule_blocks
from deckwright.boarding.publish.forces.pages import (
    BLANK,
    ROSTER,
    detachment_cards,
    faction_cards,
    forces_page,
    heading,
)
from deckwright.boarding.vocabulary.wording import ability_text
from deckwright.core.blocks import Block, Columns, Definitions, Heading, Include, Paragraph, Table
from deckwright.core.context import Context
from deckwright.core.parts import Part, Sheet
from deckwright.core.rich import Address, Rich, joined, rich, styled
from deckwright.core.words import Words

_COLUMNS = ("unit", "models", "wargear", "points")


def publish_roster(roster: Roster, context: Context, words: Words) -> list[Part]:
    patrol = context.derive(muster, roster)
    summary = words.say("boarding.forces.patrol", faction=patrol.faction, points=patrol.points)
    rows = [_row(squad, Datasheet(squad.unit, context, words), words) for squad in patrol.squads]
    total = rich(str(patrol.points), bold=True)
    blocks: list[Block] = [Paragraph(words.text(roster.story), "story")] if roster.story else []
    blocks += Definitions(tuple(_facts(roster, patrol, context, words))), _table(rows, total, words)
    if patrol.detachment:
        blocks += rule_blocks(patrol.detachment, context, words)
    blocks += _cards(patrol, context, words)
    blocks += _shared_abilities(patrol, context, words)
    blocks += _datasheets(patrol, context, words)
    return [
        Sheet(
            id=str(roster.id),
            design="boarding",
            title=words.title(roster),
            subtitle=summary,
            blocks=tuple(blocks),
        ),
        forces_page(
            roster, context, words, blocks, faction=patrol.faction, order=ROSTER, summary=summary
        ),
    ]


def publish_blank(blank: BlankRoster, context: Context, words: Words) -> list[Part]:
    def form(*labels: str) -> Table:
        header = tuple(words.say(f"boarding.forces.fact.{label}") for label in labels)
        return Table(header=header, rows=(((),) * len(labels),), fill_in=True)

    rows: list[tuple[Rich, ...]] = [((),) * len(_COLUMNS)] * blank.rows
    rules = ruleset_of(context).mustering
    blocks: list[Block] = [form("player", "patrol", "faction"), _table(rows, (), words)]
    if rules.bearers == "warlord":
        blocks.append(form("warlord", "enhancement", "enhanced-weapon"))
        note = words.say("boarding.forces.blank-note", limit=PATROL_POINTS)
    else:
        blocks.append(form("warlord", "detachment"))
        blocks += [form("bearer", "enhancement", "enhanced-weapon")] * rules.enhancements
        note = words.say(
            "boarding.forces.blank-note.characters", limit=PATROL_POINTS, most=rules.enhancements
        )
    blocks.append(Paragraph(note, "note"))
    summary = words.say("boarding.forces.blank")
    return [
        Sheet(id=str(blank.id), design="boarding", title=words.title(blank), blocks=tuple(blocks)),
        forces_page(blank, context, words, blocks, faction=None, order=BLANK, summary=summary),
    ]


def _table(rows: list[tuple[Rich, ...]], total: Rich, words: Words) -> Table:
    label = styled(words.say("boarding.forces.total"), bold=True)
    return Table(
        header=tuple(words.say(f"boarding.forces.column.{column}") for column in _COLUMNS),
        rows=(*rows, (label, (), (), total)),
        align=("left", "centre", "left", "right"),
        fill_in=not total,
    )


def _row(squad: Squad, datasheet: Datasheet, words: Words) -> tuple[Rich, ...]:
    name = joined((styled(words.text(squad.entry.name), bold=True), words.link(squad.unit)), "\n")
    alike = Counter((model.type, model.carries) for model in squad.models)
    kits = (
        words.say(
            "boarding.forces.kit",
            count=count,
            model=datasheet.model_name(model),
            alone=squad.size == 1,
            kit=joined(datasheet.kit(carries), ", ") or rich("–"),
        )
        for (model, carries), count in alike.items()
    )
    return name, rich(str(squad.size)), joined(kits, "\n"), rich(str(squad.points))


def _facts(
    roster: Roster, patrol: Patrol, context: Context, words: Words
) -> Iterator[tuple[Rich, Rich]]:
    warlord = next(squad for squad in patrol.squads if squad.entry.warlord)
    facts = [
        ("player", words.text(roster.player)),
        ("faction", words.link(patrol.faction)),
        ("detachment", words.link(patrol.detachment) if patrol.detachment else ()),
        ("warlord", _first_model(warlord, context, words)),
    ]
    for squad in patrol.squads:
        if squad.enhancement:
            bearer = () if squad is warlord else _first_model(squad, context, words)
            facts.append(("enhancement", joined((words.link(squad.enhancement), bearer), " – ")))
        if noted := squad.entry.enhanced_weapon:
            facts.append(
                ("enhanced-weapon", Datasheet(squad.unit, context, words).item_name(noted))
            )
    for label, text in facts:
        if text:
            yield words.say(f"boarding.forces.fact.{label}"), text


def _first_model(squad: Squad, context: Context, words: Words) -> Rich:
    datasheet = Datasheet(squad.unit, context, words)
    model = datasheet.model_name(squad.models[0].type) if squad.size > 1 else ()
    return joined((model, words.text(squad.entry.name) or words.title(squad.unit)), ", ")


def _cards(patrol: Patrol, context: Context, words: Words) -> Iterator[Block]:
    """The cards that this patrol has and its opponent may not know."""
    own = detachment_cards(patrol.detachment, context) if patrol.detachment else []
    own += faction_cards(patrol.faction, context)
    cards = [
        *(squad.enhancement for squad in patrol.squads if squad.enhancement),
        *(card for card in own if card.kind != "boarding/enhancement" and not card.mission),
    ]
    if cards:
        yield heading("cards", words)
        shown = [Include(card.address) for card in cards]
        # Two by two, so that a page can end between any two rows.
        pairs = (shown[start : start + 2] for start in range(0, len(shown), 2))
        rows = (Columns((tuple(pair[:1]), tuple(pair[1:]))) for pair in pairs)
        yield from rows if shown[1:] else shown


def _shared_abilities(patrol: Patrol, context: Context, words: Words) -> Iterator[Block]:
    """Each is printed once, however many datasheets name it."""
    entries = dict.fromkeys(
        (named(key, ability.name, words), ability_text(ability, words, context))
        for squad in patrol.squads
        for key, ability in squad.unit.abilities.items()
        if key in squad.unit.shared_abilities
    )
    if entries:
        yield heading("shared", words)
        yield Definitions(tuple(entries))


def _datasheets(patrol: Patrol, context: Context, words: Words) -> Iterator[Block]:
    by_unit: dict[Address, list[Squad]] = {}
    for squad in patrol.squads:
        by_unit.setdefault(squad.unit.address, []).append(squad)
    for squads in by_unit.values():
        unit = squads[0].unit
        carried = {item for squad in squads for model in squad.models for item in model.carries}
        yield Heading(words.title(unit), str(unit.id))
        yield from Datasheet(unit, context, words).blocks(carried)
