"""What a model's validators know while one document is read, and how they refuse a value."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from pydantic_core import PydanticCustomError, core_schema

from deckwright.core import codes
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.located import span_of

if TYPE_CHECKING:
    from deckwright.core.game import Game


class Home(NamedTuple):
    """The pack and the game that a reference was written for. The game is empty if unknown."""

    pack: str = ""
    game: str = ""


@dataclass(frozen=True)
class Reading:
    """Pydantic's validation context."""

    pack: str = ""
    language: str = "en"
    game: "Game | None" = None
    warnings: list[Diagnostic] = field(default_factory=list, compare=False)  # validators add these

    @cached_property
    def home(self) -> Home:
        return Home(self.pack, self.game.name if self.game else "")

    @staticmethod
    def of(info: core_schema.ValidationInfo) -> "Reading":
        return info.context if isinstance(info.context, Reading) else Reading()


def refusal(*diagnostics: Diagnostic) -> PydanticCustomError:
    """The error that a validator raises to report diagnostics of our own."""
    return PydanticCustomError("diagnostics", "refused", {"diagnostics": diagnostics})


def wrong_value(value: object, problem: str, repair: str = "") -> PydanticCustomError:
    return refusal(codes.wrong_at(span_of(value), problem, repair))
