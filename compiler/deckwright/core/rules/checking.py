"""Finds rules that cannot work: bad timings, unbound or mistyped names, missing halves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from deckwright.core.context import Context
from deckwright.core.diagnostics import nearest, one_of, suggest
from deckwright.core.fields import Id, Word
from deckwright.core.located import Span, span_of
from deckwright.core.model import Model
from deckwright.core.rules import codes
from deckwright.core.rules.rule import Branch, Rule, Steps
from deckwright.core.rules.terms import Name, Selector, Term
from deckwright.core.rules.vocabulary import Vocabulary


@dataclass(frozen=True)
class Scope:
    """What a term can know where it stands."""

    context: Context
    timings: tuple[str, ...]  # empty in a continuous rule
    names: Mapping[str, str]  # with their types
    setting: Any = None  # the game's own, such as the mission that the rule belongs to
    selectors: Mapping[str, Selector] = field(
        default_factory=dict
    )  # of the names that the rule binds
    nested: bool = False
    hint: str = ""  # how to make a name known, where `choose` is not the way
    printed: Mapping[str, str] = field(default_factory=dict)  # names, by what players read
    given_by: Mapping[str, str] = field(default_factory=dict)  # a timing, for each name of one

    def malformed(self, span: Span, problem: str, repair: str) -> None:
        self.context.report(codes.MALFORMED_RULE.at(span, problem=problem, repair=repair))


def check_rule(
    rule: Rule,
    vocabulary: Vocabulary,
    context: Context,
    *,
    names: Mapping[str, str] | None = None,
    implied_timing: str | None = None,
    setting: Any = None,
    hint: str = "",
    printed: Mapping[str, str] | None = None,
) -> None:
    """`names` are those that the rule's document gives, such as a bearer. With an
    `implied_timing` the rule needs no `when`."""
    if not check_timings(rule.when, vocabulary, context):
        return
    timings: tuple[str, ...] = rule.when or ((implied_timing,) if implied_timing else ())
    given = {**vocabulary.names, **names_given_by(timings, vocabulary), **(names or {})}
    for name in rule.own_names & vocabulary.yielding_names - set(names or ()):
        given.pop(name, None)
    givers = {name: one for one in rule.when for name in vocabulary.timings[one].binds}
    scope = Scope(
        context, timings, given, setting, hint=hint, printed=printed or {}, given_by=givers
    )
    if _is_whole(rule, scope):
        scope = _check_steps(rule, scope)
        check_terms((rule.while_, rule.apply), replace(scope, timings=()))


def check_timings(timings: Sequence[Word], vocabulary: Vocabulary, context: Context) -> bool:
    """Whether the game has all these timings."""
    unknown = [timing for timing in timings if timing not in vocabulary.timings]
    for timing in unknown:
        hint = suggest(timing, vocabulary.timings) or f"use {_some_of(list(vocabulary.timings))}"
        context.report(codes.UNKNOWN_TIMING.at(timing.span, timing=timing, suggestion=hint))
    return not unknown


def bind_names(selectors: Mapping[Id, Selector], scope: Scope) -> Scope:
    """Checks each selector in turn, and gives the scope that knows their names."""
    for name, selector in selectors.items():
        check_terms(selector, scope)
        if name in scope.names:
            scope.malformed(name.span, f"the name `{name}` is taken", "pick another name")
        names = {**scope.names, name: selector.type}
        scope = replace(scope, names=names, selectors={**scope.selectors, name: selector})
    return scope


def names_given_by(timings: tuple[str, ...], vocabulary: Vocabulary) -> dict[str, str]:
    """The names that every one of the timings gives."""
    binds = [vocabulary.timings[timing].binds for timing in timings]
    first = binds[0] if binds else {}
    return {name: type_ for name, type_ in first.items() if all(name in other for other in binds)}


def check_terms(value: object, scope: Scope, verb: str = "") -> None:
    """Checks every term and name in a value."""
    if isinstance(value, Name):
        _check_name(value, scope, verb)
    elif isinstance(value, Branch):
        if scope.nested:
            problem = "this is nested more than two levels deep"
            scope.malformed(value.at(), problem, "split it into two rules")
        elif _has_both_halves(value, scope):
            _check_steps(value, replace(scope, nested=True))
    elif isinstance(value, Term):
        if _is_timely(value, scope):
            for name, inner in value.__dict__.items():
                check_terms(inner, value.scope_of(name, scope), value.verb())
            value.check(scope)
    elif isinstance(value, Model | dict):
        fields = value.__dict__ if isinstance(value, Model) else value
        check_terms(list(fields.values()), scope, verb)
    elif isinstance(value, tuple | list):
        for item in value:
            check_terms(item, scope, verb)
            scope = _with_names_of(item, scope) if isinstance(item, Term) else scope


def _with_names_of(term: Term, scope: Scope) -> Scope:
    for name, type_ in term.gives_names().items():
        if name in scope.names:
            scope.malformed(span_of(name), f"the name `{name}` is taken", "pick another name")
        scope = replace(scope, names={**scope.names, name: type_})
    return scope


def _is_whole(rule: Rule, scope: Scope) -> bool:
    if rule.do and not scope.timings:
        scope.malformed(rule.key_at("do"), "nothing says when these steps happen", "add `when`")
    elif rule.while_ and not rule.apply:
        scope.malformed(rule.key_at("while"), "`while` has no effect to apply", "add `apply`")
    elif rule.apply and not rule.do and (rule.when or rule.if_ or rule.choose):
        repair = "use `while` with `apply`, or `when` and `if` with `do`"
        scope.malformed(
            rule.key_at("apply"), "`apply` is continuous, so nothing triggers it", repair
        )
    elif not rule.has_data and rule.text is None:
        repair = "give it `do`, `apply` or `text`"
        scope.malformed(rule.key_at("when"), "this rule has no effect", repair)
    else:
        return _has_both_halves(rule, scope)
    return False


def _has_both_halves(steps: Steps, scope: Scope) -> bool:
    if steps.otherwise and not steps.if_:
        scope.malformed(steps.key_at("otherwise"), "`otherwise` follows no test", "add `if`")
        return False
    return True


def _check_steps(steps: Steps, scope: Scope) -> Scope:
    scope = bind_names(steps.for_each, bind_names(steps.choose, scope))
    check_terms(((*steps.if_, *steps.do), steps.otherwise), scope)
    return scope


def _is_timely(term: Term, scope: Scope) -> bool:
    if term.timings is None:
        return True
    for timing in scope.timings or ("while",):
        if timing not in term.timings:
            repair = f"it needs {_some_of(sorted(term.timings))}"
            span = term.key_at(term.verb())
            scope.context.report(
                codes.WRONG_TIMING.at(span, term=term.verb(), timing=timing, repair=repair)
            )
            return False
    return True


def _check_name(name: Name, scope: Scope, verb: str) -> None:
    fitting = [other for other, type_ in scope.names.items() if type_ in name.types]
    how = scope.hint or f"name {with_article(name.types[0])} under `choose` or `for_each`"
    hint = suggest(name, fitting) or how
    if name not in scope.names:
        titles = [title for title, meant in scope.printed.items() if meant in fitting]
        if (title := nearest(name, [*fitting, *titles])) and title not in fitting:
            hint = f"that is only a printed name: rules call it `{scope.printed[title]}`"
        elif name in scope.given_by:
            timing = scope.given_by[name]
            hint = f"`{timing}` gives it, but not all these timings do: pick it under `choose`"
        scope.context.report(codes.UNKNOWN_NAME.at(name.span, name=name, suggestion=hint))
    elif name not in fitting:
        wanted = " or ".join(map(with_article, name.types))
        found = with_article(scope.names[name])
        scope.context.report(
            codes.WRONG_TARGET.at(
                name.span, term=verb, wanted=wanted, name=name, found=found, suggestion=hint
            )
        )


def _some_of(timings: Sequence[str]) -> str:
    return one_of(timings) if len(timings) <= 16 else f"one such as {one_of(timings[:8])}"


def with_article(type_: str) -> str:
    return f"an {type_}" if type_[0] in "aeio" else f"a {type_}"
