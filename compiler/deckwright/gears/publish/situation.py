"""Publishes a situation as a worked diagram, for rule pages to include."""

from deckwright.core.blocks import Block, Figure, Items, Paragraph
from deckwright.core.context import Context
from deckwright.core.parts import Page
from deckwright.core.rich import joined
from deckwright.core.words import Words
from deckwright.gears.documents.situation import Situation
from deckwright.gears.drawing.icons import Icons
from deckwright.gears.drawing.situation import Diagram
from deckwright.gears.situations.outcomes import played
from deckwright.gears.situations.wording import answer_text, outcome_text


def situation_page(situation: Situation, context: Context, words: Words) -> Page:
    game = context.derive(played, situation)
    title, text = words.title(situation), words.text(situation.text)
    blocks: list[Block] = [Paragraph(text)] if text else []
    if game.board:
        diagram = Diagram(game, game.board, Icons(context, words))
        scene = diagram.scene(text or title)
        key = joined(words.say(f"gears.diagram.{mark}") for mark in diagram.marks)
        blocks.append(Figure(id=str(situation.id), scene=scene, caption=key))
    if steps := tuple(outcome_text(outcome, context, words) for outcome in game.outcomes):
        blocks.append(Items(steps, numbered=True) if steps[1:] else Paragraph(steps[0]))
    if answers := tuple(answer_text(answer, words) for answer in game.answers):
        blocks.append(Items(answers))
    return Page(game="gears", chapter="rules", title=title, blocks=tuple(blocks), listed=False)
