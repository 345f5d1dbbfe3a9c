"""Everything that a game needs from the documents, resolved once and shared by many games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, Self, TypeVar, get_args

from deckwright.core.diagnostics import one_of
from deckwright.core.fields import Ref, as_id
from deckwright.core.located import Span
from deckwright.core.model import Document, walk
from deckwright.core.reading import Home
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Condition, touches_in
from deckwright.core.rules.touches import Touch
from deckwright.gears.board.board import Board
from deckwright.gears.board.shapes import Shape
from deckwright.gears.documents.abilities import AbleCard, Omen
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.cog import Cog
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.fields import MOST_PLAYERS
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.mission import Difficulty, Level, Mission, SideDoor, Stage
from deckwright.gears.documents.order import Order
from deckwright.gears.documents.weapon import Weapon
from deckwright.gears.engine.odds import Faces
from deckwright.gears.vocabulary.needs import Need, Test, need_of
from deckwright.gears.vocabulary.touches import Modifies, wounds_added
from deckwright.gears.vocabulary.world import Stat

D = TypeVar("D", bound=Document)

_MOST_BOARDS_KEPT = 500


Concern = Literal["attack", "defence", "other"]
"""When an effect matters. Those of an attack, on a weapon, count only in attacks made with it."""

_CONCERNS: dict[Stat, Concern] = {
    "attack_dice": "attack",
    "pierce": "attack",
    "extra_range": "attack",
    "ignore_cover": "attack",
    "fire_when_empty": "attack",
    "strict_range": "attack",
    "area_attack": "attack",
    "immune": "defence",
    "defence_dice": "defence",
    "invulnerable": "defence",
}


def concern_of(stat: Stat) -> Concern:
    return _CONCERNS.get(stat, "other")


class Constant(NamedTuple):
    """A continuous rule, with what it adds to what."""

    rule: Rule
    changes: tuple[Modifies, ...]
    reads_the_attack: bool

    @classmethod
    def of(cls, rule: Rule, concern: Concern) -> "Constant":
        declared = touches_in(rule.apply, Modifies)
        changes = tuple(change for change in declared if concern_of(change.stat) == concern)
        by_a_test = any(test.reads_the_attack for test in walk(rule, Test))
        return cls(rule, changes, by_a_test or any(change.unless for change in changes))


class Cause(NamedTuple):
    """Why something happens: a step of the turn, a card, or a part of the mission."""

    sort: Literal[
        "set-up",
        "turn",
        "heal",
        "order",
        "special-action",
        "equipment",
        "door",
        "location",
        "reaction",
        "ai-card",
        "ability",
        "rule",
        "stage",
    ]
    card: "Card[Any] | None" = None
    stage: int | None = None  # from 1; None for a rule of every stage

    def __str__(self) -> str:
        if self.sort == "rule" and self.stage is None:
            return "mission rule"
        return _CAUSES[self.sort].format(card=self.card or "crawling", stage=self.stage)


_CAUSES = {
    "set-up": "set-up",
    "turn": "turn order",
    "heal": "Heal step",
    "order": "Order: {card}",
    "special-action": "special action",
    "equipment": "equipment: {card}",
    "door": "door",
    "location": "Location: {card}",
    "reaction": "reaction: {card}",
    "ai-card": "AI card: {card}",
    "ability": "ability: {card}",
    "rule": "rule of stage {stage}",
    "stage": "stage {stage}",
}


class Bonus(NamedTuple):
    """The wounds that an omen rule adds: when its tests hold, and when they do not."""

    tests: tuple[Condition, ...]
    wounds: int
    otherwise: int


@dataclass(frozen=True, slots=True)
class Rules:
    """Rules sorted by how the engine looks for them."""

    own: Mapping[Concern, tuple[Constant, ...]]
    auras: Mapping[Concern, tuple[Constant, ...]]  # for the figures of their `for_each`
    triggers: Mapping[str, tuple[Rule, ...]]
    omen_bonuses: tuple[Bonus, ...]
    has_plain_omens: bool  # none of those has a test
    cause: Cause

    @classmethod
    def of(cls, rules: Sequence[Rule], cause: Cause) -> "Rules":
        triggers: dict[str, tuple[Rule, ...]] = {}
        for rule in rules:
            if rule.do or rule.otherwise:
                for timing in ("omen",) if isinstance(rule, Omen) else map(str, rule.when):
                    triggers[timing] = (*triggers.get(timing, ()), rule)
        return cls(
            own=_by_concern([rule for rule in rules if not rule.for_each]),
            auras=_by_concern([rule for rule in rules if rule.for_each]),
            triggers=triggers,
            cause=cause,
            omen_bonuses=tuple(
                Bonus(rule.if_, wounds_added(rule.do), wounds_added(rule.otherwise))
                for rule in triggers.get("omen", ())
                if not rule.choose and not rule.for_each
            ),
            has_plain_omens=not any(rule.if_ for rule in triggers.get("omen", ())),
        )

    @property
    def stats(self) -> set[Stat]:
        """Whatever its constant rules add to."""
        groups = (*self.own.values(), *self.auras.values())
        return {change.stat for group in groups for one in group for change in one.changes}


def _by_concern(rules: Sequence[Rule]) -> dict[Concern, tuple[Constant, ...]]:
    return {
        concern: tuple(one for rule in rules if (one := Constant.of(rule, concern)).changes)
        for concern in get_args(Concern)
    }


NO_RULES = Rules.of((), Cause("rule"))


class Card(Generic[D]):
    """One design of card. Its copies are the same object."""

    def __init__(self, key: str, document: D) -> None:
        self.key = key  # its id, with its pack where two share an id
        self.document = document
        abilities = document.rules if isinstance(document, AbleCard) else ()
        self.rules = Rules.of(abilities, Cause("ability", self))
        self.name = (document.name.version("en").without_markup if document.name else "") or key
        touches = touches_in(document, Touch)
        self._sorts_touched = frozenset(sort for one in touches for sort in type(one).__mro__)

    def __repr__(self) -> str:
        return self.name

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def can(self, sort: type[Touch]) -> bool:
        """Whether its rules declare a change of this sort."""
        return sort in self._sorts_touched


OrderCard = Card[Order]
WeaponCard = Card[Weapon]
CogCard = Card[Cog]


class EnemyCard(Card[Enemy]):
    def __init__(self, key: str, document: Enemy) -> None:
        super().__init__(key, document)
        self.base = self  # whose figures and AI cards it uses
        self.healths = (document.health or 1, *document.wounded)  # by the wound markers taken

    def is_a(self, other: "EnemyCard") -> bool:
        return other is self or other is self.base


class LocationCard(Card[Location]):
    def __init__(self, key: str, document: Location, shape: Shape) -> None:
        super().__init__(key, document)
        self.shape = shape


class Chain(NamedTuple):
    """Tiles that were laid together."""

    level: int  # from 0
    cards: tuple[LocationCard, ...]
    parent: int | None  # the tile whose exit they lie against


class JoinedAreas(NamedTuple):
    """Two areas that a door joins where the tiles do not meet."""

    door: int
    entrance: int


Layout = tuple[Chain | JoinedAreas, ...]


class _Boards(dict[Layout, Board]):
    """Boards remember sight, so games with one layout share theirs. This is never pickled."""

    def __reduce__(self) -> tuple[type["_Boards"], tuple[()]]:
        return _Boards, ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Kit:
    """A mission and all that it names. No game changes it."""

    faces: Faces
    mission: Mission | None
    cogs: tuple[CogCard, ...]
    orders: tuple[OrderCard, ...]
    weapons: tuple[WeaponCard, ...]
    enemies: tuple[EnemyCard, ...]
    ai_cards: tuple[Card[AiCard], ...]
    locations: tuple[LocationCard, ...]
    figures: Mapping[EnemyCard, int]  # an absent one never runs out
    difficulty: Difficulty | None
    modified: Mapping[Stat, tuple[Card[Any], ...]]  # what constant rules add to, with their cards
    with_auras: Mapping[Concern, tuple[Card[Any], ...]]
    left_out: tuple[tuple[str, Span], ...]  # text-only rules, by document
    named: Mapping[tuple[Home, str], Any]  # cards by reference
    _boards: _Boards = field(default_factory=_Boards, init=False, repr=False)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def board(self, layout: Layout) -> Board:
        if not layout:
            return Board()
        if layout not in self._boards:
            before, last = self.board(layout[:-1]), layout[-1]
            if len(self._boards) >= _MOST_BOARDS_KEPT:
                self._boards.clear()
            if isinstance(last, JoinedAreas):
                self._boards[layout] = before.with_passage(*last)
            else:
                shapes = (card.shape for card in last.cards)
                self._boards[layout] = before.with_chain(shapes, last.level, last.parent)
        return self._boards[layout]

    def at(self, difficulty: str | None) -> "Kit":
        """The kit for a difficulty, by its id. Raises `LookupError` if there is none such."""
        if difficulty is None or (self.difficulty and self.difficulty.id == difficulty):
            return self
        listed = {str(one.id): one for one in self.mission.difficulties} if self.mission else {}
        if (found := listed.get(as_id(difficulty))) is None:
            choices = f"use {one_of(listed)}" if listed else "it has no `difficulties`"
            raise LookupError(f"this mission has no difficulty `{difficulty}`: {choices}")
        return replace(self, difficulty=found)

    @cached_property
    def mission_rules(self) -> Rules:
        return Rules.of(self._common_rules, Cause("rule"))

    @cached_property
    def stage_rules(self) -> list[Rules]:
        """Each with the mission's own."""
        return [
            Rules.of((*self._common_rules, *stage.rules), Cause("rule", stage=number))
            for number, stage in enumerate(self.stages, 1)
        ]

    @property
    def _common_rules(self) -> tuple[Rule, ...]:
        return self.mission.rules_at(self.difficulty) if self.mission else ()

    @cached_property
    def levels_behind(self) -> dict[int, tuple[int, ...]]:
        """For the door at the end of each level. All count from 1."""
        mission, numbers = self.mission, range(1, len(self.levels) + 1)
        return {number: mission.levels_behind(number) for number in numbers} if mission else {}

    @cached_property
    def side_doors(self) -> dict[int, SideDoor]:
        """By the level that each leads to."""
        return {number: level.door for number, level in enumerate(self.levels, 1) if level.door}

    @cached_property
    def escort(self) -> CogCard:
        """A card for the escort, which has nothing but its defence."""
        defence = self.mission.escort_defence if self.mission else 0
        return Card("The escort", Cog.model_construct(defence=defence))

    @property
    def player_counts(self) -> range:
        return range(self.mission.min_players if self.mission else 1, self.most_players + 1)

    @property
    def most_players(self) -> int:
        return min(MOST_PLAYERS, len(self.cogs))

    @property
    def levels(self) -> tuple[Level, ...]:
        return self.mission.levels if self.mission else ()

    @cached_property
    def stages(self) -> tuple[Stage, ...]:
        return self.mission.stages if self.mission else ()

    @cached_property
    def needs(self) -> list[list[Need]]:
        """What each test of each stage's objective needs."""
        return [[need_of(test) for test in stage.objective] for stage in self.stages]

    @property
    def cards(self) -> list[str]:
        """The cards that could matter in a game."""
        equipped = [card for card in self.locations if card.document.equipment]
        decks: list[Card[Any]] = [*self.orders, *self.weapons, *self.enemies, *self.ai_cards]
        return [card.key for card in (*decks, *equipped)]

    def card(self, ref: Ref) -> Card[Any]:
        card: Card[Any] = self.named[ref.home, ref]
        return card

    def enemy(self, ref: Ref) -> EnemyCard:
        card: EnemyCard = self.named[ref.home, ref]
        return card

    def location(self, ref: Ref) -> LocationCard:
        card: LocationCard = self.named[ref.home, ref]
        return card
