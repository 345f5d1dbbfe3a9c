"""A game's timings, names and terms, and the reading of a term by its verb."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import ModuleType

from deckwright.core.diagnostics import Diagnostic, nearest, one_of, suggest
from deckwright.core.located import LocatedDict, Scalar, span_of
from deckwright.core.model import keys_of
from deckwright.core.reading import Reading, refusal
from deckwright.core.rules import codes
from deckwright.core.rules.rule import Branch, Either, Not
from deckwright.core.rules.terms import Term
from deckwright.core.spelling import fold


@dataclass(frozen=True)
class Timing:
    """A moment at which rules trigger. It is said by the phrase `GAME.when.NAME`."""

    name: str
    description: str
    binds: Mapping[str, str] = field(
        default_factory=dict
    )  # the names that it gives, and their types


class Vocabulary:
    """`GAME/vocabulary` defines `VOCABULARY`.

    `names` are those that every rule may use, with their types. A name that the game gives is
    said by the noun `GAME.name.NAME`. `yielding_names` are those of timings that a rule may take
    for something of its own.
    """

    def __init__(
        self,
        game: str,
        timings: Iterable[Timing],
        terms: Iterable[type[Term]],
        names: Mapping[str, str] | None = None,
        yielding_names: Iterable[str] = (),
    ) -> None:
        self.game = game
        self.timings = {timing.name: timing for timing in timings}
        self.terms: tuple[type[Term], ...] = (*terms, Branch, Not, Either)
        self.names = dict(names or {})
        self.yielding_names = frozenset(yielding_names)

    def of_role(self, role: str) -> list[type[Term]]:
        return [term for term in self.terms if term.role == role]

    def read(self, role: str, value: object, reading: Reading) -> Term:
        if isinstance(value, str):
            # `do: [draw_again]` is `do: [{draw_again: true}]`.
            verb, value = value, LocatedDict.at(span_of(value))
            value[Scalar.like(verb, verb)] = Scalar.like(verb, "true")
        return self._term_for(role, value).model_validate(value, context=reading)

    def _term_for(self, role: str, value: object) -> type[Term]:
        terms = self.of_role(role)
        keys = list(value) if isinstance(value, dict) else []
        written = [fold(key) for key in keys]
        candidates = [term for term in terms if fold(term.verb()) in written]
        if not candidates:
            raise refusal(self._unknown(role, value, keys))

        # One term's verb may be a field of another, so take the term that explains most keys.
        def misfit(term: type[Term]) -> tuple[int, int]:
            return len(set(written) - set(keys_of(term))), written.index(fold(term.verb()))

        best = min(candidates, key=misfit)
        rivals = [term.verb() for term in candidates if fold(term.verb()) not in keys_of(best)]
        if rivals:
            problem = f"this holds both `{best.verb()}` and `{rivals[0]}`"
            repair = "give each its own item in a list"
            raise refusal(codes.MALFORMED_RULE.at(span_of(value), problem=problem, repair=repair))
        return best

    def _unknown(self, role: str, value: object, keys: list[str]) -> Diagnostic:
        verbs = sorted({term.verb() for term in self.of_role(role)})
        what = f"an {role}" if role == "action" else f"a {role}"
        if not keys:
            hint = f"write `{{verb: ...}}` with one of {one_of(verbs)}"
            return codes.UNKNOWN_TERM.at(
                span_of(value), problem=f"{what} is needed here", suggestion=hint
            )
        key = next((key for key in keys if nearest(key, verbs)), keys[0])
        hint = suggest(key, verbs) or f"use {one_of(verbs)}; or say the rule in `text`"
        for other in self.terms:
            if fold(other.verb()) == fold(keys[0]):
                key, hint = keys[0], f"`{keys[0]}` belongs under {_PLACES[other.role]}"
                if near := nearest(key, verbs):
                    hint += f"; or did you mean `{near}`?"
        problem = f"`{key[:80]}` is not {what} of this game"
        return codes.UNKNOWN_TERM.at(span_of(key), problem=problem, suggestion=hint)


_PLACES = {
    "selector": "`choose` or `for_each`",
    "condition": "`if` or `while`",
    "action": "`do`",
    "modifier": "`apply`",
}


def terms_in(*modules: ModuleType) -> list[type[Term]]:
    """The public terms that the modules define, in order."""
    return [
        value
        for module in modules
        for name, value in vars(module).items()
        if isinstance(value, type)
        and issubclass(value, Term)
        and value.__module__ == module.__name__
        and value.__pydantic_fields__
        and not name.startswith("_")
    ]
