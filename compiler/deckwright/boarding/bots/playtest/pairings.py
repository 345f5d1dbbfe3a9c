"""Which rosters meet in a playtest."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.forces import Roster
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.documents.ruleset import ruleset_of
from deckwright.boarding.engine.kit import Kit
from deckwright.boarding.engine.preparation import kit_of, musters_of
from deckwright.boarding.vocabulary.setting import setting_of
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError, suggest
from deckwright.core.model import Document
from deckwright.core.playtests.trial import WrongRequest


@dataclass(frozen=True)
class Pairing:
    """Two rosters, ready to fight the mission."""

    rosters: dict[Side, Roster]
    names: dict[Side, str]  # as the pack would write them
    kit: Kit

    def points(self, side: Side) -> int:
        return sum(one.points for one in self.kit.musters if one.side == side)


def pairing_of(mission: Mission, rosters: tuple[Roster, Roster], context: Context) -> Pairing:
    by_side = dict(zip(SIDES, rosters, strict=True))
    names = {side: name_of(roster, context) for side, roster in by_side.items()}
    musters = musters_of(names.items(), context)
    kit = kit_of(setting_of(mission, context).battlefield, mission, musters, context)
    return Pairing(by_side, names, kit)


def roster_pairs(
    attacker: str | None, defender: str | None, context: Context
) -> list[tuple[Roster, Roster]]:
    """A side that is not named takes the usual rosters. If neither is, each takes both sides."""
    if attacker and defender:
        return [(_named(attacker, context), _named(defender, context))]
    if name := attacker or defender:
        own = _named(name, context)
        rivals = usual_rosters(context, but=own) or [own]
        return [(own, rival) if attacker else (rival, own) for rival in rivals]
    rosters = usual_rosters(context)
    if not rosters:
        raise WrongRequest("there is no roster to play with; `deckwright new roster` starts one")
    return list(zip(rosters, [*rosters[1:], rosters[0]], strict=True))


def all_rosters(context: Context) -> list[Roster]:
    """The nearest pack's first."""
    packs = [context.pack.id, *context.pack.uses]
    rosters = context.all("boarding/roster", Roster)
    return sorted(rosters, key=lambda roster: packs.index(roster.address.pack))


def usual_rosters(context: Context, but: Roster | None = None) -> Sequence[Roster]:
    """Those of the nearest pack that has any.

    Where it has rosters both with and without a detachment, the edition says which play.
    """
    others = [one for one in all_rosters(context) if not but or one.address != but.address]
    nearest = [one for one in others if one.address.pack == others[0].address.pack]
    needs_detachment = ruleset_of(context).mustering.detachment
    suited = [one for one in nearest if bool(one.detachment) == needs_detachment]
    return suited if len(suited) > 1 else nearest


def name_of(document: Document, context: Context) -> str:
    """Its id, or its full name where the id means another document or several."""
    with suppress(ContentError):
        if context.get(document.address.id, type(document)).address == document.address:
            return document.address.id
    return str(document.address)


def _named(name: str, context: Context) -> Roster:
    roster = context.find(name.lower(), Roster)
    if roster is None:
        hint = suggest(name, (str(one.id) for one in all_rosters(context)))
        raise WrongRequest(f"there is no roster `{name}`{f'; {hint}' if hint else ''}")
    return roster
