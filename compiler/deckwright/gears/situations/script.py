"""Plays one scripted step: the script takes the players' decisions, and may fix the dice."""

from collections.abc import Sequence
from contextlib import suppress

from deckwright.core.codes import FALSE_CLAIM
from deckwright.core.diagnostics import ContentError
from deckwright.core.fields import Verbatim
from deckwright.core.rules.terms import Action
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.situation import Aim, Step
from deckwright.gears.engine import ai, combat, doors, legality, levels, squad, stages, turns
from deckwright.gears.engine.attack import Attack, Dice
from deckwright.gears.engine.game import Game
from deckwright.gears.engine.kit import Card, OrderCard
from deckwright.gears.engine.odds import Faces
from deckwright.gears.engine.pieces import Cog, Locust, Luck, Spot
from deckwright.gears.engine.player import Follow, Guard, Play, Player, Refused, Shot, Special
from deckwright.gears.engine.triggers import GameOver
from deckwright.gears.situations.readings import shot_of
from deckwright.gears.situations.table import Table, not_found


def play_step(step: Step, table: Table) -> None:
    """Raises `Refused` if it is illegal."""
    game = table.game
    if game.result:
        raise Refused("rule-winning", "the game is over")
    game.player = script = _Script(step, table)
    game.dice = dice = _FixedDice(step)
    with suppress(GameOver):
        script.play()
        stages.settle(game)
    script.check_nothing_is_left()
    dice.check_all_were_rolled()


class _FixedDice(Dice):
    def __init__(self, step: Step) -> None:
        self._step = step
        self._rolled = {"rolls": 0, "shields": 0}

    def attack(self, faces: Faces, luck: Luck, dice: int) -> list[int | None]:
        if self._step.rolls is None:
            return super().attack(faces, luck, dice)
        given = self._take("rolls", self._step.rolls, dice)
        return [None if face == "omen" else _worth(face) for face in given]

    def defence(self, faces: Faces, luck: Luck, dice: int) -> list[int]:
        if self._step.shields is None:
            return super().defence(faces, luck, dice)
        return [_worth(face) for face in self._take("shields", self._step.shields, dice)]

    def check_all_were_rolled(self) -> None:
        for key, rolled in self._rolled.items():
            given = getattr(self._step, key)
            if given is not None and len(given) != rolled:
                said = {"answer": f"{rolled} dice", "claimed": f"{len(given)} dice"}
                why = f"`{key}` gives one face for each die that the step rolls"
                raise ContentError(FALSE_CLAIM.at(self._step.at(key), why=why, **said))

    def _take(self, key: str, faces: Sequence[str | int], dice: int) -> Sequence[str | int]:
        self._rolled[key] += dice
        return faces[self._rolled[key] - dice : self._rolled[key]]


def _worth(face: str | int) -> int:
    return face if isinstance(face, int) else 0


class _Script(Player):
    def __init__(self, step: Step, table: Table) -> None:
        self._step, self._table, self._game = step, table, table.game
        self._actions_offered = 0
        self._moves = [table.spot(name) for name in (*step.moves, *filter(None, [step.to]))]
        self._picks = [table.spot(name).area for name in step.picks]
        self._attacks = list(step.attacks)
        self._guards = list(step.guard)
        self._dodgers = [table.cog(name) for name in step.dodge]
        self._followers = [(table.cog(one.by), one.to) for one in step.follow]

    def play(self) -> None:
        step, table, game = self._step, self._table, self._game
        if step.heal:
            self._on_turn(step.heal)
            squad.heal_step(game)
        elif step.order:
            self._play_order(self._on_turn(step.order))
        elif step.move:
            cog = table.cog(step.move)
            squad.offer_move(game, cog, 1 if cog.bleeding else step.areas, crawling=cog.bleeding)
        elif step.attack and step.target:
            self._make_attack(step.attack, step.target)
        elif step.wound:
            combat.wound(game, table.figure(step.wound), step.wounds)
        elif step.explore:
            self._explore(self._on_turn(step.explore))
        elif step.ai:
            ai.resolve(game, game.kit.card(step.ai))
        elif step.activate:
            card = Card("script", AiCard.model_construct(do=step.do))
            ai.resolve(game, card, {"self": table.enemy(step.activate)})
        elif step.end_turn:
            self._on_turn(step.end_turn)
            turns.end_turn(game)
            turns.begin_turn(game)
        else:
            self._take_special()

    def check_nothing_is_left(self) -> None:
        """The engine never asked for what is left, because the rules do not allow it."""
        if self._guards:
            reason = "there was no such chance to Guard: it takes a Guard card, an enemy that moves"
            raise Refused("rule-guard", f"{reason} or attacks, and a team that has not yet Guarded")
        if self._dodgers:
            reason = "a Dodge takes a Dodge card and an attack not yet dodged"
            raise Refused("rule-dodge", f"{self._dodgers[0]} had no such chance: {reason}")
        if self._followers:
            reason = "to Follow takes a Follow card and a COG that leaves its area"
            raise Refused("rule-follow", f"{self._followers[0][0]} had no such chance: {reason}")
        if self._picks:
            raise Refused("rule-spawning", "the players have no such further area to pick")
        if self._moves or self._attacks:
            raise Refused("rule-cog-order", "the order gives no such further move or attack")

    def takes(self, game: Game, cog: Cog, action: Action) -> bool:
        self._actions_offered += 1
        return self._actions_offered not in self._step.skip

    def move(self, game: Game, cog: Cog, most: int) -> Spot | None:
        return self._moves.pop(0) if self._moves else None

    def attack(self, game: Game, cog: Cog, extra_dice: int, limit: int | None) -> Shot | None:
        return shot_of(cog, self._attacks.pop(0), self._table) if self._attacks else None

    def guard(self, game: Game, enemy: Locust, moment: str) -> Guard | None:
        if not self._guards:
            return None
        wish = self._guards[0]
        cog = self._table.cog(wish.by)
        is_due = wish.when == moment if wish.when else game.sees(cog, enemy)
        if not is_due or not cog.cards_with("guard"):
            return None
        self._guards.pop(0)
        weapon = self._table.weapon(cog, wish.with_, wish.by.span)
        return Guard(cog, cog.cards_with("guard")[0], weapon, wish.overkill)

    def dodge(self, game: Game, cog: Cog, attack: Attack) -> OrderCard | None:
        if cog not in self._dodgers:
            return None
        self._dodgers.remove(cog)
        return cog.cards_with("dodge")[0]

    def follow(self, game: Game, cog: Cog, leader: Cog) -> Follow | None:
        wish = next((wish for wish in self._followers if wish[0] is cog), None)
        if wish is None:
            return None
        self._followers.remove(wish)
        spot = self._table.spot(wish[1]) if wish[1] else Spot(leader.area)
        if spot.area != leader.area:
            raise Refused("rule-follow", f"{cog} must end where {leader} ends")
        return Follow(cog.cards_with("follow")[0], spot.cover)

    def choose_area(self, game: Game, areas: Sequence[int], friendly: bool) -> int:
        return self._picks.pop(0) if self._picks else areas[0]

    def choose_level(self, game: Game, cog: Cog, levels: Sequence[int]) -> int:
        return self._step.level or levels[0]

    def discard(self, game: Game, cog: Cog, count: int) -> Sequence[OrderCard]:
        """From the end of the hand, so that the cards which the author named go last."""
        return cog.hand[-count:]

    def _on_turn(self, name: Verbatim) -> Cog:
        cog = self._table.cog(name)
        if cog is not self._game.active:
            raise Refused("rule-cog-turn", f"it is {self._game.active}'s turn")
        return cog

    def _play_order(self, cog: Cog) -> None:
        step, game = self._step, self._game
        held = {card.key: card for card in cog.hand}
        if step.card and step.card not in held and not step.refused:
            raise not_found(step.card, held, f"card in {cog}'s hand called")
        card = held.get(step.card or next(iter(held), ""))
        play = Play(card, step.for_) if card else None
        legality.check_play(cog, play)
        if play:
            squad.play_order(game, cog, play)

    def _explore(self, cog: Cog) -> None:
        kit, state, level = self._game.kit, self._game.state, self._step.level
        legality.check_exploring(kit, state, cog)
        here = (door for door in doors.explorable(kit, state) if door.area == cog.area)
        if level and not any(level in door.unlocked(state) for door in here):
            raise Refused("rule-levels", f"no open way here leads to level {level}")
        levels.explore(self._game, cog)

    def _make_attack(self, name: Verbatim, target: Verbatim) -> None:
        step, table, game = self._step, self._table, self._game
        attacker = table.figure(name)
        if isinstance(attacker, Locust):
            cog = table.cog(target)
            legality.check_enemy_attack(game, attacker, cog)
            combat.resolve(game, Attack(attacker, cog.area, cog))
        elif isinstance(attacker, Cog):
            aim = Aim.model_construct(target=target, with_=step.with_, overkill=step.overkill)
            shot = shot_of(attacker, aim, table)
            legality.check_shot(game, attacker, shot)
            combat.resolve(game, Attack.of(attacker, shot))

    def _take_special(self) -> None:
        step, game = self._step, self._game
        if not (name := step.by or step.pick_up or step.use):
            return
        cog = self._on_turn(name)
        if not cog.hand:
            raise Refused("rule-special-actions", f"{cog} has no card to discard for it")
        if step.revive:
            special = Special("revive", cog.hand[-1], self._table.cog(step.revive))
        elif step.pick_up:
            drop = next(iter(legality.drops_for(game.state, cog)), None)
            special = Special("pick-up", cog.hand[-1], drop)
        else:
            special = Special("use", cog.hand[-1])
        legality.check_special(game.state, cog, special)
        squad.take_special(game, cog, special)
