"""What selectors and tests share: picking by state, and picking at random."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from deckwright.boarding.vocabulary import codes
from deckwright.boarding.vocabulary.names import STATUSES
from deckwright.boarding.vocabulary.needs import Chance, InState, Need, WithNeeds
from deckwright.boarding.vocabulary.world import BoardingWorld, Thing
from deckwright.core.diagnostics import suggest
from deckwright.core.fields import Word
from deckwright.core.rich import Rich, joined
from deckwright.core.rules.checking import Scope, with_article
from deckwright.core.rules.terms import Bound, Selector
from deckwright.core.words import Noun

if TYPE_CHECKING:
    from deckwright.boarding.vocabulary.wording import BoardingWords


def check_states(states: Sequence[Word], type_: str, scope: Scope) -> None:
    known = [*STATUSES.get(type_, ()), *(n for n, t in scope.names.items() if t == "state")]
    for state in states:
        if state not in known:
            hint = suggest(state, known) or "declare it under `states`"
            thing = with_article(type_)
            scope.context.report(
                codes.UNKNOWN_STATE.at(state.span, thing=thing, state=state, suggestion=hint)
            )


def has_states(world: BoardingWorld, thing: Thing, term: Any) -> bool:
    """Whether a thing passes a term's `is` and `is_not`."""
    return all(world.has_state(thing, state) for state in term.is_) and not any(
        world.has_state(thing, state) for state in term.is_not
    )


def state_predicates(
    words: "BoardingWords", it: Noun, term: Any, unsaid: Sequence[str] = ()
) -> Iterator[Rich]:
    """A term's `is` and `is_not`, each as "is engaged" or "is not engaged"."""
    for state in term.is_:
        if state not in unsaid:
            yield words.status(it, state, negated=words.negated)
    for state in term.is_not:
        yield words.status(it, state, negated=not words.negated)


class Filter(WithNeeds, Selector):
    """A selector that narrows some things down by its fields, `is`, `is_not` and `random`."""

    type: ClassVar[str]

    def matches(self, world: BoardingWorld, bound: Bound) -> Sequence[Any]:
        """The things that pass its own fields."""
        raise NotImplementedError

    def head(self, words: "BoardingWords", count: int) -> Noun:
        """The noun with its adjectives: "enemy unit"."""
        return words.noun(self.type).counted(count)

    def qualifiers(self, words: "BoardingWords", it: Noun) -> Iterator[Rich]:
        """What follows the noun: "within 6″ of that unit"."""
        yield from ()

    def predicates(self, words: "BoardingWords", it: Noun) -> Iterator[Rich]:
        """What follows "that", besides its states: "can see that unit"."""
        yield from ()

    def relative_clause(self, words: "BoardingWords", *, after_another: bool) -> Rich:
        """What comes last, and cannot follow "is"."""
        return ()

    def listed_names(self) -> Sequence[str]:
        """The things that it picks among, if it lists them."""
        return ()

    def said_in_head(self) -> Sequence[str]:
        return ()

    @property
    def is_random(self) -> bool:
        return bool(getattr(self, "random", False))

    def candidates(self, world: BoardingWorld, bound: Bound) -> list[Any]:
        return [thing for thing in self.matches(world, bound) if has_states(world, thing, self)]

    def select(self, world: BoardingWorld, bound: Bound) -> Sequence[Any]:
        things = self.candidates(world, bound)
        if self.is_random and len(things) > 1:
            face = world.roll_die(len(things), f"for a rule that picks a {self.type} at random")
            return [things[face - 1]]
        return things

    def is_twin_of(self, other: Selector) -> bool:
        return self is other or (self == other and not self.is_random and not self.listed_names())

    def shared_needs(self) -> Iterator[Need]:
        """Those of `is` and `random`, for a subclass to declare with its own."""
        term: Any = self
        yield from map(InState, term.is_)
        if self.is_random:
            yield Chance()

    def check(self, scope: Scope) -> None:
        term: Any = self
        check_states((*term.is_, *term.is_not), self.type, scope)

    def phrase(self, words: "BoardingWords") -> Rich:
        return self.described(words, 1).text

    def described(self, words: "BoardingWords", count: int) -> Noun:
        """The bare noun phrase, for one thing or for several."""
        it = self.head(words, count)
        names = self.listed_names()
        head: Noun | Rich = it
        if words.have_titles(names):
            head = words.say("selector.among-titled", it=it, things=words.things(names))
        elif names:
            head = words.say("selector.among", it=it, labels=[words.label(one) for one in names])
        return self._qualified(words, head, it)

    def introduced(self, words: "BoardingWords", form: Literal["one", "each"]) -> Noun:
        """As it is first met: "one enemy unit", "each of the regions L and M"."""
        labels = [words.label(name) for name in self.listed_names()]
        if labels and not words.have_titles(self.listed_names()):
            it = self.head(words, len(labels))
            head = words.say("selector.of-listed", form=form, it=it, labels=labels)
            phrase = self._qualified(words, head, it)
        elif labels and (form == "one" or len(labels) == 1) and self._is_only_a_list:
            phrase = words.things(self.listed_names(), "or")
        else:
            phrase = words.words.form(self.described(words, 1), form)
        if self.is_random:
            return words.as_noun(words.say("selector.at-random", thing=phrase), phrase)
        return phrase

    @property
    def _is_only_a_list(self) -> bool:
        """Whether "the hold or the bridge" says it all."""
        return self.model_fields_set <= {self.verb(), "random"}

    def _qualified(self, words: "BoardingWords", head: Noun | Rich, it: Noun) -> Noun:
        with words.affirming():
            predicates = list(state_predicates(words, it, self, self.said_in_head()))
            predicates += self.predicates(words, it)
            place = words.words.listed(list(self.qualifiers(words, it)))
            if predicates:
                # States go first, or they would seem to be said of the noun that ends a place.
                predicates += [words.say("status.is", it=it, what=place)] if place else []
                place = words.say("selector.that", predicates=predicates)
            qualifiers = joined([place, self.relative_clause(words, after_another=bool(place))])
            phrase = words.say("selector.qualified", head=head, qualifiers=qualifiers)
        return words.as_noun(phrase, it)
