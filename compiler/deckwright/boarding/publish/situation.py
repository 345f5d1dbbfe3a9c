"""A situation as a worked diagram, on a page that rule pages include."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckwright.boarding.board.geometry.shapes import bounds, nearest
from deckwright.boarding.board.grid import Box
from deckwright.boarding.documents.situation import Situation
from deckwright.boarding.drawing.situation import Panel, panel_scene, window_for
from deckwright.boarding.publish import situation_captions as captions
from deckwright.boarding.publish.contest_odds import contest_calculator
from deckwright.boarding.publish.script_story import story
from deckwright.boarding.situations.answers import Answer
from deckwright.boarding.situations.position import Position
from deckwright.boarding.situations.solution import Solution, solve
from deckwright.core.blocks import Block, Columns, Figure, Items, Paragraph
from deckwright.core.context import Context
from deckwright.core.parts import Page, Part
from deckwright.core.rich import Rich, joined
from deckwright.core.words import Words

MOST_DRAWN = (
    12  # answers or moves; a situation with more is a test, and they would hide one another
)


def publish(situation: Situation, context: Context, words: Words) -> Iterator[Part]:
    solution = context.derive(solve, situation)
    title = words.title(situation)
    sentences = [captions.sentence(answer, words) for answer in solution.answers]
    panels = _panels(solution)
    figures = _figures(situation, solution, panels, sentences, words)
    if sum(bool(panel.answers) for panel in panels) > 1:
        for panel, figure in zip(panels, figures, strict=True):
            for number, _ in panel.answers if figure.caption else ():
                index = (number or 1) - 1
                sentences[index] = words.say(
                    "boarding.diagram.in-panel", panel=figure.caption, sentence=sentences[index]
                )
    blocks: list[Block] = [Paragraph(words.text(situation.text))] if situation.text else []
    if situation.calculator:
        blocks.append(contest_calculator(words))
    if len(figures) > 1:
        pairs = (figures[index : index + 2] for index in range(0, len(figures), 2))
        blocks += (Columns(tuple((figure,) for figure in pair)) for pair in pairs)
    else:
        blocks += figures
    if table := next((one for one in _positions(solution) if one.models), None):
        blocks.append(Paragraph(captions.key(table, words), "note"))
    if solution.played and (told := story(solution.played, context, words)):
        # Where answers are numbered, the numbers in the picture are theirs.
        blocks.append(Items(tuple(told), numbered=len(sentences) < 2 <= len(told)))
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
    situation: Situation,
    solution: Solution,
    panels: Sequence[Panel],
    sentences: Sequence[Rich],
    words: Words,
) -> list[Figure]:
    if not any(panel.position.models or panel.answers for panel in panels):
        return []
    window = _window(situation, panels)
    figures = []
    for index, panel in enumerate(panels):
        shown = (sentences[(number or 1) - 1] for number, _ in panel.answers)
        description = joined([captions.key(panel.position, words), *shown])
        figures.append(
            Figure(
                id=f"{situation.id}.{index + 1}" if index else str(situation.id),
                scene=panel_scene(panel, window, description, words),
                caption=_caption(panel, panels, solution, words),
            )
        )
    return figures


def _positions(solution: Solution) -> list[Position]:
    """The first, and the last if steps were played."""
    return [one for one in (solution.start, solution.played and solution.played.position) if one]


def _panels(solution: Solution) -> list[Panel]:
    """One for each state of the hatchways, after one for the start if steps have changed it."""
    if solution.start is None:
        return []
    by_position: dict[Position, list[tuple[int | None, Answer]]] = {}
    for number, answer in enumerate(solution.answers[:MOST_DRAWN], 1):
        if answer.position:
            numbered = number if len(solution.answers) > 1 else None, answer
            by_position.setdefault(answer.position, []).append(numbered)
    end = _positions(solution)[-1]
    moves = solution.played.moves if solution.played else ()
    moves = moves if len(moves) <= MOST_DRAWN else ()
    panels = [Panel(one, tuple(some), moves) for one, some in (by_position or {end: []}).items()]
    if solution.start.models and _looks(solution.start) != _looks(end):
        panels.insert(0, Panel(solution.start))
    return panels


def _looks(position: Position) -> object:
    return position.open_edges, {(model.id, model.base) for model in position.models}


def _window(situation: Situation, panels: Sequence[Panel]) -> Box:
    grid = panels[0].position.battlefield.grid
    if situation.window is None:
        return window_for(panels)
    corners = (grid.to_mm(nearest(Box(0, 0, *grid.last), at)) for at in situation.window)
    # Wide enough for the pillars on its border to show whole.
    return bounds(corners).grown(grid.sizes.margin)


def _caption(panel: Panel, panels: Sequence[Panel], solution: Solution, words: Words) -> Rich:
    """Says how a panel differs from the others, if that is simple."""
    if solution.played and len(panels) > 1 and panels[0].position is solution.start:
        return words.say(f"boarding.diagram.panel.{'before' if panel is panels[0] else 'after'}")
    states = [other.position.open_edges for other in panels]
    changing = frozenset.union(*states) - frozenset.intersection(*states)
    opened = changing & panel.position.open_edges
    if not changing or 0 < len(opened) < len(changing):
        return ()
    return words.say("boarding.diagram.panel.hatchways", count=len(changing), open=bool(opened))
