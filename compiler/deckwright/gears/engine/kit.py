"""Everything that a game needs from the documents, resolved once and shared by many games."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from deckwright.core.fields import Ref
from deckwright.core.located import Span
from deckwright.core.model import Document
from deckwright.core.rules.rule import Rule
from deckwright.gears.board.board import Board
from deckwright.gears.board.shapes import Shape
from deckwright.gears.documents.abilities import AbleCard, Omen
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.cog import Cog
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.mission import Mission
from deckwright.gears.documents.order import Order
from deckwright.gears.documents.weapon import Weapon
from deckwright.gears.engine.odds import Faces
from deckwright.gears.vocabulary.modifiers import amount_of

D = TypeVar("D", bound=Document)


class Constant(NamedTuple):
    """A continuous rule, with what it adds to what."""

    rule: Rule
    amounts: tuple[tuple[str, int], ...]


class Rules:
    """Rules sorted by how the engine looks for them."""

    def __init__(self, rules: Iterable[Rule] = ()) -> None:
        self.own: list[Constant] = []
        self.auras: list[Constant] = []  # those that affect the figures of their `for_each`
        self.triggers: dict[str, list[Rule]] = {}
        for rule in rules:
            if rule.apply:
                constant = Constant(rule, tuple(map(amount_of, rule.apply)))
                (self.auras if rule.for_each else self.own).append(constant)
            if rule.do or rule.otherwise:
                for timing in ("omen",) if isinstance(rule, Omen) else rule.when:
                    self.triggers.setdefault(str(timing), []).append(rule)


class Card(Generic[D]):
    """One design of card. Its copies are the same object."""

    def __init__(self, key: str, document: D) -> None:
        self.key = key  # its id, with its pack where two share an id
        self.document = document
        self.rules = Rules(document.rules if isinstance(document, AbleCard) else ())
        pieces = document.name.version("en").pieces if document.name else ()
        self.name = "".join(piece.text for piece in pieces) or key

    def __repr__(self) -> str:
        return self.name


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
    shape: Shape


@dataclass(eq=False)
class Kit:
    """A mission and all that it names. It can be pickled, and no game changes what it says."""

    faces: Faces
    mission: Mission | None = None
    cogs: list[CogCard] = field(default_factory=list)
    orders: list[OrderCard] = field(default_factory=list)
    weapons: list[WeaponCard] = field(default_factory=list)
    enemies: list[EnemyCard] = field(default_factory=list)
    ai_cards: list[Card[AiCard]] = field(default_factory=list)
    locations: list[LocationCard] = field(default_factory=list)
    figures: dict[EnemyCard, int] = field(default_factory=dict)  # an absent one never runs out
    mission_rules: Rules = field(default_factory=Rules)
    stage_rules: list[Rules] = field(default_factory=list)  # each with the mission's own
    modified: set[str] = field(default_factory=set)  # whatever any constant rule adds to
    with_auras: list[Card[Any]] = field(default_factory=list)
    left_out: list[tuple[str, Span]] = field(default_factory=list)  # text-only rules, by document
    named: dict[tuple[object, str], Any] = field(default_factory=dict)  # cards by reference
    boards: dict[tuple[object, ...], Board] = field(default_factory=dict)  # they remember sight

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
