"""Every rule that a battle has, whether the referee can run it or not."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from deckwright.boarding.documents.cards import RuleCard
from deckwright.boarding.documents.mission import SIDES
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.forces import Muster
from deckwright.boarding.engine.kit import Kit, by_shortest_name
from deckwright.boarding.engine.state import State
from deckwright.boarding.engine.stratagems import why_not_for
from deckwright.core.located import Span
from deckwright.core.model import Document
from deckwright.core.text import Text


class Written(NamedTuple):
    """One rule. Its `kind` and `id` are those of its source in a battle's log."""

    kind: str
    id: str
    name: Text | None
    document: Document
    span: Span
    is_played: bool  # if not, it is text only

    @property
    def source(self) -> tuple[str, str]:
        return self.kind, self.id


def rules_of(kits: Iterable[Kit]) -> list[Written]:
    """Each once, the mission's first. One that neither side can have is not among them."""
    every = [rule for kit in kits for rule in _rules(kit)]
    once = {(rule.source, rule.span, rule.is_played): rule for rule in every}
    return sorted(once.values(), key=lambda rule: rule.document.kind != "boarding/mission")


def _rules(kit: Kit) -> Iterator[Written]:
    yield from _mission_rules(kit)
    yield from _cards(kit)
    for side in SIDES:
        if detachment := kit.detachment_of(side):
            for key, rule in detachment.rules.items():
                yield Written("detachment", key, rule.name, detachment, key.span, rule.has_data)
    for muster in kit.musters:
        yield from _unit_rules(muster)


def _mission_rules(kit: Kit) -> Iterator[Written]:
    if (mission := kit.mission) is None:
        return
    for index, rule in enumerate(mission.rules):
        if rule.side != "underdog" or kit.underdog:
            yield Written("mission", str(index), rule.name, mission, rule.at(), rule.has_data)
    for index, score in enumerate(mission.scoring):
        if not score.has_data:
            yield Written("scoring", str(index), score.name, mission, score.at(), is_played=False)


def _cards(kit: Kit) -> Iterator[Written]:
    battle = Battle(kit, State.at_start(kit))
    playable = {card.address for card in kit.playable_manoeuvres.values()}
    decks: dict[str, Iterable[RuleCard]] = {
        "stratagem": by_shortest_name(kit.stratagems).values(),
        "manoeuvre": by_shortest_name(kit.manoeuvres).values(),
        "enhancement": (one.enhancement for one in kit.musters if one.enhancement),
    }
    for kind, cards in decks.items():
        for card in cards:
            if not all(why_not_for(battle, card, side) for side in SIDES):
                is_played = card.has_data or card.address in playable
                yield Written(kind, card.id, card.name, card, card.at("id"), is_played)


def _unit_rules(muster: Muster) -> Iterator[Written]:
    sheet = muster.sheet
    carried = {key for model in muster.models for key in model.fighter.carries}
    gear = {key: rule for key, rule in sheet.wargear.items() if key in carried}
    for key, rule in (*sheet.abilities.items(), *gear.items(), *sheet.leader_abilities.items()):
        yield Written("ability", key, rule.name, sheet, rule.at(), rule.has_data)
    for arms in muster.arms.values():
        for arm in arms.values():
            for text in arm.weapon.other_abilities:
                yield Written("weapon", arm.name, text, sheet, arm.weapon.at(), is_played=False)
