"""`deckwright ask`."""

import json
from pathlib import Path

import click

from deckwright.cli.options import format_option, path_argument
from deckwright.cli.reporting import finish
from deckwright.cli.terminal import printable
from deckwright.core.english import counted


@click.command()
@path_argument
@format_option
def command(path: Path | None, report_format: str) -> None:
    """Answer the questions of each situation."""
    from deckwright.pipeline.answers import answers
    from deckwright.pipeline.project import Project
    from deckwright.pipeline.shown_documents import shown_documents

    project = Project(path)
    project.check()
    answered, documents = answers(project), shown_documents(project)
    lines = []
    for key, given in answered.items():
        lines.append(click.style(key, bold=True))
        if steps := documents[key].get("steps"):
            lines.append(f"  played {counted(len(steps), 'step')}")
        lines += map(_line, documents[key].get("questions", []), given)
    text = "\n".join(lines) or "There is no situation to answer here."
    finish(report_format, project.diagnostics(), {"answers": answered}, text)


def _line(question: dict[str, object], answer: object) -> str:
    asked = ", ".join(f"{key} {_short(value)}" for key, value in question.items() if key != "is")
    if answer is None:
        answer = "blocked" if "move" in question else "unreachable"
    return printable(f"  {asked}: {_short(answer)}")


def _short(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace('"', "")
