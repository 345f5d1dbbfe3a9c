"""Constant abilities and lasting effects, added up for one figure."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from deckwright.core.rules.rule import bindings
from deckwright.core.rules.terms import Bound, Modifier
from deckwright.gears.engine.kit import Constant, Rules, WeaponCard
from deckwright.gears.engine.pieces import Cog, Figure
from deckwright.gears.vocabulary.modifiers import amount_of

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game

# On a weapon, these count only in attacks made with it.
_OF_THE_WEAPON = frozenset(
    {"attack_dice", "pierce", "extra_range", "ignore_cover", "fire_when_empty", "strict_range"}
)


class _Grant(NamedTuple):
    figure: Figure | None
    amounts: tuple[tuple[str, int], ...]
    until: str
    active: Cog


class _Looking:
    """Goes through a rule's `for_each` without any figure taking a turn."""

    def __init__(self, game: "Game") -> None:
        self._game = game

    def __getattr__(self, name: str) -> Any:
        return getattr(self._game, name)

    def in_order(self, candidates: Sequence[Any], _bound: Bound) -> Sequence[Any]:
        return candidates


class Effects:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._looking: Any = _Looking(game)
        self._grants: list[_Grant] = []

    def grant(self, figure: Figure | None, modifiers: Sequence[Modifier], until: str) -> None:
        amounts = tuple(map(amount_of, modifiers))
        self._grants.append(_Grant(figure, amounts, until, self._game.active))
        for key, amount in amounts:
            what = key.replace("_", " ").replace("-", " ")
            self._game.note("{}: {} {:+} until {}", figure or "Everyone", what, amount, until)

    def expire(self, moment: str) -> None:
        if self._grants:
            active = self._game.active
            self._grants = [
                grant
                for grant in self._grants
                if grant.until != moment or (moment == "next-turn" and grant.active is not active)
            ]

    def on(
        self, figure: Figure, weapon: WeaponCard | None = None, target: Figure | None = None
    ) -> dict[str, int]:
        """What is added to a figure, perhaps as it attacks a target with a weapon."""
        game = self._game
        totals: dict[str, int] = {}
        if isinstance(figure, Cog):
            bound = {"you": figure, "target": target}
            for carried in figure.weapons:
                if own := carried.card.rules.own:
                    self._add(totals, own, bound, carried.card is weapon)
            if game.stages.rules.own:
                self._add(totals, game.stages.rules.own, bound)
        else:
            bound = {"you": game.active, "target": target, "self": figure}
        if figure.card.rules.own:
            self._add(totals, figure.card.rules.own, bound)
        if game.kit.has_auras or game.stages.rules.auras:
            for constant, each in self._auras(target):
                if each[next(reversed(constant.rule.for_each))] is figure:
                    self._add(totals, (constant,), each)
        for grant in self._grants:
            if grant.figure is figure:
                for key, amount in grant.amounts:
                    totals[key] = totals.get(key, 0) + amount
        return totals

    def overall(self, key: str) -> int:
        """What every rule in play adds to something that is no figure's own."""
        total = sum(n for grant in self._grants for name, n in grant.amounts if name == key)
        if key not in self._game.kit.modified:
            return total
        totals: dict[str, int] = {}
        for rules, bound in self._sources(None):
            self._add(totals, rules.own, bound)
        for constant, each in self._auras(None):
            self._add(totals, (constant,), each)
        return total + totals.get(key, 0)

    def _add(
        self,
        totals: dict[str, int],
        constants: Sequence[Constant],
        bound: Bound,
        in_hand: bool = True,
    ) -> None:
        for rule, amounts in constants:
            if not rule.while_ or rule.applies(self._game, bound):
                for key, amount in amounts:
                    if in_hand or key not in _OF_THE_WEAPON:
                        totals[key] = totals.get(key, 0) + amount

    def _sources(self, target: Figure | None) -> Iterator[tuple[Rules, Bound]]:
        game = self._game
        yield game.stages.rules, {"you": game.active, "target": target}
        for cog in game.cogs:
            if not cog.bleeding:
                for card in (cog.card, *(carried.card for carried in cog.weapons)):
                    yield card.rules, {"you": cog, "target": target}
        for enemy in game.locust.figures:
            yield enemy.card.rules, {"you": game.active, "target": target, "self": enemy}

    def _auras(self, target: Figure | None) -> Iterator[tuple[Constant, Bound]]:
        for rules, bound in self._sources(target):
            for constant in rules.auras:
                for each in bindings(constant.rule.for_each, self._looking, bound):
                    yield constant, each
