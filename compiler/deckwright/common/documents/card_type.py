"""An author's own type of card, and the cards of that type."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from deckwright.core.fields import Id, Ref, To, Verbatim, Word
from deckwright.core.located import LocatedDict, Scalar, span_of
from deckwright.core.model import CardDocument, Document, Model, keys_of
from deckwright.core.reading import Reading
from deckwright.core.spelling import fold
from deckwright.core.text import Text


class Placed(Model):
    """A field in the body of a card. A bare value is the field's name."""

    shorthand = "field"

    field: Word = Field(description="The field's name.")
    role: Literal["plain", "step", "test", "then", "otherwise", "note"] = Field(
        default="plain",
        description="How it stands out: as numbered steps, as a part of a test, or in italics.",
    )


class CardLayout(Model):
    """Which field goes where. A field that is not named here comes last in the body."""

    cost: Word | None = Field(default=None, description="For the badge beside the title.")
    type_line: tuple[Word, ...] = Field(
        default=(), description="For the band below the title, after the type's name."
    )
    accent: Word | None = Field(
        default=None, description="A field whose choices are accents: it colours each card."
    )
    stats: tuple[Word, ...] = Field(default=(), description="For the strip of figures.")
    body: tuple[Placed, ...] = Field(default=(), description="For the text, in order.")
    footer: tuple[Word, ...] = Field(default=(), description="For the foot of the card.")
    back: tuple[Placed, ...] = Field(
        default=(), description="For the card's own back, printed instead of the deck's."
    )
    hidden: tuple[Word, ...] = Field(default=(), description="Checked but never printed.")


class CardType(Document):
    """A type of card of the author's own, such as an event. Its cards are `common/card`s."""

    fields: Any = Field(
        description="A JSON Schema for each card's own fields, which it lists under `properties`.",
        json_schema_extra={"type": "object"},
    )
    labels: dict[Word, Text] = Field(
        default={}, description="The printed words for fields and for their choices, by name."
    )
    layout: CardLayout | None = Field(default=None, description="Which field goes where.")
    size: tuple[Annotated[float, Field(ge=38, le=420)], Annotated[float, Field(ge=38, le=420)]] = (
        Field(
            default=(63.0, 88.0), description="Width and height in millimetres: 63 x 88 if absent."
        )
    )
    deck: Text | None = Field(
        default=None, description="The words on the back; its name by default."
    )
    design: Id | None = Field(
        default=None, description="A theme's design, such as `boarding`; a plain one by default."
    )
    accent: Id | None = Field(
        default=None, description="An accent of that design; by default, one named as this type."
    )


class OwnCard(CardDocument):
    """A card of an author's own type. The type's fields stand beside the ones listed here."""

    __slots__ = ("_reading",)
    model_config = ConfigDict(json_schema_extra={"additionalProperties": True})

    type: Annotated[Ref, To("common/card-type")] = Field(description="Its `common/card-type`.")
    fields: dict[Verbatim, Any] = Field(
        default={}, description="The type's fields, if they are not written at the top level."
    )

    @property
    def reading(self) -> Reading:
        """How its own fields are to be read, once its type is known."""
        return getattr(self, "_reading", Reading())

    @classmethod
    def read(cls, value: Mapping[Any, Any], reading: Reading) -> Self:
        card = super().read(value, reading)
        object.__setattr__(card, "_reading", reading)
        return card

    @model_validator(mode="wrap")
    @classmethod
    def _gather_fields(cls, value: Any, validate: Callable[[Any], Self]) -> Self:
        if not isinstance(value, dict):
            return validate(value)
        card, fields = LocatedDict.at(span_of(value)), LocatedDict.at(span_of(value))
        for key, item in value.items():
            if fold(key) == "fields" and isinstance(item, dict):
                fields.update(item)
            else:
                (card if fold(key) in keys_of(cls) else fields)[key] = item
        card.setdefault(Scalar.like(value, "fields"), fields)
        return validate(card)
