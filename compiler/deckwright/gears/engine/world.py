"""A game as its terms reach it: the vocabulary's `World`, carried out by the engine's rules."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from deckwright.core.fields import Ref
from deckwright.core.rules.terms import Bound, Modifier, touches_in
from deckwright.gears.board.board import Board
from deckwright.gears.documents.location import Equipment
from deckwright.gears.engine import (
    ai,
    armoury,
    combat,
    decisions,
    decks,
    effects,
    happenings,
    horde,
    levels,
    maps,
    squad,
    stages,
    triggers,
)
from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.kit import EnemyCard
from deckwright.gears.engine.log import note
from deckwright.gears.engine.pieces import Cog, Drop, Figure, FigureId, Locust
from deckwright.gears.vocabulary.touches import Modifies
from deckwright.gears.vocabulary.world import (
    Act,
    Assault,
    Deed,
    DieFace,
    MapSpot,
    Piece,
    Route,
    Since,
    Until,
)

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game

F = TypeVar("F", bound=Figure)


class TermWorld:
    """It holds nothing but its game."""

    def __init__(self, game: "Game") -> None:
        self._game = game

    @property
    def board(self) -> Board:
        return self._game.state.board

    @property
    def cogs(self) -> Sequence[Cog]:
        return self._game.state.cogs

    @property
    def active(self) -> Cog:
        return self._game.state.active

    @property
    def attack(self) -> Attack | None:
        return self._game.state.attack

    @property
    def holes(self) -> Sequence[int]:
        return self._game.state.holes

    @property
    def dropped(self) -> Sequence[Drop]:
        return self._game.state.dropped

    @property
    def escort(self) -> int | None:
        escort = self._game.state.escort
        return escort.area if escort else None

    @property
    def tokens_held(self) -> int:
        return self._game.state.tokens_held

    @property
    def explored(self) -> Sequence[int]:
        return self._game.state.explored

    @property
    def built(self) -> Sequence[int]:
        return self._game.state.built

    @property
    def difficulty(self) -> str | None:
        difficulty = self._game.kit.difficulty
        return difficulty.id if difficulty else None

    def is_of_type(self, figure: Piece, enemy_type: str | tuple[str, ...]) -> bool:
        kit, state = self._game.kit, self._game.state
        return isinstance(figure, Locust) and horde.is_of_type(kit, state, figure.card, enemy_type)

    def has_done(self, figure: Piece, act: Act, since: Since) -> bool:
        state = self._game.state
        start = state.ai_card_drawn if since == "this-card" else 0
        return state.acts.get((FigureId(figure.id), act), 0) > start

    def enemies(self, enemy_type: str | tuple[str, ...]) -> Sequence[Locust]:
        return horde.of_type(self._game.kit, self._game.state, enemy_type)

    def sees(self, viewer: Piece, target: Piece) -> bool:
        return maps.sees(self._game.state, self._own(viewer, Figure), self._own(target, Figure))

    def areas(
        self, location: Ref | None, spot: MapSpot | None, letter: str | None
    ) -> tuple[int, ...]:
        return maps.areas(self._game.kit, self._game.state, location, spot, letter)

    def nearest_hole(self, area: int) -> tuple[int, ...]:
        return maps.nearest_hole(self._game.state, area)

    def has_happened_this_turn(self, deed: Deed) -> bool:
        return deed in self._game.state.this_turn.deeds

    def roll_die(self) -> DieFace | None:
        (face,) = self._game.dice.attack(self._game.kit.faces, self._game.state.luck, 1)
        return "omen" if face is None else "wounds" if face else "blank"

    def holes_sealed(self) -> int:
        return self._game.state.progress.sealed

    def decks_outlasted(self) -> int:
        return self._game.state.progress.decks

    def turns_survived(self) -> int:
        return self._game.state.progress.turns

    def kills(self, enemy_type: str) -> int:
        kit, state = self._game.kit, self._game.state
        return sum(horde.is_of_type(kit, state, dead, enemy_type) for dead in state.progress.kills)

    def uses(self, equipment: Equipment, location: Ref | None) -> int:
        wanted = location and self._game.kit.location(location)
        used = self._game.state.progress.uses
        return sum(card.document.equipment == equipment and wanted in (None, card) for card in used)

    def choose(self, name: str, candidates: Sequence[Figure], bound: Bound) -> Figure | None:
        if not candidates:
            return None
        return self._game.ask(
            decisions.WhichFigure(self._game, name, candidates, self._is_friendly())
        )

    def in_order(self, candidates: Sequence[Any], bound: Bound) -> Iterator[Figure]:
        """One figure at a time, leaving out those that have gone by their turn."""
        game = self._game
        if len(candidates) > 1 and not candidates[0].is_cog:
            candidates = game.ask(decisions.InWhatOrder(game, candidates))
        for figure in candidates:
            triggers.tick(game.state)
            if figure.in_play:
                yield figure
                stages.settle(game)

    def is_cut_short(self, bound: Bound) -> bool:
        """An enemy that a Guard kills does nothing more on that AI card."""
        state = self._game.state
        return state.stopped is not None and state.figures[state.stopped] in bound.values()

    def pick_area(self, areas: Sequence[int], friendly: bool) -> int:
        if len(areas) == 1:
            return areas[0]
        return self._game.ask(decisions.WhichArea(self._game, areas, friendly))

    def offer_move(self, cog: Piece, areas: int) -> None:
        if soldier := self._soldier(cog):
            squad.offer_move(self._game, soldier, areas)

    def offer_attack(self, cog: Piece, extra_dice: int, limit: int | None) -> None:
        if soldier := self._soldier(cog):
            squad.offer_attack(self._game, soldier, extra_dice, limit)

    def move_enemy(self, enemy: Piece, route: Route, on_entering: Callable[[], None]) -> None:
        ai.move(self._game, self._own(enemy, Locust), route, on_entering)

    def put(self, figure: Piece, area: int) -> None:
        own = self._own(figure, Figure)
        maps.put(self._game.state, own, area)
        note(self._game.state, happenings.Placed(own.id, own.spot))

    def trigger_omen(self, enemy: Piece, target: Piece | None) -> None:
        ai.trigger_omen(
            self._game, self._own(enemy, Locust), self._own(target, Cog) if target else None
        )

    def attack_with(self, enemy: Piece, assault: Assault) -> None:
        ai.attack(self._game, self._own(enemy, Locust), assault)

    def add_wounds(self, wounds: int) -> None:
        combat.add_wounds(self._game.state, wounds)

    def wound(self, figure: Piece, wounds: int, by: Piece | None) -> None:
        """On the COGs' own cards, the enemy named last is not to blame."""
        cause = self._game.state.cause
        is_hostile = cause.sort in ("ai-card", "rule") or isinstance(cause.card, EnemyCard)
        culprit = self._own(by, Locust) if by and is_hostile else None
        combat.wound(self._game, self._own(figure, Figure), wounds, culprit)

    def heal(self, enemy: Piece) -> None:
        horde.heal(self._game.state, self._own(enemy, Locust))

    def remove(self, enemy: Piece) -> None:
        horde.remove(self._game.state, self._own(enemy, Locust))

    def revive(self, cog: Piece, ally: Piece) -> None:
        squad.revive(self._game, self._own(cog, Cog), self._own(ally, Cog))

    def raise_enemy(self, dropped: Piece) -> None:
        horde.raise_from(self._game, next(drop for drop in self.dropped if drop.id == dropped.id))

    def grant(self, figure: Piece | None, modifiers: Sequence[Modifier], until: Until) -> None:
        bearer = self._own(figure, Figure) if figure else None
        effects.grant(self._game.state, bearer, touches_in(modifiers, Modifies), until)

    def draw(self, cog: Piece, cards: int) -> None:
        if soldier := self._soldier(cog):
            decks.draw(self._game.state, soldier, cards)

    def gain_ammo(self, cog: Piece, tokens: int) -> None:
        armoury.gain_ammo(self._game, self._own(cog, Cog), tokens)

    def discard_ammo(self, cog: Piece, tokens: int) -> None:
        armoury.discard_ammo(self._game, self._own(cog, Cog), tokens)

    def gain_grenades(self, cog: Piece, tokens: int) -> None:
        if soldier := self._soldier(cog):
            armoury.gain_grenades(self._game, soldier, tokens)

    def gain_weapon(self, cog: Piece, weapon: Ref) -> None:
        if soldier := self._soldier(cog):
            armoury.gain_weapon(self._game, soldier, self._game.kit.card(weapon))

    def draw_weapon(self, cog: Piece, among: int) -> None:
        if soldier := self._soldier(cog):
            armoury.draw_weapon(self._game, soldier, among)

    def spawn(self, enemy_type: str, area: int) -> Locust | None:
        card = horde.to_spawn(self._game.kit, self._game.state, enemy_type)
        return horde.spawn(self._game, card, area)

    def remove_weapons(self, area: int) -> None:
        maps.remove_weapons(self._game.state, area)

    def refresh_equipment(self, area: int) -> None:
        maps.refresh_equipment(self._game.state, area)

    def explore(self, level: int) -> None:
        levels.explore_now(self._game, level)

    def open_hole(self, area: int) -> None:
        maps.open_hole(self._game.state, area)

    def seal_hole(self, area: int) -> None:
        maps.seal_hole(self._game.state, area)

    def place_tile(self, location: Ref, spawns: bool) -> None:
        levels.place_tile(self._game, self._game.kit.location(location), spawns)

    def place_tokens(self, area: int, tokens: int) -> None:
        maps.place_tokens(self._game.state, area, tokens)

    def gain_tokens(self, tokens: int) -> None:
        maps.gain_tokens(self._game.state, tokens)

    def place_escort(self, area: int) -> None:
        maps.place_escort(self._game.kit, self._game.state, area)

    def draw_again(self) -> None:
        ai.draw_again(self._game.state)

    def unlock(self, level: int) -> None:
        maps.unlock(self._game.state, level)

    def swap_enemy(self, letter: str, enemy: Ref) -> None:
        horde.swap(self._game.kit, self._game.state, letter, self._game.kit.enemy(enemy))

    def rebuild_ai_deck(self, general: tuple[int, ...]) -> None:
        decks.rebuild_ai_deck(self._game.kit, self._game.state, general)

    def go_to(self, stage_id: str) -> None:
        stages.go_to(self._game.kit, self._game.state, stage_id)

    def lose(self) -> None:
        triggers.end(self._game.state, "lost")

    def _own(self, figure: Piece, sort: type[F]) -> F:
        own = self._game.state.figures[FigureId(figure.id)]
        assert isinstance(own, sort)
        return own

    def _soldier(self, cog: Piece) -> Cog | None:
        """None for the escort, which takes no action and carries nothing."""
        own = self._own(cog, Cog)
        return None if own is self._game.state.escort else own

    def _is_friendly(self) -> bool:
        """Whether the rule being resolved is on a COG's own cards."""
        kit, state = self._game.kit, self._game.state
        if not state.running:
            return not state.ai_card
        rule, owner = state.running[-1]
        of_the_mission = triggers.in_force(kit, state).triggers.values()
        is_a_cogs = owner is not None and state.figures[owner].is_cog
        return is_a_cogs and not any(rule is one for rules in of_the_mission for one in rules)


class Forecast(TermWorld):
    """For weighing tests: no die is rolled."""

    def roll_die(self) -> None:
        return None
