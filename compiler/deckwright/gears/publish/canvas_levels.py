"""A mission's levels in the editor. A point of a stroke is a level and a place in it, from 0."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from deckwright.core.canvas import Canvas, Stroke
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError
from deckwright.core.edits import Edit, EditError, Insert, Move, Place, Remove, Set
from deckwright.core.model import walk
from deckwright.core.rich import plain
from deckwright.core.rules.terms import Term
from deckwright.core.words import Words
from deckwright.gears.documents.fields import levels_named
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.mission import Level, Mission
from deckwright.gears.documents.tile import Tile
from deckwright.gears.publish.canvas_tile import plan_of


@dataclass
class _Row:
    """A level, as each Location with whether it keeps its place."""

    cards: list[tuple[str, bool]]
    locked: bool = False

    @classmethod
    def of(cls, level: Level) -> "_Row":
        shuffled = [str(name) for name in level.locations]
        fixed = {}
        for place, name in sorted(level.fixed.items()):
            if name in shuffled:
                shuffled.remove(name)
                fixed[place - 1] = str(name)
        cards = [(name, False) for name in shuffled]
        for index, kept in fixed.items():
            cards.insert(index, (kept, True))
        return cls(cards, level.locked)

    def written(self) -> dict[str, Any]:
        fields = {
            "locations": [name for name, _ in self.cards],
            "fixed": {at: name for at, (name, fixed) in enumerate(self.cards, 1) if fixed},
            "locked": self.locked,
        }
        return {key: value for key, value in fields.items() if value}


@dataclass(frozen=True)
class LevelsCanvas(Canvas):
    document: Mission
    context: Context

    def picture(self, words: Words) -> Mapping[str, Any]:
        locations = self.context.all("gears/location", Location)
        names = {location.address: self._name_of(location) for location in locations}

        def card(name: str, is_fixed: bool) -> dict[str, Any]:
            found = None
            with suppress(ContentError):
                found = self.context.find(name, Location)
            return {"id": names.get(found.address, name) if found else name, "fixed": is_fixed}

        return {
            "type": "levels",
            "levels": [
                {"cards": [card(*one) for one in row.cards], "locked": row.locked}
                for row in map(_Row.of, self.document.levels)
            ],
            "locations": {names[one.address]: self._face(one, words) for one in locations[::-1]},
        }

    def draw(self, stroke: Stroke) -> Sequence[Edit]:
        rows = list(map(_Row.of, self.document.levels))
        places = [(round(level), round(place)) for level, place in stroke.at]
        if not places or min(map(min, places)) < 0:
            raise EditError("no-such-tool")
        if stroke.tool == "move-level":
            return [Move(("levels", places[0][0]), places[-1][0])]
        try:
            _arrange([*rows, added := _Row([])], stroke, places)
        except IndexError:
            raise EditError("no-such-tool") from None
        if not any(row.cards for row in (*rows, added)):
            raise EditError("last-location")
        return list(self._edits(rows, added))

    def renumber(self, edits: Sequence[Edit]) -> Sequence[Edit]:
        mission = self.document
        numbers = _numbers_after(edits, len(mission.levels))
        changes: list[Edit] = []
        for term in walk(mission, Term):
            for key, number in levels_named(term).items():
                if number in numbers and (path := mission.path_to(term)):
                    changes.append(Set((*path, key), numbers[number]))
        for index, level in enumerate(mission.levels):
            if numbers.keys() & level.after:
                after = [numbers.get(number, number) for number in level.after]
                changes.append(Set(("levels", index, "after"), after))
        return changes

    def answer(self, stroke: Stroke) -> Mapping[str, Any]:
        return {}

    def _edits(self, rows: list[_Row], added: _Row) -> Iterator[Edit]:
        if added.cards:
            yield Insert(("levels", len(rows)), added.written())
        for index, row in reversed(list(enumerate(rows))):
            if not row.cards:
                yield Remove(("levels", index))
            elif row != _Row.of(self.document.levels[index]):
                yield from _rewritten(("levels", index), self.document.levels[index], row.written())

    def _name_of(self, location: Location) -> str:
        """Its id, or `pack:id` where the id alone is another's."""
        with suppress(ContentError):
            if self.context.find(str(location.id), Location) is location:
                return str(location.id)
        return str(location.address)

    def _face(self, location: Location, words: Words) -> dict[str, Any]:
        face: dict[str, Any] = {"name": str(location.id), "pack": location.address.pack}
        with suppress(ContentError):  # `check` reports it, and the card is shown bare
            tile = self.context.get(location.tile, Tile)
            face["name"] = plain(words.title(location)) if location.name else tile.label or tile.id
            face["plan"] = plan_of(tile)
        return face


def _numbers_after(edits: Sequence[Edit], count: int) -> dict[int, int]:
    """Those of the levels whose numbers change.

    One that is removed comes after the last. Then `check` points at whatever still names it, which
    would otherwise pass for the next level's.
    """
    order: list[int | None] = [*range(1, count + 1)]
    for edit in edits:
        match edit:
            case Move(("levels", int(index)), to) if index < len(order):
                order.insert(to, order.pop(index))
            case Remove(("levels", int(index))) if index < len(order):
                del order[index]
            case Insert(("levels", int(index))):
                order.insert(index, None)
    numbers = dict.fromkeys(range(1, count + 1), len(order) + 1)
    numbers |= {old: new for new, old in enumerate(order, 1) if old}
    return {old: new for old, new in numbers.items() if old != new}


def _rewritten(path: Place, level: Level, written: dict[str, Any]) -> Iterator[Edit]:
    """Its other fields, such as the doors that lead to it, are left as they are."""
    if level.at("locations") == level.at():  # it is a bare list
        yield Set(path, written if len(written) > 1 else written["locations"])
        return
    for key in ("locations", "fixed", "locked"):
        yield Set((*path, key), written[key]) if key in written else Remove((*path, key))


def _arrange(rows: list[_Row], stroke: Stroke, places: list[tuple[int, int]]) -> None:
    (level, place), (to_level, to_place) = places[0], places[-1]
    cards = rows[level].cards
    match stroke.tool:
        case "add":
            cards.insert(place, (stroke.name, False))
        case "move":
            rows[to_level].cards.insert(to_place, cards.pop(place))
        case "remove":
            del cards[place]
        case "fix":
            cards[place] = cards[place][0], not cards[place][1]
        case "lock":
            rows[level].locked = not rows[level].locked
        case "remove-level":
            cards.clear()
        case _:
            raise EditError("no-such-tool")
