"""What `tune` may vary in a Boarding mission. Effects are on the Attacker's chances."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from deckwright.boarding.board.grid import Edge, written
from deckwright.boarding.board.plans.canvas_marks import Marks
from deckwright.boarding.board.plans.draft import draft_of
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.documents.mission import SIDES, Mission, Outcome, Score
from deckwright.boarding.vocabulary.touches import GainsCp, own_touches
from deckwright.core.context import Context
from deckwright.core.edits import Edit, Insert, Place, Set
from deckwright.core.located import NOWHERE, Span
from deckwright.core.model import Document, walk
from deckwright.core.playtests.tuning import Changes, Knob, Tuning
from deckwright.core.rich import plain
from deckwright.core.rules.terms import Term

_SORTS = {"vp": True, "cp": True, "hatchways": False}
_GAMES = 1200  # a battle takes far longer than a game of Gears
_MOST_CP = 4
_HEAD_STARTS = range(0, 50, 5)
_STATES = ("closed", "open")
# Guesses, in log-odds. The search corrects them from its first battles.
_A_VP = 0.06
_TIMES_SCORED = 2
_A_CP = 0.06
_SIGNS: dict[str | None, int] = {"attacker": 1, "defender": -1}


def tuning_of(mission: Mission, context: Context) -> Tuning:
    knobs = _Knobs(mission, context)
    return Tuning(knobs=knobs.all, edits=knobs.edits, sorts=_SORTS, target=0.5, games=_GAMES)


class _Knobs:
    def __init__(self, mission: Mission, context: Context) -> None:
        self._mission, self._context = mission, context
        self._layout = context.get(mission.layout, Layout)
        self._edit: dict[Knob, Callable[[Any], Edit]] = dict((*self._vp(), *self._cp()))
        if mission.symmetric:  # which it must stay
            self._edit = {knob: edit for knob, edit in self._edit.items() if not knob.effect}
        is_the_authors = self._layout.address.pack == mission.address.pack
        self._edges = dict(self._drawn_hatchways() if is_the_authors else ())
        self._pieces = dict(self._listed_hatchways() if is_the_authors else ())
        self.all = [*self._edit, *self._edges, *self._pieces]

    def edits(self, changes: Changes) -> Iterator[tuple[Document, Edit]]:
        """In the order of the knobs: a new rule comes last, since it may move the others."""
        for knob, edit in self._edit.items():
            if knob in changes:
                yield self._mission, edit(changes[knob])
        for knob, path in self._pieces.items():
            if knob in changes:
                yield self._layout, Set(path, changes[knob] == "open")
        drawn = [knob for knob in self._edges if knob in changes]
        if drawn and (text := self._context.derive(draft_of, self._layout).text):
            marks = Marks(text.across, text.down, text)
            for knob in drawn:
                for edge in self._edges[knob]:
                    marks.set_edge(edge, changes[knob])
            yield self._layout, Set(("plan",), marks.text())

    def _vp(self) -> Iterator[tuple[Knob, Callable[[Any], Edit]]]:
        mission, words = self._mission, self._context.words("en")
        for number, score in enumerate(mission.scoring, 1):
            line = f"“{plain(words.text(score.name))}”" if score.name else f"scoring line {number}"
            rows: list[tuple[Score | Outcome, str]] = [(score, line)]
            rows += ((row, f"row {n} of {line}") for n, row in enumerate(score.outcomes, 1))
            for row, name in rows:
                if row.vp and (path := mission.path_to(row)) is not None:
                    step = 5 if row.vp >= 15 else 1
                    # Above the line's `most`, more would change nothing.
                    highest = min(3 * row.vp, max(score.most or 1000, row.vp), 1000)
                    knob = Knob(
                        name=f"VP for {name}",
                        sort="vp",
                        span=row.at("vp"),
                        values=range(row.vp % step or step, highest + 1, step),
                        current=row.vp,
                        effect=_SIGNS.get(score.to, 0) * _A_VP * _TIMES_SCORED * step,
                        cost=0.5 if score.to else 4,
                        own_words="text" if score.text else "",
                    )
                    yield knob, partial(Set, (*path, "vp"))
        for side in SIDES:
            current = mission.starting_vp.get(side, 0)
            knob = Knob(
                name=f"the {side.title()}'s starting VP",
                sort="vp",
                span=mission.at("starting_vp", side) if side in mission.starting_vp else NOWHERE,
                values=sorted({current, *_HEAD_STARTS}),
                current=current,
                effect=_SIGNS[side] * _A_VP * _HEAD_STARTS.step,
                cost=1 if current else 3,
            )
            yield knob, partial(Set, ("starting_vp", side))

    def _cp(self) -> Iterator[tuple[Knob, Callable[[Any], Edit]]]:
        mission = self._mission
        for number, rule in enumerate(mission.rules, 1):
            steps = (step for step in walk(rule, Term) if step.verb() == "cp")
            for step, gain in (
                (one, touch) for one in steps for touch in own_touches([one], GainsCp)
            ):
                if gain.cp > 0 and (path := mission.path_to(step)) is not None:
                    side = rule.side if gain.side == "you" else str(gain.side)
                    knob = Knob(
                        name=f"CP from special rule {number}",
                        sort="cp",
                        span=step.at("cp"),
                        values=range(1, max(_MOST_CP, gain.cp) + 1),
                        current=gain.cp,
                        effect=_SIGNS.get(side, 0) * _A_CP,
                        cost=1 if side in SIDES else 4,
                        own_words="text" if rule.text else "",
                    )
                    yield knob, partial(Set, (*path, "cp"))
        for side in SIDES:
            knob = Knob(
                name=f"the {side.title()}'s extra CP at the start (a new rule)",
                sort="cp",
                span=NOWHERE,
                values=range(_MOST_CP + 1),
                current=0,
                effect=_SIGNS[side] * _A_CP,
                cost=4,
            )
            yield knob, partial(_starting_cp, ("rules", len(mission.rules)), side)

    def _drawn_hatchways(self) -> Iterator[tuple[Knob, set[Edge]]]:
        """Under a symmetry, a hatchway and its twin are one knob."""
        draft = self._context.derive(draft_of, self._layout)
        for edge, (stretch, _) in draft.sketch.walls.items() if draft.text else ():
            pair = {edge, draft.symmetry.edge(edge) if draft.symmetry else edge}
            drawn = {one for one in pair if not draft.is_twin(one.middle)}
            if stretch != "wall" and edge == min(drawn):
                name = f"the hatchway at {written(edge.middle)}{' and its twin' * (len(pair) - 1)}"
                yield _hatchway(name, self._layout.key_at("plan"), stretch), drawn

    def _listed_hatchways(self) -> Iterator[tuple[Knob, Place]]:
        draft = self._context.derive(draft_of, self._layout)
        hinged = {piece.start for piece in draft.sketch.pieces if piece.hatchways}
        for piece in self._layout.pieces or ():
            if piece.start in hinged and (path := self._layout.path_to(piece)) is not None:
                name = f"the hatchway of the {piece.code.upper()} at {written(piece.start)}"
                yield _hatchway(name, piece.at(), _STATES[piece.open]), (*path, "open")


def _hatchway(name: str, span: Span, current: str) -> Knob:
    return Knob(name=name, sort="hatchways", span=span, values=_STATES, current=current, effect=0)


def _starting_cp(path: Place, side: str, cp: int) -> Edit:
    return Insert(path, {"side": side, "when": "start-of-battle", "do": {"cp": cp}})
