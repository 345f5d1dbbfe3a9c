"""Constant abilities and lasting effects, added up for one figure."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from deckwright.core.rules.terms import Bound
from deckwright.gears.engine import happenings, triggers
from deckwright.gears.engine.kit import Card, Constant, EnemyCard, Rules, WeaponCard
from deckwright.gears.engine.log import note
from deckwright.gears.engine.pieces import Cog, Figure
from deckwright.gears.engine.state import Grant, State
from deckwright.gears.vocabulary.selectors import Figures
from deckwright.gears.vocabulary.touches import Modifies
from deckwright.gears.vocabulary.world import Stat, Until

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game

Totals = dict[Stat, int]

# On a weapon, these count only in attacks made with it.
_OF_THE_WEAPON = frozenset(
    {"attack_dice", "pierce", "extra_range", "ignore_cover", "fire_when_empty", "strict_range"}
)


def grant(state: State, figure: Figure | None, changes: Iterable[Modifies], until: Until) -> None:
    whose = figure.id if figure else None
    for change in changes:
        state.grants += (Grant(whose, change.stat, change.amount or 1, until, state.active.id),)
        note(state, happenings.Granted(whose, change, until))


def expire(state: State, moment: Until) -> None:
    state.grants = tuple(
        one
        for one in state.grants
        if one.until != moment or (moment == "next-turn" and one.active != state.active.id)
    )


def on(
    game: "Game", figure: Figure, weapon: WeaponCard | None = None, target: Figure | None = None
) -> Totals:
    """What is added to a figure, perhaps as it attacks a target with a weapon."""
    state = game.state
    mission = triggers.in_force(game.kit, state)
    totals: Totals = {}
    if isinstance(figure, Cog):
        bound = {"you": figure, "target": target}
        for carried in figure.weapons:
            if own := carried.card.rules.own:
                _add(game, totals, own, bound, carried.card is weapon)
        if mission.own:
            _add(game, totals, mission.own, bound)
    else:
        bound = {"you": state.active, "target": target, "self": figure}
    if figure.card.rules.own:
        _add(game, totals, figure.card.rules.own, bound)
    if mission.auras:
        _add_auras(game, totals, mission, {"you": state.active, "target": target}, figure)
    for card in game.kit.with_auras:
        for names in _owners(state, card, target):
            _add_auras(game, totals, card.rules, names, figure)
    for one in state.grants:
        if one.figure == figure.id:
            totals[one.stat] = totals.get(one.stat, 0) + one.amount
    return totals


def overall(game: "Game", stat: Stat) -> int:
    """What every rule in play adds to something that is no figure's own."""
    kit, state = game.kit, game.state
    totals = {stat: sum(one.amount for one in state.grants if one.stat == stat)}
    if stat not in kit.modified:
        return totals[stat]
    figures = [*state.cogs, *state.enemies]
    sources: list[tuple[Rules, Bound]] = [
        (triggers.in_force(kit, state), {"you": state.active, "target": None})
    ]
    cards: list[Card[Any]] = [*kit.cogs, *kit.weapons, *kit.enemies]
    for card in cards:
        if card.rules.own or card.rules.auras:
            sources += [(card.rules, names) for names in _owners(state, card, None)]
    for rules, names in sources:
        _add(game, totals, rules.own, names)
        for figure in figures if rules.auras else ():
            _add_auras(game, totals, rules, names, figure)
    return totals[stat]


def move_allowance(game: "Game", figure: Figure, areas: int) -> int:
    """How far a move of so many areas takes this figure."""
    return areas and max(0, areas + on(game, figure).get("extra_move", 0))


def _add(
    game: "Game", totals: Totals, constants: Sequence[Constant], bound: Bound, in_hand: bool = True
) -> None:
    for rule, amounts in constants:
        if not rule.while_ or rule.applies(game.world, bound):
            for stat, amount in amounts:
                if in_hand or stat not in _OF_THE_WEAPON:
                    totals[stat] = totals.get(stat, 0) + amount


def _add_auras(game: "Game", totals: Totals, rules: Rules, bound: Bound, figure: Figure) -> None:
    for constant in rules.auras:
        ((name, selector),) = constant.rule.for_each.items()
        if isinstance(selector, Figures) and selector.includes(game.world, bound, figure):
            _add(game, totals, (constant,), {**bound, name: figure})


def _owners(state: State, card: Card[Any], target: Figure | None) -> list[Bound]:
    """The names that a card's rules have, for each figure in play that has the card."""
    if isinstance(card, EnemyCard):
        enemies = [one for one in state.enemies if one.card is card]
        return [{"you": state.active, "target": target, "self": one} for one in enemies]
    return [
        {"you": cog, "target": target}
        for cog in state.cogs
        if not cog.bleeding and card in (cog.card, *(held.card for held in cog.weapons))
    ]
