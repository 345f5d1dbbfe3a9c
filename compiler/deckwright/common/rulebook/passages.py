"""Checks the parts of a page's body, and turns them into blocks."""

from collections.abc import Iterator, Sequence

from deckwright.common.documents.rulebook import CONTENTS, GlossaryEntry, Passage, RulePage
from deckwright.core import codes
from deckwright.core.blocks import (
    Block,
    Callout,
    Definitions,
    Heading,
    Include,
    Items,
    Paragraph,
    Table,
)
from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic, one_of
from deckwright.core.fields import Ref
from deckwright.core.model import Document
from deckwright.core.rich import Rich
from deckwright.core.text import Text
from deckwright.core.words import Words

# A cell this short is a figure, and a column of figures is centred.
_FIGURE = 6
_WITHOUT_A_PAGE = ("common/icon", "common/phrasebook", "common/rule-group", "common/theme")


def check_body(owner: Document, body: Sequence[Passage], context: Context) -> None:
    context.report(*_repeats([ref for passage in body for ref in passage.summaries]))
    context.report(*_repeats([ref for passage in body for ref in passage.tables_of]))
    for passage in body:
        context.report(*_shape_problems(passage))
        for ref in passage.show:
            shown = context.get(ref, Document)
            if shown.address == owner.address:
                context.report(codes.REFERENCE_CYCLE.at(ref.span, cycle=f"{ref} -> {ref}"))
            elif shown.kind in _WITHOUT_A_PAGE:
                problem = f"`{ref}` is a `{shown.kind}`, which has no page to show"
                context.report(codes.wrong_at(ref.span, problem, "remove it"))
        for ref in passage.tables_of:
            if not any(part.table for part in context.get(ref, RulePage).body):
                context.report(codes.wrong_at(ref.span, f"`{ref}` has no table", "remove it"))


def _repeats(refs: Sequence[Ref]) -> Iterator[Diagnostic]:
    first: dict[str, Ref] = {}
    for ref in refs:
        if first.setdefault(ref, ref) is not ref:
            twice = codes.DUPLICATE_KEY.at(ref.span, key=ref)
            yield twice.see_also(first[ref].span, "first here")


def _shape_problems(passage: Passage) -> Iterator[Diagnostic]:
    if not passage.contents:
        yield codes.wrong_at(passage.at(), "this part is empty", f"give it {one_of(CONTENTS)}")
    elif len(passage.contents) > 1:
        first, second = sorted(passage.contents, key=passage.key_at)[:2]
        problem = f"`{first}` and `{second}` cannot be one part"
        yield codes.wrong_at(
            passage.key_at(second), problem, f"start a new part with `- {second}:`"
        )
    elif passage.title and not (passage.table or passage.ruling or passage.example):
        problem = "only a table, a ruling or an example has a `title`"
        yield codes.wrong_at(passage.key_at("title"), problem, "put a `- heading:` above this part")
    for number, row in enumerate(passage.table):
        if len(row) != len(passage.table[0]):
            problem = f"the header has {len(passage.table[0])} cells, and this row {len(row)}"
            repair = "write `–` for an empty cell, and quote a cell that holds a comma"
            yield codes.wrong_at(passage.at("table", number), problem, repair)


def body_blocks(body: Sequence[Passage], context: Context, words: Words) -> Iterator[Block]:
    sections = 0
    for passage in body:
        if passage.heading:
            sections += 1
            yield Heading(words.text(passage.heading), str(passage.id or f"section-{sections}"))
        elif passage.show:
            yield from (Include(context.get(ref, Document).address) for ref in passage.show)
        elif passage.summaries:
            documents = (context.get(ref, Document) for ref in passage.summaries)
            yield Definitions(tuple(_summary(document, words) for document in documents))
        elif passage.tables_of:
            parts = (part for ref in passage.tables_of for part in context.get(ref, RulePage).body)
            yield from (_table(part, words) for part in parts if part.table)
        else:
            yield _own_words(passage, words)


def _own_words(passage: Passage, words: Words) -> Block:
    if passage.table:
        return _table(passage, words)
    if listed := passage.items or passage.steps:
        return Items(tuple(map(words.text, listed)), numbered=bool(passage.steps))
    if set_apart := passage.ruling or passage.example:
        key = "rulebook.ruling" if passage.ruling else "rulebook.example"
        title = words.say(key, title=words.text(passage.title))
        said = (Paragraph(words.text(set_apart)),)
        return Callout(title, said) if passage.ruling else Callout(title, said, role="example")
    return Paragraph(words.text(passage.note or passage.text), "note" if passage.note else "plain")


def _summary(document: Document, words: Words) -> tuple[Rich, Rich]:
    assert isinstance(document, RulePage | GlossaryEntry)
    summary = document.summary if isinstance(document, RulePage) else document.text
    return words.link(document), words.text(summary)


def _table(passage: Passage, words: Words) -> Table:
    header, *rows = (tuple(map(words.text, row)) for row in passage.table)
    columns = zip(*passage.table[1:], strict=True)
    return Table(
        header=header,
        rows=tuple(rows),
        caption=words.text(passage.title),
        align=tuple("centre" if _are_figures(column) else "left" for column in columns),
    )


def _are_figures(cells: Sequence[Text]) -> bool:
    return all(len(version.source) <= _FIGURE for cell in cells for version in cell.versions)
