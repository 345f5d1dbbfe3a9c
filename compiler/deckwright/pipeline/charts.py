"""Writes a playtest's charts as SVG files."""

from pathlib import Path

from deckwright.core.diagnostics import Diagnostic
from deckwright.core.model import Document
from deckwright.core.playtests.trial import Playtest
from deckwright.output.svg import standalone_svg
from deckwright.pipeline.output_folder import write
from deckwright.pipeline.project import Project


def write_charts(
    project: Project, mission: Document, playtest: Playtest, folder: Path
) -> tuple[list[Path], list[Diagnostic]]:
    """One set for each language of the mission's pack; and the warnings of writing them."""
    context = project.context(project.views[mission.address.pack])
    files = {
        f"playtest/{language}/{mission.id}-{name}.svg": standalone_svg(scene)
        for language in context.pack.languages
        for name, scene in playtest.charts(context.words(language)).items()
    }
    written = write(files, folder, covers=lambda _path: False)
    return [folder / path for path in files], written.warnings
