"""A card's own fields as those of a model, so that the editor's form shows them like any other."""

from typing import Annotated, Any, Literal

from pydantic import Field, create_model

from deckwright.common.cardtypes.schema import OwnField, fields_of
from deckwright.common.documents.card_type import CardType, OwnCard
from deckwright.core.context import Context
from deckwright.core.model import Model
from deckwright.core.text import Text

_TYPES = {"text": Text, "boolean": bool, "integer": int, "number": float}


def form_of(card_type: CardType, context: Context) -> type[Model]:
    """It only describes: cards are read as `OwnCard`s."""
    required = card_type.fields.get("required", ())
    fields: dict[str, Any] = {
        f"own_{number}": (
            _annotation(field),
            Field(
                ... if field.name in required else None,
                alias=str(field.name),
                description=str(field.schema.get("description", "")),
            ),
        )
        for number, field in enumerate(context.derive(fields_of, card_type).by_spelling.values())
    }
    return create_model("OwnCard", __base__=OwnCard, __doc__=OwnCard.__doc__, **fields)


def _annotation(field: OwnField) -> Any:
    one: Any = _TYPES.get(field.form) or Literal[tuple(field.choices)]
    if field.is_list:
        return tuple[one, ...]
    return Annotated[one, Field(ge=field.schema.get("minimum"), le=field.schema.get("maximum"))]
