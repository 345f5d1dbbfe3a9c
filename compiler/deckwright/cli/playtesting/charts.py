"""Writes a playtest's charts as SVG files."""

from collections.abc import Sequence
from pathlib import Path

from deckwright.cli.playtesting.report import Trial
from deckwright.gears.bots.results import Results
from deckwright.gears.drawing.playtest import charts
from deckwright.output.svg import standalone_svg
from deckwright.pipeline.output_folder import write
from deckwright.pipeline.project import Project


def write_charts(
    project: Project, trial: Trial, results: Sequence[Results], folder: Path
) -> list[Path]:
    """One set for each language of the mission's pack."""
    mission = trial.kit.mission
    assert mission is not None
    context = project.context(project.views[mission.address.pack])
    files = {}
    for language in context.pack.languages:
        words = context.words(language)
        notice = words.say(
            "gears.playtest.notice",
            bot=trial.bot,
            games=results[0].games,
            left_out=len(trial.kit.left_out),
        )
        for name, scene in charts(words.title(mission), results, notice, words).items():
            files[f"playtest/{language}/{mission.id}-{name}.svg"] = standalone_svg(scene)
    write(files, folder, covers=lambda _path: False)
    return [folder / path for path in files]
