"""Checks the rules on each sort of card."""

from typing import Any

from deckwright.core import codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic, one_of, suggest
from deckwright.core.model import Model, walk
from deckwright.core.rules.checking import Scope, check_rule, check_terms
from deckwright.core.rules.codes import MALFORMED_RULE, WRONG_TIMING
from deckwright.core.rules.rule import Rule, Steps
from deckwright.core.rules.terms import Action
from deckwright.gears.checks.codes import DRAW_FOR_EACH
from deckwright.gears.documents.abilities import AbleCard
from deckwright.gears.documents.ai import AiCard
from deckwright.gears.documents.enemy import Enemy
from deckwright.gears.documents.mission import VICTORY, Mission, Stage
from deckwright.gears.documents.order import Order
from deckwright.gears.documents.weapon import Weapon
from deckwright.gears.vocabulary import VOCABULARY
from deckwright.gears.vocabulary.timings import TRIGGERS, Holder
from deckwright.gears.vocabulary.touches import DrawsAiCard, declared


def check_order(order: Order, context: Context) -> None:
    keys = ("when", "while", "apply", "choose", "for_each", "if", "otherwise")
    repair = "list actions under `do`; one of them may hold `choose`, `for_each` or `if`"
    if _lacks(order, keys, "an Order card", repair, context):
        check_rule(order, VOCABULARY, context, implied_timing="order", setting=Holder("order"))


def check_ai(card: AiCard, context: Context) -> None:
    repair = "an AI card has `for_each`, `if`, `do` and `otherwise`; one step may hold `choose`"
    if not _lacks(card, ("when", "while", "apply", "choose"), "an AI card", repair, context):
        return
    if not card.is_blank or card.for_each or card.if_:
        check_rule(card, VOCABULARY, context, implied_timing="ai-card", setting=Holder("ai"))
    check_steps(card.if_none, "ai-card", Holder("ai"), context)
    repeated = {
        id(step): (step, name)
        for steps in walk(card, Steps)
        for name in steps.for_each
        for step, _ in declared((steps.do, steps.otherwise), DrawsAiCard)
    }
    for step, name in repeated.values():
        context.report(DRAW_FOR_EACH.at(step.at(step.verb()), name=name))


def check_abilities(card: AbleCard, context: Context) -> None:
    holder = Holder(card.kind.partition("/")[2])
    for rule in card.abilities:
        _check_triggered(rule, holder, context)
    repair = "move that rule to `abilities`"
    if card.omen and _lacks(card.omen, ("when", "while", "apply"), "`omen`", repair, context):
        names = holder.names(("omen",))
        check_rule(
            card.omen, VOCABULARY, context, names=names, implied_timing="omen", setting=holder
        )


def check_weapon(weapon: Weapon, context: Context) -> None:
    check_abilities(weapon, context)
    if (weapon.range, weapon.normal, weapon.overkill) == (None, None, None):
        return
    if weapon.range is None:
        _missing(weapon, "range", "a weapon with dice needs its range", context)
    elif not weapon.has_statistics:
        _missing(weapon, "overkill", "give `normal` dice, `overkill` dice or both", context)
    elif weapon.grenade and weapon.normal:
        problem, repair = "each grenade spends a token", "give its dice as `overkill`"
        context.report(codes.wrong_at(weapon.at("normal"), problem, repair))


def check_enemy(enemy: Enemy, context: Context) -> None:
    check_abilities(enemy, context)
    absent = [key for key in ("health", "defence", "attack") if getattr(enemy, key) is None]
    if 0 < len(absent) < 3:
        _missing(enemy, absent[0], "give `health`, `defence` and `attack`, or none", context)
    if enemy.drops and not enemy.wounded:
        _missing(enemy, "wounded", "only a wound marker can become a dropped weapon", context)
    if enemy.variant_of and (base := context.get(enemy.variant_of, Enemy)).variant_of:
        problem = f"`{base.id}` is itself a variant"
        repair = "name the enemy that has the figures and the AI cards"
        context.report(codes.wrong_at(enemy.variant_of.span, problem, repair))


def check_mission_rules(mission: Mission, context: Context) -> None:
    holder = Holder("mission", mission)
    special = (rule for stage in mission.stages for rule in stage.rules)
    harder = (rule for difficulty in mission.difficulties for rule in difficulty.rules)
    for rule in (*mission.rules, *special, *harder):
        _check_triggered(rule, holder, context)
    check_steps(mission.set_up, "set-up", holder, context)
    _check_difficulties(mission, holder, context)
    ids = [VICTORY]
    for stage in mission.stages:
        check_terms(stage.objective, Scope(context, (), VOCABULARY.names, holder))
        check_steps(stage.then, "end-of-stage", holder, context)
        if stage.id in ids:
            problem, repair = f"the name `{stage.id}` is taken", "give this stage another"
            context.report(codes.wrong_at(stage.at("id"), problem, repair))
        ids += [stage.id] if stage.id else []
    for stage in mission.stages:
        _check_next(stage, ids, context)


def _check_difficulties(mission: Mission, holder: Holder, context: Context) -> None:
    for index, difficulty in enumerate(mission.difficulties):
        check_steps(difficulty.set_up, "set-up", holder, context)
        earlier = mission.difficulties[:index]
        if difficulty.id in [one.id for one in earlier]:
            span, problem = difficulty.at("id"), f"the name `{difficulty.id}` is taken"
        elif difficulty.default and any(one.default for one in earlier):
            span, problem = difficulty.at("default"), "another difficulty is the default"
        else:
            continue
        context.report(codes.WRONG_VALUE.at(span, problem=problem, repair="change one of the two"))


def check_steps(steps: tuple[Action, ...], timing: str, holder: Holder, context: Context) -> None:
    """Checks bare steps, such as those of a Location's equipment."""
    check_terms(steps, Scope(context, (timing,), VOCABULARY.names, holder))


def problems_in_steps(steps: tuple[Action, ...], context: Context) -> list[Diagnostic]:
    """What is wrong with steps for an enemy called `self`, which must be known before they run."""
    found: list[Diagnostic] = []
    noting: Any = _Noting(context, found)
    names = {**VOCABULARY.names, "self": "enemy"}
    check_terms(steps, Scope(noting, ("ai-card",), names, Holder("enemy")))
    return found


class _Noting:
    """A context that keeps what is reported to it."""

    def __init__(self, context: Context, found: list[Diagnostic]) -> None:
        self._context, self._found = context, found

    def __getattr__(self, name: str) -> Any:
        return getattr(self._context, name)

    def report(self, *diagnostics: Diagnostic) -> None:
        self._found += diagnostics


def _check_next(stage: Stage, ids: list[str], context: Context) -> None:
    if stage.next and stage.next not in ids:
        hint = suggest(stage.next, ids)
        context.report(
            codes.UNKNOWN_REFERENCE.at(
                stage.next.span, what="stage", id=stage.next, suggestion=hint
            )
        )


def _check_triggered(rule: Rule, holder: Holder, context: Context) -> None:
    allowed = TRIGGERS[holder.sort]
    for timing in rule.when:
        if timing in VOCABULARY.timings and timing not in allowed:
            term, repair = f"gears/{holder.sort}", f"use {one_of(allowed)}"
            context.report(WRONG_TIMING.at(timing.span, term=term, timing=timing, repair=repair))
            return
    if rule.apply and rule.do:
        problem = "this rule is both constant (`apply`) and triggered (`do`)"
        context.report(
            MALFORMED_RULE.at(rule.key_at("apply"), problem=problem, repair="make it two")
        )
        return
    if rule.apply and (rule.choose or len(rule.for_each) > 1):
        problem = "`apply` affects the card's owner, or the figures of one name under `for_each`"
        repair = "to give an effect to a chosen figure, use `grant`"
        context.report(MALFORMED_RULE.at(rule.key_at("apply"), problem=problem, repair=repair))
        return
    check_rule(rule, VOCABULARY, context, names=holder.names(rule.when), setting=holder)


def _lacks(rule: Rule, keys: tuple[str, ...], what: str, repair: str, context: Context) -> bool:
    for key in keys:
        if getattr(rule, f"{key}_" if key in ("if", "while") else key):
            problem = f"`{key}` has no meaning on {what}"
            context.report(MALFORMED_RULE.at(rule.key_at(key), problem=problem, repair=repair))
            return False
    return True


def _missing(model: Model, key: str, about: str, context: Context) -> None:
    context.report(codes.MISSING_KEY.at(model.at("id"), key=key, about=about))
