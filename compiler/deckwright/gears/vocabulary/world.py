"""All that a term can read of a game in play, and all that it can have the engine do."""

from collections.abc import Callable, Collection, Sequence
from typing import Literal, NamedTuple, Protocol

from deckwright.core.fields import Ref
from deckwright.core.rules import terms
from deckwright.core.rules.terms import Bound, Modifier, Name
from deckwright.gears.board.board import Board
from deckwright.gears.documents.location import Equipment

CogTarget = Literal[
    "nearest-cog",
    "nearest-cog-in-sight",
    "nearest-cog-not-in-cover",
    "most-wounded-cog",
    "active-cog",
    "the-escort",
]
Landmark = Literal[
    "nearest-wounded-ally", "nearest-dropped-weapon", "nearest-hole", "entrance", "exit"
]
Sweep = Literal["every-cog-in-area", "every-figure-in-area"]
Crowd = Literal["every-cog", "every-enemy", "every-figure"]
Until = Literal["end-of-turn", "next-turn", "end-of-stage", "end-of-game"]
MapSpot = Literal[
    "entrance",
    "exit",
    "equipment",
    "nearest-hole",
    "each-hole",
    "target-area",
    "one-hole",
    "empty-area",
    "anywhere",
]
Act = Literal["attacked", "moved", "spawned"]
Since = Literal["this-turn", "this-card"]
FigureState = Literal["any", "wounded", "unwounded", "in-cover", "not-in-cover", "bleeding-out"]
Deed = Literal["cog-moved", "cog-attacked"]
DieFace = Literal["omen", "wounds", "blank"]
Stat = Literal[
    "attack_dice",
    "defence_dice",
    "pierce",
    "extra_range",
    "extra_move",
    "extra_healing",
    "extra_ai_cards",
    "ignore_cover",
    "fire_when_empty",
    "strict_range",
    "invulnerable",
    "immune",
    "area_attack",
    "no_guard",
    "no_spawns",
]


ALL_THE_WAY = 9999  # areas
ESCORT = "the escort"
"""Where an AI card's names keep an escort that counts as a COG. No author's name has a space."""


class Route(NamedTuple):
    """How an enemy moves."""

    areas: int
    towards: "str | Figure | None" = None  # a `CogTarget` or a `Landmark`, if not a figure
    away_from: "str | Figure | None" = None
    to_cover: bool = False
    until_range: int | None = None
    until_movement: int | None = None


class Assault(NamedTuple):
    """Whom an enemy attacks, and how."""

    target: "str | Figure"  # a `CogTarget` or a `Sweep`, if not a figure
    extra_dice: int = 0
    range: int | None = None
    whole_area: bool = False


class Piece(Protocol):
    """A figure or a dropped weapon."""

    @property
    def id(self) -> int: ...

    @property
    def area(self) -> int: ...


class Figure(Piece, Protocol):
    """What a rule's names stand for."""

    @property
    def is_cog(self) -> bool: ...

    @property
    def cover(self) -> int | None: ...

    @property
    def health(self) -> int: ...

    @property
    def bleeding(self) -> bool: ...

    @property
    def in_play(self) -> bool: ...

    def is_in_state(self, state: FigureState) -> bool: ...


class Strike(Protocol):
    """The attack being made."""

    @property
    def area(self) -> int: ...

    @property
    def overkill(self) -> bool: ...


class View(Protocol):
    """What tests and selectors read. An enemy type is its reference, its letter or `any`."""

    @property
    def board(self) -> Board: ...

    @property
    def cogs(self) -> Sequence[Figure]: ...

    @property
    def active(self) -> Figure: ...

    @property
    def attack(self) -> Strike | None: ...

    @property
    def holes(self) -> Sequence[int]:
        """The area of each unsealed one."""

    @property
    def dropped(self) -> Sequence[Piece]: ...

    @property
    def escort(self) -> int | None:
        """Its area."""

    @property
    def tokens_held(self) -> int: ...

    @property
    def explored(self) -> Collection[int]:
        """The levels, from 1, whose doors have been explored."""

    @property
    def built(self) -> Collection[int]: ...

    @property
    def difficulty(self) -> str | None: ...

    def enemies(self, enemy_type: str | tuple[str, ...]) -> Sequence[Figure]: ...

    def is_of_type(self, figure: Figure, enemy_type: str | tuple[str, ...]) -> bool: ...

    def has_done(self, figure: Figure, act: Act, since: Since) -> bool: ...

    def sees(self, viewer: Figure, target: Figure) -> bool: ...

    def areas(
        self, location: Ref | None, spot: MapSpot | None, letter: str | None
    ) -> tuple[int, ...]:
        """A part of a Location's tile, or of the whole map."""

    def nearest_hole(self, area: int) -> tuple[int, ...]: ...

    def has_happened_this_turn(self, deed: Deed) -> bool: ...

    def roll_die(self) -> DieFace | None:
        """None while a test is only weighed."""

    # These count from the beginning of the stage.

    def holes_sealed(self) -> int: ...

    def decks_outlasted(self) -> int: ...

    def turns_survived(self) -> int: ...

    def kills(self, enemy_type: str) -> int: ...

    def uses(self, equipment: Equipment, location: Ref | None) -> int: ...


class World(View, terms.World, Protocol):
    """What steps do. The engine applies its rules, asks the players and keeps the log."""

    def offer_move(self, cog: Figure, areas: int) -> None: ...

    def offer_attack(self, cog: Figure, extra_dice: int, limit: int | None) -> None: ...

    def move_enemy(self, enemy: Figure, route: Route, on_entering: Callable[[], None]) -> None: ...

    def put(self, figure: Figure, area: int) -> None: ...

    def trigger_omen(self, enemy: Figure, target: Figure | None) -> None: ...

    def pick_area(self, areas: Sequence[int], friendly: bool) -> int:
        """The players' pick, for something that they want near them if it is `friendly`."""

    def attack_with(self, enemy: Figure, assault: Assault) -> None: ...

    def add_wounds(self, wounds: int) -> None: ...

    def wound(self, figure: Figure, wounds: int, by: Figure | None) -> None:
        """`by` is the enemy that the rule named last."""

    def heal(self, enemy: Figure) -> None: ...

    def remove(self, enemy: Figure) -> None: ...

    def revive(self, cog: Figure, ally: Figure) -> None: ...

    def raise_enemy(self, dropped: Piece) -> None: ...

    def grant(self, figure: Figure | None, modifiers: Sequence[Modifier], until: Until) -> None:
        """With no figure, to the whole game."""

    def draw(self, cog: Figure, cards: int) -> None: ...

    def gain_ammo(self, cog: Figure, tokens: int) -> None: ...

    def discard_ammo(self, cog: Figure, tokens: int) -> None: ...

    def gain_grenades(self, cog: Figure, tokens: int) -> None: ...

    def gain_weapon(self, cog: Figure, weapon: Ref) -> None: ...

    def draw_weapon(self, cog: Figure, among: int) -> None: ...

    def spawn(self, enemy_type: str, area: int) -> Figure | None: ...

    def remove_weapons(self, area: int) -> None: ...

    def refresh_equipment(self, area: int) -> None: ...

    def explore(self, level: int) -> None: ...

    def open_hole(self, area: int) -> None: ...

    def seal_hole(self, area: int) -> None: ...

    def place_tile(self, location: Ref, spawns: bool) -> None: ...

    def place_tokens(self, area: int, tokens: int) -> None: ...

    def gain_tokens(self, tokens: int) -> None: ...

    def place_escort(self, area: int) -> None: ...

    def draw_again(self) -> None: ...

    def unlock(self, level: int) -> None: ...

    def swap_enemy(self, letter: str, enemy: Ref) -> None: ...

    def rebuild_ai_deck(self, general: tuple[int, ...]) -> None:
        """With no general cards given, it keeps those that it has."""

    def go_to(self, stage_id: str) -> None: ...

    def lose(self) -> None: ...


class _NoEnemy:
    """What the name of an enemy stands for when none was found or spawned."""

    is_cog = False
    in_play = False

    def __bool__(self) -> bool:
        return False


NO_ENEMY = _NoEnemy()


def last_enemy(bound: Bound) -> Figure | None:
    """The one named last, in play or not."""
    named = (one for one in reversed([*bound.values()]) if one is not None and not one.is_cog)
    return next(named, None) or None


def acting_enemy(bound: Bound, who: str | None) -> Figure | None:
    """The enemy called `who`, or else the last one named; None once it has left play."""
    enemy: Figure | None = bound[who] if who else last_enemy(bound)
    return enemy if enemy and enemy.in_play else None


def give_name(bound: Bound, name: str, figure: object, *, acts: bool) -> None:
    """Binds a name for the steps that follow. One that `acts` counts as named last."""
    assert isinstance(bound, dict)
    bound.pop(name, None)
    named = {**bound, name: figure} if acts else {name: figure, **bound}
    bound.clear()
    bound.update(named)


def cogs_for(world: View, bound: Bound) -> Sequence[Figure]:
    """The COGs that a rule speaks of."""
    return (*world.cogs, bound[ESCORT]) if ESCORT in bound else world.cogs


def meant(target: str | None, bound: Bound) -> str | Figure | None:
    """A fixed word as it is; a name as its figure, if that is in play."""
    if not isinstance(target, Name):
        return target
    figure: Figure | None = bound[target]
    return figure if figure and figure.in_play else None
