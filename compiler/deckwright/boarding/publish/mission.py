"""A mission's map, its two sheets and its page."""

from collections.abc import Iterator

from deckwright.boarding.checks.balance.report import report_of
from deckwright.boarding.documents.layout import Layout
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.drawing.balance import overlays
from deckwright.boarding.drawing.legend import legend_scene, poster
from deckwright.boarding.drawing.map import draw_map, with_overlays
from deckwright.boarding.publish import mission_wording as wording
from deckwright.boarding.publish.balance import balance_blocks
from deckwright.boarding.publish.mission_map import battlefield_of, mission_options
from deckwright.boarding.publish.score_sheet import tally_of
from deckwright.boarding.publish.set_up import (
    bill_components,
    checklist,
    set_up_sheet,
    what_it_takes,
)
from deckwright.boarding.publish.terrain import bill_table
from deckwright.core.blocks import (
    Block,
    Cards,
    Columns,
    Definitions,
    Figure,
    Heading,
    PageBreak,
    Paragraph,
    Table,
)
from deckwright.core.context import Context
from deckwright.core.parts import Page, Part, Sheet
from deckwright.core.rich import plain
from deckwright.core.words import Words

_LINE = 55  # characters in a line of one column


def publish_mission(mission: Mission, context: Context, words: Words) -> Iterator[Part]:
    publisher = _Publisher(mission, context, words)
    yield publisher.figure()
    yield publisher.sheet()
    yield set_up_sheet(mission, publisher.drawn, publisher.layout, context, words)
    yield publisher.page()


class _Publisher:
    def __init__(self, mission: Mission, context: Context, words: Words) -> None:
        self.mission, self.context, self.words = mission, context, words
        self.title = words.title(mission)
        self.layout = context.get(mission.layout, Layout)
        self.battlefield = battlefield_of(mission, context)
        self.drawn = draw_map(self.battlefield, words, mission_options(mission, context))
        self.bill = bill_components(self.battlefield.bill, self.layout, context, words)
        self.takes = what_it_takes(self.layout, self.battlefield, context, words)
        self.frame = self._section("battle", wording.frame_entries(mission, context, words))
        rules = wording.rule_blocks(mission, context, words)
        self.rules = (self._heading("rules"), *rules) if rules else ()
        self.scoring = self._section("scoring", wording.scoring_entries(mission, context, words))
        self.tally = tally_of(mission, context, words)
        if cards := wording.mission_cards(mission, context, words):
            self.rules = (*(self.rules or [self._heading("rules")]), Cards(tuple(cards)))

    def figure(self) -> Figure:
        scene = poster(self.drawn, self.bill, self.words, self.title)
        return Figure(id=str(self.mission.id), scene=scene, title=self.title)

    def sheet(self) -> Sheet:
        """The front is for setting up, and the back for playing."""
        columns = (self._story(), self._roles())
        front = (
            *([Columns(columns)] if all(columns) else (*columns[0], *columns[1])),
            *self._map_on_paper(),
        )
        back = (self._rules_in_columns(), self._heading("score"), self.tally)
        return Sheet(
            id=str(self.mission.id),
            design="boarding",
            title=self.title,
            subtitle=self.words.text(self.mission.summary),
            blocks=(*front, PageBreak(), *back),
            most_pages=2,
        )

    def page(self) -> Page:
        report = report_of(self.mission, self.context)
        layers, under, over = overlays(report, self.words)
        layered = with_overlays(self.drawn, layers, under, over)
        return Page(
            game="boarding",
            chapter="missions",
            title=self.title,
            summary=self.words.text(self.mission.summary),
            blocks=(
                *self._story(),
                *self._roles(),
                self._heading("map"),
                Figure(id="map", scene=layered),
                Figure(id="legend", scene=legend_scene(self.drawn, self.words, columns=2)),
                *self.rules,
                *self.scoring,
                self._heading("score"),
                self.tally,
                *self.frame,
                Heading(self.words.say("boarding.setup.title"), "setting-up"),
                Paragraph(self.takes),
                bill_table(self.bill, self.words),
                checklist("map", self.drawn, self.words),
                self._heading("balance"),
                *balance_blocks(report, self.words),
            ),
        )

    def _map_on_paper(self) -> tuple[Block, ...]:
        """A wide table takes the page's whole width, and has its legend and bill below."""
        grid = self.battlefield.grid
        if grid.across == 1 or grid.down > grid.across:
            scene = poster(self.drawn, self.bill, self.words)
            return (Figure(id="map", scene=scene, caption=self.takes),)
        legend = Figure(id="legend", scene=legend_scene(self.drawn, self.words, columns=2))
        return (
            Figure(id="map", scene=self.drawn.scene, caption=self.takes),
            Columns(((legend,), (bill_table(self.bill, self.words),))),
        )

    def _rules_in_columns(self) -> Columns:
        """The special rules go where they leave the two columns most alike in length."""
        splits = (
            ((*self.frame, *self.scoring), self.rules),
            (self.frame, (*self.rules, *self.scoring)),
            ((*self.frame, *self.rules), self.scoring),
        )
        return Columns(min(splits, key=lambda split: max(sum(map(_length, one)) for one in split)))

    def _story(self) -> tuple[Block, ...]:
        story = self.words.text(self.mission.story)
        return (Paragraph(story, "story"),) if story else ()

    def _roles(self) -> tuple[Block, ...]:
        roles = tuple(
            (self.words.say("boarding.mission.role", side=side), self.words.text(text))
            for side in SIDES
            if (text := getattr(self.mission.roles, side))
        )
        return (Definitions(roles),) if roles else ()

    def _section(self, key: str, entries: list[wording.Entry]) -> tuple[Block, ...]:
        return (self._heading(key), Definitions(tuple(entries))) if entries else ()

    def _heading(self, key: str) -> Heading:
        return Heading(self.words.say(f"boarding.mission.{key}"), key)


def _length(block: Block) -> int:
    """About how many characters would fill the room that a block takes."""
    match block:
        case Definitions(entries):
            return sum(len(plain(name + text)) + _LINE // 2 for name, text in entries)
        case Cards(cards):
            texts = (section.text for card in cards for section in card.sections)
            return 4 * _LINE * len(cards) + sum(len(plain(text)) + _LINE // 2 for text in texts)
        case Table(rows=rows):
            return (len(rows) + 2) * _LINE
        case _:
            return 2 * _LINE
