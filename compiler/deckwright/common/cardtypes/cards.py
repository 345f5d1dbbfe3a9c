"""Makes the card of an author's own type."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from deckwright.common.cardtypes.schema import OwnField, fields_of
from deckwright.common.cardtypes.values import values_of
from deckwright.common.documents.card_type import CardLayout, CardType, OwnCard, Placed
from deckwright.common.documents.theme import PLAIN_DESIGN
from deckwright.common.pictures import picture
from deckwright.core.cards import Card, Facet, Section, Stat
from deckwright.core.context import Context
from deckwright.core.fields import Word
from deckwright.core.located import span_of
from deckwright.core.model import walk
from deckwright.core.rich import Origin, Rich, Run, capitalised, joined, rich
from deckwright.core.spelling import fold
from deckwright.core.text import Text
from deckwright.core.words import Words


def card_of(document: OwnCard, context: Context, words: Words) -> Card:
    card_type = context.get(document.type, CardType)
    layout, filled = card_type.layout or CardLayout(), _Filled(document, card_type, context, words)
    named = set(map(fold, walk(layout, Word)))
    others = [(name, "plain") for name in filled.fields if name not in named]
    card = Card(
        id=str(document.id),
        deck=str(card_type.id),
        deck_name=words.text(card_type.deck) or words.title(card_type),
        design=str(card_type.design or PLAIN_DESIGN),
        size=card_type.size,
        title=words.title(document),
        type_line=joined((words.title(card_type), *map(filled.said, layout.type_line)), " · "),
        cost=filled.said(layout.cost),
        accent=filled.choice(layout.accent) or str(card_type.accent or card_type.id),
        stats=tuple(filled.stats(layout.stats)),
        art=picture(document.art, context) if document.art else None,
        sections=tuple(filled.sections([*_pairs(layout.body), *others])),
        flavour=words.text(document.flavour),
        footer=joined(map(filled.said, layout.footer), " · "),
        copies=document.copies,
        overflow=document.overflow,
        facets=tuple(filled.facets(layout.hidden)),
    )
    if not (behind := tuple(filled.sections(_pairs(layout.back)))):
        return card
    back = replace(card, sections=behind, cost=(), stats=(), art=None, flavour=(), footer=())
    return replace(card, back=back)


def _pairs(placed: Iterable[Placed]) -> list[tuple[str, str]]:
    return [(one.field, one.role) for one in placed]


class _Filled:
    """A card's own fields in words. One that it does not have says nothing."""

    def __init__(self, card: OwnCard, card_type: CardType, context: Context, words: Words) -> None:
        self.fields = context.derive(fields_of, card_type).by_spelling
        self._values = context.derive(values_of, card)
        self._labels = {fold(name): text for name, text in card_type.labels.items()}
        self._words = words

    def said(self, name: str | None) -> Rich:
        return joined(self._items(name), ", ")

    def choice(self, name: str | None) -> str:
        return next((fold(str(item)) for _, item in self._given(name)), "")

    def stats(self, names: Iterable[str]) -> Iterator[Stat]:
        for name in names:
            if value := self.said(name):
                field = self.fields[fold(name)]
                yield Stat(self._name(field), rich("✓") if field.form == "boolean" else value)

    def sections(self, placed: Iterable[tuple[str, Any]]) -> Iterator[Section]:
        for name, role in placed:
            if not (items := self._items(name)):
                continue
            field = self.fields[fold(name)]
            if role == "step":
                yield from (Section((), item, role) for item in items)
            elif field.form == "text":
                yield Section(self._label(field), joined(items, "\n"), role)
            else:
                label = () if field.form == "boolean" else self._name(field)
                yield Section(label, joined(items, ", "), role)

    def facets(self, hidden: Iterable[str]) -> Iterator[Facet]:
        for name, field in self.fields.items():
            if field.form == "choice" and name not in map(fold, hidden):
                for (_, item), text in zip(self._given(name), self._items(name), strict=True):
                    order = field.choices.index(item)
                    yield Facet(f"own-{name}", self._name(field), f"{order:03}-{item}", text)

    def _given(self, name: str | None) -> list[tuple[OwnField, Text | str | float | bool]]:
        field = self.fields.get(fold(name or ""))
        return [(field, item) for item in self._values.get(field.name, ())] if field else []

    def _items(self, name: str | None) -> list[Rich]:
        return [text for field, item in self._given(name) if (text := self._item(field, item))]

    def _item(self, field: OwnField, item: Text | str | float | bool) -> Rich:
        if isinstance(item, Text):
            return self._words.text(item)
        if field.form == "boolean":
            return self._name(field) if item else ()
        if field.form == "choice" and (label := self._labels.get(fold(str(item)))):
            return self._words.text(label)
        if isinstance(item, str | bool):
            return self._as_written(item)
        return rich(self._words.number(item, len(f"{item:f}".rstrip("0").partition(".")[2])))

    def _label(self, field: OwnField) -> Rich:
        if label := self._labels.get(fold(field.name)):
            return self._words.text(label)
        return self._as_written(field.schema["title"]) if "title" in field.schema else ()

    def _name(self, field: OwnField) -> Rich:
        return self._label(field) or capitalised(rich(field.name.replace("_", " ")))

    def _as_written(self, value: object) -> Rich:
        origin = Origin(span_of(value), "fields", self._words.language)
        return (Run(str(value), origin=origin if origin.span.file else None),)
