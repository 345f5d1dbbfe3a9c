"""A layout in the editor, with the mission that gives it its entry zones."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_lowercase
from typing import Any

from deckwright.boarding.board.battlefield import Battlefield, Named
from deckwright.boarding.board.build import build_battlefield
from deckwright.boarding.board.grid import Point
from deckwright.boarding.board.plans.canvas import Deck
from deckwright.boarding.board.plans.canvas_edits import edits_between, edits_to_restate
from deckwright.boarding.board.plans.draft import Draft, draft_of
from deckwright.boarding.board.plans.places import name_places
from deckwright.boarding.board.plans.sketch import Stretch
from deckwright.boarding.board.random_decks.deck import random_layout
from deckwright.boarding.board.symmetry import Turn
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.publish.canvas_readings import arrivals, box_of, ruler
from deckwright.boarding.publish.fit import fit_for
from deckwright.core import limits
from deckwright.core.canvas import Canvas, Stroke
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError
from deckwright.core.edits import Edit, EditError, Remove, Set
from deckwright.core.fields import ID_PATTERN
from deckwright.core.located import Span
from deckwright.core.rich import plain
from deckwright.core.words import Words

_STRETCHES: dict[str, Stretch] = {"wall": "wall", "closed": "closed", "open": "open"}
_TURNS: dict[str, Turn] = {"mirror": "mirror", "half-turn": "half-turn"}
_CENTRAL = "3"  # the marker in the middle of a random deck
_OF_A_MAP = ("boards", "pieces", "wall_ends", "pinned", "markers", "regions", "hatchways", "walls")


def layout_canvas(layout: Layout, context: Context) -> "DeckCanvas":
    missions = context.naming("boarding/mission", Mission, "layout", layout.id)
    users = (one for one in reversed(missions) if context.find(one.layout, Layout) is layout)
    return DeckCanvas(layout, next(users, None), context)


def mission_canvas(mission: Mission, context: Context) -> "DeckCanvas":
    return DeckCanvas(context.get(mission.layout, Layout), mission, context)


@dataclass(frozen=True)
class DeckCanvas(Canvas):
    document: Layout
    mission: Mission | None
    context: Context

    def picture(self, words: Words) -> Mapping[str, Any]:
        deck, grid, symmetry = self._deck(), self._draft.grid, self._draft.symmetry
        built = None
        with suppress(ContentError):  # the map is still drawn on, to mend that
            built = self.context.derive(build_battlefield, self.document)
        corners = {vertex for edge in deck.walls for vertex in edge.ends} - deck.wall_ends
        names = {edge: name for name, edge in deck.named_edges.items()}
        short = {
            edge
            for piece in (built.pieces if built else ())
            if built and piece.code in built.missing
            for edge in piece.edges
        }
        taken = {*deck.regions, *deck.markers, *deck.named_edges, *self._entries}
        return {
            "type": "deck",
            "is_drawn": self.document.plan is not None,
            "has_mission": self.mission is not None,
            "across": grid.across,
            "down": grid.down,
            "sizes": grid.sizes._asdict(),
            "boards": grid.boards,
            "lines": [
                [grid.to_mm((line, line))[axis] for line in range(grid.last[axis] + 1)]
                for axis in (0, 1)
            ],
            "zones": list(map(_centre, grid.zones())),
            "symmetry": symmetry
            and {"by": symmetry.by, "flips": (symmetry.flips_x, symmetry.flips_y)},
            "walls": [
                {"at": edge.middle, "is": stretch, "name": names.get(edge), "short": edge in short}
                for edge, stretch in deck.walls.items()
            ],
            "pillars": list(built.pillars) if built else sorted(corners),
            "bare": built.bare_vertices if built else (),
            "wall_ends": sorted(deck.wall_ends),
            "pins": [edge.middle for edge in sorted(deck.pins)],
            "markers": [self._titled(one, words) | {"at": one.at} for one in self._places.markers],
            "regions": list(self._regions(deck, words)),
            "free_letters": [letter for letter in ascii_lowercase if letter not in taken][:2],
            "box": box_of(built, self.context, words) if built else [],
            "spots": [(*span[1:3], span.end_column, at) for span, at in self._spots(deck)],
        }

    def draw(self, stroke: Stroke) -> Sequence[Edit]:
        layout = self.document
        if stroke.tool == "table":
            return edits_to_restate(layout, self._on_other_table(stroke))
        if stroke.tool == "random" and stroke.name.isdecimal():
            centre = tuple(last / 2 for last in self._draft.grid.last)
            names = [one.name for one in self._places.markers if one.at == centre]
            dealt = random_layout(layout, self.context, int(stroke.name))
            kept = [_with_central_marker(edit, *names[:1]) for edit in dealt]
            return [*kept, *(Remove((key,)) for key in _OF_A_MAP)]
        if stroke.tool == "fit":
            fit = fit_for(layout, self.context)
            if {change.at for change in fit.changes} != set(stroke.at):
                raise EditError("fit-changed")
            return fit.edits
        if layout.plan is None or not stroke.at:
            raise EditError("no-such-tool")
        deck = self._deck()
        _apply(stroke, deck)
        return edits_between(layout, self._deck(), deck)

    def answer(self, stroke: Stroke) -> Mapping[str, Any]:
        if stroke.tool == "fit":
            fit = fit_for(self.document, self.context)
            fields = ("at", "was", "becomes", "is_twin", "opens_a_room")
            changes = [{key: getattr(one, key) for key in fields} for one in fit.changes]
            return {"fits": fit.fits, "changes": changes}
        if stroke.tool == "arrivals" and len(stroke.sizes) == 1 and stroke.sizes[0] >= 1:
            return arrivals(self.mission, self.context, stroke.sizes[0]) if self.mission else {}
        if stroke.tool == "ruler" and len(stroke.at) == len(stroke.sizes) == 2:
            field = self.context.derive(build_battlefield, self.document)
            return ruler(field, stroke.at, stroke.sizes)
        raise EditError("no-such-tool")

    @cached_property
    def _draft(self) -> Draft:
        return self.context.derive(draft_of, self.document)

    @cached_property
    def _places(self) -> Battlefield:
        return name_places(self.document, self._draft)

    @cached_property
    def _entries(self) -> dict[str, str]:
        """The side whose entry zones each region holds."""
        mission = self.mission
        return {
            str(name): side for side in SIDES if mission for name in mission.entry_regions(side)
        }

    @property
    def _entry_twins(self) -> dict[str, str]:
        mission = self.mission
        pairs = zip(
            *(map(str, mission.entry_regions(side)) for side in SIDES if mission), strict=False
        )
        return {name: twin for pair in pairs for name, twin in (pair, pair[::-1])}

    def _deck(self) -> Deck:
        return Deck.of(self._draft, self._places, self.document.pinned)

    def _regions(self, deck: Deck, words: Words) -> Iterator[dict[str, Any]]:
        """Entry zones first, and even if they are yet to be painted."""
        for name in dict.fromkeys([*self._entries, *deck.regions]):
            twins = deck.twins if name in deck.regions else self._entry_twins
            yield self._titled(self._places.named.get(name) or Named(name=name), words) | {
                "zones": list(map(_centre, sorted(deck.regions.get(name, ())))),
                "side": self._entries.get(name),
                "twin": twins.get(name, ""),
            }

    def _titled(self, thing: Named, words: Words) -> dict[str, Any]:
        given = {one.language: one for one in thing.title.versions} if thing.title else {}
        title = thing.name
        with suppress(ContentError):
            title = plain(words.text(thing.title))
        return {
            "name": thing.name,
            "title": title,
            "versions": [
                {"language": code}
                | (
                    {"text": one.source, "gender": one.gender or "", "plural": one.plural or ""}
                    if (one := given.get(code))
                    else {}
                )
                for code in self.context.pack.languages
            ],
        }

    def _spots(self, deck: Deck) -> Iterator[tuple[Span, Point]]:
        """Where things are written, so that a problem can be shown at its place."""
        written = [(marker.span, marker.at) for marker in self._places.markers]
        if self._draft.text:
            corners = {vertex for edge in deck.walls for vertex in edge.ends}
            points = (*(edge.middle for edge in deck.walls), *corners)
            written += ((self._draft.span_at(at), at) for at in points)
        return (spot for spot in sorted(written, key=lambda one: self._draft.is_twin(one[1])))

    def _on_other_table(self, stroke: Stroke) -> Deck:
        sides = range(1, limits.BOARDS_EACH_WAY + 1)
        if len(stroke.sizes) != 2 or not all(size in sides for size in stroke.sizes):
            raise EditError("no-such-tool")
        deck, (across, down) = self._deck(), map(int, stroke.sizes)
        grid = replace(deck.grid, across=across, down=down)
        return deck.rearranged(grid, _TURNS.get(stroke.name), self._entry_twins)


def _apply(stroke: Stroke, deck: Deck) -> None:
    tool, name, points = stroke.tool, stroke.name, stroke.at
    if not all(re.fullmatch(ID_PATTERN, one) for one in (name, stroke.twin) if one):
        raise EditError("bad-id")
    if tool in _STRETCHES:
        deck.build(points, _STRETCHES[tool])
    elif tool == "wall-end":
        deck.toggle_wall_end(points[0])
    elif tool == "pin":
        deck.toggle_pins(points)
    elif tool == "name":
        deck.name_edge(points[0], name, stroke.twin)
    elif tool == "marker":
        deck.place_marker(name, points[0])
    elif tool == "paint" and name:
        deck.paint(name, points, stroke.twin)
    elif tool == "unpaint":
        deck.unpaint(name, points)
    elif tool == "erase" and name:
        deck.remove_marker(name)
    elif tool == "erase":
        deck.erase(points)
    else:
        raise EditError("no-such-tool")


def _with_central_marker(edit: Edit, name: str = _CENTRAL) -> Edit:
    """A mission's rules may name the marker in the middle, so a random deck leaves it its digit."""
    if not isinstance(edit, Set) or name not in set("123456789"):
        return edit
    exchange = str.maketrans(name + _CENTRAL, _CENTRAL + name)
    if isinstance(edit.value, str):
        return Set(edit.path, edit.value.translate(exchange))
    pairs = (map(str, pair) for pair in edit.value["swap"].items())
    swap = {first.translate(exchange): second.translate(exchange) for first, second in pairs}
    return Set(edit.path, edit.value | {"swap": swap})


def _centre(zone: tuple[int, int]) -> Point:
    return zone[0] + 0.5, zone[1] + 0.5
