"""The figures, tokens and decks of a game in play."""

from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from deckwright.gears.engine.kit import Card, CogCard, EnemyCard, OrderCard, WeaponCard
from deckwright.gears.vocabulary.world import FigureState

C = TypeVar("C")


class Spot(NamedTuple):
    """Where a figure stands: an area of the board, and perhaps one of its cover spaces."""

    area: int
    cover: int | None = None


class FigureId(int):
    """Stands for one figure in a game and in all its copies."""

    __slots__ = ()


class Figure:
    """A COG or an enemy."""

    is_cog: ClassVar[bool]
    card: Card[Any]

    def __init__(self, id: FigureId, card: Card[Any], name: str) -> None:
        self.id = id
        self.card = card
        self.name = name
        self.area = 0
        self.cover: int | None = None
        self.bleeding = False
        self.in_play = True

    @property
    def health(self) -> int:
        raise NotImplementedError

    @property
    def wounded(self) -> bool:
        raise NotImplementedError

    @property
    def can_be_marked(self) -> bool:
        """Whether a hit that does not kill it would put a wound marker on."""
        return False

    @property
    def spot(self) -> Spot:
        return Spot(self.area, self.cover)

    def is_in_state(self, state: FigureState) -> bool:
        if state in ("wounded", "unwounded"):
            return self.wounded == (state == "wounded")
        if state in ("in-cover", "not-in-cover"):
            return (self.cover is not None) == (state == "in-cover")
        return state == "any" or self.bleeding

    def __repr__(self) -> str:
        return self.name


@dataclass(eq=False, slots=True)
class Carried:
    """A weapon in a COG's slot, with its ammo or grenade tokens."""

    id: int
    card: WeaponCard
    ammo: int

    def __repr__(self) -> str:
        return self.card.name


class Cog(Figure):
    """A player's soldier. Its hand is its health."""

    is_cog = True
    card: CogCard

    def __init__(self, id: FigureId, card: CogCard) -> None:
        super().__init__(id, card, card.name)
        self.hand: list[OrderCard] = []
        self.weapons: list[Carried] = []

    @property
    def health(self) -> int:
        return len(self.hand)

    @property
    def wounded(self) -> bool:
        return len(self.hand) < self.card.document.hand_limit

    def cards_with(self, reaction: str) -> list[OrderCard]:
        return [card for card in self.hand if card.document.reaction == reaction]

    def copy(self) -> "Cog":
        twin = Cog(self.id, self.card)
        twin.name, twin.area, twin.cover = self.name, self.area, self.cover
        twin.bleeding = self.bleeding
        twin.hand = self.hand.copy()
        twin.weapons = [Carried(held.id, held.card, held.ammo) for held in self.weapons]
        return twin


class Escort(Cog):
    """The mission's escort. With health, enemies treat it as a COG; it never holds a card."""

    def __init__(self, id: FigureId, card: CogCard, full_health: int) -> None:
        super().__init__(id, card)
        self.full_health = full_health  # 0 if it cannot be attacked
        self.wounds = 0

    @property
    def health(self) -> int:
        return max(0, self.full_health - self.wounds)

    @property
    def wounded(self) -> bool:
        return self.wounds > 0

    def copy(self) -> "Escort":
        twin = Escort(self.id, self.card, self.full_health)
        twin.name, twin.area, twin.wounds = self.name, self.area, self.wounds
        return twin


class Locust(Figure):
    """An enemy figure."""

    is_cog = False
    card: EnemyCard

    def __init__(self, id: FigureId, card: EnemyCard, name: str) -> None:
        super().__init__(id, card, name)
        self.markers = 0  # how many of its wounded states it has reached

    @property
    def health(self) -> int:
        return self.card.healths[self.markers]

    @property
    def wounded(self) -> bool:
        return self.markers > 0

    @property
    def can_be_marked(self) -> bool:
        return self.markers + 1 < len(self.card.healths)

    def copy(self) -> "Locust":
        twin = Locust(self.id, self.card, self.name)
        twin.area, twin.cover = self.area, self.cover
        twin.markers, twin.in_play = self.markers, self.in_play
        return twin


@dataclass(eq=False, frozen=True)
class Drop:
    """A dropped weapon."""

    id: int
    area: int
    weapon: WeaponCard
    enemy: EnemyCard | None = None


class Luck(Random):
    """A `Random` that copies quickly."""

    def copy(self) -> Self:
        twin = type(self).__new__(type(self))
        twin.setstate(self.getstate())
        return twin

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()


@dataclass(eq=False, slots=True)
class Deck(Generic[C]):
    """A draw pile, whose top is its end, and its discards."""

    cards: list[C] = field(default_factory=list)
    discards: list[C] = field(default_factory=list)

    @classmethod
    def shuffled(cls, cards: list[C], luck: Luck) -> Self:
        luck.shuffle(cards)
        return cls(cards)

    def draw(self, luck: Luck) -> C | None:
        """An empty pile is first made again from the discards."""
        if not self.cards:
            self.cards, self.discards = self.discards, []
            luck.shuffle(self.cards)
        return self.cards.pop() if self.cards else None

    def copy(self) -> "Deck[C]":
        return Deck(self.cards.copy(), self.discards.copy())
