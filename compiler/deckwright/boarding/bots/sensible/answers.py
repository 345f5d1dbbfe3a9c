"""What the sensible bot decides in the middle of an action."""

from collections.abc import Callable
from statistics import fmean

from deckwright.boarding.bots.match import Match
from deckwright.boarding.bots.sensible.appraisal import Appraisal
from deckwright.boarding.bots.sensible.exchanges import aims_of, declared_by
from deckwright.boarding.bots.trials import TRIAL_SEED, plainly
from deckwright.boarding.engine import Move, options
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.coherency import is_coherent
from deckwright.boarding.engine.decisions import (
    KEEP,
    PASS,
    REROLL,
    Decision,
    Die,
    PickModel,
    React,
    RerollDie,
)
from deckwright.boarding.engine.errors import Refused, Undecided
from deckwright.boarding.engine.markers import models_in_range
from deckwright.boarding.vocabulary.touches import Rerolls, own_touches

_OPTIONS_TRIED = 10
_REPLAYS = 2


class Answers:
    def __init__(self, match: Match, appraisal: Callable[[Battle], Appraisal]) -> None:
        self._match, self._appraisal = match, appraisal
        self._targets: dict[str, str] = {}  # of the stratagem that it has just chosen

    def to(self, battle: Battle, decision: Decision) -> str:
        planned = self._targets.pop(decision.name, None)
        if planned in decision.options:
            return str(planned)
        match decision:
            case React():
                return self._react(battle, decision)
            case RerollDie():
                return REROLL if decision.die.stake > 0 else KEEP
            case PickModel():
                return self._best_spared(battle, decision)
        return decision.default or self._by_replaying(battle, decision)

    def _react(self, battle: Battle, decision: React) -> str:
        self._targets = {}
        others = dict(decision.cards)
        for name, card in decision.cards.items():
            if decision.die and own_touches(card.do, Rerolls):
                del others[name]
                if decision.die.stake > 0 and self._is_worth_a_roll(
                    battle, decision.die, card.cost
                ):
                    return name
        if not others or decision.side is None:
            return PASS
        # On a copy, the pause is like any other moment at which a card can be played.
        paused = battle.copy(seed=TRIAL_SEED)
        paused.state.events.append(decision.event)
        if isinstance(action := self._match.under_way.action, Move):
            paused.unit(action.unit).deeds.moved = True  # its route is settled
        names = {id(card): name for name, card in others.items()}
        cards = [one for one in options.stratagems(paused, decision.side) if id(one.card) in names]
        if not cards:
            return PASS
        appraisal = self._appraisal(paused)
        appraisal.exchanges.under_way = declared_by(appraisal.picture, self._match.under_way.action)
        appraisal.die, appraisal.attempt = decision.die, decision.event.side
        worth, option = appraisal.best(cards, _OPTIONS_TRIED)
        if worth <= 0:
            return PASS
        self._targets = dict(option.choose)
        return names[id(option.card)]

    def _is_worth_a_roll(self, battle: Battle, die: Die, cost: int) -> bool:
        picture = self._appraisal(battle).picture
        aims = aims_of(self._match.under_way.action)
        is_attack = aims and die.kind in ("attacks", "hit", "wound", "damage")
        victim = battle.units[aims[0].target if is_attack else die.unit]
        return die.stake * picture.wound(victim) > picture.cp(cost)

    def _best_spared(self, battle: Battle, decision: PickModel) -> str:
        """The referee's own pick, or a model like it: one that holds neither its unit together
        nor a marker."""
        unit, default = battle.units[decision.unit], plainly(battle, decision)
        markers = battle.table.markers
        holding = {
            model.id for marker in markers for model in models_in_range(battle, unit, marker)
        }
        fighters = {model.id: model.fighter for model in unit.models}
        alike = [one for one in decision.options if fighters.get(one) == fighters.get(default)]
        alike.sort(key=lambda one: (one in holding, one != default))

        def is_loose(name: str) -> bool:
            return is_coherent(battle.space, [one.base for one in unit.models if one.id != name])

        return next(filter(is_loose, alike), alike[0]) if unit.is_on_table else alike[0]

    def _by_replaying(self, battle: Battle, decision: Decision) -> str:
        """Takes the action again for each option: as it has gone so far, then with other dice."""
        action, choose, answered = self._match.under_way
        before = Battle(battle.kit, battle.before).copy(seed=TRIAL_SEED)
        appraisal = self._appraisal(before)

        def worth(option: str) -> float:
            gains = []
            for trial in range(_REPLAYS):
                end, script = before.copy(seed=TRIAL_SEED + trial), [*answered, option]

                def scripted(now: Battle, asked: Decision, script: list[str] = script) -> str:
                    return script.pop(0) if script else plainly(now, asked)

                try:
                    end.take(action, dice=battle.dice.faces, choose=choose, decide=scripted)
                except (Refused, Undecided):
                    return -1000
                gains.append(appraisal.of_change(end))
                if not end.dice.thrown:
                    break
            return fmean(gains)

        return max(decision.options[:_OPTIONS_TRIED], key=worth)
