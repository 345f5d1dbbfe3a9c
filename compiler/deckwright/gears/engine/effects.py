"""Constant abilities and lasting effects, added up for one figure."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Bound
from deckwright.gears.engine import happenings, triggers
from deckwright.gears.engine.kit import Card, Concern, Constant, EnemyCard, Rules, WeaponCard
from deckwright.gears.engine.log import note
from deckwright.gears.engine.pieces import Cog, Figure
from deckwright.gears.engine.state import Grant, State
from deckwright.gears.vocabulary.selectors import Figures
from deckwright.gears.vocabulary.touches import Modifies
from deckwright.gears.vocabulary.world import Stat, Until

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game

Totals = dict[Stat, int]

Source = tuple[Constant, Bound]
"""A constant rule in play, with the names that its card gives."""


def grant(state: State, figure: Figure | None, changes: Iterable[Modifies], until: Until) -> None:
    whose = figure.id if figure else None
    for change in changes:
        state.grants += (Grant(whose, change, until, state.active.id),)
        note(state, happenings.Granted(whose, change, until))


def expire(state: State, moment: Until) -> None:
    state.grants = tuple(
        one
        for one in state.grants
        if one.until != moment or (moment == "next-turn" and one.active != state.active.id)
    )


def on(
    game: "Game",
    figure: Figure,
    concern: Concern = "other",
    weapon: WeaponCard | None = None,
    target: Figure | None = None,
) -> Totals:
    """What is added to a figure, perhaps as it attacks a target with a weapon.

    For `defence`, the weapon is the one that it is attacked with.
    """
    changes = [one.change for one in game.state.grants if one.figure == figure.id]
    for constant, names in sources_for(game, figure, concern, weapon):
        if counts(game, constant.rule, names, figure, target):
            changes += constant.changes
    totals: Totals = {}
    for change in changes:
        if not (change.unless and weapon in [game.kit.card(ref) for ref in change.unless]):
            totals[change.stat] = totals.get(change.stat, 0) + (change.amount or 1)
    return totals


def sources_for(
    game: "Game", figure: Figure, concern: Concern, weapon: WeaponCard | None = None
) -> list[Source]:
    """The constant rules that may affect a figure, wherever it stands."""
    state = game.state
    mission = triggers.in_force(game.kit, state)
    own = figure.card.rules.own[concern]
    if isinstance(figure, Cog) and figure is not state.escort:
        own += mission.own[concern]
        for carried in figure.weapons:
            if concern != "attack" or carried.card is weapon:
                own += carried.card.rules.own[concern]
    found: list[Source] = []
    for constant in own:
        names = {"you": figure} if figure.is_cog else {"you": state.active, "self": figure}
        found.append((constant, names))
    for constant in mission.auras[concern]:
        found.append((constant, {"you": state.active}))
    for card in game.kit.with_auras[concern]:
        for owner in _owners(state, card):
            found += [(constant, owner) for constant in card.rules.auras[concern]]
    return found


def counts(game: "Game", rule: Rule, names: Bound, figure: Figure, target: Figure | None) -> bool:
    """Whether a constant rule affects a figure now."""
    if not (rule.while_ or rule.for_each):
        return True
    bound = {**names, "target": target}
    for name, selector in rule.for_each.items():
        if not (isinstance(selector, Figures) and selector.includes(game.world, bound, figure)):
            return False
        bound[name] = figure
    return rule.applies(game.world, bound)


def overall(game: "Game", stat: Stat) -> int:
    """What every rule in play adds to something that is no figure's own."""
    return sum(change.amount or 1 for change in in_effect(game, stat))


def in_effect(game: "Game", stat: Stat) -> list[Modifies]:
    """Each change to it that counts now."""
    kit, state = game.kit, game.state
    found = [one.change for one in state.grants if one.change.stat == stat]
    if stat not in kit.modified:
        return found
    in_play: list[tuple[Rules, Bound]] = [(triggers.in_force(kit, state), {"you": state.active})]
    for card in kit.modified[stat]:
        in_play += [(card.rules, names) for names in _owners(state, card)]
    for rules, names in in_play:
        for rule, changes, _ in rules.own["other"] + rules.auras["other"]:
            if wanted := [change for change in changes if change.stat == stat]:
                figures = (*state.cogs, *state.enemies) if rule.for_each else (state.active,)
                found += wanted * sum(counts(game, rule, names, one, None) for one in figures)
    return found


def is_in_play(game: "Game", stat: Stat) -> bool:
    """False if nothing can be adding to it now."""
    return stat in game.kit.modified or stat in [one.change.stat for one in game.state.grants]


def move_allowance(game: "Game", figure: Figure, areas: int) -> int:
    """How far a move of so many areas takes this figure."""
    return areas and max(0, areas + on(game, figure).get("extra_move", 0))


def _owners(state: State, card: Card[Any]) -> list[Bound]:
    """The names that a card's rules have, for each figure in play that has the card."""
    if isinstance(card, EnemyCard):
        return [{"you": state.active, "self": one} for one in state.enemies if one.card is card]
    return [
        {"you": cog}
        for cog in state.cogs
        if not cog.bleeding and card in (cog.card, *(held.card for held in cog.weapons))
    ]
