"""Resolves attacks: the dice, the omens and the wounds."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from deckwright.gears.engine import (
    decisions,
    decks,
    happenings,
    horde,
    maps,
    pools,
    stages,
    triggers,
)
from deckwright.gears.engine.attack import Attack, Pool
from deckwright.gears.engine.kit import Cause, OrderCard
from deckwright.gears.engine.log import note
from deckwright.gears.engine.pieces import Cog, Escort, Figure, Locust, Spot
from deckwright.gears.engine.state import Hurt, State

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game

DODGE_DICE = 2


def resolve(game: "Game", attack: Attack) -> None:
    """Makes a legal attack: the dice, the omens, the wounds, then what it triggers."""
    state, faces = game.state, game.kit.faces
    triggers.tick(state)
    _announce(state, attack)
    against = {one: _final_pool(game, attack, one) for one in pools.victims(game, attack)}
    dice = pools.pool(game, attack, None).attack
    if attack.weapon and attack.overkill:
        attack.weapon.ammo -= 1
    outer, state.attack = state.attack, attack
    try:
        rolled = game.dice.attack(faces, state.luck, dice)
        shields = {
            one: sum(game.dice.defence(faces, state.luck, pool.defence))
            for one, pool in against.items()
        }
        attack.wounds, attack.omens = sum(filter(None, rolled)), rolled.count(None)
        note(state, happenings.Rolled(dice, attack.wounds, attack.omens))
        _use_omens(game, attack)
        killed = [one for one in against if _strike(game, attack, one, against[one], shields[one])]
        names, sources = pools.names(state, attack), pools.sources(game, attack)
        for victim in killed:
            bound = {**names, "target": victim}
            triggers.trigger(game, "after-kill", bound, attack.attacker, *sources)
        triggers.trigger(game, "after-attack", names, attack.attacker, *sources)
    finally:
        state.attack = outer
    stages.settle(game)


def add_wounds(state: State, wounds: int) -> None:
    if state.attack:
        state.attack.wounds += wounds
        note(state, happenings.OmenAdded(wounds))


def wound(game: "Game", figure: Figure, wounds: int, by: Locust | None = None) -> bool:
    """Whether there was anything to wound. `by` is the enemy to blame."""
    attack = game.state.attack
    weapon = attack.weapon.card if attack and attack.weapon else None
    if not wounds or pools.is_immune(game, figure, weapon):
        return False
    if isinstance(figure, Locust) and figure.in_play:
        horde.wound(game, figure, wounds)
    elif isinstance(figure, Escort):
        _wound_escort(game.state, figure, wounds, by)
    elif isinstance(figure, Cog) and not figure.bleeding:
        _wound_cog(game, figure, wounds, by)
    else:
        return False
    return True


def _announce(state: State, attack: Attack) -> None:
    if attack.weapon:
        state.did("cog-attacked")
    target = attack.target.id if attack.target else Spot(attack.area)
    weapon = attack.weapon.card if attack.weapon else None
    left = attack.weapon.ammo - attack.overkill if attack.weapon else None
    note(state, happenings.Attacked(attack.attacker.id, target, weapon, attack.overkill, left))
    state.acts[attack.attacker.id, "attacked"] = state.events


def _final_pool(game: "Game", attack: Attack, victim: Figure) -> Pool:
    pool = pools.pool(game, attack, victim)
    return pool._replace(defence=pool.defence + _dodge(game, attack, victim))


def _dodge(game: "Game", attack: Attack, victim: Figure) -> int:
    if not isinstance(victim, Cog) or not victim.cards_with("dodge"):
        return 0
    card = game.ask(decisions.WhichDodge(game, victim, attack))
    if card is None:
        return 0
    decks.discard(game.state, victim, card)
    note(game.state, happenings.Dodged(victim.id, card))
    return DODGE_DICE


def _use_omens(game: "Game", attack: Attack) -> None:
    for rules in pools.sources(game, attack) if attack.omens else ():
        for rule in rules.triggers.get("omen", ()):
            for _ in range(attack.omens):
                if not attack.weapon or game.ask(decisions.WhetherToUseOmen(game, attack, rule)):
                    names, cause = (
                        pools.names(game.state, attack),
                        triggers.cause_of(game.kit, rules, rule),
                    )
                    triggers.run(game, rule, names, attack.attacker, cause)


def _strike(game: "Game", attack: Attack, victim: Figure, pool: Pool, shields: int) -> bool:
    """Deals one figure its wounds. Whether that killed an enemy."""
    attacker = attack.attacker
    dealt = 0 if pool.harmless else max(0, attack.wounds - shields)
    rolled = pool.attack, pool.defence, attack.wounds, attack.omens, shields, dealt
    note(
        game.state, happenings.Defended(attacker.id, victim.id, *rolled, attacker.spot, victim.spot)
    )
    if not wound(game, victim, dealt, attacker if isinstance(attacker, Locust) else None):
        return False
    game.state.mattered.add((attack.weapon or attacker).card.key)
    return isinstance(victim, Locust) and not victim.in_play


def _wound_cog(game: "Game", cog: Cog, wounds: int, by: Locust | None) -> None:
    state = game.state
    cards: Sequence[OrderCard] = cog.hand
    cannot_pay = wounds > len(cards)
    if wounds < len(cards):
        cards = game.ask(decisions.WhichCardsToLose(game, cog, wounds))
    lost = tuple(cards)
    for card in lost:
        decks.discard(state, cog, card)
    _blame(state, by, wounds, cannot_pay)
    if cannot_pay:
        cog.bleeding = True
        maps.put(state, cog, cog.area)
        note(state, happenings.Fell(cog.id, lost, by.id if by else None))
    else:
        note(state, happenings.CogWounded(cog.id, cog.health, lost, by.id if by else None))


def _wound_escort(state: State, escort: Escort, wounds: int, by: Locust | None) -> None:
    escort.wounds += wounds
    _blame(state, by, wounds, not escort.health)
    note(state, happenings.EscortWounded(escort.id, escort.health, by.id if by else None))
    if not escort.health:
        triggers.end(state, "lost")


def _blame(state: State, by: Locust | None, wounds: int, fell: bool) -> None:
    cause = state.cause
    if by and state.ai_card:
        cause = Cause("ai-card", state.ai_card)
    elif not by and state.attack and state.attack.weapon:
        cause = state.attack.weapon.card.rules.cause
    state.hurts += (Hurt(by.card if by else None, cause, wounds, fell),)
