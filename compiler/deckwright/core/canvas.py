"""What a game gives the editor for a document that is drawn and not typed."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Protocol

from pydantic import BaseModel, ConfigDict, Field

from deckwright.core.edits import Edit
from deckwright.core.model import Document
from deckwright.core.words import Words

_Number = Annotated[float, Field(ge=-999, le=999)]


class Stroke(BaseModel):
    """One use of a tool: the points of the grid that it passed over, and what it held."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    tool: str
    at: tuple[tuple[_Number, _Number], ...] = Field(default=(), max_length=2000)
    name: str = Field(default="", max_length=200)
    twin: str = Field(default="", max_length=200)  # its name in the other half of a symmetric map
    sizes: tuple[_Number, ...] = Field(default=(), max_length=4)


class Canvas(Protocol):
    """It holds the rules of drawing, so that the page only shows a picture and reports strokes.

    The text of an `EditError` from here is a key of the editor's words.
    """

    document: Document  # the one that strokes change: for a mission, that may be its map

    def picture(self, words: Words) -> Mapping[str, Any]:
        """As JSON values. Its `type` names the module of `site/editor/canvases/` that shows it."""

    def draw(self, stroke: Stroke) -> Sequence[Edit]: ...

    def renumber(self, edits: Sequence[Edit]) -> Sequence[Edit]:
        """What to do before edits, from a stroke or a form, that move things known by number."""
        return ()

    def answer(self, stroke: Stroke) -> Mapping[str, Any]:
        """For a tool that changes nothing, such as a ruler."""
