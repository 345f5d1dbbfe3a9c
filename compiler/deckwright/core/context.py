"""What a game sees while it checks or publishes one document."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, TypeVar

from deckwright.core.diagnostics import Diagnostic
from deckwright.core.fields import File
from deckwright.core.model import Art, Document
from deckwright.core.rich import Asset
from deckwright.core.text import Text

if TYPE_CHECKING:
    from deckwright.core.words import Words

D = TypeVar("D", bound=Document)
T = TypeVar("T")


@dataclass(frozen=True)
class PackInfo:
    id: str
    name: Text
    languages: tuple[str, ...]
    uses: tuple[str, ...]  # at any depth, nearest first
    description: Text | None = None
    authors: tuple[str, ...] = ()
    licence: str | None = None


class Context(Protocol):
    """The only way to other documents. It records what is read, so that work can be reused."""

    @property
    def pack(self) -> PackInfo:
        """The pack being compiled."""

    def report(self, *diagnostics: Diagnostic) -> None:
        """Notes problems and goes on. The same problem noted twice is shown once."""

    def get(self, ref: str, model: type[D]) -> D:
        """The document that a `Ref` names, after `replaces`. A plain string is looked up from
        the pack being compiled. Raises `ContentError` if there is none or it is broken."""

    def find(self, ref: str, model: type[D]) -> D | None:
        """As `get`, but None where there is no such document."""

    def all(self, kind: str, model: type[D]) -> Sequence[D]:
        """The sound documents of a kind in this pack and those that it uses, used packs first."""

    def naming(self, kind: str, model: type[D], field: str, *ids: str) -> Sequence[D]:
        """Those of `all` whose `field` is a reference to one of the ids, or is absent for "".
        An edit to the others then costs no work here."""

    def derive(self, function: "Callable[[D, Context], T]", document: D) -> T:
        """`function(document, context)`, worked out once; what it reports or raises is kept too.
        A document that is derived from itself is reported as a cycle."""

    def asset(self, file: File | Art) -> Asset:
        """A picture or font of the pack. Raises `ContentError` if it cannot be used."""

    def words(self, language: str) -> "Words":
        """The wording of one language."""

    def shipped(self, folder: str) -> "Context":
        """The context of a pack that no pack uses, by its folder within this package."""
