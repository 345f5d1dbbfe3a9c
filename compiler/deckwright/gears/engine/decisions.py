"""Every decision that the players take: what it is about, its options, and its check."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import TYPE_CHECKING, Generic, TypeVar

from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Action
from deckwright.gears.engine import legality, maps, options
from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.kit import OrderCard
from deckwright.gears.engine.pieces import Carried, Cog, Figure, Locust, Spot
from deckwright.gears.engine.player import (
    Follow,
    Guard,
    GuardMoment,
    Play,
    Player,
    Refused,
    Shot,
    Special,
    WeaponChoice,
)

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game

A = TypeVar("A")


@dataclass
class Decision(Generic[A]):
    """A question with answers of type `A`. Where that may be None, None passes."""

    game: "Game"

    def options(self) -> Iterator[A]:
        """Every legal answer, once. They are made as they are read, since there may be many."""
        raise NotImplementedError

    def check(self, answer: A) -> None:
        """Raises `Refused` unless the answer is legal."""

    def put_to(self, player: Player) -> A:
        """The answer of a player's method for this decision."""
        raise NotImplementedError


class Decider:
    """Makes all the decisions of the team in one method, where a `Player` has one for each."""

    def decide(self, decision: Decision[A]) -> A:
        raise NotImplementedError

    def refused(self, game: "Game", refusal: Refused) -> None:
        """A decision was illegal, and changed nothing. Return, to be asked again."""
        raise refusal


@dataclass
class _Whether(Decision[bool]):
    def options(self) -> Iterator[bool]:
        yield from (True, False)


@dataclass
class WhichOrder(Decision[Play]):
    cog: Cog

    def options(self) -> Iterator[Play]:
        for card in dict.fromkeys(self.cog.hand):
            yield from (Play(card), Play(card, "move"), Play(card, "attack"))

    def check(self, answer: Play) -> None:
        legality.check_play(self.cog, answer)

    def put_to(self, player: Player) -> Play:
        return player.order(self.game, self.cog)


@dataclass
class WhetherToAct(_Whether):
    """To take an action of an Order card, or skip it."""

    cog: Cog
    action: Action

    def put_to(self, player: Player) -> bool:
        return player.takes(self.game, self.cog, self.action)


@dataclass
class WhereToMove(Decision[Spot | None]):
    cog: Cog
    most: int

    def options(self) -> Iterator[Spot | None]:
        yield from options.spots_within(self.game.state, self.cog, self.cog.area, self.most)
        yield None

    def check(self, answer: Spot | None) -> None:
        if answer is not None:
            legality.check_move(self.game.state, self.cog, answer, self.most)

    def put_to(self, player: Player) -> Spot | None:
        return player.move(self.game, self.cog, self.most)


@dataclass
class WhichAttack(Decision[Shot | None]):
    cog: Cog
    extra_dice: int
    limit: int | None  # the range that the Order card allows

    def options(self) -> Iterator[Shot | None]:
        state = self.game.state
        yield from options.legal_shots(
            self.game, self.cog, state.enemies, state.board.areas, self.limit
        )
        yield None

    def check(self, answer: Shot | None) -> None:
        if answer is not None:
            legality.check_shot(self.game, self.cog, answer, self.limit)

    def put_to(self, player: Player) -> Shot | None:
        return player.attack(self.game, self.cog, self.extra_dice, self.limit)


@dataclass
class WhichSpecial(Decision[Special | None]):
    cog: Cog

    def options(self) -> Iterator[Special | None]:
        for action, target in options.special_targets(self.game.state, self.cog):
            yield from (Special(action, card, target) for card in dict.fromkeys(self.cog.hand))
        yield None

    def check(self, answer: Special | None) -> None:
        if answer is not None:
            legality.check_special(self.game.state, self.cog, answer)

    def put_to(self, player: Player) -> Special | None:
        return player.special(self.game, self.cog)


@dataclass
class WhetherToExplore(_Whether):
    cog: Cog

    def put_to(self, player: Player) -> bool:
        return player.explores(self.game, self.cog)


@dataclass
class WhetherToEscort(_Whether):
    cog: Cog

    def put_to(self, player: Player) -> bool:
        return player.escorts(self.game, self.cog)


@dataclass
class WhoGuards(Decision[Guard | None]):
    enemy: Locust
    moment: GuardMoment

    def options(self) -> Iterator[Guard | None]:
        for cog in self.game.state.cogs:
            for card in dict.fromkeys(cog.cards_with("guard")):
                for shot in options.legal_shots(self.game, cog, [self.enemy]):
                    yield Guard(cog, card, shot.weapon, shot.overkill)
        yield None

    def check(self, answer: Guard | None) -> None:
        if answer is not None:
            legality.check_guard(self.game, answer, self.enemy)

    def put_to(self, player: Player) -> Guard | None:
        return player.guard(self.game, self.enemy, self.moment)


@dataclass
class WhichDodge(Decision[OrderCard | None]):
    cog: Cog
    attack: Attack

    def options(self) -> Iterator[OrderCard | None]:
        yield from dict.fromkeys(self.cog.cards_with("dodge"))
        yield None

    def check(self, answer: OrderCard | None) -> None:
        if answer is not None:
            legality.check_reaction(self.cog, answer, "dodge")

    def put_to(self, player: Player) -> OrderCard | None:
        return player.dodge(self.game, self.cog, self.attack)


@dataclass
class HowToFollow(Decision[Follow | None]):
    cog: Cog
    leader: Cog

    def options(self) -> Iterator[Follow | None]:
        covers = [*maps.free_covers(self.game.state, self.leader.area, self.cog), None]
        for card in dict.fromkeys(self.cog.cards_with("follow")):
            yield from (Follow(card, cover) for cover in covers)
        yield None

    def check(self, answer: Follow | None) -> None:
        if answer is not None:
            legality.check_reaction(self.cog, answer.card, "follow")
            legality.check_cover(self.game.state, self.cog, Spot(self.leader.area, answer.cover))

    def put_to(self, player: Player) -> Follow | None:
        return player.follow(self.game, self.cog, self.leader)


@dataclass
class WhetherToUseOmen(_Whether):
    attack: Attack
    ability: Rule

    def put_to(self, player: Player) -> bool:
        return player.uses_omen(self.game, self.attack, self.ability)


@dataclass
class WhichCardsToLose(Decision[Sequence[OrderCard]]):
    cog: Cog
    count: int

    def options(self) -> Iterator[Sequence[OrderCard]]:
        seen = set()
        for cards in combinations(sorted(self.cog.hand, key=self.cog.hand.index), self.count):
            if cards not in seen:
                seen.add(cards)
                yield cards

    def check(self, answer: Sequence[OrderCard]) -> None:
        if not answer or len(answer) != self.count or Counter(answer) - Counter(self.cog.hand):
            raise Refused("rule-bleeding-out", f"{self.cog} must discard {self.count} of its cards")

    def put_to(self, player: Player) -> Sequence[OrderCard]:
        return player.discard(self.game, self.cog, self.count)


@dataclass
class WhichWeapon(Decision[Carried]):
    cog: Cog
    weapons: Sequence[Carried]
    why: WeaponChoice

    def options(self) -> Iterator[Carried]:
        yield from self.weapons

    def check(self, answer: Carried) -> None:
        if answer not in self.weapons:
            raise Refused("rule-weapon-slots", f"it must be one of {list(self.weapons)}")

    def put_to(self, player: Player) -> Carried:
        return player.weapon(self.game, self.cog, self.weapons, self.why) or self.weapons[0]


@dataclass
class WhichFigure(Decision[Figure | None]):
    """For a rule's `choose`. Only on a COG's own cards is it `friendly`, and may be passed."""

    name: str
    figures: Sequence[Figure]
    friendly: bool

    def options(self) -> Iterator[Figure | None]:
        yield from self.figures
        if self.friendly:
            yield None

    def check(self, answer: Figure | None) -> None:
        if answer not in self.options():
            raise Refused("rule-ai-cards", f"`{self.name}` must be one of {list(self.figures)}")

    def put_to(self, player: Player) -> Figure | None:
        return player.choose(self.game, self.figures, self.friendly)


@dataclass
class InWhatOrder(Decision[Sequence[Locust]]):
    enemies: Sequence[Locust]

    def options(self) -> Iterator[Sequence[Locust]]:
        return permutations(self.enemies)

    def check(self, answer: Sequence[Locust]) -> None:
        if not answer or len(answer) != len(self.enemies) or set(answer) != set(self.enemies):
            raise Refused("rule-locust-activation", "each of these enemies acts exactly once")

    def put_to(self, player: Player) -> Sequence[Locust]:
        return player.in_order(self.game, self.enemies)


@dataclass
class WhichArea(Decision[int]):
    """It is `friendly` unless an enemy or a hole is to be put there."""

    areas: Sequence[int]
    friendly: bool

    def options(self) -> Iterator[int]:
        yield from self.areas

    def check(self, answer: int) -> None:
        if answer not in self.areas:
            names = ", ".join(map(self.game.board.area_name, self.areas))
            raise Refused("rule-spawning", f"it must be one of these areas: {names}")

    def put_to(self, player: Player) -> int:
        return player.choose_area(self.game, self.areas, self.friendly)


@dataclass
class WhichLevel(Decision[int]):
    cog: Cog
    levels: Sequence[int]  # from 1

    def options(self) -> Iterator[int]:
        yield from self.levels

    def check(self, answer: int) -> None:
        if answer not in self.levels:
            raise Refused("rule-levels", f"no door here leads to level {answer}")

    def put_to(self, player: Player) -> int:
        return player.choose_level(self.game, self.cog, self.levels)
