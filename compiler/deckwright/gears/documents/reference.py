"""Reference cards."""

from pydantic import Field

from deckwright.core.model import CardDocument, Model
from deckwright.core.text import Text


class Reminder(Model):
    """One point of a Reference card. Bare text is its `text`."""

    shorthand = "text"

    name: Text | None = Field(default=None, description="A word or two, printed in bold.")
    text: Text = Field(description="The point.")


class Reference(CardDocument):
    """A small card that reminds a player of some rules."""

    steps: tuple[Reminder, ...] = Field(default=(), max_length=12, description="Numbered points.")
    points: tuple[Reminder, ...] = Field(
        default=(), max_length=12, description="Points without numbers, after any steps."
    )
