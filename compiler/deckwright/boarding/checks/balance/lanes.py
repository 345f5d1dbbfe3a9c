"""Lines of fire: the longest on the map, and those between the two sides' entry zones."""

from dataclasses import dataclass

import numpy as np

from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.geometry.chords import chords, lines_between
from deckwright.boarding.board.geometry.floor import Floats
from deckwright.boarding.board.geometry.shapes import INCH, length
from deckwright.boarding.board.geometry.space import Space, space_of
from deckwright.boarding.board.grid import Edge, Point, Zone
from deckwright.boarding.checks.balance.ground import Zones, floor_in

MOST_LANES = 4
_ALONG = np.linspace(0.1, 0.9, 5)[:, None]


@dataclass(frozen=True)
class Lane:
    line: tuple[Point, Point]
    doors: tuple[Edge, ...]  # the hatchways on it that have to be opened first

    @property
    def inches(self) -> float:
        return length(self.line) / INCH


@dataclass(frozen=True)
class ZoneSight:
    """Some point of an Attacker's entry zone sees some point of a Defender's."""

    attacker: Zone
    defender: Zone
    lane: Lane


def lines_of_fire(
    battlefield: Battlefield, locked: frozenset[Edge], attacker: Zones, defender: Zones
) -> tuple[tuple[Lane, ...], tuple[ZoneSight, ...]]:
    """With every hatchway open that can be. Zones that see each other at the start say so."""
    firsts, seconds = floor_in(battlefield, attacker), floor_in(battlefield, defender)
    opened = space_of(battlefield, {door.edge for door in battlefield.hatchways} - locked)
    lines = chords(opened.floor, [*firsts, *seconds])
    seen = lines_between(lines, firsts, seconds)
    at_start = space_of(battlefield)
    if seen and at_start is not opened:
        seen |= lines_between(chords(at_start.floor, [*firsts, *seconds]), firsts, seconds)
    sights = tuple(
        ZoneSight(attacker[first], defender[second], _lane(line, opened))
        for (first, second), line in sorted(seen.items())
    )
    longest = _longest(lines, battlefield.grid.sizes.zone)
    return tuple(_lane(line, opened) for line in longest), sights


def _longest(lines: Floats, width: float) -> list[Floats]:
    """The longest lines, but for those that run mostly within `width` of a longer one."""
    lines = lines[np.argsort(-_lengths(lines), kind="stable")]
    kept: list[Floats] = []
    while len(lines) and len(kept) <= MOST_LANES:
        # One more is let in only as the twin of the last, so that a symmetric map shows both.
        if len(kept) == MOST_LANES and _lengths(lines[0]) < _lengths(kept[-1]):
            break
        start, end = lines[0]
        kept.append(lines[0])
        heading = (end - start) / np.hypot(*(end - start))
        points = lines[:, :1] + _ALONG * (lines[:, 1:] - lines[:, :1]) - start
        along = (points * heading).sum(2).clip(0, np.hypot(*(end - start)))
        away = np.hypot(*(points - along[..., None] * heading).transpose(2, 0, 1))
        lines = lines[(away < width).mean(1) < 0.5]
    return kept


def _lengths(lines: Floats) -> Floats:
    return np.asarray(np.linalg.norm(lines[..., 1, :] - lines[..., 0, :], axis=-1).round(3))


def _lane(line: Floats, space: Space) -> Lane:
    (x0, y0), (x1, y1) = line.tolist()
    ends = (x0, y0), (x1, y1)
    return Lane(ends, tuple(door.edge for door in space.crossed(ends) if not door.starts_open))
