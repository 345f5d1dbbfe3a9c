"""Says what the box lacks for a layout, and what would mend that."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import ceil

from deckwright.boarding.board import codes
from deckwright.boarding.board.battlefield import Battlefield
from deckwright.boarding.board.build import walls_of
from deckwright.boarding.board.fitting.assembly import choose_pieces
from deckwright.boarding.board.fitting.repair import Change, smallest_change
from deckwright.boarding.board.fitting.solver import TooHard
from deckwright.boarding.board.grid import Edge, Vertex, written
from deckwright.boarding.board.pieces import PILLAR_HALF, WALL_END, Piece, TerrainKit, bill_of
from deckwright.boarding.board.plans.draft import draft_of
from deckwright.boarding.board.terrain_kit import SMALL_PARTS, terrain_kit_of
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.documents.terrain import MOST_SETS
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.english import listed
from deckwright.core.located import Span

_MOST_CHANGES = 6  # past this many it is another plan
_MOST_TRIES = 4
_DENSEST = 50  # edges with a wall, on one board
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_INSTEAD: dict[Change, str] = {
    "wall": "a plain wall",
    "hatchway": "a hatchway",
    "nothing": "no wall",
}


def shortages(
    layout: Layout, battlefield: Battlefield, sets: Mapping[str, int], context: Context
) -> Iterator[Diagnostic]:
    """`sets` are those that the battlefield's kit was made from."""
    shortage = _Shortage(layout, battlefield, sets, context)
    if walls := {code: n for code, n in battlefield.missing.items() if code not in SMALL_PARTS}:
        yield shortage.of_walls(walls)
    elif PILLAR_HALF in battlefield.missing:
        # Other walls would take other halves, so these are counted once the walls fit.
        yield shortage.of_pillars(battlefield.missing[PILLAR_HALF])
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
        self.whole = layout.key_at("pieces" if layout.plan is None else "plan")
        self.spare = Counter(dict(battlefield.kit.stock)) - Counter(battlefield.bill)

    def of_walls(self, lacking: dict[str, int]) -> Diagnostic:
        changes = self._changes(sum(lacking.values()))
        surplus = [
            piece for code, count in lacking.items() for piece in self._last(code, count, changes)
        ]
        places = [
            (self._span(piece.edges[0]), f"no {piece.code} is left for this") for piece in surplus
        ]
        if changes:
            places = [
                (self._span(edge), f"{_INSTEAD[to]} here") for edge, to in changes.items()
            ] + [
                place
                for piece, place in zip(surplus, places, strict=True)
                if changes.keys().isdisjoint(piece.edges)
            ]
        advice = ", so ".join(filter(None, [self._unused(), self._advice(changes)]))
        diagnostic = codes.SHORT_OF_PIECES.at(
            places[0][0],
            form=self.form,
            lack=listed([f"{_number(count)} more {code}" for code, count in lacking.items()]),
            repair=self._or_more_sets(advice, lacking),
        )
        others = {span: label for span, label in reversed(places) if span != places[0][0]}
        for span, label in sorted(others.items())[: 2 * _MOST_CHANGES]:
            diagnostic = diagnostic.see_also(span, label)
        return diagnostic

    def of_wall_ends(self, count: int) -> Diagnostic:
        spans = list(dict.fromkeys(self.draft.sketch.wall_ends.values()))
        advice = "a pillar can stand here instead"
        if count > 1:
            advice += f", and at {_number(count - 1)} more"
        return codes.SHORT_OF_PIECES.at(
            spans[-1],
            form=self.form,
            lack=f"{_number(count)} more wall end{'s' if count > 1 else ''}",
            repair=self._or_more_sets(advice, {WALL_END: count}),
        )

    def of_pillars(self, count: int) -> Diagnostic:
        ends = self._ends_to_cap(ceil(count / 2))
        if ends:
            advice = f"a spare wall end at {listed(map(written, ends))} would save enough"
        else:
            advice = "long walls and fewer free ends take fewer halves"
        return codes.SHORT_OF_PILLARS.at(
            self.whole,
            form=self.form,
            needed=self.battlefield.bill[PILLAR_HALF],
            held=self.battlefield.kit.count(PILLAR_HALF),
            repair=self._or_more_sets(advice, {PILLAR_HALF: count}),
        )

    def _changes(self, lacking: int) -> dict[Edge, Change] | None:
        """Empty if other pieces build the same walls. A twin's change is left to the symmetry."""
        if lacking > 2 * _MOST_CHANGES:
            return None
        field = self.battlefield
        named = [named.edge for named in (*field.named_hatchways, *field.named_walls)]
        changes = smallest_change(walls_of(self.draft), field.kit, field.grid, named)
        if changes and self.draft.is_half_drawn and field.symmetry:
            changes = {edge: to for edge, to in changes.items() if edge < field.symmetry.edge(edge)}
        return changes if changes is None or len(changes) <= _MOST_CHANGES else None

    def _advice(self, changes: dict[Edge, Change] | None) -> str:
        if changes is None:
            return ""
        if not changes:
            return self._other_pieces()
        places: dict[Change, list[str]] = {}
        for edge, to in changes.items():
            places.setdefault(to, []).append(f"at {written(edge.middle)}")
        if self.form == "plan":
            pointed_at = next(iter(places.values()))
            pointed_at[0] = f"here, {pointed_at[0]},"
        steps = " and ".join(f"{_INSTEAD[to]} {listed(where)}" for to, where in places.items())
        steps = steps.replace(",,", ",")
        return f"{'' if self.form == 'plan' else 'with other pieces, '}{steps} would fit"

    def _other_pieces(self) -> str:
        chosen = self._refitted(self.battlefield.kit) or ()
        placed = {(piece.code, *sorted(piece.edges)) for piece in self.battlefield.pieces}
        others = [
            f"{piece.code} from {written(piece.start)} to {written(piece.end)}"
            for piece in chosen
            if (piece.code, *sorted(piece.edges)) not in placed
        ]
        if not others or len(others) > _MOST_CHANGES // 2:
            return "other pieces can build the same walls: draw them as a `plan`"
        return f"{listed(others)} would build the same walls"

    def _unused(self) -> str:
        spare = {code: count for code, count in self.spare.items() if code not in SMALL_PARTS}
        if not spare:
            return ""
        verb = "is" if sum(spare.values()) == 1 else "are"
        return f"{listed([f'{_number(n)} {code}' for code, n in spare.items()])} {verb} unused"

    def _or_more_sets(self, advice: str, lacking: dict[str, int]) -> str:
        sets = self._enough_sets(lacking)
        counts = ", ".join(f"{name}: {count}" for name, count in sets.items())
        more = f"set `terrain: {{{counts}}}`" if sets else "add a set that holds more to `terrain`"
        return "; or ".join(filter(None, [advice, more]))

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

    def _last(self, code: str, count: int, changes: dict[Edge, Change] | None) -> list[Piece]:
        """The pieces to blame: those that the change would touch, then the last ones."""
        pieces = [piece for piece in reversed(self.battlefield.pieces) if piece.code == code]
        return sorted(pieces, key=lambda piece: set(changes or ()).isdisjoint(piece.edges))[:count]

    def _ends_to_cap(self, count: int) -> list[Vertex]:
        """Free ends whose pillar is all loose halves, if capping `count` of them is possible.

        None is on a board's edge, where the narrower wall end would leave a gap to see through.
        """
        field = self.battlefield
        meeting = Counter(vertex for edge in field.walls for vertex in edge.ends)
        free = [at for at, halves in field.pillars.items() if halves == 2 and meeting[at] == 1]
        ends: list[Vertex] = []
        for vertex in filter(field.grid.is_inner, free):
            if len(ends) < count and vertex not in ends:
                ends += [vertex, field.symmetry.point(vertex)] if field.symmetry else [vertex]
        return ends if count <= len(ends) <= self.spare[WALL_END] else []

    def _span(self, edge: Edge) -> Span:
        return self.draft.sketch.walls[edge][1]


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)
