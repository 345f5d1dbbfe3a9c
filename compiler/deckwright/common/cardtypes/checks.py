"""Checks a card type, and a card against its type's schema."""

from collections.abc import Iterator, Sequence
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from deckwright.common.cardtypes.codes import UNLABELLED_CHOICE
from deckwright.common.cardtypes.schema import Fields, fields_of, matcher
from deckwright.common.cardtypes.values import Values, texts_of, values_of
from deckwright.common.documents.card_type import CardType, OwnCard
from deckwright.common.documents.theme import PLAIN_DESIGN, ThemeDocument
from deckwright.core import codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic, nearest, one_of, suggest
from deckwright.core.fields import Word
from deckwright.core.located import span_of
from deckwright.core.model import walk
from deckwright.core.spelling import fold
from deckwright.core.text import Text

_DEMANDS = {
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "exclusiveMinimum": "must be above {}",
    "exclusiveMaximum": "must be below {}",
    "multipleOf": "must be a multiple of {}",
    "minLength": "must have at least {} characters",
    "maxLength": "must have at most {} characters",
    "minItems": "must have at least {} items",
    "maxItems": "must have at most {} items",
    "uniqueItems": "has an item twice",
    "pattern": "must match the pattern `{}`",
    "const": "must be `{}` here",
}


def _pattern(_validator: Any, pattern: str, value: Any, _schema: Any) -> Iterator[ValidationError]:
    if isinstance(value, str) and not matcher(pattern).isinstance_python(value):
        yield ValidationError("does not match")


_Validator = validators.extend(Draft202012Validator, {"pattern": _pattern})  # type: ignore[no-untyped-call]


def check_type(card_type: CardType, context: Context) -> None:
    fields = context.derive(fields_of, card_type).by_spelling
    names = [field.name for field in fields.values()]
    choices = [str(choice) for field in fields.values() for choice in field.choices]
    context.report(*_unknown("field", list(walk(card_type.layout, Word)), names))
    context.report(*_unknown("field or choice", list(card_type.labels), names + choices))
    themes = context.all("common/theme", ThemeDocument)
    designs = [PLAIN_DESIGN, *(theme.design for theme in themes if theme.design)]
    if problems := list(_unknown("design", [card_type.design], designs)):
        context.report(*problems)
        return
    accents = [
        name
        for one in themes
        if one.design in (None, card_type.design or PLAIN_DESIGN)
        for name in one.accents
    ]
    context.report(*_unknown("accent in this design named", [card_type.accent], accents))
    name = card_type.layout and card_type.layout.accent
    if name and (field := fields.get(fold(name))):
        if field.form != "choice":
            problem, repair = f"`{name}` has no choices", "list accents in its `enum`"
            context.report(codes.wrong_at(name.span, problem, repair))
        words = [
            Word.like(one if isinstance(one, str) else name, str(one)) for one in field.choices
        ]
        if colourless := [word for word in words if fold(word) not in map(fold, accents)]:
            first = colourless[0]
            repair = (
                f'give each choice a colour in a `common/theme`: `accents: {{{first}: "#a4262c"}}`'
            )
            hint = suggest(first, accents) if nearest(first, accents) else repair
            context.report(
                codes.UNKNOWN_REFERENCE.at(
                    first.span, what="accent in this design named", id=first, suggestion=hint
                )
            )


def _unknown(what: str, given: Sequence[str | None], known: Sequence[str]) -> Iterator[Diagnostic]:
    spellings = set(map(fold, known))
    for name in given:
        if name and fold(name) not in spellings:
            hint = suggest(name, known)
            yield codes.UNKNOWN_REFERENCE.at(span_of(name), what=what, id=name, suggestion=hint)


def check_card(card: OwnCard, context: Context) -> None:
    """Each language of a text must meet the schema."""
    card_type = context.get(card.type, CardType)
    fields, values = context.derive(fields_of, card_type), context.derive(values_of, card)
    context.report(*_untranslated_choices(card_type, fields, values, context))
    validator = _Validator(fields.schema)
    languages = {language for text in texts_of(card, context) for language in text.languages}
    for language in sorted(languages) or [""]:
        instance = _instance(values, fields, language)
        for error in validator.iter_errors(instance):
            for problem in _worded(error, card, values, language):
                context.report(problem.see_also(card_type.key_at("fields"), "its type's fields"))


def _untranslated_choices(
    card_type: CardType, fields: Fields, values: Values, context: Context
) -> Iterator[Diagnostic]:
    """A choice with no label is printed as typed, in every language."""
    others = context.pack.languages[1:]
    unprinted = set(map(fold, card_type.layout.hidden if card_type.layout else ()))
    labelled = set(map(fold, card_type.labels))
    for name, field in fields.by_spelling.items() if others else ():
        for choice in values.get(field.name, ()) if name not in unprinted else ():
            is_word = isinstance(choice, str) and sum(map(str.isalpha, choice)) > 1
            if is_word and fold(str(choice)) not in labelled:
                yield UNLABELLED_CHOICE.at(span_of(choice), choice=choice, languages=one_of(others))


def _instance(values: Values, fields: Fields, language: str) -> dict[str, Any]:
    instance: dict[str, Any] = {}
    for name, items in values.items():
        bare = [
            str(one.version(language).source) if isinstance(one, Text) else one for one in items
        ]
        instance[name] = bare if fields.by_spelling[fold(name)].is_list else bare[0]
    return instance


def _worded(
    error: ValidationError, card: OwnCard, values: Values, language: str
) -> Iterator[Diagnostic]:
    keyword, path = str(error.validator), list(error.absolute_path)
    demand: Any = error.validator_value
    if keyword in ("required", "dependentRequired"):
        if keyword == "dependentRequired":
            demand = [name for key, names in demand.items() if key in values for name in names]
        for name in (name for name in demand if name not in values):
            about = f"a card of the type `{card.type}` needs it"
            yield codes.MISSING_KEY.at(card.at("id"), key=name, about=about)
        return
    subject, span = "this card", card.at("id")
    if path:
        subject, span = f"`{path[0]}`", card.at("fields", *path)
        items = values[str(path[0])]
        if isinstance(error.instance, str) and isinstance(text := items[int((*path, 0)[1])], Text):
            span = text.version(language).source.span
    broken = _DEMANDS.get(keyword, f"does not meet its type's `{keyword}`").format(demand)
    yield codes.WRONG_VALUE.at(span, problem=f"{subject} {broken}", repair="")
