"""One game as a page that a reader steps through: a drawing, and how each frame changes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from deckwright.core.rich import Rich
from deckwright.core.scene import Point, Scene


@dataclass(frozen=True, kw_only=True)
class Frame:
    """The game after one step. Ids are those of the scene's groups, and of the panels' rows."""

    turn: Rich  # the reader can skip to where this changes
    phase: Rich
    lines: Sequence[Rich]
    shown: frozenset[str]  # a group that any frame shows is hidden in the others
    routes: Mapping[str, Sequence[Point]]  # how groups that are drawn about the origin got here
    readings: Mapping[str, Rich]
    focus: Sequence[Point] = ()  # what a close view must take in


@dataclass(frozen=True, kw_only=True)
class Panel:
    """One player's forces. The panel and each of its rows have a reading in every frame."""

    id: str
    name: Rich
    about: Rich
    colour: str
    rows: Mapping[str, tuple[str, Rich]]  # by id: its letter on the map, and its name


@dataclass(frozen=True, kw_only=True)
class ReplayPage:
    language: str
    title: Rich
    notes: Sequence[Rich]
    labels: Mapping[str, Rich]  # of the page's controls, by the names in `CONTROLS`
    scene: Scene
    panels: Sequence[Panel]
    frames: Sequence[Frame]


CONTROLS = ("last-turn", "back", "play", "pause", "next", "next-turn", "zoom", "step", "keys")
