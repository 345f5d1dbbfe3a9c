"""A mission's set-up in words, for its card, its sheet and its page."""

from collections.abc import Iterator
from functools import cached_property

from deckwright.core.blocks import ChecklistItem, Table
from deckwright.core.context import Context
from deckwright.core.rich import Rich, joined, rich
from deckwright.core.words import Words
from deckwright.gears.checks.outline import Site, enemies_in, outline_of
from deckwright.gears.documents.decks import ai_deck
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.mission import Mission
from deckwright.gears.drawing.icons import Icons
from deckwright.gears.publish.mission_terms import difficulties, level_notes, map_note
from deckwright.gears.publish.small_cards import location_name
from deckwright.gears.publish.table_rules import TableRules, by_number
from deckwright.gears.publish.tables import name_then_figures
from deckwright.gears.vocabulary.wording import set_up_text


class SetUp:
    def __init__(self, mission: Mission, context: Context, words: Words) -> None:
        self._mission = mission
        self._context = context
        self._words = words
        self._icons = Icons(context, words)
        self._outline = outline_of(mission, context)
        self.table_rules = TableRules(mission, context, words)

    @cached_property
    def enemies(self) -> list[Rich]:
        """Each enemy after its letter."""
        return [
            self._words.say(
                "gears.setup.enemy", letter=letter.upper(), enemy=self._context.get(ref, Enemy)
            )
            for letter, ref in self._mission.enemies.by_letter.items()
        ] + [
            self._words.say("gears.setup.no-enemy", letter=letter.upper())
            for letter in self._mission.enemies.left_out
        ]

    @cached_property
    def ai_cards(self) -> Rich:
        """The whole AI deck by number, and by name for a card that has none."""
        mission = self._mission
        deck = ai_deck(mission.general_ai, mission.enemies.by_letter.values(), self._context)
        return by_number(deck, self._words)

    @cached_property
    def cogs(self) -> Rich:
        return self._words.listed(list(self._mission.cogs), "or")

    def level_name(self, index: int) -> Rich:
        level = self._mission.levels[index]
        key = "gears.setup.level-apart" if level.apart else "gears.setup.level"
        return self._words.say(key, level=index + 1, locked=level.locked)

    def level_deck(self, index: int) -> Rich:
        """Its Locations, each fixed one with its place."""
        level = self._outline.levels[index]
        return joined(
            (
                self._words.say(
                    "gears.setup.site", name=self.name(site), place=self.place(site, level)
                )
                for site in level
            ),
            ", ",
        )

    def level_notes(self, index: int) -> Rich:
        return level_notes(self._mission, index + 1, self._context, self._words)

    @cached_property
    def special(self) -> Rich:
        """The mission's own steps of set-up."""
        steps = set_up_text(self._mission, self._context, self._words)
        return joined([steps, map_note(self._mission, self._words)])

    def steps(self) -> Iterator[ChecklistItem]:
        say, mission = self._words.say, self._mission
        if mission.min_players > 1:
            yield ChecklistItem(say("gears.setup.step.players", least=mission.min_players))
        if named := [name for name, _ in difficulties(mission, self._context, self._words)]:
            yield ChecklistItem(say("gears.setup.step.difficulty", names=named))
        yield ChecklistItem(say("gears.setup.step.enemies", enemies=joined(self.enemies, ", ")))
        yield ChecklistItem(say("gears.setup.step.ai", cards=self.ai_cards))
        yield ChecklistItem(say("gears.setup.step.cogs", cogs=self.cogs))
        yield from map(ChecklistItem, self.table_rules.supplies())
        first = say(
            "gears.setup.step.first-level", deck=self.level_deck(0), shuffled=self._is_shuffled(0)
        )
        yield ChecklistItem(joined([first, self.level_notes(0)]), ("level-1",))
        figures = "figures" if mission.levels[0].spawns else "cogs-only"
        yield ChecklistItem(say(f"gears.setup.step.{figures}"), ("level-1",))
        for index in range(1, len(self._outline.levels)):
            level, deck = self.level_name(index), self.level_deck(index)
            when = "level-apart" if mission.levels[index].apart else "later-level"
            text = say(
                f"gears.setup.step.{when}",
                level=level,
                deck=deck,
                shuffled=self._is_shuffled(index),
            )
            yield ChecklistItem(joined([text, self.level_notes(index)]), (f"level-{index + 1}",))
        if later := self._for_later():
            yield ChecklistItem(say("gears.setup.step.later", things=later))
        if self.special:
            yield ChecklistItem(say("gears.setup.step.special", steps=self.special))
        yield ChecklistItem(say("gears.setup.step.stages"))

    def spawn_table(self) -> Table:
        words, counts = self._words, self._mission.player_counts
        numbered = [
            (str(number), site)
            for number, level in enumerate(self._outline.levels, 1)
            for site in level
        ]
        rows = (
            (
                rich(number),
                joined([self.name(site), self.equipment(site)], "\u00a0"),
                *(self._spawns(site, players) for players in counts),
            )
            for number, site in (*numbered, *(("–", site) for site in self._outline.placed))
        )
        return Table(
            header=(
                words.say("gears.setup.level-column"),
                words.say("gears.card.type.location"),
                *(words.say("gears.setup.players", players=players) for players in counts),
            ),
            rows=tuple(rows),
            align=("centre", *name_then_figures(len(counts))),
        )

    def _is_shuffled(self, index: int) -> bool:
        return sum(site.place is None for site in self._outline.levels[index]) > 1

    def _spawns(self, site: Site, players: int) -> Rich:
        letters = (
            one for one in site.figures(players) if one not in self._mission.enemies.left_out
        )
        return rich("".join(letters).upper() or "–")

    def _for_later(self) -> list[Rich]:
        """The enemies and Locations that only the mission's rules bring in."""
        mission, context = self._mission, self._context
        lettered = mission.enemies.by_letter.values()
        others = (ref for ref in enemies_in(mission, context) if ref not in lettered)
        return [
            *(self._words.link(context.get(ref, Enemy)) for ref in others),
            *(self.name(site) for site in self._outline.placed),
        ]

    def name(self, site: Site) -> Rich:
        name = location_name(site.location, self._context, self._words)
        return tuple(run.leading_to(site.tile.address) for run in name) if site.shape else name

    def equipment(self, site: Site) -> Rich:
        return self._icons.text(site.location.equipment) if site.location.equipment else ()

    def place(self, site: Site, level: tuple[Site, ...]) -> Rich:
        if site.place is None or len(level) == 1:
            return ()
        is_last = site.place == len(level)
        return self._words.say("gears.setup.place", place="last" if is_last else site.place)
