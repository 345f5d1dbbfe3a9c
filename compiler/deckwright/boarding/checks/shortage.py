"""Says what the box lacks for a layout, and what would mend that."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import ceil

from deckwright.boarding.board import codes
from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.build import walls_of
from deckwright.boarding.board.fitting.assembly import choose_pieces
from deckwright.boarding.board.fitting.solver import TooHard
from deckwright.boarding.board.grid import written
from deckwright.boarding.board.pieces import PILLAR_HALF, WALL_END, Piece, TerrainKit, bill_of
from deckwright.boarding.board.plans.draft import draft_of
from deckwright.boarding.board.repairs import changes_of, repair_for
from deckwright.boarding.board.terrain_kit import SMALL_PARTS, all_contents, sets_of, terrain_kit_of
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.documents.terrain import MOST_SETS
from deckwright.core.context import Context
from deckwright.core.diagnostics import Code, Diagnostic
from deckwright.core.english import listed
from deckwright.core.located import Span
from deckwright.core.reports import Change
from deckwright.core.rich import plain

_MOST_PLACES = 12  # that a diagnostic points at, beside its own
_MOST_SPELLED_OUT = 16
_MOST_OTHER_PIECES = 3
_MOST_TRIES = 4
_DENSEST = 50  # edges with a wall, on one board
_MOST_WALLS = 200  # of a plan whose repair is worth the wait in a check
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_INSTEAD = {
    "wall": "a plain wall",
    "closed": "a hatchway",
    "nothing": "no wall",
    "wall-end": "a wall end",
}

Place = tuple[Span, str]


def shortages(
    layout: Layout, battlefield: Battlefield, sets: Mapping[str, int], context: Context
) -> Iterator[Diagnostic]:
    """`sets` are those that the battlefield's kit was made from."""
    shortage = _Shortage(layout, battlefield, sets, context)
    if walls := {code: n for code, n in battlefield.missing.items() if code not in SMALL_PARTS}:
        yield shortage.of_walls(walls)
    elif PILLAR_HALF in battlefield.missing:
        # Other walls would take other halves, so these are counted once the walls fit.
        yield shortage.of_pillars()
    if WALL_END in battlefield.missing:
        yield shortage.of_wall_ends(battlefield.missing[WALL_END])


class _Shortage:
    def __init__(
        self, layout: Layout, battlefield: Battlefield, sets: Mapping[str, int], context: Context
    ) -> None:
        self.battlefield = battlefield
        self.sets = sets
        self.context = context
        self.draft = context.derive(draft_of, layout)
        self.form = "layout" if layout.plan is None else "plan"
        self.is_for_fit = self.form == "plan" and sets == sets_of(layout)

    def of_walls(self, lacking: dict[str, int]) -> Diagnostic:
        surplus = [
            (self.draft.span_at(piece.edges[0].middle), f"no {code} is left for this")
            for code, count in lacking.items()
            for piece in self._last(code, count)
        ]
        lack = [f"{_number(count)} more {self._named(code)}" for code, count in lacking.items()]
        return self._at(codes.SHORT_OF_PIECES, self._changed_places() or surplus, lack=listed(lack))

    def of_wall_ends(self, count: int) -> Diagnostic:
        going = [one.span for one in self._changes or () if one.was == "wall-end"]
        spans = going or list(self.draft.sketch.wall_ends.values())[-count:]
        return self._at(
            codes.SHORT_OF_PIECES,
            [(span, "no wall end is left for this") for span in spans],
            lack=f"{_number(count)} more wall end{'s' if count > 1 else ''}",
        )

    def of_pillars(self) -> Diagnostic:
        field = self.battlefield
        bare = field.bare_vertices
        points = [*map(written, bare[:_MOST_SPELLED_OUT])]
        if len(bare) > _MOST_SPELLED_OUT:
            points.append(f"{len(bare) - _MOST_SPELLED_OUT} more")
        places = [(self.draft.span_at(at), "no pillar is left for this") for at in bare]
        return self._at(
            codes.SHORT_OF_PILLARS,
            [*places, *self._changed_places()],
            needed=field.bill[PILLAR_HALF],
            held=field.kit.count(PILLAR_HALF),
            bare=listed(points),
        )

    def _at(self, code: Code, places: Sequence[Place], **arguments: object) -> Diagnostic:
        """At the first place, and pointing to the others."""
        here = places[0][0]
        repair = "; or ".join(filter(None, [self._advice(), self._more_sets]))
        diagnostic = code.at(here, form=self.form, repair=repair, **arguments)
        others: dict[Span, str] = {}
        for span, label in places:
            if span != here and len(others) < _MOST_PLACES:
                others.setdefault(span, label)
        for span, label in sorted(others.items()):
            diagnostic = diagnostic.see_also(span, label)
        return diagnostic

    @cached_property
    def _changes(self) -> list[Change] | None:
        """Empty if other pieces build the same walls. A twin's change is left to the symmetry."""
        if len(self.battlefield.walls) > _MOST_WALLS:
            return None
        try:
            repair = repair_for(self.draft, self.battlefield)
        except TooHard:
            return None
        if repair is None:
            return None
        return [change for change in changes_of(repair, self.draft) if not change.is_twin]

    def _changed_places(self) -> list[Place]:
        return [(change.span, f"{_instead(change)} here") for change in self._changes or ()]

    def _advice(self) -> str:
        changes = self._changes
        if changes is None:
            is_untried = self.is_for_fit and len(self.battlefield.walls) > _MOST_WALLS
            return "`deckwright fit` looks for a change that fits" if is_untried else self._unused()
        if not changes:
            return self._other_pieces()
        if len(changes) > _MOST_SPELLED_OUT:
            shown = ", which `deckwright fit` shows," if self.is_for_fit else ""
            return f"{len(changes)} changes{shown} would fit"
        places: dict[str, list[str]] = {}
        for change in changes:
            places.setdefault(_instead(change), []).append(written(change.at))
        *steps, last = (f"{what} at {listed(where)}" for what, where in places.items())
        advice = f"{', '.join(steps)}, and {last}, would fit" if steps else f"{last} would fit"
        if self.is_for_fit:
            return f"{advice}: `deckwright fit --write` does that"
        return advice if self.form == "plan" else f"with other pieces, {advice}"

    def _other_pieces(self) -> str:
        chosen = self._refitted(self.battlefield.kit) or ()
        placed = {(piece.code, *sorted(piece.edges)) for piece in self.battlefield.pieces}
        others = [
            f"{self._named(piece.code)} from {written(piece.start)} to {written(piece.end)}"
            for piece in chosen
            if (piece.code, *sorted(piece.edges)) not in placed
        ]
        if not others or len(others) > _MOST_OTHER_PIECES:
            return "other pieces can build the same walls: draw them as a `plan`"
        return f"{listed(others)} would build the same walls"

    def _unused(self) -> str:
        spare = Counter(dict(self.battlefield.kit.stock)) - Counter(self.battlefield.bill)
        walls = [
            f"{_number(count)} {self._named(code)}"
            for code, count in spare.items()
            if code not in SMALL_PARTS
        ]
        return f"the box still has {listed(walls)}" if walls else ""

    def _named(self, code: str) -> str:
        piece = all_contents(self.sets, self.context).pieces.get(code)
        if piece is None or piece.name is None:
            return code
        name = plain(self.context.words("en").title(piece))
        return f"{code} ({name[:1].lower()}{name[1:]})"

    @cached_property
    def _more_sets(self) -> str:
        sets = self._enough_sets(self.battlefield.missing)
        counts = ", ".join(f"{name}: {count}" for name, count in sets.items())
        return f"set `terrain: {{{counts}}}`" if sets else "add a set that holds more to `terrain`"

    def _enough_sets(self, lacking: dict[str, int]) -> dict[str, int]:
        """The layout's sets, with as few more of one of them as will do."""
        for name, count in self.sets.items():
            one = terrain_kit_of({name: 1}, self.context)
            if all(map(one.count, lacking)):
                # This many would do with the same pieces; fewer may, with others.
                enough = max(ceil(short / one.count(code)) for code, short in lacking.items())
                fewer = range(1, min(enough, _MOST_TRIES)) if self._is_worth_refitting else ()
                more = next(
                    (n for n in fewer if self._fits({**self.sets, name: count + n})), enough
                )
                return {**self.sets, name: count + more} if count + more <= MOST_SETS else {}
        return {}

    @property
    def _is_worth_refitting(self) -> bool:
        """Not a list of pieces, nor a maze, which is slow to fit."""
        field = self.battlefield
        return self.form == "plan" and len(field.walls) <= _DENSEST * len(field.grid.boards)

    def _fits(self, sets: Mapping[str, int]) -> bool:
        kit = terrain_kit_of(sets, self.context)
        pieces = self._refitted(kit)
        return pieces is not None and not kit.lacks(bill_of(pieces, self.battlefield.wall_ends))

    def _refitted(self, kit: TerrainKit) -> tuple[Piece, ...] | None:
        try:
            return choose_pieces(walls_of(self.draft), kit)
        except TooHard:
            return None

    def _last(self, code: str, count: int) -> list[Piece]:
        return [piece for piece in reversed(self.battlefield.pieces) if piece.code == code][:count]


def _instead(change: Change) -> str:
    return "no wall end" if change.was == "wall-end" else _INSTEAD[change.becomes]


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)
