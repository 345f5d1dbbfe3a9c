"""The organiser's pages: the missions, what to bring, and a form for each round's results."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from deckwright.core.blocks import Block, Heading, PageBreak, Paragraph, Table
from deckwright.core.parts import Entry, Sheet
from deckwright.core.reports import Need, Needs
from deckwright.core.rich import Rich, joined, rich
from deckwright.core.words import Words
from deckwright.pipeline.events.schedule import Game, Schedule, numbers_of

_FIGURE: tuple[Literal["right"]] = ("right",)


class Billed(NamedTuple):
    """A mission on the programme."""

    entry: Entry
    needs: Needs


def plan_sheet(name: str, schedule: Schedule, missions: Sequence[Billed], words: Words) -> Sheet:
    plan = _Plan(schedule, missions, words)
    return Sheet(
        id="event",
        design=missions[0].entry.kind.partition("/")[0],
        title=rich(name) or words.say("print.event.title"),
        subtitle=words.say("print.event.summary", tables=schedule.tables, rounds=schedule.rounds),
        blocks=(*plan.programme(), *plan.to_bring(), PageBreak(), *plan.results()),
    )


class _Plan:
    def __init__(self, schedule: Schedule, missions: Sequence[Billed], words: Words) -> None:
        self._schedule, self._missions, self._words = schedule, missions, words
        self._games = list(schedule.games())
        # A mission that is listed twice has one row and one column.
        self._distinct = list({one.entry.address: one for one in missions}.values())

    def programme(self) -> Iterator[Block]:
        fixed = self._schedule.fixed_tables
        rows = []
        for number, mission in enumerate(self._distinct, 1):
            games = (one for one in self._games if self._entry_of(one) is mission.entry)
            turns = dict.fromkeys(game.table if fixed else game.round for game in games)
            rows.append((rich(str(number)), mission.entry.name, rich(", ".join(map(str, turns)))))
        yield Heading(self._say("missions"), "missions")
        yield Paragraph(self._say("how", fixed=fixed))
        header = (), self._say("mission"), self._say("played", fixed=fixed)
        yield Table(header=header, rows=tuple(rows))
        yield Paragraph(self._say("paper"), "note")

    def to_bring(self) -> Iterator[Block]:
        totals = self._schedule.totals([one.needs for one in self._missions])
        columns = [numbers_of(one.needs) for one in self._distinct]
        groups: dict[Rich, dict[str, Need]] = {}
        for mission in self._distinct:
            for heading, needs in mission.needs.groups.items():
                groups.setdefault(heading, {}).update((one.key, one) for one in needs)
        numbers = [rich(str(number)) for number in range(1, len(columns) + 1)]
        yield Heading(self._say("needs"), "needs")
        notes = dict.fromkeys(one.needs.note for one in self._distinct)
        yield Paragraph(joined([self._say("needs-key"), *notes]))
        for heading, by_key in groups.items():
            rows = tuple(
                (
                    need.name,
                    *(rich(str(column.get(need.key) or "–")) for column in columns),
                    rich(self._words.number(totals[need.key]), bold=True),
                )
                for need in sorted(by_key.values(), key=lambda one: one.rank)
                if totals[need.key]
            )
            if rows:
                header = (heading, *numbers, self._say("in-all"))
                yield Table(header=header, rows=rows, align=("left", *_FIGURE * len(header[1:])))

    def results(self) -> Iterator[Block]:
        for round_, games in groupby(self._games, lambda game: game.round):
            by_form: dict[Table, list[Game]] = {}
            for game in games:
                by_form.setdefault(self._missions[game.mission].needs.results, []).append(game)
            yield Heading(self._say("round", round=round_), f"round-{round_}")
            yield from (self._form(asked, some) for asked, some in by_form.items())

    def _form(self, asked: Table, games: Sequence[Game]) -> Table:
        blanks = ((),) * len(asked.header)
        rows = ((rich(str(game.table)), self._entry_of(game).name, *blanks) for game in games)
        header = (self._words.say("print.game.table"), self._say("mission"), *asked.header)
        align = ("centre", "left", *asked.align)
        return Table(header=header, rows=tuple(rows), align=align, fill_in=True)

    def _entry_of(self, game: Game) -> Entry:
        return self._missions[game.mission].entry

    def _say(self, key: str, **arguments: object) -> Rich:
        return self._words.say(f"print.event.{key}", **arguments)
