"""The edits that turn a layout's text from one deck into another.

What did not change stays as it is written. What is new goes on the plan if there is room for it
there, and is else given by its coordinates.
"""

from collections.abc import Iterable, Iterator, Mapping
from string import ascii_lowercase
from typing import Any

from deckwright.boarding.board.grid import Point
from deckwright.boarding.board.plans import halves
from deckwright.boarding.board.plans.canvas import Deck
from deckwright.boarding.board.plans.canvas_marks import Marks
from deckwright.boarding.board.plans.plan_text import read_text
from deckwright.boarding.documents.layout import Area, Layout, Spot
from deckwright.core.edits import Edit, Remove, Set
from deckwright.core.fields import Id

_GONE = object()


def edits_between(layout: Layout, old: Deck, new: Deck) -> list[Edit]:
    """For a deck that was drawn on."""
    assert layout.plan is not None
    text = read_text(layout.plan, layout.key_at("plan"))
    return list(_Writer(layout, old, new, Marks(text.across, text.down, text)).edits())


def edits_to_restate(layout: Layout, deck: Deck) -> list[Edit]:
    """For a deck with other boards or another symmetry, or one that was a list of pieces."""
    grid = deck.grid
    drawn = (deck.is_half_drawn and halves.first_half(grid)) or (grid.across, grid.down)
    edits = list(_Writer(layout, Deck(grid), deck, Marks(*drawn)).edits())
    boards: dict[str, Any] = {"apart": True} if grid.apart else {}
    if deck.symmetry and (grid.across, grid.down) != (1, 2):
        boards |= {"across": grid.across, "down": grid.down}
    edits += [] if deck.pins else [Remove(("pinned",))]
    return [*edits, Remove(("pieces",)), _set_or_remove("boards", boards)]


class _Writer:
    def __init__(self, layout: Layout, old: Deck, new: Deck, marks: Marks) -> None:
        self._layout, self._old, self._new, self._marks = layout, old, new, marks
        self._walled = {vertex for edge in new.walls for vertex in edge.ends}

    def edits(self) -> Iterator[Edit]:
        self._draw_walls()
        others = [*self._wall_ends(), *self._regions(), *self._markers(), *self._named_edges()]
        yield Set(("plan",), self._marks.text())
        yield from (*others, *self._pins(), *self._symmetry())

    def _draw_walls(self) -> None:
        old, new = self._old, self._new
        changed = [edge for edge in _differing(old.walls, new.walls) if self._is_drawn(edge.middle)]
        for edge in changed:
            self._marks.set_edge(edge, new.walls.get(edge))
        touched = {vertex for edge in changed for vertex in edge.ends}
        for vertex in filter(self._is_drawn, touched | (old.wall_ends ^ new.wall_ends)):
            is_end = vertex in new.wall_ends and vertex not in self._layout.wall_ends
            self._marks.set_vertex(
                vertex, "x" if is_end else "+" if vertex in self._walled else "."
            )

    def _wall_ends(self) -> Iterator[Edit]:
        listed = self._layout.wall_ends
        kept = [at for at in listed if at in self._new.wall_ends and self._is_drawn(at)]
        if len(kept) < len(listed):
            yield _set_or_remove("wall_ends", kept)

    def _pins(self) -> Iterator[Edit]:
        new = self._new
        if self._old.pins != new.pins:
            # A pin holds its twin too, so one of each pair is enough.
            firsts = {min(pin, new.symmetry.edge(pin)) if new.symmetry else pin for pin in new.pins}
            yield _set_or_remove("pinned", [pin.middle for pin in sorted(firsts)])

    def _regions(self) -> Iterator[Edit]:
        old, new, given = self._old.regions, self._new.regions, self._layout.regions
        listed = {str(name) for name, area in given.items() if area.zones or area.start}
        places: dict[str, Any] = {name: _GONE for name in given if name not in new}
        for name in _differing(old, new):
            pair = {name, self._new.twins.get(name) or self._old.twins.get(name, name)}
            is_lettered = pair <= set(ascii_lowercase) and not pair & listed
            zones = new.get(name, frozenset())
            lettered = zones if is_lettered else frozenset()
            for x, y in sorted(old.get(name, frozenset()) ^ lettered):
                if name in set(ascii_lowercase) and self._is_drawn((x + 0.5, y + 0.5)):
                    self._marks.set_letter(name, (x, y), (x, y) in lettered)
            if zones and not is_lettered and name in (pair & listed or {min(pair)}):
                places[name] = sorted(zones, key=lambda zone: zone[::-1])
        yield from _placed("regions", given, places, "zones")

    def _markers(self) -> Iterator[Edit]:
        old, new, given = self._old.markers, self._new.markers, self._layout.markers
        was_drawn = set(self._layout.plan or "")
        overdrawn = [name for name in new if name in was_drawn and name.isdigit()]
        overdrawn = [name for name in overdrawn if not self._marks.has_digit(name)]
        changed = sorted({*_differing(old, new), *overdrawn})
        for name in changed:
            if name.isdigit():
                self._marks.lift_digit(name, self._walled)
        places: dict[str, Any] = {name: _GONE for name in given if name not in new}
        for name in (name for name in changed if name in new):
            twin = self._new.twins.get(name, name)
            follows = twin != name and self._is_drawn(new[twin]) and self._new.is_half_drawn
            places[name] = None
            if follows and (not self._is_drawn(new[name]) or twin < name):
                continue
            if not (self._is_on_the_plan(name) and self._marks.put_digit(name, new[name])):
                places[name] = new[name]
        yield from _placed("markers", given, places, "at")

    def _is_on_the_plan(self, marker: str) -> bool:
        """Not a lone one: the symmetry would give a drawn marker a twin."""
        at, symmetry = self._new.markers[marker], self._new.symmetry
        return symmetry is None or marker in self._new.twins or symmetry.point(at) == at

    def _named_edges(self) -> Iterator[Edit]:
        old, new = self._old.named_edges, self._new.named_edges
        for key, given in (("hatchways", self._layout.hatchways), ("walls", self._layout.walls)):
            here = {
                name: edge.middle
                for name, edge in new.items()
                if (self._new.walls[edge] == "wall") == (key == "walls")
            }
            places: dict[str, Any] = {name: _GONE for name in given if name not in here}
            places |= {name: here[name] for name in _differing(old, new) if name in here}
            yield from _placed(key, given, places, "at")

    def _symmetry(self) -> Iterator[Edit]:
        old, new, declared = self._old, self._new, self._layout.symmetry
        if new.symmetry is None:
            yield Remove(("symmetry",))
            return
        swap = {str(name): str(twin) for name, twin in declared.swap.items()} if declared else {}
        swap = {name: twin for name, twin in swap.items() if new.twins.get(name) == twin}
        changed = {
            *_differing(old.regions, new.regions),
            *_differing(old.named_edges, new.named_edges),
        }
        # A twin that is not declared is numbered afresh at each reading, and only if it is drawn.
        is_unsettled = old.markers != new.markers or any(
            name in (self._layout.plan or "") and not self._marks.has_digit(name)
            for name in new.markers
        )
        for name in sorted(changed | (new.markers.keys() if is_unsettled else set())):
            if name in new.twins and not {name, new.twins[name]} & swap.keys():
                swap[name] = new.twins[name]
        if swap or (declared and declared.swap):
            yield Set(("symmetry",), {"by": new.symmetry.by} | ({"swap": swap} if swap else {}))
        elif declared is None or declared.by != new.symmetry.by:
            yield Set(("symmetry",), new.symmetry.by)

    def _is_drawn(self, point: Point) -> bool:
        return self._new.is_in_drawn_part(point)


def _differing(old: Mapping[Any, Any], new: Mapping[Any, Any]) -> list[Any]:
    return sorted(key for key in old.keys() | new.keys() if old.get(key) != new.get(key))


def _set_or_remove(key: str, value: Iterable[Any]) -> Edit:
    return Set((key,), value) if value else Remove((key,))


def _placed(
    key: str, given: Mapping[Id, Spot | Area], places: Mapping[str, Any], field: str
) -> Iterator[Edit]:
    """Gives things their coordinates, or None where the plan places them. Printed names stay."""
    titled = {str(name) for name, thing in given.items() if thing.name}
    left = set(map(str, given))
    for name, place in places.items():
        if place is _GONE or (place is None and name not in titled):
            left.discard(name)
            yield Remove((key, name))
        elif name not in titled:
            left.add(name)
            yield Set((key, name), place)
        else:
            yield Set((key, name, field), place) if place else Remove((key, name, field))
            yield from (Remove((key, name, corner)) for corner in ("from", "to"))
    if given and not left:
        yield Remove((key,))
