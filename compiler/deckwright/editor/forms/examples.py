"""Values to start from, so that what is added to a form is whole at once."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping
from functools import lru_cache
from itertools import chain, count, islice, product
from typing import Any

from deckwright.core.model import Model
from deckwright.core.rules.checking import Scope
from deckwright.core.rules.terms import Term
from deckwright.core.rules.vocabulary import Vocabulary
from deckwright.core.spelling import fold
from deckwright.editor.forms.shapes import LISTS, Key, Shape, keys_of
from deckwright.source.documents import Source
from deckwright.source.view import View

_QUOTED = re.compile(r"`\[?([^`{}:]+?)\]?`")
_MOST_COMBINATIONS = 40
_MOST_INNER_TERMS = 8
_MOST_SEEN = 30
_DEEPEST = 4
_LONGEST_WORD = 30


class Examples:
    """Each method gives the likeliest first."""

    def __init__(self, view: View, vocabulary: Vocabulary | None, scope: Scope | None) -> None:
        self._view = view
        self._vocabulary = vocabulary
        self._scope = scope

    def first(self, key: Key, name: str = "") -> Any:
        return next(iter(self.values(key, name)), "")

    def values(self, key: Key, name: str = "", depth: int = 0) -> list[Any]:
        """`name` is the field's key, under which other documents may have values to offer."""
        shape = key.shape
        if depth > _DEEPEST:
            return []

        def of(member: Shape) -> list[Any]:
            return self.values(key._replace(shape=member), name, depth + 1)

        match shape.sort:
            case "flag":
                return [key.default != "true"]
            case "number":
                return [_within(shape, number) for number in (1, 2)]
            case "choice":
                return list(shape.choices)
            case "name":
                return [*self.names(shape), *shape.choices]
            case "ref":
                return [*shape.choices, *self.documents(shape)]
            case "timing":
                return list(self._vocabulary.timings) if self._vocabulary else []
            case "prose":
                return ["…"]
            case "file":
                return []
            case "union":
                return [value for member in shape.members for value in of(member)]
            case "list":
                length, item = int(shape.least or 1), shape.members[0]
                is_bare = length == 1 and item.sort not in LISTS
                return [value if is_bare else [value] * length for value in of(item)]
            case "row":
                return [list(row) for row in islice(product(*map(of, shape.members)), 4)]
            case "map":
                keys: list[str] = []
                for _ in range(int(shape.least or 1)):
                    keys += self.new_keys(shape, keys)[:1]
                return [dict.fromkeys(keys, value) for value in of(shape.members[1]) if keys]
            case "group" if shape.model:
                return list(islice(self.mappings(shape.model, depth + 1), 4))
            case "term":
                return list(islice(self._inner_terms(shape.types[0], depth + 1), _MOST_INNER_TERMS))
        return [*self.suggestions(key, name), "1"]

    def mappings(self, model: type[Model], depth: int = 0) -> Iterator[dict[str, Any]]:
        """With what it needs, in each combination; then with each other field as well."""
        keys = keys_of(model)
        needed = _needed_by(model)
        choices = [self.values(keys[name], name, depth)[:6] for name in needed]
        plainest = None
        for values in islice(product(*choices), _MOST_COMBINATIONS):
            yield (mapping := dict(zip(needed, values, strict=True)))
            plainest = plainest or mapping
        for name in keys if plainest and not depth else ():
            for value in () if name in needed else self.values(keys[name], name, depth)[:3]:
                yield {**(plainest or {}), name: value}

    def sketch(self, model: type[Model]) -> dict[str, Any]:
        """For the author to finish, where some field has no example."""
        keys = keys_of(model)
        needed = _needed_by(model)
        return {name: self.first(keys[name], name) for name in needed}

    def names(self, shape: Shape) -> list[str]:
        """What the rule itself has picked comes first."""
        if self._scope is None:
            return []
        names = dict.fromkeys([*reversed(list(self._scope.selectors)), *self._scope.names])
        types = shape.types or self._scope.names.values()
        return [str(name) for name in names if self._scope.names.get(name) in types]

    def documents(self, shape: Shape) -> dict[str, Source]:
        """By the name that a reference would give each. The pack's own come first."""
        found: dict[str, Source] = {}
        for pack in self._view.packs.values():
            for name, source in pack.by_id.items():
                is_wanted = source.kind in shape.types or (source.kind and not shape.types)
                if is_wanted and self._view.current(source) is source:
                    is_plain = shape.types and name not in found
                    found[name if is_plain else str(source.address)] = source
        return found

    def new_keys(self, shape: Shape, taken: Container[Any]) -> list[str]:
        key = shape.members[0]
        if key.sort == "id":
            return [free_name("new", taken)]
        if key.sort == "text":  # which may have to be a number, or a run of them
            return [next(name for name in map(str, count(1)) if name not in taken)]
        if key.sort == "number":
            numbers = range(int(key.least or 1), int(key.most or 99) + 1)
            return [str(number) for number in numbers if str(number) not in taken][:20]
        return [str(name) for name in self.values(Key(key)) if name not in taken]

    def suggestions(self, key: Key, name: str) -> list[str]:
        """The words of its description, the names that its key speaks of, and others' values."""
        game = self._vocabulary.game if self._vocabulary else ""
        sources = (source for pack in self._view.packs.values() for source in pack.sources)
        seen: Counter[str] = Counter()
        for source in sources:
            if name and (source.kind or "").startswith(f"{game}/"):
                seen.update(_words_by_key(source).get(fold(name), ()))
        described = [word for words in _QUOTED.findall(key.help) for word in words.split(", ")]
        types = (name, "state") if "state" in key.help.lower() else (name,)
        named = self.names(Shape("name", types=types))
        common = [word for word, _ in seen.most_common(_MOST_SEEN)]
        return list(dict.fromkeys([*key.shape.choices, *described, *named, *common]))

    def _inner_terms(self, role: str, depth: int) -> Iterator[dict[str, Any]]:
        for term in self._vocabulary.of_role(role) if self._vocabulary else ():
            if keys_of(term)[term.verb()].shape.innermost.sort != "term":
                yield from islice(self.mappings(term, depth), 1)


def _needed_by(model: type[Model]) -> list[str]:
    verb = model.verb() if issubclass(model, Term) else None
    return [name for name, key in keys_of(model).items() if key.is_required or name == verb]


def free_name(stem: str, taken: Container[Any]) -> str:
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(name for name in names if name not in taken)


def _within(shape: Shape, number: float) -> float:
    if shape.least is not None and number < shape.least:
        number += shape.least - 1
    return number if shape.most is None else min(number, shape.most)


@lru_cache(maxsize=4096)
def _words_by_key(source: Source) -> Mapping[str, set[str]]:
    words: dict[str, set[str]] = defaultdict(set)

    def collect(key: str, value: Any) -> None:
        if isinstance(value, dict):
            for inner, item in value.items():
                collect(fold(inner), item)
        elif isinstance(value, list):
            for item in value:
                collect(key, item)
        elif isinstance(value, str) and 0 < len(value) <= _LONGEST_WORD:
            words[key].add(str(value))

    collect("", source.written)
    return words
