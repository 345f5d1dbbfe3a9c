"""Casualties that a script states instead of rolling: where they may fall, and how many."""

from collections.abc import Mapping, Sequence
from math import ceil

from deckwright.boarding.engine.attack_rules import (
    attacks_of,
    damage_of,
    highest,
    sustained_hits_of,
)
from deckwright.boarding.engine.attacks import Strike, attack_of
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.casualties import hurt
from deckwright.boarding.engine.errors import Refused
from deckwright.boarding.engine.forces import BattleModel, BattleUnit, model_of
from deckwright.boarding.engine.targeting import best_aims


def inflict(
    battle: Battle,
    unit: BattleUnit,
    target: BattleUnit,
    strikes: Sequence[Strike],
    slain: Sequence[str],
    wounded: Mapping[str, int],
    seen: Sequence[BattleModel] | None = None,
) -> None:
    """`strikes` are all that could have been made. A shot gives the models that are `seen`."""
    models = [model_of(target, name) for name in dict.fromkeys(slain)]
    models.sort(key=lambda model: -model.lost)
    losses = [(model.id, model.profile.wounds - model.lost) for model in models]
    losses += wounded.items()
    if losses and not _could_deal(battle, strikes, [wounds for _, wounds in losses]):
        reason = f"even with the best dice, `{unit.id}` cannot do that much to `{target.id}`"
        battle.doubt("rule-attack-sequence", reason)
    unit.deeds.note("targeted", target.id)
    if losses:
        unit.deeds.note("hit", target.id)
    visible = None if seen is None else {model.id for model in seen}
    for name, wounds in losses:
        model = model_of(target, name)
        first = next((other for other in target.models if other.lost), None)
        if first and not model.lost:
            reason = f"attacks go to `{first.id}` first, since it is wounded"
            raise Refused("rule-allocating-attacks", reason)
        is_hidden = visible is not None and name not in visible
        if not first and is_hidden and not any(strike.allocates_unseen for strike in strikes):
            raise Refused("rule-allocating-attacks", f"the shooting unit cannot see `{name}`")
        hurt(battle, target, model, wounds, "attack", unit.id, next(iter(strikes), None))


def _could_deal(battle: Battle, strikes: Sequence[Strike], losses: Sequence[int]) -> bool:
    """False only where the best of dice could not: too few blows, or too little damage in all."""
    blows, each = {}, {}
    for strike in strikes:
        attack = attack_of(strike)
        more = highest(sustained_hits_of(attack)) if attack.skill else 0
        blows[strike.aim] = attacks_of(attack).most * (1 + more)
        each[strike.aim] = damage_of(attack).most
    in_all = {aim: count * each[aim] for aim, count in blows.items()}
    most_blows, most_damage = (
        sum(worth[aim] for aim in best_aims(battle, list(worth), worth.__getitem__))
        for worth in (blows, in_all)
    )
    return most_damage >= sum(losses) and most_blows >= sum(
        ceil(wounds / max(1, *each.values())) for wounds in losses
    )
