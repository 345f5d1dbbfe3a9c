"""`common/icon`: a picture that stands in text."""

from pydantic import Field

from deckwright.common.pictures import picture
from deckwright.core.context import Context
from deckwright.core.fields import File
from deckwright.core.game import Kind
from deckwright.core.model import Document


class Icon(Document):
    """A small picture, drawn wherever text says `[[id]]`. Its name is read to those who cannot
    see it."""

    file: File = Field(description="A square SVG, PNG or JPEG in the pack, for a light ground.")


def check(icon: Icon, context: Context) -> None:
    picture(icon.file, context)


KIND = Kind(Icon, check=check)
