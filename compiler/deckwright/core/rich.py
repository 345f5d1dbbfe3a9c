"""Text ready to render: runs in one language, which no renderer interprets."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from deckwright.core.located import Span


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


@dataclass(frozen=True)
class Asset:
    """A checked file of a pack. `name` is made from its bytes, so it is safe and unique."""

    name: str
    media_type: str
    data: bytes = field(repr=False, compare=False)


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


Rich = tuple[Run, ...]


def rich(text: str, *, bold: bool = False, italic: bool = False) -> Rich:
    return (Run(text, bold, italic),) if text else ()


def plain(text: Rich) -> str:
    return "".join(run.text for run in text)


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
    return tuple(replace(run, bold=run.bold or bold, italic=run.italic or italic) for run in text)


def capitalised(text: Rich) -> Rich:
    if not text:
        return text
    first = text[0].text
    return (replace(text[0], text=first[:1].upper() + first[1:]), *text[1:])
