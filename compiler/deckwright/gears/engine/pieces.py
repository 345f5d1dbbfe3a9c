"""The figures, tokens and decks of a game in play."""

from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from deckwright.gears.engine.kit import Card, CogCard, EnemyCard, OrderCard, WeaponCard

C = TypeVar("C")


class Spot(NamedTuple):
    """Where a figure stands: an area of the board, and perhaps one of its cover spaces."""

    area: int
    cover: int | None = None


class Figure:
    """A COG or an enemy."""

    is_cog: ClassVar[bool]
    card: Card[Any]
    name: str
    area: int = 0
    cover: int | None = None
    bleeding = False

    @property
    def health(self) -> int:
        raise NotImplementedError

    @property
    def wounded(self) -> bool:
        raise NotImplementedError

    @property
    def spot(self) -> Spot:
        return Spot(self.area, self.cover)

    def is_in_state(self, state: str) -> bool:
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

    card: WeaponCard
    ammo: int

    def __repr__(self) -> str:
        return self.card.name


class Cog(Figure):
    """A player's soldier. Its hand is its health."""

    is_cog = True
    card: CogCard

    def __init__(self, card: CogCard) -> None:
        self.card = card
        self.name = card.name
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


class Locust(Figure):
    """An enemy figure."""

    is_cog = False
    card: EnemyCard

    def __init__(self, card: EnemyCard, number: int) -> None:
        self.card = card
        self.name = f"{card.name} {number}"
        self.markers = 0  # how many of its wounded states it has reached
        self.in_play = True

    @property
    def health(self) -> int:
        return self.card.healths[self.markers]

    @property
    def wounded(self) -> bool:
        return self.markers > 0


@dataclass(eq=False, frozen=True)
class Drop:
    """A dropped weapon."""

    area: int
    weapon: WeaponCard
    enemy: EnemyCard | None = None


class Deck(Generic[C]):
    """A draw pile, whose top is its end, and its discards."""

    def __init__(self, cards: list[C], random: Random) -> None:
        self.cards = cards
        self.discards: list[C] = []
        self._random = random
        random.shuffle(cards)

    def draw(self) -> C | None:
        """An empty pile is first made again from the discards."""
        if not self.cards:
            self.cards, self.discards = self.discards, []
            self._random.shuffle(self.cards)
        return self.cards.pop() if self.cards else None
