"""Writes a scene's shapes as SVG once, for all the outputs that show it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from statistics import median_low

from deckwright.core.scene import Group, Label, Lettering, Scene, Shape, Tracing
from deckwright.output.svg_elements import Element, element_of, group_start

_GROUP_END = Element("</g>")


def traced(scene: Scene) -> Scene:
    """The same to every output, in a few values instead of thousands."""
    return replace(scene, shapes=(), tracing=tracing_of(scene), lettering=lettering_of(scene))


def tracing_of(scene: Scene, *, spans: bool = False) -> Tracing:
    if scene.tracing:
        return scene.tracing
    hidden = {layer.id for layer in scene.layers if not layer.shown}
    on_paper: list[Element] = []
    on_screen: list[Element] = []

    def trace(shapes: Iterable[Shape], is_shown: bool) -> None:
        for shape in shapes:
            span = shape.span if spans else None
            if isinstance(shape, Group):
                is_hidden = shape.layer in hidden
                is_printed = is_shown and not is_hidden
                add(Element(group_start(shape, span, is_hidden=is_hidden)), is_printed)
                trace(shape.shapes, is_printed)
                add(_GROUP_END, is_printed)
            else:
                add(element_of(shape, span), is_shown)

    def add(element: Element, is_printed: bool) -> None:
        on_screen.append(element)
        if is_printed:
            on_paper.append(element)

    trace(scene.shapes, is_shown=True)
    return Tracing(_joined(on_paper), _joined(on_screen))


def lettering_of(scene: Scene) -> Lettering:
    if scene.lettering:
        return scene.lettering
    found = list(_labels(scene.shapes, 1.0))
    runs = {(run, run.origin): run for label, _ in found for run in label.text}
    sizes = [label.size * scale for label, scale in found if label.size > 0]
    return Lettering(tuple(runs.values()), median_low(sizes) if sizes else None)


def _labels(shapes: Iterable[Shape], scale: float) -> Iterator[tuple[Label, float]]:
    for shape in shapes:
        if isinstance(shape, Label):
            yield shape, scale
        elif isinstance(shape, Group):
            yield from _labels(shape.shapes, scale * shape.scale)


def _joined(elements: list[Element]) -> str:
    markup, definitions = zip(*elements, strict=True) if elements else ((), ())
    defined = "".join(dict.fromkeys(one for some in definitions for one in some))
    return (f"<defs>{defined}</defs>" if defined else "") + "".join(markup)
