"""Each layer of a balance report as a map of its own."""

from collections.abc import Iterator
from dataclasses import replace

from deckwright.boarding.checks.balance.report import Report
from deckwright.boarding.documents.mission import Mission
from deckwright.boarding.drawing.balance import overlays
from deckwright.boarding.drawing.heading import headed
from deckwright.boarding.drawing.map import map_scene
from deckwright.boarding.publish.mission_map import battlefield_of, mission_options
from deckwright.core.blocks import Figure
from deckwright.core.context import Context
from deckwright.core.words import Words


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
        yield Figure(id=layer.id, scene=headed(scene, title, note), title=title)
