"""Lends data to the cards and tiles that are only listed, so that a playtest can use them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from deckwright.core import codes as core_codes
from deckwright.core.context import Context, PackInfo
from deckwright.core.diagnostics import ContentError, Diagnostic, one_of, suggest
from deckwright.core.fields import File, Ref, Word
from deckwright.core.model import Art, CardDocument, Document, Model, walk
from deckwright.core.rich import Address, Asset
from deckwright.core.words import Words
from deckwright.gears.board.shapes import shape_of
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.box import base_of, is_retail
from deckwright.gears.documents.cog import Cog
from deckwright.gears.documents.decks import cards_of, general_cards
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.fields import MOST_PLAYERS
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.mission import Mission, SideDoor
from deckwright.gears.documents.order import Order
from deckwright.gears.documents.tile import Tile
from deckwright.gears.documents.weapon import Weapon
from deckwright.gears.engine import codes
from deckwright.gears.engine.kit import Card, Kit
from deckwright.gears.engine.packer import kit_of
from deckwright.gears.vocabulary.places import Place

D = TypeVar("D", bound=Document)
T = TypeVar("T")

PACK = "gears/stand-ins"
_BY_ENEMY = {
    "wretch": "gnawer",
    "drone": "stalker",
    "boomer": "lobber",
    "berserker": "breaker",
    "theron-guard": "warden",
    "ticker": "fizzler",
    "kantus": "mender",
}
_BY_LETTER = {"a": "gnawer", "b": "stalker", "c": "lobber"}
# By the room that they take, in small tiles. Each runs straight and has a place for equipment.
_BY_SIZE = {
    1: ("checkpoint", "alley", "overpass", "loading-bay", "chapel", "crater"),
    2: ("gallery", "causeway"),
    4: ("market-square",),
}
# What says which card it is, as against what it does.
_IDENTITY = {*CardDocument.model_fields, "variant_of", "number", "enemy", "side", "size", "special"}


class StandIn(NamedTuple):
    """One of our documents that was played with, and the listed one whose part it played."""

    document: Document
    listed: Document | None  # None where a whole deck is ours


def kit_with_stand_ins(mission: Mission, context: Context) -> tuple[Kit, list[StandIn]]:
    """The kit, and the stand-ins that it needed."""
    cast = _Cast(mission, context)
    kit = kit_of(mission, cast)
    tiles = [cast.get(card.document.tile, Tile) for card in kit.locations]
    context.report(*cast.unfit_tiles(kit))
    cards: list[Card[Any]] = [*kit.enemies, *kit.ai_cards, *kit.cogs, *kit.weapons, *kit.orders]
    played = dict.fromkeys(one.address for one in (*tiles, *(card.document for card in cards)))
    return kit, [cast.stand_ins[address] for address in played if address in cast.stand_ins]


def check_choices(mission: Mission, context: Context) -> None:
    """Each of a mission's `stand_ins` names a card or a tile, and one of its kind with data."""
    for listed, chosen in mission.stand_ins.items():
        try:
            _choice(listed, chosen, context)
        except ContentError as error:
            context.report(*error.diagnostics)


def _lacks_data(document: Document) -> bool:
    if isinstance(document, Enemy | Weapon):
        return not document.has_statistics
    if isinstance(document, Tile):
        return document.plan is None
    if isinstance(document, Cog):
        return not document.weapons
    return isinstance(document, AiCard) and document.is_blank


def _choice(listed: Word, chosen: Word, context: Context) -> tuple[Document, Document]:
    """A Location is taken for its tile. What is chosen may be one of the author's own."""
    part = context.get(listed, Document) if context.find(listed, Document) else None
    if isinstance(part, Location):
        part = context.get(part.tile, Tile)
    if not isinstance(part, Enemy | Tile | Weapon | Cog):
        kinds = ("gears/enemy", "gears/location", "gears/weapon", "gears/cog")
        ids = (str(one.id) for kind in kinds for one in context.all(kind, Document))
        hint = suggest(listed, ids) or "name what lacks data first, as in `{drone: warden}`"
        raise _unknown("enemy, Location, tile, weapon or COG", listed, hint)
    offered = (*context.shipped(PACK).all(part.kind, Document), *context.all(part.kind, Document))
    choices = {str(one.id): one for one in offered if not _lacks_data(one)}
    if chosen not in choices:
        thing = part.kind.partition("/")[2]
        raise _unknown(f"{thing} with data called", chosen, f"use {one_of(list(choices)[:20])}")
    return part, choices[chosen]


def _unknown(what: str, name: Word, hint: str) -> ContentError:
    return ContentError(
        core_codes.UNKNOWN_REFERENCE.at(name.span, what=what, id=name, suggestion=hint)
    )


class _Cast:
    """A `Context` in which nothing lacks data. A listed card keeps its name, number and figures,
    and whatever its author did fill in."""

    def __init__(self, mission: Mission, context: Context) -> None:
        self._mission, self._context = mission, context
        self._filled: dict[Address, Any] = {}
        self._derived: dict[tuple[object, Address], Any] = {}
        choices = (_choice(*choice, context) for choice in mission.stand_ins.items())
        self._chosen = {listed.address: chosen for listed, chosen in choices}
        self.stand_ins: dict[Address, StandIn] = {}

    @property
    def _ours(self) -> Context:
        return self._context.shipped(PACK)

    @property
    def pack(self) -> PackInfo:
        return self._context.pack

    def report(self, *diagnostics: Diagnostic) -> None:
        self._context.report(*diagnostics)

    def asset(self, file: File | Art) -> Asset:
        return self._context.asset(file)

    def words(self, language: str) -> Words:
        return self._context.words(language)

    def shipped(self, folder: str) -> Context:
        return self._context.shipped(folder)

    def get(self, ref: str, model: type[D]) -> D:
        return self._with_data(self._home_of(ref).get(ref, model))

    def find(self, ref: str, model: type[D]) -> D | None:
        found = self._home_of(ref).find(ref, model)
        return found and self._with_data(found)

    def naming(self, kind: str, model: type[D], field: str, *ids: str) -> Sequence[D]:
        return [self._with_data(one) for one in self._context.naming(kind, model, field, *ids)]

    def derive(self, function: Callable[[D, Context], T], document: D) -> T:
        key = function, document.address
        if key not in self._derived:
            self._derived[key] = function(document, self)
        value: T = self._derived[key]
        return value

    def all(self, kind: str, model: type[D]) -> Sequence[D]:
        listed = self._context.all(kind, model)
        if model is Cog and sum(not _lacks_data(one) for one in listed) >= MOST_PLAYERS:
            return listed  # one more that is only named is not needed
        borrowed: Sequence[D] = ()
        if model in (Cog, Order) and not listed:
            borrowed = self._ours.all(kind, model)
        elif model is Weapon and not any(map(_is_special, listed)) and self._draws_weapons():
            borrowed = [one for one in self._ours.all(kind, model) if _is_special(one)]
        self.stand_ins |= {one.address: StandIn(one, None) for one in borrowed}
        return [*map(self._with_data, listed), *borrowed]

    def unfit_tiles(self, kit: Kit) -> Iterator[Diagnostic]:
        """Stand-ins that lack an area or the equipment that the mission needs of them."""
        for card in kit.locations:
            tile = self._context.get(card.document.tile, Tile)
            if tile.address not in self.stand_ins:
                continue
            stand_in = f"`{self.stand_ins[tile.address].document.id}`, which plays `{tile.id}`,"
            repair = "choose another under `stand_ins`, or draw the tile in one that `replaces` it"
            for area in self._areas_named(tile):
                if area not in card.shape.letters:
                    problem = f"{stand_in} has no area `{area}`"
                    yield codes.UNPLAYABLE.at(area.span, problem=problem, repair=repair)
            if card.document.equipment and card.shape.equipment is None:
                problem = f"{stand_in} has no place for equipment"
                span = self._mission.key_at("stand_ins")
                yield codes.UNPLAYABLE.at(span, problem=problem, repair=repair)

    def _home_of(self, ref: str) -> Context:
        """A stand-in's own references are to the packs that it came from."""
        pack = self._context.pack
        is_ours = isinstance(ref, Ref) and ref.home.pack not in (pack.id, *pack.uses)
        return self._ours if is_ours else self._context

    def _draws_weapons(self) -> bool:
        """Whether a crate of the retail box needs some. An author's own may be left empty."""
        refs = (ref for ref in walk(self._mission, Ref) if ref.kinds == ("gears/location",))
        locations = (self._context.get(ref, Location) for ref in refs)
        return any(one.equipment == "weapon" and is_retail(one, self._context) for one in locations)

    def _with_data(self, listed: D) -> D:
        if not _lacks_data(listed):
            return listed
        if listed.address not in self._filled:
            stand_in = self._chosen.get(listed.address) or self._stand_in_for(listed)
            self.stand_ins[listed.address] = StandIn(stand_in, listed)
            if isinstance(listed, AiCard) and isinstance(stand_in, AiCard) and listed.owner:
                stand_in = _renamed(stand_in, stand_in.owner, listed.owner)
            given = {name for name in listed.model_fields_set if getattr(listed, name) != {}}
            lent = type(listed).model_fields.keys() - _IDENTITY - given
            self._filled[listed.address] = listed.but(
                **{name: getattr(stand_in, name) for name in lent}
            )
        filled: D = self._filled[listed.address]
        return filled

    def _stand_in_for(self, listed: Document) -> Document:
        if isinstance(listed, Enemy):
            return self._enemy_for(listed)
        if isinstance(listed, AiCard):
            return self._ai_card_for(listed)
        if isinstance(listed, Tile):
            return self._tile_for(listed)
        if isinstance(listed, Weapon):
            role = "rivet-cannon" if listed.special else "service-rifle"
            return self._ours.get("blasting-charge" if listed.grenade else role, Weapon)
        cogs = self._context.all("gears/cog", Cog)
        return _in_turn(self._ours.all("gears/cog", Cog), listed, cogs)

    def _enemy_for(self, enemy: Enemy) -> Document:
        """By what it is in the retail box, or else by its letter."""
        base = base_of(str(enemy.address), self._context)
        if chosen := self._chosen.get(enemy.address) or self._chosen.get(base.address):
            return chosen
        by_name = (
            role
            for name, role in _BY_ENEMY.items()
            if self._context.find(f"gears-core:{name}", Enemy) is base
        )
        by_letter = (
            _BY_LETTER[letter]
            for letter, ref in self._mission.enemies.by_letter.items()
            if self._context.get(ref, Enemy) is enemy
        )
        return self._ours.get(next(by_name, None) or next(by_letter, "stalker"), Enemy)

    def _ai_card_for(self, card: AiCard) -> AiCard:
        """An enemy's second card is played by the second card of that enemy's stand-in."""
        if not card.owner:
            general = list(general_cards(self._ours).values())
            written = [one for one in general if not one.is_blank]
            return written[((card.number or 1) - 1) % len(written)]
        owner = self._context.get(card.owner, Enemy)
        role = self._enemy_for(owner)
        is_the_authors = role.address.pack in (self.pack.id, *self.pack.uses)
        theirs = cards_of(str(role.address), self._context if is_the_authors else self._ours)
        written = [one for one in theirs if not one.is_blank] or cards_of("stalker", self._ours)
        own = sorted(cards_of(str(owner.address), self._context), key=lambda one: one.number or 0)
        return _in_turn(written, card, own)

    def _tile_for(self, tile: Tile) -> Tile:
        """By its size and number, so it is the same in every mission; but one that has the areas
        that this mission names."""
        size = min(tile.size.across * tile.size.down, max(_BY_SIZE))
        face = 2 * (tile.number or 0) + (tile.side == "b")
        names = [
            names[(face + step) % len(names)]
            for room, names in _BY_SIZE.items()
            if room >= size
            for step in range(len(names))
        ]
        tiles = [self._ours.get(name, Tile) for name in names]
        areas = set(self._areas_named(tile))
        fitting = (one for one in tiles if areas <= set(shape_of(one, self._ours).letters))
        return next(fitting, tiles[0])

    def _areas_named(self, tile: Tile) -> Iterator[Word]:
        places: list[Place | SideDoor] = [*walk(self._mission, Place)]
        places += walk(self._mission, SideDoor)
        for place in places:
            if place.area and place.location:
                location = self._context.get(place.location, Location)
                if self._context.get(location.tile, Tile) is tile:
                    yield place.area


def _is_special(weapon: Document) -> bool:
    return isinstance(weapon, Weapon) and weapon.special


def _in_turn(stand_ins: Sequence[D], listed: Document, among: Sequence[Document]) -> D:
    place = [one.address for one in among].index(listed.address)
    return stand_ins[place % len(stand_ins)]


def _renamed(value: Any, old: Ref | None, new: Ref) -> Any:
    """A rule in which every mention of one enemy is of another."""
    if isinstance(value, Model):
        fields = {name: _renamed(item, old, new) for name, item in value}
        return value.but(**fields)
    if isinstance(value, dict):
        return {key: _renamed(item, old, new) for key, item in value.items()}
    if type(value) is tuple:
        return tuple(_renamed(item, old, new) for item in value)
    return new if isinstance(value, Ref) and value == old else value
