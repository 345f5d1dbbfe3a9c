"""Each `check_` raises `Refused` unless the rules allow something. None changes the game."""

from typing import TYPE_CHECKING

from deckwright.gears.documents.order import Reaction
from deckwright.gears.engine import doors, effects, maps, pools
from deckwright.gears.engine.attack import Attack
from deckwright.gears.engine.kit import Kit, OrderCard
from deckwright.gears.engine.pieces import Carried, Cog, Drop, Figure, Locust, Spot
from deckwright.gears.engine.player import Guard, Play, Refused, Shot, Special
from deckwright.gears.engine.state import State

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game


def check_play(cog: Cog, play: Play | None) -> None:
    if cog.bleeding:
        raise Refused("rule-bleeding-out", f"{cog} is bleeding out, and can only crawl")
    if play is None or play.card not in cog.hand:
        raise Refused("rule-cog-order", f"{cog} must play an Order card from its hand")
    if play.use not in ("actions", "move", "attack"):
        raise Refused("rule-cog-order", "an Order gives its actions, a move or an attack")


def check_move(state: State, cog: Cog, spot: Spot, most: int) -> None:
    board = state.board
    if spot.area not in board.areas or board.moves[cog.area][spot.area] > most:
        rule = "rule-bleeding-out" if cog.bleeding else "rule-range-and-movement"
        raise Refused(rule, f"{cog} cannot get there with a move of {most}")
    check_cover(state, cog, spot)


def check_cover(state: State, figure: Figure, spot: Spot) -> None:
    if spot.cover is None:
        return
    if figure.bleeding:
        raise Refused("rule-bleeding-out", f"{figure} is bleeding out, and cannot take cover")
    if spot.cover not in state.board.covers[spot.area]:
        raise Refused("rule-taking-cover", "that cover space is in another area")
    if (other := state.in_cover.get(spot.cover, figure.id)) != figure.id:
        raise Refused("rule-taking-cover", f"{state.figures[other]} is already in that cover space")


def check_exploring(kit: Kit, state: State, cog: Cog) -> None:
    if cog.bleeding:
        raise Refused("rule-bleeding-out", f"{cog} is bleeding out")
    here = [door for door in doors.shut(kit, state) if door.area == cog.area]
    if not here:
        raise Refused("rule-levels", f"{cog} is not at an unexplored door")
    if set(here).isdisjoint(doors.explorable(kit, state)):
        raise Refused("rule-levels", f"level {here[0].leads_to[0]} is locked")


def check_special(state: State, cog: Cog, special: Special) -> None:
    action, card, target = special
    reason = None
    if card not in cog.hand:
        reason = f"{cog} must discard a card for it"
    elif action in state.this_turn.specials:
        reason = "each special action is taken at most once a turn"
    elif action == "revive":
        if not (isinstance(target, Cog) and target.bleeding and target.area == cog.area):
            reason = f"that is not a bleeding-out COG in {cog}'s area"
    elif action == "pick-up":
        if not (isinstance(target, Drop) and target in drops_for(state, cog)):
            reason = f"no such dropped weapon can be picked up in {cog}'s area"
    elif action != "use" or cog.area not in state.equipment:
        reason = f"there is no equipment to use in {cog}'s area"
    if reason:
        raise Refused("rule-special-actions", reason)


def drops_for(state: State, cog: Cog) -> list[Drop]:
    """The dropped weapons that a COG could pick up where it stands."""
    carried = [held.card for held in cog.weapons]
    here = [drop for drop in state.dropped if drop.area == cog.area]
    return [drop for drop in here if state.supply[drop.weapon] > 0 or drop.weapon in carried]


def check_reaction(cog: Cog, card: OrderCard, reaction: Reaction) -> None:
    if card not in cog.hand or card.document.reaction != reaction:
        reason = f"{cog} must discard a card with the {reaction.title()} icon"
        raise Refused(f"rule-{reaction}", reason)


def check_guard(game: "Game", guard: Guard, enemy: Locust) -> None:
    check_reaction(guard.cog, guard.card, "guard")
    if guard.weapon.card.document.grenade:
        raise Refused("rule-guard", "a Guard attack cannot be made with a grenade")
    check_shot(game, guard.cog, Shot(guard.weapon, enemy, guard.overkill))


def check_shot(game: "Game", cog: Cog, shot: Shot, limit: int | None = None) -> None:
    weapon, target, _ = shot
    if cog.bleeding:
        raise Refused("rule-bleeding-out", f"{cog} is bleeding out")
    if weapon not in cog.weapons:
        raise Refused("rule-weapon-slots", f"{cog} does not carry the {weapon}")
    if weapon.card.document.grenade:
        if isinstance(target, int) and target not in game.state.board.areas:
            raise Refused("rule-grenades", "that area is not on the map")
    elif not (isinstance(target, Locust) and target.in_play):
        raise Refused("rule-attack-target", "the target must be an enemy on the map")
    attack = Attack.of(cog, shot)
    _check_ammo(game, attack, weapon)
    _check_reach(game, attack, weapon, limit)


def check_enemy_attack(game: "Game", enemy: Locust, cog: Cog) -> None:
    if not enemy.in_play:
        raise Refused("rule-locust-wounds", f"{enemy} is dead")
    if cog.bleeding:
        raise Refused("rule-locust-activation", "enemies never attack a bleeding-out COG")
    if not maps.sees(game.state, enemy, cog):
        raise Refused("rule-attack-target", f"{enemy} has no line of sight to {cog}")
    if pools.pool(game, Attack(enemy, cog.area, cog), None).out_of_range:
        raise Refused("rule-constant-abilities", f"{cog} is beyond the range of {enemy}")


def _check_ammo(game: "Game", attack: Attack, weapon: Carried) -> None:
    card = weapon.card.document
    if not (card.overkill if attack.overkill else card.normal):
        only = "cannot overkill" if attack.overkill else "can only overkill"
        raise Refused("rule-ammo", f"the {weapon} {only}")
    if not weapon.ammo:
        added = effects.on(game, attack.attacker, "attack", weapon.card, attack.target)
        if attack.overkill or "fire_when_empty" not in added:
            raise Refused("rule-ammo", f"the {weapon} has no ammo")


def _check_reach(game: "Game", attack: Attack, weapon: Carried, limit: int | None) -> None:
    board, cog = game.state.board, attack.attacker
    cover = attack.target.cover if attack.target else None
    if not board.sight(cog.area, cog.cover, attack.area, cover):
        raise Refused("rule-attack-target", f"{cog} has no line of sight to the target")
    if limit is not None and board.ranges[cog.area][attack.area] > limit:
        raise Refused("rule-cog-order", f"this attack reaches no further than range {limit}")
    if pools.pool(game, attack, None).out_of_range:
        rule = "rule-constant-abilities" if attack.target else "rule-grenades"
        raise Refused(rule, f"the target is beyond the {weapon}'s range")
