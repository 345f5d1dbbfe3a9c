"""Constant abilities and lasting effects, added up for one figure."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from deckwright.core.rules.terms import Bound, Modifier
from deckwright.gears.engine.kit import Card, Constant, EnemyCard, Rules, WeaponCard
from deckwright.gears.engine.pieces import Cog, Figure
from deckwright.gears.vocabulary.modifiers import amount_of

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game

# On a weapon, these count only in attacks made with it.
_OF_THE_WEAPON = frozenset(
    {"attack_dice", "pierce", "extra_range", "ignore_cover", "fire_when_empty", "strict_range"}
)
_UNTIL = {
    "end-of-turn": "end of the turn",
    "next-turn": "active player's next turn",
    "end-of-stage": "end of the stage",
    "end-of-game": "end of the game",
}


class _Grant(NamedTuple):
    figure: Figure | None
    amounts: tuple[tuple[str, int], ...]
    until: str
    active: Cog


class Effects:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._grants: list[_Grant] = []

    def grant(self, figure: Figure | None, modifiers: Sequence[Modifier], until: str) -> None:
        amounts = tuple(map(amount_of, modifiers))
        self._grants.append(_Grant(figure, amounts, until, self._game.active))
        for modifier, (key, amount) in zip(modifiers, amounts, strict=True):
            is_a_number = type(getattr(modifier, modifier.verb())) is int
            what = f"{key} {amount:+}" if is_a_number else key.replace("forbid-", "no ")
            said = figure or "Everyone", what.replace("_", " "), _UNTIL[until]
            self._game.note("{}: {}, until the {}", *said)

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
        if game.stages.rules.auras:
            self._add_auras(
                totals, game.stages.rules, {"you": game.active, "target": target}, figure
            )
        for card in game.kit.with_auras:
            for names in self._owners(card, target):
                self._add_auras(totals, card.rules, names, figure)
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
        game, totals = self._game, {key: total}
        figures = [*game.cogs, *game.locust.figures]
        sources: list[tuple[Rules, Bound]] = [
            (game.stages.rules, {"you": game.active, "target": None})
        ]
        cards: list[Card[Any]] = [*game.kit.cogs, *game.kit.weapons, *game.kit.enemies]
        for card in cards:
            if card.rules.own or card.rules.auras:
                sources += [(card.rules, names) for names in self._owners(card, None)]
        for rules, names in sources:
            self._add(totals, rules.own, names)
            for figure in figures if rules.auras else ():
                self._add_auras(totals, rules, names, figure)
        return totals[key]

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

    def _add_auras(
        self, totals: dict[str, int], rules: Rules, bound: Bound, figure: Figure
    ) -> None:
        for constant in rules.auras:
            selector: Any
            ((name, selector),) = constant.rule.for_each.items()
            if selector.includes(self._game, bound, figure):
                self._add(totals, (constant,), {**bound, name: figure})

    def _owners(self, card: Card[Any], target: Figure | None) -> list[Bound]:
        """The names that a card's rules have, for each figure in play that has the card."""
        game = self._game
        if isinstance(card, EnemyCard):
            enemies = [one for one in game.locust.figures if one.card is card]
            return [{"you": game.active, "target": target, "self": one} for one in enemies]
        return [
            {"you": cog, "target": target}
            for cog in game.cogs
            if not cog.bleeding and card in (cog.card, *(held.card for held in cog.weapons))
        ]
