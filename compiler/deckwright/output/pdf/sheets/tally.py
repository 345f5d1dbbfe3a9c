"""A score sheet on paper: a box for each way to score in each round, and a track for the total."""

import math
from collections.abc import Iterator, Sequence

from deckwright.core.blocks import Tally, TallyLine
from deckwright.core.rich import Rich, joined, rich, styled
from deckwright.core.words import Words
from deckwright.output.pdf.sheets.prose import Prose
from deckwright.output.pdf.sheets.tables import Cell, grid_data
from deckwright.output.pdf.typesetter import Data

_BOX, _NARROWEST_BOX, _LEAST_TEXT = 8.0, 5.0, 62.0  # in millimetres
_SCALE = 0.88
_SLIP_SHARES = (0.1, 0.1, 0.2)  # of its width: the table or round, a score, and the result
_TO_WRITE_IN = 2.0  # the height of the slip's blanks, in ems
_END = 0  # stands for the end of the game among the rounds' numbers

Sides = Sequence[tuple[str, Rich]]


def tally_data(tally: Tally, width: float, prose: Prose) -> Iterator[Data]:
    """The sides share one table where there is room for it."""
    rounds = list(range(1, tally.rounds + 1)) + [_END] * any(not one.rounds for one in tally.lines)
    rounds = rounds or [_END]
    is_wide = width - _LEAST_TEXT >= len(tally.sides) * len(rounds) * _BOX
    for sides in [tally.sides] if is_wide else [[side] for side in tally.sides]:
        boxes = len(sides) * len(rounds)
        box = min(_BOX, 0.6 * width / max(1, boxes))
        header, rows = _Form(tally, sides, rounds, prose.setter.words).cells()
        widths = [width - boxes * box, *[box] * boxes]
        yield grid_data(
            header, rows, widths, prose, _SCALE if box > _NARROWEST_BOX else 0.7, ruled=True
        )
    if track := _track(tally, width, prose):
        yield track
    if tally.has_slip:
        yield _slip(tally, width, prose)


class _Form:
    def __init__(self, tally: Tally, sides: Sides, rounds: list[int], words: Words) -> None:
        self._tally, self._sides, self._rounds, self._words = tally, sides, rounds, words

    def cells(self) -> tuple[list[list[Cell]], list[list[Cell]]]:
        tally, span = self._tally, len(self._rounds)
        names = [Cell(styled(name, bold=True), "centre", span) for _, name in self._sides]
        rounds = [
            Cell(self._say("round", number=number) if number else self._say("end"), "centre")
            for number in self._rounds
        ]
        header = [[Cell(styled(tally.unit, bold=True)), *names], [Cell(), *rounds * len(names)]]
        rows = [self._line(line) for line in tally.lines]
        if any(tally.start):
            starts = dict(zip((side for side, _ in tally.sides), tally.start, strict=False))
            given = [
                Cell(rich(str(starts.get(side, 0))), "centre", span) for side, _ in self._sides
            ]
            rows.insert(0, [Cell(self._say("start")), *given])
        cap = self._cap(tally.cap) if tally.cap is not None else ()
        total = _with_notes(styled(self._say("total"), bold=True), [cap])
        rows.append([Cell(total), *[Cell()] * (span * len(names))])
        for counter in tally.counters:
            name = styled(counter.name, bold=True)
            text = self._say("counter", name=name, start=counter.start, gain=counter.each_round)
            boxes = [Cell(shaded=number == _END) for number in self._rounds]
            rows.append([Cell(text), *boxes * len(names)])
        return [_divided(row, span) for row in header], [_divided(row, span) for row in rows]

    def _line(self, line: TallyLine) -> list[Cell]:
        worth = rich("+" * (line.points >= 0) + self._words.number(line.points))
        notes = [
            self._say("times", count=line.most) if line.most and line.most > 1 else (),
            self._cap(line.cap) if line.cap is not None else (),
            self._say("taken") if line.taken_from_other else (),
            self._say("one-of") if line.group and line.most == 1 else (),
            self._say("uncapped") if self._tally.cap is not None and not line.capped else (),
        ]
        text = _with_notes(joined((styled(worth, bold=True), line.text), "\xa0 "), notes)
        boxes = [
            Cell(shaded=side not in line.sides or number not in (line.rounds or (_END,)))
            for side, _ in self._sides
            for number in self._rounds
        ]
        return [Cell(text), *boxes]

    def _cap(self, cap: int) -> Rich:
        return self._say("cap", cap=cap, unit=self._tally.unit)

    def _say(self, key: str, **arguments: object) -> Rich:
        return self._words.say(f"print.tally.{key}", **arguments)


def _divided(row: list[Cell], rounds: int) -> list[Cell]:
    """With a heavy rule where each side's boxes start."""
    text, *boxes = row
    return [text] + [
        box._replace(divides=index * box.span % rounds == 0) for index, box in enumerate(boxes)
    ]


def _with_notes(text: Rich, notes: Sequence[Rich]) -> Rich:
    said = joined(notes, ", ")
    return (*text, *styled((*rich(" ("), *said, *rich(")")), italic=True)) if said else text


def _slip(tally: Tally, width: float, prose: Prose) -> Data:
    """One row to fill in, under its labels."""

    def label(key: str, **arguments: object) -> Cell:
        return Cell(styled(prose.setter.words.say(f"print.game.{key}", **arguments), bold=True))

    number, score, result = (share * width for share in _SLIP_SHARES)
    name = (width - 2 * number - result) / len(tally.sides) - score
    columns = [(label(key), Cell(blank_for=key), number) for key in ("table", "round")]
    for _, side in tally.sides:
        columns.append((label("player", side=side), Cell(divides=True), name))
        columns.append((label("score", unit=tally.unit), Cell(), score))
    columns.append((label("result"), Cell(divides=True), result))
    labels, blanks, widths = zip(*columns, strict=True)
    return grid_data([labels], [blanks], widths, prose, 0.8, ruled=True, blank=_TO_WRITE_IN)


def _track(tally: Tally, width: float, prose: Prose) -> Data | None:
    """Numbers to cross off, if every possible total has room."""
    step = math.gcd(*(line.points for line in tally.lines), *tally.start)
    if not step or not tally.cap:
        return None
    top = tally.cap + sum(one.points for one in tally.lines if not one.capped and one.points > 0)
    totals, name = range(0, top + 1, step), 24.0
    box = (width - name) / len(totals)
    if box < 7.0:
        return None
    rows = [
        [Cell(styled(side, bold=True)), *(Cell(rich(str(total)), "centre") for total in totals)]
        for _, side in tally.sides
    ]
    return grid_data([], rows, [name, *[box] * len(totals)], prose, 0.8, ruled=True)
