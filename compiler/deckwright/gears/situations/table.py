"""Turns a situation's figures into a game in play, and finds things in it by name."""

from collections.abc import Iterable, Mapping
from itertools import cycle, islice
from typing import TypeVar, get_args

from deckwright.core.codes import wrong_at
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError, suggest
from deckwright.core.fields import Id, Ref, Verbatim
from deckwright.core.located import Scalar, Span
from deckwright.core.model import Document
from deckwright.gears.board.plan import read_plan
from deckwright.gears.board.shapes import Shape, shape_of
from deckwright.gears.documents import cog as cog_document
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.mission import Mission
from deckwright.gears.documents.order import Order, Reaction
from deckwright.gears.documents.position import HeldWeapon, PlacedCog, PlacedEnemy
from deckwright.gears.documents.situation import Situation
from deckwright.gears.documents.tile import Tile
from deckwright.gears.engine import armoury, decks, horde, legality, levels, maps, squad, stages
from deckwright.gears.engine.armoury import WEAPON_SLOTS
from deckwright.gears.engine.game import Game
from deckwright.gears.engine.kit import Card, Chain, EnemyCard, LocationCard, WeaponCard
from deckwright.gears.engine.packer import Packer
from deckwright.gears.engine.pieces import Carried, Cog, Deck, Drop, Figure, Locust, Spot
from deckwright.gears.engine.player import Player, Refused
from deckwright.gears.situations import codes
from deckwright.gears.vocabulary.plain_weapons import plain_weapon

T = TypeVar("T")

_PLAIN_DECK = 30


class Table:
    """A situation's game, with the names that its author gave."""

    def __init__(self, situation: Situation, context: Context) -> None:
        self._context = context
        packer = Packer(context)
        if situation.mission:
            packer.add_mission(context.get(situation.mission, Mission))
        packer.add_named(situation)
        try:
            kit = packer.packed(situation.at("id")).at(situation.difficulty)
        except LookupError as error:
            raise _wrong(situation.at("difficulty"), str(error)) from None
        self.game = Game(kit, Player(), situation.seed, log=True)
        self.figures: dict[str, Figure] = {}
        self._weapon_names: dict[Carried, str] = {}
        self._plain = {icon: _plain_order(icon) for icon in get_args(Reaction)}
        self._lay(situation)
        for placed in situation.cogs:
            self._add_cog(placed)
        for enemy in situation.enemies:
            self._add_enemy(enemy)
        for lying in situation.dropped:
            card = self._weapon_card("weapon", lying.weapon)
            dropper = self.game.kit.enemy(lying.enemy) if lying.enemy else None
            state = self.game.state
            state.dropped.append(Drop(state.new_id(), self.spot(lying.at_).area, card, dropper))
        if situation.escort:
            self._add_escort(situation.escort)
        self._begin(situation)

    def figure(self, name: Verbatim) -> Figure:
        return _found(name, self.figures, "figure")

    def cog(self, name: Verbatim) -> Cog:
        cogs = {
            key: cog for key, one in self.figures.items() for cog in self.game.cogs if cog is one
        }
        return _found(name, cogs, "COG")

    def enemy(self, name: Verbatim) -> Locust:
        enemies = {key: one for key, one in self.figures.items() if isinstance(one, Locust)}
        return _found(name, enemies, "enemy")

    def weapon(self, cog: Cog, name: Verbatim | None, span: Span) -> Carried:
        """By the name that the situation gave it, or by its card's id; by default the first."""
        named = {self._weapon_names.get(one, one.card.key): one for one in cog.weapons}
        if name is None and cog.weapons:
            return cog.weapons[0]
        return _found(name or Scalar.at("weapon", span), named, f"weapon on {cog} called")

    def spot(self, name: Scalar) -> Spot:
        board = self.game.board
        if (cover := board.cover_named(name.lower())) is not None:
            return Spot(board.cover_area[cover], cover)
        if (area := board.area_named(name.lower())) is not None:
            return Spot(area)
        spots = [
            *map(Spot, board.areas),
            *map(Spot, board.cover_area, range(len(board.cover_area))),
        ]
        return _found(name, {self.spot_name(spot): spot for spot in spots}, "figure or place")

    def spot_of(self, name: Verbatim) -> Spot:
        """Where a figure stands, or a place itself."""
        return self.figures[name].spot if name in self.figures else self.spot(name)

    def spot_name(self, spot: Spot) -> str:
        """As an author writes it: without its tile, if that is the first."""
        board = self.game.board
        name = board.area_name(spot.area) if spot.cover is None else board.cover_name(spot.cover)
        return name if board.tile_of[spot.area] else name.rpartition(".")[2]

    def _lay(self, situation: Situation) -> None:
        game = self.game
        cards = [self._location(ref) for ref in situation.tiles]
        if situation.plan:
            location = Location.model_construct(id=Id("tile"), equipment=situation.equipment)
            cards.append(LocationCard("tile", location, Shape("tile", read_plan(situation.plan))))
        if cards:
            levels.lay(game.kit, game.state, Chain(0, tuple(cards), None))

    def _location(self, ref: Ref) -> LocationCard:
        document = self._context.get(ref, Document)
        if not isinstance(document, Tile):
            return self.game.kit.location(ref)
        location = Location.model_construct(id=document.id)
        return LocationCard(document.id, location, shape_of(document, self._context))

    def _add_cog(self, placed: PlacedCog) -> None:
        game, kit = self.game, self.game.kit
        plain = Card("cog", cog_document.Cog.model_construct())
        cog = squad.add(game.state, kit.card(placed.card) if placed.card else plain)
        cog.bleeding = placed.bleeding_out
        self._stand(cog, placed)
        if not placed.weapons:
            armoury.equip(game.kit, game.state, cog)
        for name, held in placed.weapons.items():
            armoury.carry(game.state, cog, self._weapon_card(name, held), held.ammo)
            self._weapon_names[cog.weapons[-1]] = name
        grenades = sum(held.card.document.grenade for held in cog.weapons)
        if placed.weapons and (grenades > 1 or len(cog.weapons) - grenades > WEAPON_SLOTS):
            raise _wrong(placed.key_at("weapons"), "a COG carries three weapons and one grenade")
        limit, icons = cog.card.document.hand_limit, placed.hand
        if icons is None:
            icons = 0 if cog.bleeding else max(0, limit - len(placed.orders))
        if isinstance(icons, int):
            icons = tuple(islice(cycle(get_args(Reaction)), icons))
        cog.hand = [*map(kit.card, placed.orders), *(self._plain[icon] for icon in icons)]
        if len(cog.hand) > (0 if cog.bleeding else limit):
            most = "no cards while it bleeds out" if cog.bleeding else f"at most {limit} cards"
            raise _wrong(placed.at("hand"), f"{cog} holds {most}")

    def _add_enemy(self, placed: PlacedEnemy) -> None:
        if placed.card:
            card = self.game.kit.enemy(placed.card)
        else:
            figures = {key: value for key, value in placed if key in Enemy.model_fields}
            card = EnemyCard("enemy", Enemy.model_construct(**figures))
        if not horde.has_figure(self.game.state, card):
            raise _wrong(placed.at("card"), f"the box has no figure left for {placed.id}")
        if placed.markers >= len(card.healths):
            problem = f"{placed.id} can take at most {len(card.healths) - 1} wound markers"
            raise _wrong(placed.at("markers"), problem)
        enemy = horde.add(self.game.state, card, 0)
        enemy.markers = placed.markers
        self._stand(enemy, placed)

    def _add_escort(self, area: Scalar) -> None:
        state = self.game.state
        if self.game.kit.mission is None or not state.cogs:
            raise _wrong(area.span, "an escort needs a `mission`, and a COG")
        maps.place_escort(self.game.kit, state, self.spot(area).area)
        assert state.escort
        state.escort.name = "escort"
        self.figures.setdefault("escort", state.escort)

    def _stand(self, figure: Figure, placed: PlacedCog | PlacedEnemy) -> None:
        if placed.id in self.figures:
            raise _wrong(placed.id.span, f"two figures are called `{placed.id}`")
        figure.name = str(placed.id)
        self.figures[figure.name] = figure
        spot = self.spot(placed.at_)
        try:
            legality.check_cover(self.game.state, figure, spot)
        except Refused as refusal:
            raise _wrong(placed.at_.span, refusal.reason) from None
        maps.put(self.game.state, figure, *spot)

    def _weapon_card(self, name: str, held: HeldWeapon) -> WeaponCard:
        if held.card:
            return self.game.kit.card(held.card)
        card = Card(str(name), plain_weapon(held))
        self.game.state.supply[card] = 1
        return card

    def _begin(self, situation: Situation) -> None:
        game, mission = self.game, self.game.kit.mission
        game.state.turn = 1
        if mission is None:
            plain = islice(cycle(self._plain.values()), _PLAIN_DECK)
            game.state.orders = Deck.shuffled(list(plain), game.state.luck)
            return
        if situation.stage > len(mission.stages):
            raise _wrong(situation.at("stage"), f"the mission has no stage {situation.stage}")
        decks.shuffle_orders(game.kit, game.state)
        decks.rebuild_ai_deck(game.kit, game.state)
        stages.enter(game.state, situation.stage - 1)


def _plain_order(icon: str) -> Card[Order]:
    return Card(icon, Order.model_construct(reaction=icon))


def _found(name: Scalar, things: Mapping[str, T], what: str) -> T:
    if name not in things:
        raise not_found(name, things, what)
    return things[name]


def not_found(name: Scalar, known: Iterable[str], what: str) -> ContentError:
    hint = suggest(name, known)
    return ContentError(
        codes.NOT_ON_THE_MAP.at(name.span, what=what, name=name[:80], suggestion=hint)
    )


def _wrong(span: Span, problem: str) -> ContentError:
    return ContentError(wrong_at(span, problem))
