"""`deckwright ask`."""

import json
from pathlib import Path

import click

from deckwright.cli.options import format_option, path_argument
from deckwright.cli.reporting import finish
from deckwright.cli.terminal import printable


@click.command()
@path_argument
@format_option
def command(path: Path | None, report_format: str) -> None:
    """Answer the questions of each situation."""
    from deckwright.core.model import Document
    from deckwright.games import GAMES
    from deckwright.pipeline.project import Project
    from deckwright.pipeline.showing import shown

    project = Project(path)
    project.check()
    answers = {}
    lines = []
    for document in project.documents(Document):
        ask = GAMES.kind(document.kind).ask
        if ask and (given := project.apply(ask, document)) is not None:
            answers[project.key(document)] = given
            lines.append(click.style(project.key(document), bold=True))
            questions = shown(document, "en").get("questions", [])
            lines += map(_line, questions, given)
    text = "\n".join(lines) or "There is no situation to answer here."
    finish(report_format, project.diagnostics(), {"answers": answers}, text)


def _line(question: dict[str, object], answer: object) -> str:
    asked = ", ".join(f"{key} {_short(value)}" for key, value in question.items() if key != "is")
    return printable(f"  {asked}: {'unreachable' if answer is None else _short(answer)}")


def _short(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace('"', "")
