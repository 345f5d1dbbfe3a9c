"""What an attack would be, before any die is rolled: its dice, its victims and its rules."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from deckwright.core.rules.rule import Steps, all_hold
from deckwright.core.rules.terms import Action, Bound
from deckwright.gears.board.board import Sight
from deckwright.gears.engine import effects, triggers
from deckwright.gears.engine.attack import Attack, Pool
from deckwright.gears.engine.kit import Rules, WeaponCard
from deckwright.gears.engine.pieces import Figure
from deckwright.gears.engine.state import State

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game


def pool(game: "Game", attack: Attack, victim: Figure | None) -> Pool:
    """The dice against one figure, before any Dodge."""
    state, attacker, weapon = game.state, attack.attacker, attack.weapon
    board = state.board
    outer, state.attack = state.attack, attack
    in_hand = weapon.card if weapon else None
    added = effects.on(game, attacker, "attack", in_hand, attack.target)
    armour = effects.on(game, victim, "defence", in_hand) if victim else {}
    state.attack = outer
    card: Any = weapon.card.document if weapon else attacker.card.document
    dice = card.attack if not weapon else card.overkill if attack.overkill else card.normal
    dice = max(0, (dice or 0) + attack.extra_dice + added.get("attack_dice", 0))
    beyond = 0
    if card.range is not None:
        reach = max(0, card.range + added.get("extra_range", 0))
        beyond = max(0, board.ranges[attacker.area][attack.area] - reach)
    too_far = beyond > 0 and (attack.target is None or "strict_range" in added)
    if victim is None:
        return Pool(dice, 0, False, too_far)
    defence = victim.card.document.defence + armour.get("defence_dice", 0) + beyond
    in_cover = victim.cover is not None and victim.area != attacker.area
    if in_cover and attack.target and "ignore_cover" not in added:
        # Cover is worth 1 die and full cover 2, as their sights are numbered.
        # One that an area attack catches out of sight has full cover.
        sight = board.sight(attacker.area, attacker.cover, victim.area, victim.cover)
        defence += sight or (0 if victim is attack.target else Sight.FULL_COVER)
    defence = max(0, defence - added.get("pierce", 0))
    return Pool(dice, defence, "invulnerable" in armour or "immune" in armour, too_far)


def omen_wounds(game: "Game", attack: Attack) -> int:
    """The wounds that one omen would add."""
    state, total = game.state, 0
    outer, state.attack = state.attack, attack
    for rules in sources(game, attack):
        for tests, wounds, otherwise in rules.omen_bonuses:
            holds = not tests or all_hold(tests, game.forecast, names(state, attack))
            total += wounds if holds else otherwise
    state.attack = outer
    return total


def likely_steps(game: "Game", steps: Steps, bound: Bound) -> Sequence[Action]:
    """The branch that would be taken now, found without rolling: a `roll` counts as failed."""
    return steps.do if all_hold(steps.if_, game.forecast, bound) else steps.otherwise


def victims(game: "Game", attack: Attack) -> list[Figure]:
    """The target first. Only a grenade can strike whoever makes the attack."""
    if attack.target and not _spreads(game, attack):
        return [attack.target]
    found = figures_in(game.state, attack.area)
    if attack.weapon and not attack.target:
        return found
    others = [one for one in found if one not in (attack.attacker, attack.target)]
    return [attack.target, *others] if attack.target else others


def _spreads(game: "Game", attack: Attack) -> bool:
    if attack.whole_area or not effects.is_in_play(game, "area_attack"):
        return attack.whole_area
    state, weapon = game.state, attack.weapon.card if attack.weapon else None
    outer, state.attack = state.attack, attack
    added = effects.on(game, attack.attacker, "attack", weapon, attack.target)
    state.attack = outer
    return "area_attack" in added


def figures_in(state: State, area: int) -> list[Figure]:
    """Those that an attack on the area would strike."""
    return [
        one for one in (*state.enemies, *state.exposed) if one.area == area and not one.bleeding
    ]


def sources(game: "Game", attack: Attack) -> tuple[Rules, ...]:
    """The rules that an attack can trigger."""
    own = attack.attacker.card.rules
    if attack.weapon:
        return attack.weapon.card.rules, own, triggers.in_force(game.kit, game.state)
    return (own,)


def names(state: State, attack: Attack) -> Bound:
    """Whom those rules speak of."""
    if attack.weapon:
        return {"you": attack.attacker, "target": attack.target}
    return {"you": state.active, "target": attack.target, "self": attack.attacker}


def is_immune(game: "Game", figure: Figure, weapon: WeaponCard | None) -> bool:
    """Whether only other weapons than this can wound it."""
    if not effects.is_in_play(game, "immune"):
        return False
    return "immune" in effects.on(game, figure, "defence", weapon)
