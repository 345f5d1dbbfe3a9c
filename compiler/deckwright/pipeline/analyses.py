"""Asks each mission's game how evenly it treats the sides, and draws what it finds."""

from collections.abc import Callable, Sequence
from functools import partial

from deckwright.core.context import Context
from deckwright.core.file_names import file_stem
from deckwright.core.model import Document
from deckwright.core.reports import Analysis
from deckwright.core.rich import plain
from deckwright.games import GAMES
from deckwright.output.svg import standalone_svg
from deckwright.pipeline.project import Project


def analyses(
    project: Project, move: int, languages: Sequence[str]
) -> tuple[dict[str, Analysis], dict[str, bytes]]:
    """Each mission's analysis, and its maps in those languages as `LANG/KEY.LAYER.svg`."""
    project.check()
    found: dict[str, Analysis] = {}
    maps: dict[str, bytes] = {}
    for mission in project.documents(Document):
        analyse = GAMES.kind(mission.kind).analyse
        if analyse and (analysis := project.apply(partial(_analysis, analyse, move), mission)):
            key = project.key(mission)
            found[key] = analysis
            for language in languages:
                drawn = project.apply(partial(_drawn, analysis, language), mission) or {}
                stem = f"{language}/{file_stem(key.replace(':', '.'))}"
                maps |= {f"{stem}.{layer}.svg": svg for layer, svg in drawn.items()}
    return found, maps


def _analysis(
    analyse: Callable[[Document, Context, int], Analysis],
    move: int,
    mission: Document,
    context: Context,
) -> Analysis:
    return analyse(mission, context, move)


def _drawn(
    analysis: Analysis, language: str, _mission: Document, context: Context
) -> dict[str, bytes]:
    figures = analysis.figures(context, context.words(language))
    return {one.id: standalone_svg(one.scene, title=plain(one.title)) for one in figures}
