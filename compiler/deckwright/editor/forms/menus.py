"""What may be chosen at one place of a form, in plain words."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Literal

from deckwright.core.edits import EditError
from deckwright.core.resources import bundled
from deckwright.core.rich import Rich, capitalised, plain
from deckwright.core.rules.checking import Scope
from deckwright.core.rules.rule import Steps
from deckwright.core.rules.terms import Selector, Term
from deckwright.core.rules.wording import RuleWords
from deckwright.core.spelling import fold
from deckwright.editor.forms.examples import Examples, free_name
from deckwright.editor.forms.fields import Field
from deckwright.editor.forms.layout import RARE, absent_keys
from deckwright.editor.forms.shapes import LISTS, MAPPINGS, Key, about, keys_of
from deckwright.editor.forms.titles import title_of
from deckwright.editor.forms.trials import Probe, Trials
from deckwright.games import GAMES
from deckwright.source.view import View

# An option has the `change` that choosing it makes, or the field to `open`. It is shown by its
# `label`, or by the page's own word for its `word`. One that is `unfit` says why, and is hidden.
Option = dict[str, Any]
Purpose = Literal["value", "add", "key", "form"]

_OF_A_PACK = {
    "languages": ["en", "fr"],
    "uses": sorted(folder.name for folder in bundled("content").iterdir()),
}


class Menus:
    """A manifest is no document, so it has no `trials`."""

    def __init__(self, view: View, trials: Trials | None, language: str) -> None:
        self._view, self._trials, self._language = view, trials, language

    def options(self, field: Field, purpose: Purpose) -> list[Option]:
        if purpose == "form":
            return list(self._forms(field))
        if purpose == "key" and field.parent:
            return list(self._keys(field.parent, field))
        if purpose == "value":
            return _making(self._values(field), "set", field.path)
        if field.shape.sort == "list":
            item = field.child(len(field.steps))
            options = [one for one in self._values(item) if one["value"] not in _words_in(field)]
            return _making(options, "insert", item.path)
        if field.shape.sort == "map":
            return list(self._entries(field))
        if field.shape.model:
            return [
                self._absent(field.child(name))
                for name in sorted(absent_keys(field, field.steps), key=RARE.count)
            ]
        raise EditError("gone")

    def captions(self, document: Field) -> Iterator[tuple[Field, str]]:
        """Each term, timing and reference of a document, as the card would say it."""
        trials = self._trials
        for field in document.walk():
            if field.shape.sort == "ref":
                named = Examples(self._view, None, None).documents(field.shape)
                source = named.get(str(field.written).lower())
                yield field, title_of(source, self._language) if source else ""
            elif trials and field.shape.sort == "timing":
                yield field, self._moment(fold(field.written), trials.scope_of_rule(field), field)
            elif trials and field.shape.sort == "term" and not _is_given_by_a_term(field):
                term = trials.read(field.shape.types[0], field.written)
                yield field, self._phrase(term, trials.scope_at(field)[0], field) if term else ""

    def _values(self, field: Field) -> list[Option]:
        shape = field.key.shape
        shape = field.shape if shape.sort == "union" else shape
        if shape.sort == "term":
            return list(self._terms(field))
        if shape.sort == "timing":
            return list(self._timings(field))
        scope = self._scope(field)
        examples, name = Examples(self._view, field.vocabulary, scope), _key_above(field)
        fixed: list[Option] = [{"value": word, "word": word} for word in shape.choices]
        if shape.sort == "name" and scope:
            return [self._name(one, scope, field) for one in self._names(field, examples)] + fixed
        if shape.sort == "ref":
            return fixed + [
                {"value": ref, "label": title_of(source, self._language), "code": ref}
                for ref, source in examples.documents(shape).items()
            ]
        if self._trials is None and name in _OF_A_PACK:
            return [{"value": word, "label": word} for word in _OF_A_PACK[name]]
        if shape.sort == "choice":
            return fixed
        key = next(one.key for one in reversed(field.lineage()) if one.key.help or not one.parent)
        if shape.sort in ("text", "id"):
            words = examples.suggestions(key._replace(shape=shape), name)
            return [{"value": word, "label": word} for word in words]
        return [{"value": self._starting_value(field, examples)}]

    def _starting_value(self, field: Field, examples: Examples) -> Any:
        shape = field.shape
        if shape.sort == "group" and shape.model:
            return examples.sketch(shape.model)
        return examples.first(field.key, _key_above(field))

    def _names(self, field: Field, examples: Examples) -> list[str]:
        """Where the annotation does not say what a name must stand for, the check does."""
        names, trials = examples.names(field.shape), self._trials
        if field.shape.types or trials is None:
            return names
        return [name for name in names if not trials.objection_to_value(field, name)]

    def _name(self, name: str, scope: Scope, field: Field) -> Option:
        said = self._said(scope, field, lambda voice: voice.named(name).text)
        return {"value": name, "label": said or name, "code": name}

    def _terms(self, field: Field) -> Iterator[Option]:
        if self._trials is None or field.vocabulary is None:
            return
        scope, is_sure = self._trials.scope_at(field)
        for model in field.vocabulary.of_role(field.shape.types[0]):
            option = self._term(model, field, scope, is_sure)
            if field.key.shape.sort == "term" or self._trials.can_hold(field, option["value"]):
                yield option

    def _term(self, model: type[Term], field: Field, scope: Scope, is_sure: bool) -> Option:
        examples, verb = Examples(self._view, field.vocabulary, scope), model.verb()
        value, term, objection = self._best_example(model, examples, scope, is_sure)
        stands_alone = len(value) == 1 and value[verb] is True
        return {
            "value": verb if stands_alone and model.role != "selector" else value,
            "label": self._phrase(term, scope, field) if term else "",
            "word": verb,
            "code": verb,
            "help": about(model),
            "also": [*keys_of(model), *keys_of(model)[verb].shape.innermost.choices],
            "unfit": objection,
            "type": model.type if issubclass(model, Selector) else None,
        }

    def _best_example(
        self, model: type[Term], examples: Examples, scope: Scope, is_sure: bool
    ) -> tuple[Any, Term | None, str]:
        """The first that the check accepts; else the first that can be read, and the objection."""
        assert self._trials
        best = None
        for value in examples.mappings(model):
            if term := self._trials.read(model.role, value):
                objection = self._trials.objection_to(term, scope) if is_sure else ""
                if not objection:
                    return value, term, ""
                best = best or (value, term, objection)
        if best:
            return best
        sketch = examples.sketch(model)
        lacking = (keys_of(model)[name].shape.innermost for name in sketch if sketch[name] == "")
        wanted = next((shape.types for shape in lacking if shape.types and is_sure), None)
        return sketch, None, f"there is no {' or '.join(wanted)} here to name" if wanted else ""

    def _timings(self, field: Field) -> Iterator[Option]:
        if self._trials is None or field.vocabulary is None:
            return
        scope = self._trials.scope_of_rule(field)
        objections = self._trials.objections_to_values(field, list(field.vocabulary.timings))
        for name, timing in field.vocabulary.timings.items():
            yield {
                "value": name,
                "label": self._moment(name, scope, field),
                "word": name,
                "also": [timing.description],
                "unfit": objections[name],
            }

    def _moment(self, timing: str, scope: Scope, field: Field) -> str:
        return self._said(scope, field, lambda voice: voice.moments([timing]))

    def _entries(self, field: Field) -> Iterator[Option]:
        """New entries of a mapping: what each may be, or else what it may be called."""
        examples = Examples(self._view, field.vocabulary, self._scope(field))
        names = examples.new_keys(field.shape, field.steps)
        if not names:
            return
        entry = field.child(names[0])
        if entry.shape.sort == "term":
            scope = self._scope(entry)
            taken = {*field.steps, *(scope.names if scope else ())}
            for option in self._terms(entry):
                stem = option["type"] or "new"
                stem = f"chosen-{stem}" if stem in taken else stem
                yield from _making([option], "set", (*field.path, free_name(stem, taken)))
            return
        value = self._starting_value(entry, examples)
        for option in self._keys(field, None):
            yield option | {"change": _change("set", (*field.path, option["value"]), value)}

    def _keys(self, mapping: Field, entry: Field | None) -> Iterator[Option]:
        key = mapping.shape.members[0]
        examples = Examples(self._view, mapping.vocabulary, self._scope(mapping))
        documents = examples.documents(key) if key.sort == "ref" else {}
        for name in examples.new_keys(mapping.shape, mapping.steps):
            title = title_of(documents[name], self._language) if name in documents else ""
            option: Option = {"value": name, "word": name, "label": title}
            yield option | ({"change": _change("rename", entry.path, name)} if entry else {})

    def _absent(self, field: Field) -> Option:
        option: Option = {"word": field.path[-1], "code": field.path[-1], "help": field.key.help}
        shape = field.key.shape
        if shape.sort == "flag":
            return option | {"change": _change("set", field.path, field.key.default != "true")}
        if self._trials and shape.innermost.sort == "term":
            tried = {"tried": Probe()} if shape.sort == "map" else Probe()
            option["unfit"] = self._trials.objection_to_key(field, tried)
        elif self._trials and shape.innermost.sort == "timing" and field.vocabulary:
            timing = next(iter(field.vocabulary.timings))
            option["unfit"] = self._trials.objection_to_key(field, timing)
        return option | {"open": field.path}

    def _forms(self, field: Field) -> Iterator[Option]:
        examples = Examples(self._view, field.vocabulary, self._scope(field))
        trials = self._trials
        for member in field.key.shape.members:
            value: Any
            if member.model:
                value, word = examples.sketch(member.model), next(iter(keys_of(member.model)))
                value = value or {word: examples.first(keys_of(member.model)[word], word)}
            else:
                values = examples.values(Key(member, help=field.key.help), _key_above(field))
                held = (one for one in values if not trials or trials.can_hold(field, one))
                value = next(held, "")
                value = [value] if member.sort in LISTS and not isinstance(value, list) else value
                word = f"form-{member.sort if member.sort in (*LISTS, *MAPPINGS) else 'value'}"
            yield {
                "word": word,
                "help": about(member.model) if member.model else "",
                "change": _change("set", field.path, value),
            }

    def _scope(self, field: Field) -> Scope | None:
        return self._trials.scope_at(field)[0] if self._trials else None

    def _phrase(self, term: Term, scope: Scope, field: Field) -> str:
        return self._said(scope, field, term.phrase)

    def _said(self, scope: Scope, field: Field, say: Callable[[RuleWords], Rich]) -> str:
        """Empty for what cannot be said out of its rule: the page then shows the term's name."""
        with suppress(Exception):
            assert field.vocabulary
            game = GAMES.by_name[field.vocabulary.game]
            voice = game.voice(scope, scope.context.words(self._language))
            chosen = {name: one for name, one in scope.selectors.items() if one.type}
            voice.bind(Steps.model_construct(choose=chosen))
            return plain(capitalised(say(voice)))
        return ""


def _is_given_by_a_term(field: Field) -> bool:
    """Such an effect is about whom that term says, so on its own it could be misread."""
    return field.shape.types == ("modifier",) and any(
        outer.shape.sort == "term" for outer in field.lineage()[:-1]
    )


def _key_above(field: Field) -> str:
    return next((step for step in reversed(field.path) if isinstance(step, str)), "")


def _words_in(field: Field) -> list[str]:
    """A list of choices has each once."""
    is_of_choices = field.shape.members[0].sort in ("choice", "timing", "name")
    return [item for item in field.long_form if is_of_choices and isinstance(item, str)]


def _change(do: str, path: tuple[str | int, ...], value: Any) -> dict[str, Any]:
    return {"do": do, "path": path, "value": value}


def _making(options: list[Option], do: str, path: tuple[str | int, ...]) -> list[Option]:
    return [option | {"change": _change(do, path, option["value"])} for option in options]
