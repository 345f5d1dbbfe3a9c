"""One battle, step by step, with how it stood before and after each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, product
from string import ascii_uppercase

from deckwright.boarding.bots.play import play
from deckwright.boarding.bots.record import Played, Record
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.engine import log
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.kit import Kit
from deckwright.boarding.engine.state import State

END_OF_TURN = "end-of-turn"  # told as a phase, since much is scored then


@dataclass(frozen=True)
class Moment:
    """A step; or, since the end of a phase runs on into the next, the part of one in a phase."""

    step: Played | None  # None as a phase begins
    round: int
    active: Side | None
    phase: str
    entries: Sequence[log.Entry]
    before: Battle
    after: Battle  # the whole step, so a phase that begins in it has changed nothing more


def watched(kit: Kit, seed: int, bots: Sequence[str]) -> tuple[Record, list[Moment]]:
    battles = [Battle(kit, State.at_start(kit))]
    record = play(kit, seed, bots, lambda battle: battles.append(battle.copy()))
    steps = zip(record.steps, battles, battles[1:], strict=False)
    return record, [moment for step in steps for moment in _moments(*step)]


def _moments(step: Played, before: Battle, after: Battle) -> Iterator[Moment]:
    entries = after.state.log[len(before.state.log) :]
    starts = [n for n, entry in enumerate(entries) if isinstance(entry, log.PhaseBegan)]
    ends = [*starts, len(entries)]
    phase = END_OF_TURN if before.phase == "fight" and step.side is None else before.phase
    yield Moment(step, before.round, before.active, phase, entries[: ends[0]], before, after)
    for start, end in zip(starts, ends[1:], strict=True):
        began = entries[start]
        assert isinstance(began, log.PhaseBegan)
        clock = began.round, began.side, began.phase
        yield Moment(None, *clock, entries[start + 1 : end], after, after)


def letters_of(kit: Kit) -> dict[str, str]:
    """What each unit goes by on the map and in the story. Numbers are the markers'."""
    letters = ("".join(one) for size in count(1) for one in product(ascii_uppercase, repeat=size))
    return {muster.id: next(letters) for muster in kit.musters}
