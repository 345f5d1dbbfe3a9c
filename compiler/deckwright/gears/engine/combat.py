"""Attacks: who may make one, the dice, and the wounds."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from deckwright.core.rules.rule import Steps, all_hold
from deckwright.core.rules.terms import Action, Bound
from deckwright.gears.engine.attack import Attack, Blow, Pool, Roller
from deckwright.gears.engine.kit import OrderCard, Rules
from deckwright.gears.engine.pieces import Carried, Cog, Figure, Locust, Spot
from deckwright.gears.engine.player import Refused, Shot
from deckwright.gears.vocabulary.figure_actions import AddWounds

if TYPE_CHECKING:
    from deckwright.gears.engine.game import Game

DODGE_DICE = 2

_ROLL = "Attack dice: {}; wounds: {}; omens: {}"
_DEFENCE = "{}'s defence dice: {}; shields: {}; wounds taken: {}"


class Combat:
    def __init__(self, game: "Game") -> None:
        self._game = game
        self.roller = Roller(game)
        self.current: Attack | None = None
        self.blows: list[Blow] = []  # kept only in a game with a log
        self._weighing = False

    def check(self, cog: Cog, shot: Shot, limit: int | None = None) -> None:
        """Raises `Refused` unless the COG may make this attack."""
        weapon, target, _ = shot
        if cog.bleeding:
            raise Refused("rule-bleeding-out", f"{cog} is bleeding out")
        if weapon not in cog.weapons:
            raise Refused("rule-weapon-slots", f"{cog} does not carry the {weapon}")
        if weapon.card.document.grenade:
            if isinstance(target, int) and target not in self._game.board.areas:
                raise Refused("rule-grenades", "that area is not on the map")
        elif not (isinstance(target, Locust) and target.in_play):
            raise Refused("rule-attack-target", "the target must be an enemy on the map")
        attack = Attack.of(cog, shot)
        self._check_ammo(attack, weapon)
        self._check_reach(attack, weapon, limit)

    def pool(self, attack: Attack, victim: Figure | None) -> Pool:
        """The dice against one figure, before any Dodge."""
        board, attacker, weapon = self._game.board, attack.attacker, attack.weapon
        outer, self.current = self.current, attack
        added = self._game.effects.on(attacker, weapon.card if weapon else None, attack.target)
        armour = self._game.effects.on(victim) if victim else {}
        self.current = outer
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
            defence += board.sight(attacker.area, attacker.cover, victim.area, victim.cover)
        defence = max(0, defence - added.get("pierce", 0))
        return Pool(dice, defence, "invulnerable" in armour, too_far)

    def omen_wounds(self, attack: Attack) -> int:
        """The wounds that one omen would add."""
        sources = self._sources(attack)
        rules = [rule for one in sources for rule in one.triggers.get("omen", ())]
        if not rules:
            return 0
        outer, self.current = self.current, attack
        total = 0
        for rule in rules:
            if not rule.choose and not rule.for_each:
                steps = self.likely_steps(rule, self._names(attack))
                total += sum(step.add_wounds for step in steps if isinstance(step, AddWounds))
        self.current = outer
        return total

    def likely_steps(self, steps: Steps, bound: Bound) -> Sequence[Action]:
        """The branch that would be taken now, found without rolling: a `roll` counts as failed."""
        self._weighing = True
        holds = all_hold(steps.if_, self._game, bound)
        self._weighing = False
        return steps.do if holds else steps.otherwise

    def victims(self, attack: Attack) -> list[Figure]:
        if attack.target:
            return [attack.target]
        figures = (*self._game.locust.figures, *self._game.cogs)
        return [one for one in figures if one.area == attack.area and not one.bleeding]

    def resolve(self, attack: Attack) -> None:
        """Makes a legal attack: the dice, the omens, the wounds, then what it triggers."""
        game = self._game
        game.tick()
        self._announce(attack)
        pools = {victim: self._final_pool(attack, victim) for victim in self.victims(attack)}
        dice = self.pool(attack, None).attack
        if attack.weapon and attack.overkill:
            attack.weapon.ammo -= 1
        outer, self.current = self.current, attack
        try:
            faces = self.roller.attack(dice)
            shields = {one: sum(self.roller.defence(pool.defence)) for one, pool in pools.items()}
            attack.wounds, attack.omens = sum(filter(None, faces)), faces.count(None)
            game.note(_ROLL, dice, attack.wounds, attack.omens)
            self._use_omens(attack)
            killed = [one for one in pools if self._strike(attack, one, pools[one], shields[one])]
            names, sources = self._names(attack), self._sources(attack)
            for victim in killed:
                game.trigger("after-kill", {**names, "target": victim}, attack.attacker, *sources)
            game.trigger("after-attack", names, attack.attacker, *sources)
        finally:
            self.current = outer
        game.settle()

    def add_wounds(self, wounds: int) -> None:
        if self.current:
            self.current.wounds += wounds
            self._game.note("An omen adds {}", wounds)

    def roll_one(self) -> str:
        if self._weighing:
            return ""
        (face,) = self.roller.attack(1)
        return "omen" if face is None else "wounds" if face else "blank"

    def wound(self, figure: Figure, wounds: int) -> bool:
        """Whether there was anything to wound."""
        if not wounds:
            return False
        if isinstance(figure, Locust) and figure.in_play:
            self._game.locust.wound(figure, wounds)
        elif isinstance(figure, Cog) and not figure.bleeding:
            self._wound_cog(figure, wounds)
        else:
            return False
        return True

    def _final_pool(self, attack: Attack, victim: Figure) -> Pool:
        pool = self.pool(attack, victim)
        return pool._replace(defence=pool.defence + self._dodge(attack, victim))

    def _strike(self, attack: Attack, victim: Figure, pool: Pool, shields: int) -> bool:
        """Deals one figure its wounds. Whether that killed an enemy."""
        game, attacker = self._game, attack.attacker
        dealt = 0 if pool.harmless else max(0, attack.wounds - shields)
        game.note(_DEFENCE, victim, pool.defence, shields, dealt)
        if game.log is not None:
            rolled = pool.attack, pool.defence, attack.wounds, attack.omens, shields, dealt
            self.blows.append(Blow(attacker.name, victim.name, *rolled, attacker.spot, victim.spot))
        if not self.wound(victim, dealt):
            return False
        game.mattered.add((attack.weapon or attacker).card.key)
        return isinstance(victim, Locust) and not victim.in_play

    def _wound_cog(self, cog: Cog, wounds: int) -> None:
        game = self._game

        def check(cards: Sequence[OrderCard]) -> None:
            if len(cards) != wounds or Counter(cards) - Counter(cog.hand):
                raise Refused("rule-bleeding-out", f"{cog} must discard {wounds} of its cards")

        cards: Sequence[OrderCard] = cog.hand
        cannot_pay = wounds > len(cards)
        if wounds < len(cards):
            cards = game.decide(lambda: game.player.discard(game, cog, wounds) or (), check)
        for card in list(cards):
            game.squad.discard(cog, card)
        if cannot_pay:
            cog.bleeding = True
            game.map.put(cog, cog.area)
            game.note("{} is bleeding out", cog)
        else:
            game.note("{} is wounded; cards left: {}", cog, cog.health)

    def _announce(self, attack: Attack) -> None:
        target = attack.target or Spot(attack.area)
        if attack.weapon:
            self._game.this_turn.add("cog-attacked")
            how = " (overkill)" if attack.overkill and attack.target else ""
            template = "{} attacks {} with the {}{}"
            self._game.note(template, attack.attacker, target, attack.weapon, how)
        else:
            self._game.note("{} attacks {}", attack.attacker, target)

    def _dodge(self, attack: Attack, victim: Figure) -> int:
        game = self._game
        if not isinstance(victim, Cog) or not victim.cards_with("dodge"):
            return 0
        card = game.decide(
            lambda: game.player.dodge(game, victim, attack),
            lambda card: game.squad.check_reaction(victim, card, "dodge"),
        )
        if card is None:
            return 0
        game.squad.discard(victim, card)
        game.note("{} dodges", victim)
        return DODGE_DICE

    def _use_omens(self, attack: Attack) -> None:
        game = self._game
        for rules in self._sources(attack) if attack.omens else ():
            for rule in rules.triggers.get("omen", ()):
                for _ in range(attack.omens):
                    if not attack.weapon or game.player.uses_omen(game, attack, rule):
                        game.run(rule, self._names(attack), attack.attacker)

    def _sources(self, attack: Attack) -> tuple[Rules, ...]:
        if attack.weapon:
            return attack.weapon.card.rules, attack.attacker.card.rules, self._game.stages.rules
        return (attack.attacker.card.rules,)

    def _names(self, attack: Attack) -> Bound:
        if attack.weapon:
            return {"you": attack.attacker, "target": attack.target}
        return {"you": self._game.active, "target": attack.target, "self": attack.attacker}

    def _check_ammo(self, attack: Attack, weapon: Carried) -> None:
        card = weapon.card.document
        if not (card.overkill if attack.overkill else card.normal):
            only = "cannot overkill" if attack.overkill else "can only overkill"
            raise Refused("rule-ammo", f"the {weapon} {only}")
        if not weapon.ammo:
            added = self._game.effects.on(attack.attacker, weapon.card, attack.target)
            if attack.overkill or "fire_when_empty" not in added:
                raise Refused("rule-ammo", f"the {weapon} has no ammo")

    def _check_reach(self, attack: Attack, weapon: Carried, limit: int | None) -> None:
        board, cog = self._game.board, attack.attacker
        cover = attack.target.cover if attack.target else None
        if not board.sight(cog.area, cog.cover, attack.area, cover):
            raise Refused("rule-attack-target", f"{cog} has no line of sight to the target")
        if limit is not None and board.ranges[cog.area][attack.area] > limit:
            raise Refused("rule-cog-order", f"this attack reaches no further than range {limit}")
        if self.pool(attack, None).out_of_range:
            rule = "rule-constant-abilities" if attack.target else "rule-grenades"
            raise Refused(rule, f"the target is beyond the {weapon}'s range")
