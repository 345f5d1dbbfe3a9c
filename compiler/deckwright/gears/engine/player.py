"""The players' answers, a player with a method for each decision, and how one is refused."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Action
from deckwright.gears.engine.kit import OrderCard
from deckwright.gears.engine.pieces import Carried, Cog, Drop, Figure, Locust, Spot

if TYPE_CHECKING:
    from deckwright.gears.engine.attack import Attack
    from deckwright.gears.engine.game import Game


SpecialAction = Literal["revive", "pick-up", "use"]
GuardMoment = Literal["move", "moving", "attack"]
WeaponChoice = Literal["gain-ammo", "lose-ammo", "replaced", "kept"]


class Refused(Exception):
    """An illegal decision. `rule` is the id of the rule page that forbids it."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"


class Play(NamedTuple):
    """An Order card, and what it is discarded for."""

    card: OrderCard
    use: Literal["actions", "move", "attack"] = "actions"


class Shot(NamedTuple):
    """An attack. A grenade's target is an area."""

    weapon: Carried
    target: Figure | int
    overkill: bool = False


class Special(NamedTuple):
    """A special action and the card paid for it: whom it revives, or what it picks up."""

    action: SpecialAction
    card: OrderCard
    target: Cog | Drop | None = None


class Guard(NamedTuple):
    cog: Cog
    card: OrderCard
    weapon: Carried
    overkill: bool = False


class Follow(NamedTuple):
    card: OrderCard
    cover: int | None = None


class Player:
    """Makes the decisions of the whole team. This one does the least that the rules allow;
    override what you need. None passes."""

    def order(self, game: "Game", cog: Cog) -> Play:
        """The card to play in the COG Order step. Asked only of a COG that holds one."""
        return Play(cog.hand[0], "move")

    def takes(self, game: "Game", cog: Cog, action: Action) -> bool:
        """Whether to take an action of the Order card, or skip it."""
        return True

    def move(self, game: "Game", cog: Cog, most: int) -> Spot | None:
        """Where to end a move of at most so many areas."""
        return None

    def attack(self, game: "Game", cog: Cog, extra_dice: int, limit: int | None) -> Shot | None:
        """`limit` is the range that the Order card allows, if it sets one."""
        return None

    def special(self, game: "Game", cog: Cog) -> Special | None:
        """Asked before and after each action of the order, until it passes."""
        return None

    def explores(self, game: "Game", cog: Cog) -> bool:
        """Asked at the end of the Order step, at a door that can be explored."""
        return False

    def escorts(self, game: "Game", cog: Cog) -> bool:
        """Whether the escort goes along with a COG that has just left or passed its area."""
        return True

    def guard(self, game: "Game", enemy: Locust, moment: str) -> Guard | None:
        """The enemy is about to `move`, is `moving`, or is about to `attack`."""
        return None

    def dodge(self, game: "Game", cog: Cog, attack: "Attack") -> OrderCard | None:
        return None

    def follow(self, game: "Game", cog: Cog, leader: Cog) -> Follow | None:
        """The leader has left or crossed this COG's area, and stands where its move ended."""
        return None

    def uses_omen(self, game: "Game", attack: "Attack", ability: Rule) -> bool:
        """Asked once for each omen and each triggered ability of a COG's attack."""
        return True

    def discard(self, game: "Game", cog: Cog, count: int) -> Sequence[OrderCard]:
        """The cards to lose to wounds."""
        return cog.hand[:count]

    def weapon(self, game: "Game", cog: Cog, weapons: Sequence[Carried], why: str) -> Carried:
        """The weapon that is to `gain-ammo`, `lose-ammo`, be `replaced` or be `kept`."""
        return weapons[0]

    def choose(self, game: "Game", figures: Sequence[Any], friendly: bool) -> Any | None:
        """The figure for a rule's `choose`. It may pass only where the rule is `friendly`: on a
        COG's own cards."""
        return figures[0]

    def choose_area(self, game: "Game", areas: Sequence[int], friendly: bool) -> int:
        """Where a rule's `one-hole` or `empty-area` is. `friendly` is false for an enemy's."""
        return areas[0]

    def choose_level(self, game: "Game", cog: Cog, levels: Sequence[int]) -> int:
        """Which level, from 1, the COG explores, where it has a choice."""
        return levels[0]

    def in_order(self, game: "Game", enemies: Sequence[Locust]) -> Sequence[Locust]:
        """The order in which enemies take their turns."""
        return enemies

    def refused(self, game: "Game", refusal: Refused) -> None:
        """A decision was illegal, and changed nothing. Return, to be asked again."""
        raise refusal
