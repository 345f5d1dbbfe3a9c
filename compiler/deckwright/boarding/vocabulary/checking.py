"""Checks a rule where it stands: on a card, on a datasheet or in a mission."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from deckwright.boarding.board.codes import NAME_TAKEN
from deckwright.boarding.documents.cards import Enhancement, Manoeuvre, RuleCard, Stratagem
from deckwright.boarding.documents.ruleset import Ruleset
from deckwright.boarding.vocabulary import VOCABULARY
from deckwright.boarding.vocabulary.keywords import check_keywords
from deckwright.boarding.vocabulary.names import STATUSES
from deckwright.boarding.vocabulary.needs import AnAttack, Chance, needed
from deckwright.boarding.vocabulary.setting import Setting, setting_of_card, states_of_card
from deckwright.boarding.vocabulary.timings import MOMENTS
from deckwright.boarding.vocabulary.touches import GivesEffects, is_outside_attacks
from deckwright.core.context import Context
from deckwright.core.fields import Id, Word
from deckwright.core.model import Model, walk
from deckwright.core.rules import codes
from deckwright.core.rules.checking import Scope, check_rule, check_terms
from deckwright.core.rules.rule import Rule, Steps
from deckwright.core.rules.terms import Condition, Modifier, Selector, touches_in

MANOEUVRE_TIMING = "your-shooting-phase"
TAKEN_NAMES = frozenset({*VOCABULARY.names, "any", "unit", "bearer", "battlefield"})
_HINTS = (
    "pick it under `choose`; a card can name a mission's places and states once it has `mission`",
    "pick it under `choose`, or add it to the layout or to the mission's `states`",
)


def timings_of_manoeuvre(card: Manoeuvre, ruleset: Ruleset) -> tuple[str, ...]:
    """An action starts when its card says, and a Tactical Manoeuvre when the ruleset does."""
    return (card.when or (MANOEUVRE_TIMING,)) if card.action else (ruleset.manoeuvres.when,)


def scope_of(context: Context, setting: Setting | None, timings: tuple[str, ...] = ()) -> Scope:
    names = {**VOCABULARY.names, **(setting.names if setting else {})}
    return Scope(context, timings, names, setting, printed=setting.printed if setting else {})


def check_in_setting(
    rule: Rule,
    context: Context,
    setting: Setting | None,
    names: Mapping[str, str] | None = None,
    implied_timing: str | None = None,
) -> None:
    given = {**(setting.names if setting else {}), **(names or {})}
    check_rule(
        rule,
        VOCABULARY,
        context,
        names=given,
        implied_timing=implied_timing,
        setting=setting,
        hint=_HINTS[setting is not None],
        printed=setting.printed if setting else None,
    )
    scope = scope_of(context, setting)
    check_chance(rule, scope)
    if "unit" not in (names or ()):
        check_timings_without_unit(rule.when, scope)
    _check_attack_tests(rule.while_, rule.apply, scope)
    for step in touches_in(rule, GivesEffects):
        _check_attack_tests(step.tests, step.effects, scope)


def check_timings_without_unit(timings: Sequence[Word], scope: Scope) -> None:
    for timing in timings:
        if timing in MOMENTS and MOMENTS[timing].whose == "this":
            problem = "only an enhancement or an ability has a unit of its own"
            scope.malformed(timing.span, problem, f"write `your{timing.removeprefix('this')}`")


def _check_attack_tests(
    tests: Sequence[Condition], effects: Sequence[Modifier], scope: Scope
) -> None:
    if not any(needed(test, AnAttack) for test in tests):
        return
    strays = (effect for effect in effects if any(map(is_outside_attacks, effect.touches())))
    if stray := next(strays, None):
        problem = f"this `{stray.verb()}` is no part of an attack, so it would never count"
        repair = "test a unit instead of `attack`; to keep shots out, use `limit_range`"
        scope.malformed(stray.key_at(stray.verb()), problem, repair)


def check_ability(rule: Rule, context: Context) -> None:
    """An ability of a datasheet, in which `unit` is the unit that has it."""
    check_in_setting(rule, context, None, {"unit": "unit"})


def check_state_names(states: Iterable[Id], context: Context) -> bool:
    """Whether a card's or a detachment's states have names of their own."""
    statuses = {status for some in STATUSES.values() for status in some}
    taken = [state for state in states if state in TAKEN_NAMES or state in statuses]
    for state in taken:
        problem = f"`{state}` is already the name of something in every battle"
        context.report(NAME_TAKEN.at(state.span, problem=problem, repair="pick another name"))
    return not taken


def check_card(card: RuleCard, context: Context) -> None:
    setting = setting_of_card(card, context)
    scope = scope_of(context, setting)
    if not check_state_names(card.states, context):
        return
    states = dict.fromkeys(map(str, states_of_card(card, context)), "state")
    if isinstance(card, Enhancement):
        check_keywords(card.keyword, context)
        for rule in (card, *card.also):
            check_in_setting(rule, context, setting, {**states, "bearer": "unit", "unit": "unit"})
    elif card.apply:
        problem = "a card that is used once cannot have a continuous effect"
        repair = "write `do: {give: ..., to: ..., until: ...}`"
        scope.malformed(card.key_at("apply"), problem, repair)
    elif isinstance(card, Stratagem):
        check_in_setting(card, context, setting, states)
    elif isinstance(card, Manoeuvre) and _starts_in_time(card, context):
        check_in_setting(card, context, setting, {**states, "unit": "unit"}, MANOEUVRE_TIMING)
        if card.by and card.by.type != "unit":
            problem = "only a unit makes a manoeuvre"
            scope.malformed(card.at("by"), problem, "write it like `{unit: friendly, in: c}`")
        else:
            names = {**scope.names, **states}
            check_terms(card.by, replace(scope, timings=(MANOEUVRE_TIMING,), names=names))


def check_chance(model: Model, scope: Scope) -> None:
    """Only a triggered rule's `choose` can be left to a die."""
    picked = [one for steps in walk(model, Steps) for one in steps.choose.values()]
    for selector in walk(model, Selector):
        if needed(selector, Chance) and not any(selector is one for one in picked):
            problem = "`random` picks one thing, so it works only under `choose`"
            scope.malformed(selector.key_at("random"), problem, "move it there, or remove it")


def _starts_in_time(card: Manoeuvre, context: Context) -> bool:
    for timing in card.when:
        moment = MOMENTS.get(timing)
        if moment is None or timing == MANOEUVRE_TIMING:
            continue
        if card.action and moment.whose == "your" and moment.event.endswith("-phase"):
            continue
        repair = (
            "an action starts in one of your own phases"
            if card.action
            else "a manoeuvre is made in your Shooting phase: remove `when`, or add `action: true`"
        )
        context.report(
            codes.WRONG_TIMING.at(timing.span, term=card.id, timing=timing, repair=repair)
        )
        return False
    return True
