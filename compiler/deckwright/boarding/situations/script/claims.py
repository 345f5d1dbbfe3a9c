"""Compares what a step claims with the battle."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from deckwright.boarding.documents.characteristics import CoreAbility
from deckwright.boarding.documents.script import Claims, OddsClaim
from deckwright.boarding.engine.abilities import has_ability
from deckwright.boarding.engine.attacks import attack_odds
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.errors import Undecided
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.vocabulary.names import ABILITIES, BANNED_ABILITIES, STATUSES
from deckwright.core.diagnostics import suggest
from deckwright.core.located import Span


class Finding(NamedTuple):
    """One claim: what it is about, what the author says, and what is so."""

    topic: str
    about: tuple[Any, ...]
    span: Span
    claimed: object
    answer: object

    @property
    def is_true(self) -> bool:
        return self.claimed == self.answer


def findings(claims: Claims, battle: Battle) -> Iterator[Finding]:
    """Raises `Undecided` for a name that stands for nothing."""
    clock = {
        "round": battle.round,
        "turn": battle.active or "nobody",
        "phase": battle.phase,
        "winner": battle.winner or "nobody",
    }
    for topic, answer in clock.items():
        if getattr(claims, topic) is not None:
            yield Finding(topic, (), claims.at(topic), getattr(claims, topic), answer)
    for topic, count, given in (("cp", battle.cp, claims.cp), ("vp", battle.vp, claims.vp)):
        for side, claimed in given.items():
            yield Finding(topic, (side,), claims.at(topic, side), claimed, count(side))
    for name, holder in claims.control.items():
        marker = battle.feature(name, "marker")
        answer = battle.controller(marker) or "nobody"
        yield Finding("control", (marker,), claims.at("control", name), holder, answer)
    for topic, places in (("open", claims.open), ("closed", claims.closed)):
        for index, place in enumerate(places):
            door = battle.feature(place, "hatchway", "wall")
            state = "open" if battle.has_state(door, "open") else "closed"
            yield Finding("hatchway", (door,), claims.at(topic, index), topic, state)
    for unit, wounds in claims.wounds.items():
        left = battle.unit(unit).wounds_left
        yield Finding("wounds", (battle.unit(unit),), claims.at("wounds", unit), wounds, left)
    yield from _states(claims, battle)
    yield from _abilities(claims, battle)
    for claim in claims.odds:
        yield from _odds(claim, battle)


def _states(claims: Claims, battle: Battle) -> Iterator[Finding]:
    for wanted, given in ((True, claims.is_), (False, claims.is_not)):
        for name, states in given.items():
            thing = _thing(name, battle)
            type_ = "unit" if isinstance(thing, BattleUnit) else thing and thing.type
            known = (*STATUSES.get(type_, ()), *battle.kit.states)
            for state in states:
                if state not in known:
                    raise Undecided(f"`{name}` cannot be `{state}`", suggest(state, known))
                answer = _said(state, battle.has_state(thing, state))
                yield Finding(
                    "state", (thing, state, wanted), state.span, _said(state, wanted), answer
                )


def _abilities(claims: Claims, battle: Battle) -> Iterator[Finding]:
    known = {*ABILITIES, *BANNED_ABILITIES, *CoreAbility.plain, *CoreAbility.with_figure}
    known.update(key for unit in battle.units.values() for key in unit.sheet.leader_abilities)
    for wanted, given in ((True, claims.has), (False, claims.lacks)):
        for name, abilities in given.items():
            unit = battle.unit(name)
            for ability in abilities:
                if ability not in known:
                    raise Undecided(f"there is no ability `{ability}`", suggest(ability, known))
                answer = _said(ability, has_ability(battle, unit, ability))
                about = unit, ability, wanted
                yield Finding("ability", about, ability.span, _said(ability, wanted), answer)


def _odds(claim: OddsClaim, battle: Battle) -> Iterator[Finding]:
    odds = attack_odds(
        battle, claim.attacker, claim.target, claim.weapon, overwatch=claim.overwatch
    )
    about = claim.attacker, claim.target
    for topic in ("hit", "wound", "unsaved", "damage"):
        if claimed := getattr(claim, topic):
            yield Finding(topic, about, claim.at(topic), _fraction(claimed), getattr(odds, topic))
    if claim.cover is not None:
        yield Finding("cover", about, claim.at("cover"), claim.cover, odds.target.cover)


def _thing(name: str, battle: Battle) -> Any:
    if name == "battlefield":
        return None
    try:
        return battle.unit(name)
    except Undecided:
        if name.lower() in battle.table.named:
            return battle.feature(name)
        known = (*battle.units, *battle.table.named, "battlefield")
        raise Undecided(f"there is no unit or place `{name[:80]}`", suggest(name, known)) from None


def _said(word: str, holds: bool) -> str:
    return str(word) if holds else f"not {word}"


def _fraction(text: str) -> Fraction:
    top, _, bottom = text.replace(" ", "").partition("/")
    parts = [top, bottom or "1"]
    if not all(part.isascii() and part.isdigit() and len(part) < 30 for part in parts) or not int(
        parts[1]
    ):
        raise Undecided(f"`{text[:40]}` is not a fraction", "write it like `2/3`")
    return Fraction(int(parts[0]), int(parts[1]))


def as_typed(value: object) -> str:
    """A claim's value as an author writes it."""
    if isinstance(value, bool):
        return str(value).lower()
    return str(value)
