"""A situation as a worked diagram, on a page that rule pages include."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckwright.boarding.documents.situation import Situation
from deckwright.boarding.geometry.shapes import bounds
from deckwright.boarding.situations import captions
from deckwright.boarding.situations.answers import Answer
from deckwright.boarding.situations.calculator import contest_calculator
from deckwright.boarding.situations.diagram import Panel, panel_scene, window_for
from deckwright.boarding.situations.position import Position
from deckwright.boarding.situations.solving import Solution, solve
from deckwright.boarding.terrain.grid import Box
from deckwright.core.blocks import Block, Columns, Figure, Items, Paragraph
from deckwright.core.context import Context
from deckwright.core.parts import Page, Part
from deckwright.core.rich import Rich, joined
from deckwright.core.words import Words

MOST_DRAWN = 12  # answers; a situation with more is a test, and they would hide one another


def publish(situation: Situation, context: Context, words: Words) -> Iterator[Part]:
    solution = context.derive(solve, situation)
    title = words.title(situation)
    sentences = [captions.sentence(answer, words) for answer in solution.answers]
    figures = _figures(situation, solution, sentences, words)
    blocks: list[Block] = [Paragraph(words.text(situation.text))] if situation.text else []
    if situation.calculator:
        blocks.append(contest_calculator(words))
    if len(figures) > 1:
        pairs = (figures[index : index + 2] for index in range(0, len(figures), 2))
        blocks += (Columns(tuple((figure,) for figure in pair)) for pair in pairs)
    else:
        blocks += figures
    if solution.start and solution.start.models:
        blocks.append(Paragraph(captions.key(solution.start, words), "note"))
    if len(sentences) > 1:
        blocks.append(Items(tuple(sentences), numbered=True))
    else:
        blocks += map(Paragraph, sentences)
    yield from (replace(figure, title=title) for figure in figures)
    yield Page(
        game="boarding",
        chapter="tools" if situation.calculator else "rules",
        title=title,
        blocks=tuple(blocks),
        listed=situation.calculator,
    )


def _figures(
    situation: Situation, solution: Solution, sentences: Sequence[Rich], words: Words
) -> list[Figure]:
    if solution.start is None or not (solution.start.models or solution.answers):
        return []
    panels = _panels(solution.start, solution.answers)
    window = _window(situation, panels)
    figures = []
    for index, panel in enumerate(panels):
        shown = (sentences[(number or 1) - 1] for number, _ in panel.answers)
        description = joined([captions.key(panel.position, words), *shown])
        figures.append(
            Figure(
                id=f"{situation.id}.{index + 1}" if index else str(situation.id),
                scene=panel_scene(panel, window, description, words),
                caption=_caption(panel, panels, words),
            )
        )
    return figures


def _panels(position: Position, answers: Sequence[Answer]) -> list[Panel]:
    """One for each state of the hatchways."""
    by_position: dict[Position, list[tuple[int | None, Answer]]] = {}
    for number, answer in enumerate(answers[:MOST_DRAWN], 1):
        if answer.position:
            numbered = number if len(answers) > 1 else None, answer
            by_position.setdefault(answer.position, []).append(numbered)
    return [Panel(one, tuple(some)) for one, some in by_position.items()] or [Panel(position)]


def _window(situation: Situation, panels: Sequence[Panel]) -> Box:
    if situation.window is None:
        return window_for(panels)
    grid = panels[0].position.battlefield.grid
    # Wide enough for the pillars on its border to show whole.
    return bounds(map(grid.to_mm, situation.window)).grown(grid.sizes.margin)


def _caption(panel: Panel, panels: Sequence[Panel], words: Words) -> Rich:
    """Says how a panel differs from the others, if that is simple."""
    states = [other.position.open_edges for other in panels]
    changing = frozenset.union(*states) - frozenset.intersection(*states)
    opened = changing & panel.position.open_edges
    if not changing or 0 < len(opened) < len(changing):
        return ()
    return words.say("boarding.diagram.panel.hatchways", count=len(changing), open=bool(opened))
