"""Text ready to render: runs in one language, which no renderer interprets."""

from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Literal, NamedTuple, Self

from deckwright.core.diagnostics import Diagnostic
from deckwright.core.located import NOWHERE, Span


class Address(NamedTuple):
    """A document's full name."""

    pack: str
    id: str

    def __str__(self) -> str:
        return f"{self.pack}:{self.id}"


class Origin(NamedTuple):
    """Where a run was written, so that a renderer can point at the YAML."""

    span: Span
    field: str
    language: str


class Framing(NamedTuple):
    """How an author wants art to meet a frame of another shape. None leaves it to the renderer."""

    fit: Literal["whole", "fill"] | None = None
    focus: tuple[float, float] | None = None  # shares of its width and height, from the top left


@dataclass(frozen=True)
class Asset:
    """A checked file of a pack. `name` is made from its bytes, so it is safe and unique."""

    name: str
    media_type: str
    data: bytes = field(repr=False, compare=False)
    size: tuple[float, float] = (1, 1)  # of a picture as its author saved it, in pixels
    framing: Framing = field(default_factory=Framing)
    span: Span = field(default=NOWHERE, compare=False)  # where a document names it
    warnings: tuple[Diagnostic, ...] = field(default=(), compare=False)

    @classmethod
    def of(cls, data: bytes, media_type: str, size: tuple[float, float] = (1, 1)) -> Self:
        ending = media_type.partition("/")[2].removesuffix("+xml")
        return cls(f"{sha256(data).hexdigest()[:16]}.{ending}", media_type, data, size)

    @property
    def address(self) -> str:
        """The file itself, as a `data:` URL."""
        return f"data:{self.media_type};base64,{b64encode(self.data).decode()}"

    @property
    def is_bitmap(self) -> bool:
        return self.media_type.startswith("image/") and self.media_type != "image/svg+xml"


@dataclass(frozen=True, slots=True)
class Run:
    """Text in one style. A line feed breaks the line, and two start a paragraph."""

    text: str
    bold: bool = False
    italic: bool = False
    link: Address | None = None
    icon: Asset | None = None  # drawn instead of `text`, which then names it
    language: str | None = None  # only when it is not the language being published
    origin: Origin | None = field(default=None, compare=False)  # None for generated wording

    def saying(self, text: str) -> "Run":
        """This and the next two are as `replace`, which takes three times as long."""
        return Run(text, self.bold, self.italic, self.link, self.icon, self.language, self.origin)

    def leading_to(self, link: Address) -> "Run":
        return Run(self.text, self.bold, self.italic, link, self.icon, self.language, self.origin)

    def coming_from(self, origin: Origin) -> "Run":
        return Run(self.text, self.bold, self.italic, self.link, self.icon, self.language, origin)


Rich = tuple[Run, ...]


def rich(text: str, *, bold: bool = False, italic: bool = False) -> Rich:
    return (Run(text, bold, italic),) if text else ()


def plain(text: Rich) -> str:
    return text[0].text if len(text) == 1 else "".join([run.text for run in text])


def joined(texts: Iterable[Rich], separator: str = " ") -> Rich:
    """The texts that are not empty, with `separator` between them."""
    runs: list[Run] = []
    for text in filter(None, texts):
        if runs:
            runs += rich(separator)
        runs += text
    return tuple(runs)


def styled(text: Rich, *, bold: bool = False, italic: bool = False) -> Rich:
    if not (bold or italic):
        return text
    return tuple(
        Run(
            run.text,
            run.bold or bold,
            run.italic or italic,
            run.link,
            run.icon,
            run.language,
            run.origin,
        )
        for run in text
    )


def capitalised(text: Rich) -> Rich:
    if not text:
        return text
    first = text[0].text
    return (text[0].saying(first[:1].upper() + first[1:]), *text[1:])
