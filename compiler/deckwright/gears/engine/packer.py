"""Gathers a kit from the documents, and refuses what has too little data to be played."""

from collections.abc import Iterable
from typing import Any, TypeVar, get_args

from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.fields import Ref
from deckwright.core.located import Span
from deckwright.core.model import Document, walk
from deckwright.core.reading import Home
from deckwright.core.rich import Address
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import touches_in
from deckwright.gears.board.shapes import shape_of
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.box import figure_stock
from deckwright.gears.documents.cog import Cog
from deckwright.gears.documents.decks import cards_of, general_cards
from deckwright.gears.documents.dice import dice_of
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.mission import Mission
from deckwright.gears.documents.order import Order
from deckwright.gears.documents.tile import Tile
from deckwright.gears.documents.weapon import Weapon
from deckwright.gears.engine import codes
from deckwright.gears.engine.kit import Card, Cause, Concern, EnemyCard, Kit, LocationCard, Rules
from deckwright.gears.engine.odds import Faces
from deckwright.gears.vocabulary.touches import RebuildsAiDeck

D = TypeVar("D", bound=Document)

_CARDS = (AiCard, Cog, Enemy, Location, Order, Weapon)
_MOST_LISTED = 5
_REPLACE = "give each its data, in a document that `replaces` it if it is not yours"
_BORROW = "for COGs and Orders, write some or add `gears-starter` to the pack's `uses`"


def kit_of(mission: Mission, context: Context) -> Kit:
    """Raises `ContentError` if the mission leans on cards or tiles that are only listed."""
    packer = Packer(context)
    packer.add_mission(mission)
    return packer.packed(mission.at("id"))


class Packer:
    """Adds documents to a kit, each with all that it names."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._faces = Faces.of(dice_of(context))
        self._mission: Mission | None = None
        self._cards: dict[Address, Card[Any]] = {}
        self._named: dict[tuple[Home, str], Any] = {}
        self._enemies: list[EnemyCard] = []
        self._left_out: list[tuple[str, Span]] = []
        self._lacking: dict[str, list[str]] = {}  # ids, by what they lack
        self._absent: list[str] = []  # whole decks
        self._problems: list[Diagnostic] = []

    def add_mission(self, mission: Mission) -> None:
        context = self._context
        self._mission = mission
        self.add_named(mission)
        self._note_text_only(str(mission.id), mission)
        cogs = [] if mission.cogs else context.all("gears/cog", Cog)
        weapons = context.all("gears/weapon", Weapon)
        self.add_all(cog for cog in cogs if cog.weapons)
        self.add_all(context.all("gears/order", Order))
        self.add_all(one for one in weapons if one.has_statistics and (one.special or one.grenade))
        self._add_ai_cards(mission)
        decks = {"COGs": self._deck(Cog), "Order cards": self._deck(Order)}
        self._absent = [what for what, cards in decks.items() if not cards]
        if 0 < len(decks["COGs"]) < mission.min_players:
            self._refuse(mission.at("min_players"), "it has fewer COGs than players", "add COGs")
        if mission.set_up_text and not mission.set_up:
            self._left_out.append((str(mission.id), mission.set_up_text.span))
        for stage in mission.stages:
            if not stage.objective:
                repair = "give it an `objective`, beside any `objective_text`"
                self._refuse(stage.at(), "nothing tells it when this stage ends", repair)
            if stage.then_text and not stage.then:
                self._left_out.append((str(mission.id), stage.then_text.span))

    def add_all(self, documents: Iterable[Document]) -> None:
        for document in documents:
            self.add(document)

    def add_named(self, value: object) -> None:
        """Adds the cards that the references in a value name."""
        for ref in walk(value, Ref):
            if ref.kinds and isinstance(named := self._context.get(ref, Document), _CARDS):
                self._named[ref.home, str(ref)] = self.add(named)

    def add(self, document: Document) -> Card[Any]:
        if document.address not in self._cards:
            taken = any(address.id == document.id for address in self._cards)
            key = str(document.address if taken else document.id)
            card = self._cards[document.address] = self._card_of(key, document)
            self.add_named(document)
            self._note_text_only(key, document)
            if isinstance(card, EnemyCard) and (base := card.document.variant_of):
                card.base = self._named[base.home, base]
        return self._cards[document.address]

    def packed(self, span: Span) -> Kit:
        """`span` is where to report the cards that cannot be played."""
        lacks = [f"{lack} for {_some_of(ids)}" for lack, ids in self._lacking.items()]
        if lacks or self._absent:
            problem = "it has no " + "; no ".join((*lacks, *self._absent))
            repair = "; ".join([_REPLACE] * bool(lacks) + [_BORROW] * bool(self._absent))
            self._refuse(span, problem, repair)
        if self._problems:
            raise ContentError(*self._problems)
        mission, cards = self._mission, self._cards.values()
        own = [*walk(mission, Rule)]
        all_rules = (*(card.rules for card in cards), Rules.of(own, Cause("rule")))
        return Kit(
            faces=self._faces,
            mission=mission,
            cogs=self._deck(Cog),
            orders=self._deck(Order),
            weapons=self._deck(Weapon),
            enemies=tuple(self._enemies),
            ai_cards=self._deck(AiCard),
            locations=tuple(card for card in cards if isinstance(card, LocationCard)),
            figures={
                enemy: count
                for address, count in figure_stock(self._context).items()
                if isinstance(enemy := self._cards.get(address), EnemyCard)
            },
            difficulty=mission.usual_difficulty if mission else None,
            modified={
                stat: tuple(card for card in cards if stat in card.rules.stats)
                for rules in all_rules
                for stat in rules.stats
            },
            with_auras={
                concern: tuple(card for card in cards if card.rules.auras[concern])
                for concern in get_args(Concern)
            },
            left_out=tuple(self._left_out),
            named=dict(self._named),
        )

    def _deck(self, model: type[D]) -> tuple[Card[D], ...]:
        return tuple(card for card in self._cards.values() if isinstance(card.document, model))

    def _card_of(self, key: str, document: Document) -> Card[Any]:
        if isinstance(document, Enemy):
            self._need(document.has_statistics, "statistics", key)
            self._enemies.append(EnemyCard(key, document))
            return self._enemies[-1]
        if isinstance(document, Location):
            tile = self._context.get(document.tile, Tile)
            if document.text and not document.use:
                self._left_out.append((key, document.text.span))
            if self._need(tile.plan is not None, "plan", str(tile.id)):
                return LocationCard(key, document, shape_of(tile, self._context))
        elif isinstance(document, Weapon):
            self._need(document.has_statistics, "statistics", key)
        elif isinstance(document, AiCard):
            self._need(not document.is_blank, "rule", key)
        return Card(key, document)

    def _add_ai_cards(self, mission: Mission) -> None:
        general = general_cards(self._context)
        rebuilt = [
            number for deck in touches_in(mission, RebuildsAiDeck) for number in deck.general
        ]
        for number in dict.fromkeys((*mission.general_ai, *rebuilt)):
            if self._need(number in general, "general AI card", str(number)):
                self.add(general[number])
        for enemy in self._enemies:  # which grows, if an AI card spawns a further enemy
            self.add_all(cards_of(str(enemy.document.address), self._context))

    def _note_text_only(self, key: str, document: Document) -> None:
        for rule in walk(document, Rule):
            if rule.text and not rule.has_data:
                self._left_out.append((key, rule.text.span))

    def _need(self, present: bool, lack: str, key: str) -> bool:
        if not present:
            self._lacking.setdefault(lack, []).append(key)
        return present

    def _refuse(self, span: Span, problem: str, repair: str) -> None:
        self._problems.append(codes.UNPLAYABLE.at(span, problem=problem, repair=repair))


def _some_of(ids: list[str]) -> str:
    shown = ", ".join(f"`{one}`" for one in ids[:_MOST_LISTED])
    return shown + (f" and {len(ids) - _MOST_LISTED} more" if ids[_MOST_LISTED:] else "")
