"""Each layer of a balance report as a map of its own."""

from collections.abc import Iterator
from dataclasses import replace

from deckwright.boarding.board.grid import Box
from deckwright.boarding.checks.balance.report import Report
from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.drawing import palette, symbols
from deckwright.boarding.drawing.balance import overlays
from deckwright.boarding.drawing.lettering import wrapped
from deckwright.boarding.drawing.map import map_scene
from deckwright.boarding.publish.mission_map import battlefield_of, mission_options
from deckwright.core.blocks import Figure
from deckwright.core.context import Context
from deckwright.core.rich import Rich, styled
from deckwright.core.scene import Label, Scene, Shape, Style
from deckwright.core.words import Words

_TITLE, _NOTE = 30.0, 19.0
_INDENT = 34.0


def layer_figures(
    mission: Mission, report: Report, context: Context, words: Words
) -> Iterator[Figure]:
    layers, under, over = overlays(report, words)
    plain_map = replace(mission_options(mission, context), codes=False, names=False)
    for layer in layers:
        title = words.say("boarding.balance.title", mission=words.title(mission), layer=layer.name)
        topic = layer.id.removesuffix("-attacker").removesuffix("-defender")
        note = words.say(f"boarding.balance.key.{topic}", move=report.move)
        options = replace(
            plain_map,
            under=tuple(group for group in under if group.layer == layer.id),
            over=tuple(group for group in over if group.layer == layer.id),
            layers=(replace(layer, shown=True),),
            description=note,
        )
        scene = map_scene(battlefield_of(mission, context), words, options)
        yield Figure(id=layer.id, scene=_headed(scene, title, note), title=title)


def _headed(scene: Scene, title: Rich, note: Rich) -> Scene:
    width = scene.width - 2 * _INDENT
    lines = [(line, _TITLE) for line in wrapped(styled(title, bold=True), _TITLE, width)]
    lines += ((line, _NOTE) for line in wrapped(note, _NOTE, width))
    left, top = scene.origin
    height = sum(1.25 * size for _, size in lines) + _NOTE
    shapes: list[Shape] = [
        symbols.rect(
            Box(left, top - height, left + scene.width, top + 1), Style(fill=palette.PAPER)
        )
    ]
    y = top - height + _NOTE / 2
    for line, size in lines:
        shapes.append(Label((left + _INDENT, y + 0.6 * size), line, size, palette.INK, "start"))
        y += 1.25 * size
    return replace(
        scene,
        origin=(left, top - height),
        height=scene.height + height,
        shapes=(*shapes, *scene.shapes),
    )
