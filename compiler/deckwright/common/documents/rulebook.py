"""The documents of a rulebook: rule pages, their groups, glossary entries and digests of them."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from deckwright.core.fields import Id, Ref, To, Verbatim
from deckwright.core.model import Document, Model
from deckwright.core.text import Text

RuleRef = Annotated[Ref, To("common/rule")]
Row = Annotated[tuple[Text, ...], Field(min_length=1, max_length=12)]

CONTENTS = (
    "text",
    "heading",
    "items",
    "steps",
    "table",
    "ruling",
    "example",
    "note",
    "show",
    "summaries",
    "tables_of",
)


class Passage(Model):
    """One part of a page: exactly one of a paragraph, a list, a table and so on."""

    shorthand: ClassVar[str | None] = "text"

    text: Text | None = Field(default=None, description="A paragraph.")
    heading: Text | None = Field(default=None, description="The heading of a section.")
    items: tuple[Text, ...] = Field(default=(), description="A list with bullets.")
    steps: tuple[Text, ...] = Field(default=(), description="A numbered list.")
    table: tuple[Row, ...] = Field(default=(), description="Rows of cells, the header first.")
    ruling: Text | None = Field(
        default=None,
        description="A reading of something that the game leaves open. It is set apart, and "
        "listed with the game's other rulings.",
    )
    example: Text | None = Field(default=None, description="An example in words, set apart.")
    note: Text | None = Field(default=None, description="An aside, in smaller type.")
    show: tuple[Ref, ...] = Field(
        default=(), description="Other documents to show in place, such as a situation or cards."
    )
    summaries: tuple[Annotated[Ref, To("common/rule", "common/term")], ...] = Field(
        default=(), description="Rules or terms to list, each with its summary."
    )
    tables_of: tuple[RuleRef, ...] = Field(default=(), description="Rules whose tables to repeat.")
    title: Text | None = Field(
        default=None,
        description="The caption of a table, the title of an example, or the question that a "
        "ruling answers.",
    )
    id: Id | None = Field(
        default=None, description="A heading's anchor, which then stays as sections are added."
    )

    @property
    def contents(self) -> list[str]:
        """Which of the fields that make a part are given."""
        return [name for name in CONTENTS if getattr(self, name)]


class InGame(Document):
    """A document that is filed under one game."""

    game_name: Id | None = Field(
        default=None,
        alias="game",
        description="The game that it belongs to, such as `boarding` or `gears`. It is needed "
        "only where the pack uses more than one.",
    )


class RuleGroup(Document):
    """A heading under which rules are listed, such as a phase."""

    game_name: Id = Field(alias="game", description="The game, such as `boarding` or `gears`.")
    order: int = Field(
        default=1000,
        ge=0,
        le=1000,
        description="Its place among the game's groups. The bundled ones count 10, 20, 30...",
    )


class Topic(InGame):
    """A document that readers look up."""

    also: tuple[Verbatim, ...] = Field(
        default=(),
        max_length=50,
        description="Other names that players use for it, in any language. The site's search "
        "takes each for its name. They are not printed.",
    )

    def other_names(self, language: str) -> tuple[str, ...]:
        """Players often own the game in one language and read the rules in another."""
        versions = self.name.versions if self.name else ()
        foreign = (one for one in versions if self.name and one is not self.name.version(language))
        return (*map(str, self.also), *(one.without_markup for one in foreign))


class RulePage(Topic):
    """One rule, on a page of its own. Within a group, rules keep the order of their files."""

    group: Annotated[Ref, To("common/rule-group")] | None = Field(
        default=None, description="The heading that it is listed under; House rules by default."
    )
    summary: Text = Field(
        description="The rule in a sentence or two. It opens the page, and stands for the page in "
        "lists, search results and quick references."
    )
    body: tuple[Passage, ...] = Field(default=(), description="The rest of the page, in order.")


class GlossaryEntry(Topic):
    """A word of the game, with what it means."""

    text: Text = Field(description="What it means, in a sentence.")
    see: tuple[Ref, ...] = Field(default=(), description="The pages that say more.")


class Rulings(InGame):
    """A page that gathers every ruling in a game's rule pages."""

    text: Text | None = Field(default=None, description="An introduction.")


class QuickReference(InGame):
    """A sheet for the table, made from rules' summaries, their tables, and cards."""

    body: tuple[Passage, ...] = Field(min_length=1, description="What is on it, in order.")
    columns: Literal[1, 2, 3] = Field(default=2, description="Columns of text.")
    pages: int = Field(default=2, ge=1, le=8, description="The most pages that it may take.")
