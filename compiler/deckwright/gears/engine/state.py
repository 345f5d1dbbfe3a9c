"""All that changes in a game. Figures refer to each other by id, and cards are the kit's."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal, NamedTuple

from deckwright.core.rules.rule import Rule
from deckwright.gears.board.board import Board
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.happenings import Result
from deckwright.gears.engine.kit import (
    Card,
    Cause,
    Chain,
    EnemyCard,
    Kit,
    Layout,
    LocationCard,
    OrderCard,
    WeaponCard,
)
from deckwright.gears.engine.log import Event
from deckwright.gears.engine.pieces import (
    Carried,
    Cog,
    Deck,
    Drop,
    Escort,
    Figure,
    FigureId,
    Locust,
    Luck,
)
from deckwright.gears.engine.player import SpecialAction
from deckwright.gears.vocabulary.touches import Modifies
from deckwright.gears.vocabulary.world import Act, Deed, Until

SET_UP = Cause("set-up")


class Grant(NamedTuple):
    """An effect that lasts for a time."""

    figure: FigureId | None  # None for the whole game
    change: Modifies
    until: Until
    active: FigureId  # whose turn it was


class Running(NamedTuple):
    """A triggered rule that is being resolved."""

    rule: Rule
    owner: FigureId | None


class Hurt(NamedTuple):
    """Wounds that a COG or the escort took, and what is to blame."""

    enemy: EnemyCard | None
    cause: Cause  # the AI card, if the enemy's ability was used during one
    wounds: int
    fell: bool


class ThisTurn(NamedTuple):
    deeds: tuple[Deed, ...] = ()
    specials: tuple[SpecialAction, ...] = ()
    guarded: bool = False


@dataclass(slots=True)
class Progress:
    """Since the stage began."""

    sealed: int = 0
    decks: int = 0
    turns: int = 0
    kills: tuple[EnemyCard, ...] = ()
    uses: tuple[LocationCard, ...] = ()


@dataclass(eq=False, kw_only=True, slots=True)
class State:
    """A field holds an immutable value, or a flat list, set or dict of them; `copy` names the
    few that hold more."""

    luck: Luck
    turn: int = 0
    active_index: int = 0
    result: Result | None = None
    this_turn: ThisTurn = field(default_factory=ThisTurn)

    figures: dict[FigureId, Figure] = field(default_factory=dict)  # those that have gone too
    cogs: list[Cog] = field(default_factory=list)  # in turn order
    enemies: list[Locust] = field(default_factory=list)  # in play
    acts: dict[tuple[FigureId, Act], int] = field(default_factory=dict)  # this turn's, by event
    grants: tuple[Grant, ...] = ()
    last_id: int = 0  # of figures, carried weapons and dropped ones

    orders: Deck[OrderCard] = field(default_factory=Deck)
    ai_deck: Deck[Card[AiCard]] = field(default_factory=Deck)
    general_ai: tuple[int, ...]
    supply: dict[WeaponCard, int]
    letters: dict[str, EnemyCard]
    box: dict[EnemyCard, int]  # the figures left; an absent enemy never runs out
    spawned: dict[EnemyCard, int] = field(default_factory=dict)  # to number them

    layout: Layout = ()
    board: Board = field(default_factory=Board)
    locked: set[int]  # levels, from 1
    built: tuple[int, ...] = ()  # likewise
    explored: tuple[int, ...] = ()  # the levels whose doors are
    holes: list[int] = field(default_factory=list)  # the area of each unsealed one
    equipment: dict[int, LocationCard] = field(default_factory=dict)  # by area, until it is spent
    dropped: list[Drop] = field(default_factory=list)
    in_cover: dict[int, FigureId] = field(default_factory=dict)  # by cover space
    tokens: dict[int, int] = field(default_factory=dict)  # by area
    tokens_held: int = 0
    escort: Escort | None = None

    stage: int = 0  # from 0
    stage_side: Literal["front", "back"] | None = None  # None before the first begins
    leaving_for: int | None = None
    progress: Progress = field(default_factory=Progress)

    # What is being resolved.
    cause: Cause = SET_UP
    attack: Attack | None = None
    running: tuple[Running, ...] = ()
    ai_card: Card[AiCard] | None = None
    ai_card_drawn: int = 0  # at which event
    stopped: FigureId | None = None  # killed by a Guard, during that card
    ai_cards_owed: int = 0
    steps: int = 0  # in this turn

    log: list[Event] | None = None
    events: int = 0  # counted even with no log
    mattered: set[str] = field(default_factory=set)  # cards, by key
    hurts: tuple[Hurt, ...] = ()

    @classmethod
    def before_set_up(cls, kit: Kit, seed: int | str, *, log: bool) -> "State":
        lettered = kit.mission.enemies.by_letter if kit.mission else {}
        return cls(
            luck=Luck(str(seed)),
            general_ai=kit.mission.general_ai if kit.mission else (),
            supply={card: card.document.copies for card in kit.weapons},
            letters={letter: kit.enemy(ref) for letter, ref in lettered.items()},
            box=dict(kit.figures),
            locked={number for number, level in enumerate(kit.levels, 1) if level.locked},
            log=[] if log else None,
        )

    @property
    def active(self) -> Cog:
        return self.cogs[self.active_index]

    @property
    def locations(self) -> list[LocationCard]:
        """One for each tile of the board."""
        return [card for one in self.layout if isinstance(one, Chain) for card in one.cards]

    @property
    def exposed(self) -> list[Cog]:
        """The COGs, and an escort that can be attacked."""
        return [*self.cogs, self.escort] if self.escort and self.escort.full_health else self.cogs

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def did(self, deed: Deed) -> None:
        if deed not in self.this_turn.deeds:
            self.this_turn = self.this_turn._replace(deeds=(*self.this_turn.deeds, deed))

    def copy(self) -> "State":
        twin = object.__new__(State)
        for name in _FIELDS:
            value = getattr(self, name)
            setattr(twin, name, value.copy() if type(value) in _COPIED else value)
        twin.progress = replace(self.progress)
        # An enemy that has left play never changes again, so it is shared.
        twin.cogs = [cog.copy() for cog in self.cogs]
        twin.enemies = [enemy.copy() for enemy in self.enemies]
        twin.figures.update((figure.id, figure) for figure in (*twin.cogs, *twin.enemies))
        if self.escort:
            twin.escort = twin.figures[self.escort.id] = self.escort.copy()
        if attack := self.attack:
            pieces = twin.counterpart((attack.attacker, attack.target, attack.weapon))
            twin.attack = replace(attack, attacker=pieces[0], target=pieces[1], weapon=pieces[2])
        return twin

    def counterpart(self, value: Any) -> Any:
        """A value from a copy of this game, with this state's pieces in place of that one's."""
        if isinstance(value, Figure):
            return self.figures[value.id]
        if isinstance(value, Carried | Drop):
            weapons: tuple[Carried | Drop, ...] = (
                *(held for cog in self.cogs for held in cog.weapons),
                *self.dropped,
            )
            return next((weapon for weapon in weapons if weapon.id == value.id), value)
        if isinstance(value, tuple):
            return getattr(value, "_make", tuple)(map(self.counterpart, value))
        return value


_FIELDS = [one.name for one in fields(State)]
_COPIED = frozenset({list, set, dict, Deck, Luck})
