"""A document as written, seen through its model.

Authors may write one item for a list, or one value for a mapping. A field's `path` is that of the
long form, so that a page need not know which was used.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from deckwright.core.edits import EditError, Place
from deckwright.core.located import Scalar
from deckwright.core.model import Model
from deckwright.core.rules.vocabulary import Vocabulary
from deckwright.core.spelling import fold
from deckwright.editor.forms.shapes import LISTS, MAPPINGS, TEXT, Key, Shape, keys_of


@dataclass(eq=False)
class Field:
    key: Key
    written: Any  # None where it is absent
    vocabulary: Vocabulary | None
    path: Place = ()
    parent: "Field | None" = None

    @classmethod
    def of_document(
        cls, model: type[Model], written: Any, vocabulary: Vocabulary | None
    ) -> "Field":
        return cls(Key(Shape("group", model=model)), written, vocabulary)

    @property
    def is_blank(self) -> bool:
        return self.written in (None, "")

    @cached_property
    def shape(self) -> Shape:
        """That of what is written: one member of a union, or one term. What fits no shape is
        shown as it stands."""
        shape, written = self.key.shape, self.written
        if shape.sort == "union":
            shape = max(shape.members, key=lambda member: _fitness(member, written))
        if shape.sort == "term" and not self.is_blank:
            return replace(shape, model=self._term(shape.types[0]))
        if self.is_blank or _fitness(shape, written) > 0:
            return shape
        if isinstance(written, dict):
            return Shape("map", members=(TEXT, TEXT))
        return Shape("list", members=(TEXT,)) if isinstance(written, list) else TEXT

    @cached_property
    def long_form(self) -> Any:
        """The list or mapping that it stands for; None for a single value."""
        shape, written = self.shape, self.written
        if shape.sort in LISTS:
            return [] if self.is_blank else _as_list(shape, written)
        if shape.sort not in MAPPINGS:
            return None
        if self.is_blank or isinstance(written, dict):
            return written or {}
        if shape.sort == "term":
            return {written: Scalar.like(written, "true")} if isinstance(written, str) else {}
        return {shape.model.shorthand if shape.model else "": written}

    @property
    def is_short(self) -> bool:
        return not self.is_blank and self.long_form is not None and self.long_form != self.written

    @property
    def steps(self) -> list[str | int]:
        """Of what it holds, with a model's keys spelt as the model does."""
        if self.shape.sort in LISTS:
            return list(range(len(self.long_form)))
        known = {fold(key): key for key in self.keys}
        return [known.get(fold(key), str(key)) for key in self.long_form or ()]

    @property
    def keys(self) -> dict[str, Key]:
        return keys_of(self.shape.model) if self.shape.model else {}

    def child(self, step: str | int) -> "Field":
        shape, inner = self.shape, self.long_form
        if inner is None or isinstance(step, int) != (shape.sort in LISTS):
            raise EditError("gone")
        if isinstance(step, int):
            member = shape.members[step if 0 <= step < len(shape.members) else -1]
            key, written = Key(member), inner[step] if 0 <= step < len(inner) else None
        else:
            key = Key(shape.members[1]) if shape.sort == "map" else self.keys.get(step, Key(TEXT))
            written = inner.get(self.key_as_written(step))
        return Field(key, written, self.vocabulary, (*self.path, step), self)

    def key_as_written(self, step: str) -> str:
        keys: list[str] = sorted(self.long_form, key=lambda key: key != step)
        return next((key for key in keys if fold(key) == fold(step)), step)

    def at(self, path: Place) -> "Field":
        return self.child(path[0]).at(path[1:]) if path else self

    def lineage(self) -> "list[Field]":
        """From the document down to this field."""
        return [*(self.parent.lineage() if self.parent else ()), self]

    def walk(self) -> "Iterator[Field]":
        yield self
        for step in self.steps:
            yield from self.child(step).walk()

    def _term(self, role: str) -> type[Model] | None:
        """As the reader picks it, but with a guess where the reader would refuse."""
        keys = self.written if isinstance(self.written, dict) else [self.written]
        written = {fold(key) for key in keys if isinstance(key, str)}
        terms = self.vocabulary.of_role(role) if self.vocabulary else []
        return min(
            (term for term in terms if fold(term.verb()) in written),
            key=lambda term: len(written - set(map(fold, keys_of(term)))),
            default=None,
        )


def _fitness(shape: Shape, written: Any) -> int:
    """How well a shape suits what is written; 0 for not at all."""
    if isinstance(written, dict):
        if shape.sort == "group" and shape.model:
            return 2 + len({*map(fold, written)} & {*map(fold, keys_of(shape.model))})
        return 2 if shape.sort in (*MAPPINGS, "prose") else int(shape.sort == "list")
    is_shorthand = shape.sort == "group" and shape.model is not None and shape.model.shorthand
    if isinstance(written, list):
        return 2 if shape.sort in LISTS else int(bool(is_shorthand))
    if shape.sort in (*MAPPINGS, *LISTS):
        return int(shape.sort in (*LISTS, "term") or bool(is_shorthand))
    return 2


def _as_list(shape: Shape, written: Any) -> list[Any]:
    item = shape.members[0]
    if isinstance(written, list):
        is_one_row = item.sort == "row" and not any(isinstance(one, list) for one in written)
        return [written] if shape.sort == "list" and written and is_one_row else written
    is_bare = isinstance(written, Scalar) and not written.style
    takes_words = item.sort in ("choice", "id", "ref", "name", "timing", "text")
    if is_bare and "," in written and (shape.sort == "row" or takes_words):
        return [Scalar.like(written, part.strip()) for part in written.strip("()").split(",")]
    return [written]
