"""The questions about attacks that need no table."""

from fractions import Fraction

from deckwright.boarding.documents.situation import Casualties, Volley
from deckwright.boarding.engine.attack_rules import (
    HOLD_STEADY_HITS_ON,
    OVERWATCH_HITS_ON,
    Attack,
    Circumstances,
    Target,
    with_abilities,
)
from deckwright.boarding.engine.odds import Odds, casualties_of
from deckwright.core.codes import MISSING_KEY, wrong_at
from deckwright.core.diagnostics import ContentError
from deckwright.core.spelling import fold

Chances = tuple[Fraction, ...]  # of 0, 1, 2...


def odds_of(volley: Volley) -> Odds:
    attack = Attack(
        attacks=volley.attacks,
        skill=volley.skill,
        strength=volley.strength,
        ap=volley.ap,
        damage=volley.damage,
        ranged=not volley.melee,
        hit_modifier=volley.hit_modifier,
        wound_modifier=volley.wound_modifier,
        reroll_hits=volley.reroll_hits,
        reroll_wounds=volley.reroll_wounds,
        hits_only_on=_hits_only_on(overwatch=volley.overwatch, hold_steady=volley.hold_steady),
        sustained_hits=volley.sustained_hits,
    )
    target = Target(
        toughness=volley.toughness,
        save=volley.save,
        invulnerable=volley.invulnerable,
        cover=volley.cover,
    )
    return Odds(attack, target)


def chances_of(asked: Casualties) -> Chances:
    weapon, unit = asked.weapon, asked.target
    if weapon.skill is None and not weapon.ability("torrent"):
        about = "only a Torrent weapon hits without a roll"
        raise ContentError(MISSING_KEY.at(asked.key_at("weapon"), key="skill", about=about))
    target = Target(
        toughness=unit.toughness,
        save=unit.save,
        invulnerable=unit.invulnerable,
        cover="cover" in asked.given,
        wounds=unit.wounds,
        models=unit.models,
        feel_no_pain=unit.feel_no_pain,
    )
    chances = casualties_of(_attack(asked), target)
    if chances is None:
        problem = "there are too many dice here for exact fractions"
        repair = "ask about fewer `models`, or a smaller target"
        raise ContentError(wrong_at(asked.key_at("weapon"), problem, repair))
    return chances


def mean_of(chances: Chances) -> Fraction:
    return sum((count * chance for count, chance in enumerate(chances)), Fraction())


def _attack(asked: Casualties) -> Attack:
    weapon, given = asked.weapon, asked.given
    is_overwatch = "overwatch" in given and weapon.is_ranged
    attack = Attack(
        attacks=weapon.attacks,
        skill=weapon.skill,
        strength=weapon.strength,
        ap=weapon.ap,
        damage=weapon.damage,
        ranged=weapon.is_ranged,
        models=asked.models,
        hit_modifier=asked.hit_modifier,
        wound_modifier=asked.wound_modifier,
        reroll_hits=asked.reroll_hits,
        reroll_wounds=asked.reroll_wounds,
        hits_only_on=_hits_only_on(overwatch=is_overwatch, hold_steady="hold-steady" in given),
    )
    circumstances = Circumstances(
        is_at_half_range=lambda: "half-range" in given,
        target_has_keyword=lambda keyword: keyword in map(fold, asked.target.keywords),
        models_for_blast=lambda: asked.target.models,
        stood_still="stationary" in given,
        charged="charged" in given,
    )
    return with_abilities(attack, weapon.abilities, circumstances)


def _hits_only_on(*, overwatch: bool, hold_steady: bool) -> int | None:
    if not overwatch:
        return None
    return HOLD_STEADY_HITS_ON if hold_steady else OVERWATCH_HITS_ON
