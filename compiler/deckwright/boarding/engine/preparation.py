"""Makes a kit from documents. It is the only part of the engine that reads a `Context`."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.features import Table
from deckwright.boarding.board.geometry.shapes import Disc
from deckwright.boarding.documents.cards import Manoeuvre, RuleCard, Side, Stratagem
from deckwright.boarding.documents.forces import Faction, Roster
from deckwright.boarding.documents.mission import SIDES, Mission, other
from deckwright.boarding.documents.patrol import muster
from deckwright.boarding.documents.ruleset import ruleset_of
from deckwright.boarding.documents.unit import Unit, armed, led_by
from deckwright.boarding.documents.wargear import Fighter
from deckwright.boarding.engine.forces import BattleModel, Muster
from deckwright.boarding.engine.kit import Kit
from deckwright.boarding.vocabulary.in_force import is_for
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError
from deckwright.core.fields import Ref
from deckwright.core.model import Document, walk
from deckwright.core.reading import Home
from deckwright.core.rich import Address
from deckwright.core.rules.terms import Term
from deckwright.core.spelling import fold

C = TypeVar("C", bound=RuleCard)


def kit_of(
    battlefield: Battlefield,
    mission: Mission | None,
    musters: Iterable[Muster],
    context: Context,
    *,
    painted: Iterable[Side] = (),
    underdog: Side | None = None,
    card_names: Sequence[str] | None = None,
) -> Kit:
    """A script gives its `card_names`, so that it does not come to depend on every other card."""
    units = tuple(sorted(musters, key=lambda one: SIDES.index(one.side)))
    stratagems = _cards_by_name("boarding/stratagem", Stratagem, card_names, context)
    manoeuvres = _cards_by_name("boarding/manoeuvre", Manoeuvre, card_names, context)
    enhancements = (one.enhancement for one in units if one.enhancement)
    cards: list[RuleCard] = [*stratagems.values(), *manoeuvres.values(), *enhancements]
    refs = [
        *walk(
            list(walk([mission, cards, [(one.sheet, one.detachment) for one in units]], Term)), Ref
        ),
        *(card.faction for card in cards if card.faction),
        *(card.detachment for card in cards if card.detachment),
        *(score.completed for score in (mission.scoring if mission else ()) if score.completed),
    ]
    return Kit(
        table=Table(battlefield),
        mission=mission,
        ruleset=ruleset_of(context),
        musters=units,
        painted=frozenset(painted),
        underdog=underdog or _underdog_of(mission, units),
        stratagems=stratagems,
        manoeuvres=manoeuvres,
        mission_cards=frozenset(
            card.address for card in cards if mission and is_for(card, mission, context)
        ),
        addresses=_addresses(refs, context),
    )


def enlist(
    name: str,
    side: Side,
    sheet: Unit,
    fighters: Iterable[Fighter],
    context: Context,
    more_keywords: Iterable[str] = (),
) -> Muster:
    """A unit whose models are called `NAME.1`, `NAME.2` and so on."""
    factions = (context.get(faction, Faction).id for faction in sheet.faction)
    return Muster(
        id=name,
        side=side,
        sheet=armed(sheet, context),
        models=tuple(
            BattleModel(f"{name}.{number}", fighter, Disc((0, 0), fighter.profile.base / 2))
            for number, fighter in enumerate(fighters, 1)
        ),
        keywords=frozenset(map(fold, (*sheet.keywords, *factions, *more_keywords))) - {"fly"},
        leads=led_by(sheet, context),
    )


def musters_of(rosters: Iterable[tuple[Side, str]], context: Context) -> list[Muster]:
    """The rosters' units. One whose id the other side has taken becomes `SIDE-ID`."""
    units: list[Muster] = []
    for side, roster in rosters:
        taken = {one.id for one in units}
        patrol = context.derive(muster, context.get(roster, Roster))
        for squad in patrol.squads:
            name = f"{side}-{squad.id}" if squad.id in taken else squad.id
            unit = replace(
                enlist(name, side, squad.unit, squad.models, context),
                points=squad.points,
                warlord=squad.entry.warlord,
                enhancement=squad.enhancement,
                noted_weapon=squad.entry.enhanced_weapon,
                detachment=patrol.detachment,
            )
            units.append(unit)
    return units


def _underdog_of(mission: Mission | None, musters: Sequence[Muster]) -> Side | None:
    points = {side: sum(one.points for one in musters if one.side == side) for side in SIDES}
    for side in SIDES:
        if mission and points[other(side)] - points[side] >= mission.underdog.points:
            return side
    return None


def _cards_by_name(
    kind: str, model: type[C], names: Sequence[str] | None, context: Context
) -> dict[str, C]:
    if names is None:
        cards = context.all(kind, model)
        full = [str(name) for card in cards for name in (card.address, card.replaces) if name]
        names = [*full, *(name.rpartition(":")[2] for name in full)]
    found = {}
    for name in names:
        # A broken card, or a name that two packs offer, stops only the battle that uses it.
        with suppress(ContentError):
            if card := context.find(name, model):
                found[name.lower()] = card
    return found


def _addresses(refs: Iterable[Ref], context: Context) -> dict[tuple[str, Home], Address]:
    addresses = {}
    for ref in refs:
        with suppress(ContentError):
            addresses[str(ref), ref.home] = context.get(ref, Document).address
    return addresses
