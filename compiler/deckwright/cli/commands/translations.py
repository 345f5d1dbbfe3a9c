"""`deckwright translations`."""

from pathlib import Path
from typing import Any

import click

from deckwright.cli.excerpts import relative
from deckwright.cli.options import format_option, language_option, path_argument
from deckwright.cli.reporting import finish
from deckwright.cli.terminal import printable
from deckwright.core.english import counted


@click.command()
@path_argument
@language_option
@click.option(
    "--phrasebook",
    "phrasebook_file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the phrases that the --lang language lacks to this new file, to translate.",
)
@format_option
def command(
    path: Path | None, languages: tuple[str, ...], phrasebook_file: Path | None, report_format: str
) -> None:
    """List the texts and phrases that each language lacks."""
    from deckwright.cli.yaml_text import as_yaml
    from deckwright.pipeline.project import Project
    from deckwright.pipeline.translations import lacking_phrases, lacking_texts, phrasebook_for

    if phrasebook_file and len(languages) != 1:
        raise click.UsageError("--phrasebook needs one language, as in --lang de")
    if phrasebook_file and phrasebook_file.exists():
        raise click.UsageError(f"{phrasebook_file} already exists, and is left as it is")
    project = Project(path)
    errors = [diagnostic for diagnostic in project.check() if diagnostic.severity == "error"]
    lacking: dict[str, Any] = {
        language: {
            "texts": [
                {
                    "document": key,
                    "field": text.field_name,
                    "file": relative(text.span.file),
                    "line": text.span.line,
                }
                for key, text in lacking_texts(project, language)
            ],
            "phrases": lacking_phrases(project, language),
        }
        for language in languages or project.languages
    }
    lines = [line for language, gaps in lacking.items() for line in _lines(language, **gaps)]
    if phrasebook_file:
        with phrasebook_file.open("x", encoding="utf-8") as file:
            file.write(as_yaml(phrasebook_for(project, languages[0])) + "\n")
        lines = [f"Wrote {phrasebook_file}. Translate its values, and keep the names in braces."]
    finish(report_format, errors, {"translations": lacking}, "\n".join(lines))


def _lines(language: str, texts: list[dict[str, Any]], phrases: list[str]) -> list[str]:
    if not texts and not phrases:
        return [f"{language}: complete"]
    lines = [
        f"{language}: lacks {counted(len(texts), 'text')} and {counted(len(phrases), 'phrase')}"
    ]
    lines += (printable("  {file}:{line}  {document}: {field}".format_map(text)) for text in texts)
    if phrases:
        call = f"deckwright translations --lang {language} --phrasebook {language}.yaml"
        lines.append(f"  To translate Deckwright's own phrases: {call}")
    return lines
