"""Checks a mission's names, rules and scoring. Its map is checked in `balance`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from deckwright.boarding.board.codes import NAME_TAKEN
from deckwright.boarding.checks.mission import codes
from deckwright.boarding.checks.mission.bounds import least_vp, most_vp
from deckwright.boarding.checks.mission.fairness import one_sided
from deckwright.boarding.checks.mission.proofs import Never, facts_of
from deckwright.boarding.documents.cards import Manoeuvre
from deckwright.boarding.documents.mission import SIDES, Mission, MissionRule, Score, other
from deckwright.boarding.vocabulary import VOCABULARY
from deckwright.boarding.vocabulary.checking import (
    TAKEN_NAMES,
    check_chance,
    check_in_setting,
    check_timings_without_unit,
    scope_of,
)
from deckwright.boarding.vocabulary.in_force import in_force, is_for
from deckwright.boarding.vocabulary.keywords import check_keywords
from deckwright.boarding.vocabulary.names import NEWER_STATUSES, STATUSES
from deckwright.boarding.vocabulary.needs import InRounds, needed
from deckwright.boarding.vocabulary.scores import STANDARD_TIMING, spelt_out
from deckwright.boarding.vocabulary.setting import Setting, setting_of
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic, has_errors
from deckwright.core.model import walk
from deckwright.core.rules.checking import (
    Scope,
    bind_names,
    check_terms,
    check_timings,
    names_given_by,
)
from deckwright.core.rules.terms import Condition, Selector, Term


def check_rules(mission: Mission, context: Context) -> bool:
    """Whether the mission's rules are sound, so that conclusions may be drawn from them."""
    found = _Noting(context)
    setting = setting_of(mission, context)
    found.report(*_name_clashes(setting))
    if not has_errors(found.diagnostics):
        _check_parts(setting, cast("Context", found))
    if has_errors(found.diagnostics):
        return False
    found.report(*_impossible_scores(mission, context))
    if not has_errors(found.diagnostics):
        context.report(*_unwinnable(mission, context))
    if mission.symmetric:
        context.report(*one_sided(mission, context))
    return True


class _Noting:
    """A context that remembers what is reported through it."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.diagnostics: list[Diagnostic] = []

    def report(self, *diagnostics: Diagnostic) -> None:
        self.diagnostics += diagnostics
        self._context.report(*diagnostics)

    def __getattr__(self, name: str) -> object:
        return getattr(self._context, name)


def _name_clashes(setting: Setting) -> Iterator[Diagnostic]:
    places = setting.battlefield.named
    statuses = {status for some in STATUSES.values() for status in some} - {*NEWER_STATUSES}
    clashes = [(thing.name, thing.span) for thing in places.values() if thing.name in TAKEN_NAMES]
    clashes += (
        (state, state.span)
        for state in setting.mission.states
        if state in TAKEN_NAMES or state in statuses or state in places
    )
    for name, span in clashes:
        owner = "every battle" if name in TAKEN_NAMES | statuses else "the layout"
        problem = f"`{name}` is already the name of something in {owner}"
        yield NAME_TAKEN.at(span, problem=problem, repair="pick another name")


def _check_parts(setting: Setting, context: Context) -> None:
    mission = setting.mission
    scope = scope_of(context, setting)
    for key in ("entry_zones", "must_start", "marker_pairs"):
        check_terms(getattr(mission, key), replace(scope, hint="draw it on the layout"), key)
    check_keywords([one.keyword for one in mission.must_start if one.keyword], context)
    is_certain = not context.derive(in_force, mission).is_uncertain
    if is_certain:
        _check_entries(mission, scope)
    for rule in mission.rules:
        check_in_setting(rule, context, setting)
        if is_certain:
            _check_rounds(rule, mission.rounds, scope)
    for score in mission.scoring:
        if _is_whole(score, scope) and check_timings(
            [score.when] if score.when else [], VOCABULARY, context
        ):
            _check_tests(score, scope)


def _check_entries(mission: Mission, scope: Scope) -> None:
    for side in SIDES:
        if all(zones.underdog for zones in mission.entry_zones.of(side)):
            problem = f"the {side.title()} has no entry zone unless it is the Underdog"
            scope.malformed(mission.at("entry_zones", side), problem, "add one without `underdog`")


def _check_rounds(rule: MissionRule, last: int, scope: Scope) -> None:
    terms: tuple[Term, ...] = (*walk(rule, Condition), *walk(rule, Selector))
    for rounds in (one for term in terms for need in needed(term, InRounds) for one in need.rounds):
        if rounds.low > last:
            problem = f"round {rounds.low} never comes, since the battle has {last}"
            scope.malformed(rounds.span, problem, "name an earlier round, or raise `rounds`")


def _is_whole(score: Score, scope: Scope) -> bool:
    triggers = [key for key in ("use", "when", "completed") if getattr(score, key)]
    extras = [
        key
        for key, value in (
            ("if", score.if_),
            ("for_each", score.for_each),
            ("outcomes", score.outcomes),
        )
        if value
    ]
    if len(triggers) > 1:
        problem = f"this has both `{triggers[0]}` and `{triggers[1]}`"
        scope.malformed(score.key_at(triggers[1]), problem, "keep one of the two")
    elif not triggers and (extras or score.text is None):
        repair = "add `when`, such as `when: end-of-battle`"
        scope.malformed(score.at(), "nothing says when this is scored", repair)
    elif score.use and (extras or score.most is not None):
        key = extras[0] if extras else "most"
        repair = "write the line out, with `when`, `if` and `vp`"
        scope.malformed(score.key_at(key), f"the standard scoring takes no `{key}`", repair)
    elif score.outcomes and score.vp is not None:
        problem = "each of the `outcomes` has its own `vp`"
        scope.malformed(score.key_at("vp"), problem, "remove this one")
    elif triggers and not score.use and not score.outcomes and score.vp is None:
        scope.malformed(score.at(), "nothing says what this is worth", "add `vp`")
    elif score.second_player_last and not score.use and score.when != STANDARD_TIMING:
        problem = f"`second_player_last` moves only what is scored at `{STANDARD_TIMING}`"
        scope.malformed(score.key_at("second_player_last"), problem, "remove it")
    else:
        return True
    return False


def _check_tests(score: Score, scope: Scope) -> None:
    timings = (score.when,) if score.when else ("any-phase",)
    given = {"unit": "unit"} if score.completed else names_given_by(timings, VOCABULARY)
    given = {
        name: type_
        for name, type_ in given.items()
        if name == "unit" or name not in {*scope.names, *score.for_each}
    }
    scope = replace(scope, timings=timings, names={**scope.names, **given})
    check_terms((score.if_, score.outcomes), bind_names(score.for_each, scope))
    check_chance(score, scope)
    check_timings_without_unit([score.when] if score.when else [], scope)


def _impossible_scores(mission: Mission, context: Context) -> Iterator[Diagnostic]:
    facts = context.derive(facts_of, mission)
    for score in mission.scoring:
        if not score.has_data:
            continue
        # The standard scoring is sound as long as its first line is: one marker will do.
        line = spelt_out(score)[0]
        found = [facts.why_never(line) or _cannot_be_made(score, mission, context)]
        if not any(found):
            found = [facts.why_never_reached(score, row) for row in score.outcomes]
        for span, reason, repair in filter(None, found):
            if score.use:
                span = score.at() if "scoring" in mission.model_fields_set else mission.at("layout")
            yield codes.IMPOSSIBLE_SCORE.at(span, reason=reason, repair=repair)


def _cannot_be_made(score: Score, mission: Mission, context: Context) -> Never | None:
    if not score.completed:
        return None
    card = context.get(score.completed, Manoeuvre)
    if card.mission and not is_for(card, mission, context):
        reason = f"`{card.id}` is only for the mission `{card.mission}`"
        return Never(score.completed.span, reason, "name a manoeuvre of this mission")
    if score.to and card.side == other(score.to):
        reason = f"only the {card.side} can make `{card.id}`"
        return Never(score.completed.span, reason, "change `to`, or the manoeuvre's `side`")
    return None


def _unwinnable(mission: Mission, context: Context) -> Iterator[Diagnostic]:
    if context.derive(facts_of, mission).in_force.is_uncertain:
        return
    if not all(score.has_data for score in mission.scoring):
        return
    most, least = most_vp(mission, context), least_vp(mission, context)
    for side in SIDES:
        best, worst = most[side], least[other(side)]
        if best is not None and best < worst:
            span = mission.key_at("starting_vp" if mission.starting_vp else "scoring")
            yield codes.UNWINNABLE_MISSION.at(
                span, side=side.title(), other=other(side).title(), best=best, worst=worst
            )
