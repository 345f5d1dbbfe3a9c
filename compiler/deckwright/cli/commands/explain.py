"""`deckwright explain`."""

import textwrap

import click

from deckwright.cli.options import format_option
from deckwright.cli.reporting import finish
from deckwright.core.diagnostics import suggest
from deckwright.core.explanations import Explanation, explained_codes, explanation
from deckwright.core.spelling import fold

_COLOURS = {"-": "red", "+": "green"}


def _complete(_context: click.Context, _argument: click.Parameter, start: str) -> list[str]:
    return [code for code in explained_codes() if code.startswith(start)]


@click.command()
@click.argument("code", required=False, shell_complete=_complete)
@format_option
def command(code: str | None, report_format: str) -> None:
    """Give the cause of an error or warning, a wrong example and its repair.

    CODE is the word in brackets, as in error[short-of-pieces]. Without it, list them all.
    """
    known = explained_codes()
    if code is None:
        finish(report_format, [], {"codes": known}, "\n".join(known))
    name = fold(code).rpartition("[")[2].rstrip("]:")
    if name not in known:
        hint = suggest(name, known) or "`deckwright explain` lists them"
        raise click.BadParameter(f"there is no code `{code}`; {hint}", param_hint="CODE")
    found = explanation(name)
    record = {"code": name, "cause": found.cause, "wrong": found.wrong, "repaired": found.repaired}
    finish(report_format, [], {"explanation": record}, _as_text(found))


def _as_text(found: Explanation) -> str:
    paragraphs = [
        paragraph if paragraph.startswith(("-", "|", " ")) else textwrap.fill(paragraph, 90)
        for paragraph in found.cause.split("\n\n")
    ]
    if found.examples:
        paragraphs.append("In this example, `-` marks the mistake and `+` the repair.")
    for name, diff in found.examples.items():
        lines = (
            click.style(f"  {line[:1]} {line[1:]}".rstrip(), fg=_COLOURS.get(line[:1]))
            for line in diff.splitlines()
        )
        paragraphs.append("\n".join([f"  {name}", *lines]))
    return "\n\n".join([click.style(found.code, bold=True), *paragraphs])
