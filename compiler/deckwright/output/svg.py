"""Scenes as SVG: for a file of its own, for a web page, and for a PDF."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import Any

from deckwright.core import fonts
from deckwright.core.bitmaps import scaled
from deckwright.core.cache import NO_CACHE, Cache
from deckwright.core.rich import Asset, Run, plain
from deckwright.core.scene import (
    Circle,
    Group,
    Label,
    Line,
    Picture,
    Point,
    Polygon,
    Rect,
    Scene,
    Shape,
    Style,
)
from deckwright.output.patterns import pattern_lines

_ARROW_LENGTH, _ARROW_WIDTH = 4.0, 3.4  # in line widths
_LONGEST_ON_PAPER = 297.0
_PIXELS = 20  # to a millimetre: more than paper needs, since a drawing may be enlarged
_HALO = 0.24  # of the text's size


def standalone_svg(scene: Scene, *, title: str = "", extra_fonts: Sequence[Asset] = ()) -> bytes:
    """A file that carries its own letters, so that it needs no installed font."""
    from deckwright.output.webfonts import embedded_fonts

    runs = [run for label in labels(scene) for run in label.text]
    families, css = embedded_fonts(runs, extra_fonts)
    drawing = _Drawing(scene, [*families, fonts.FAMILY])
    drawing.root.set_desc(title or None, plain(scene.description) or None)
    if max(scene.width, scene.height) > _LONGEST_ON_PAPER:
        # At its true size, a browser would show and print only a corner of a whole table.
        drawing.root["style"] += ";max-width:100vw;max-height:100vh"
    if css:
        drawing.root.defs.add(drawing.root.style(css))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.text()}\n'.encode()


def inline_svg(scene: Scene, prefix: str, *, spans: bool = False) -> str:
    """An element for a web page, whose ids start with `prefix`. The page supplies the font.

    Groups carry `data-id` and `data-layer`; those of a hidden layer have `display="none"`.
    With `spans`, a shape that has one carries `data-span`: its file, line, column, end line and
    end column, as a JSON list. That names the author's folders, so it is not for publishing.
    """
    drawing = _Drawing(scene, [fonts.FAMILY], prefix, interactive=True, spans=spans)
    del drawing.root.attribs["width"], drawing.root.attribs["height"]
    drawing.root["role"] = "img"
    if scene.description:
        drawing.root["aria-label"] = plain(scene.description)
    return drawing.text()


def printed_svg(
    scene: Scene, families: Sequence[str] = (fonts.FAMILY,), cache: Cache = NO_CACHE
) -> bytes:
    """A picture for a PDF, which has these font families itself."""
    return cache.made(lambda: _Drawing(scene, families).text().encode(), "print", scene, families)


def labels(scene: Scene) -> Iterator[Label]:
    """Every label of a scene, at any depth."""
    waiting = list(reversed(scene.shapes))
    while waiting:
        shape = waiting.pop()
        if isinstance(shape, Label):
            yield shape
        elif isinstance(shape, Group):
            waiting += reversed(shape.shapes)


class _Drawing:
    def __init__(
        self,
        scene: Scene,
        families: Sequence[str],
        prefix: str = "d",
        *,
        interactive: bool = False,
        spans: bool = False,
    ) -> None:
        import svgwrite  # a build that finds every drawing in its cache does without

        self._prefix = prefix
        self._interactive = interactive
        self._spans = spans
        self._hidden = {layer.id for layer in scene.layers if not layer.shown}
        self._defined: dict[object, str] = {}
        self.root = svgwrite.Drawing(
            size=(f"{_n(scene.width)}mm", f"{_n(scene.height)}mm"),
            viewBox=" ".join(map(_n, (*scene.origin, scene.width, scene.height))),
            debug=False,
        )
        self.root["font-family"] = ", ".join([*(f"'{name}'" for name in families), "sans-serif"])
        self.root["text-rendering"] = "geometricPrecision"
        # Without kerning, a label is as wide in every viewer as `core.fonts` measures it.
        self.root["style"] = "font-kerning:none;font-variant-ligatures:none"
        self._draw(scene.shapes, self.root)

    def text(self) -> str:
        return str(self.root.tostring())

    def _draw(self, shapes: Iterable[Shape], parent: Any) -> None:
        for shape in shapes:
            is_hidden = isinstance(shape, Group) and shape.layer in self._hidden
            if self._interactive or not is_hidden:
                element = parent.add(self._element(shape))
                if self._spans and shape.span:
                    element["data-span"] = json.dumps(shape.span[:5])

    def _element(self, shape: Shape) -> Any:
        match shape:
            case Rect() | Circle() | Polygon() if shape.style.pattern:
                return self._patterned(shape)
            case Rect(x, y, width, height, style, radius):
                corners = {"rx": _n(radius)} if radius else {}
                size = (_n(width), _n(height))
                return self.root.rect((_n(x), _n(y)), size, **corners, **self._paint(style))
            case Circle((x, y), radius, style):
                return self.root.circle((_n(x), _n(y)), _n(radius), **self._paint(style))
            case Polygon(points, style, holes):
                rings = "".join(f"{_path(ring)}Z" for ring in (points, *holes) if ring)
                rule = {"fill-rule": "evenodd", "clip-rule": "evenodd"} if holes else {}
                return self.root.path(rings or "M0 0", **rule, **self._paint(style))
            case Line():
                return self._line(shape)
            case Label():
                return self._label(shape)
            case Picture():
                return self._picture(shape)
            case Group():
                return self._group(shape)

    def _paint(self, style: Style) -> dict[str, str]:
        paint = {"fill": style.fill or "none"}
        if style.stroke:
            paint |= {"stroke": style.stroke, "stroke-width": _n(style.width)}
            if style.dash:
                paint["stroke-dasharray"] = " ".join(map(_n, style.dash))
            if style.rounded:
                paint |= {"stroke-linecap": "round", "stroke-linejoin": "round"}
        if style.opacity != 1:
            # Not `opacity`, which costs a transparency group for each shape of a PDF.
            paint |= {"fill-opacity": _n(style.opacity), "stroke-opacity": _n(style.opacity)}
        return paint

    def _patterned(self, shape: Rect | Circle | Polygon) -> Any:
        bare = replace(shape, style=Style(fill="#000000"))
        if bare not in self._defined:
            clip = self.root.clipPath()
            clip.add(self._element(bare))
            self._define(bare, clip)
        lines, stroke = pattern_lines(shape)
        filling = self.root.path("".join(map(_path, lines)) or "M0 0", **self._paint(stroke))
        filling["clip-path"] = f"url(#{self._defined[bare]})"
        group = self.root.g()
        group.add(filling)
        if shape.style.stroke:
            outline = replace(shape.style, fill=None, pattern=None)
            group.add(self._element(replace(shape, style=outline)))
        return group

    def _define(self, key: object, element: Any) -> None:
        element["id"] = self._defined[key] = f"{self._prefix}--{len(self._defined)}"
        self.root.defs.add(element)

    def _line(self, line: Line) -> Any:
        points, paint = line.points, self._paint(line.style) | {"fill": "none"}
        if not line.arrow or len(points) < 2 or points[-1] == points[-2]:
            return self.root.path(_path(points) or "M0 0", **paint)
        (x, y), last_leg = points[-1], math.dist(*points[-2:])
        dx, dy = (x - points[-2][0]) / last_leg, (y - points[-2][1]) / last_leg
        length, half = _ARROW_LENGTH * line.style.width, _ARROW_WIDTH * line.style.width / 2
        corners = [
            (x - dx * length + dy * side, y - dy * length - dx * side) for side in (half, -half)
        ]
        head = Style(fill=line.style.stroke, opacity=line.style.opacity)
        shortening = min(0.95 * length, last_leg)
        shaft = (*points[:-1], (x - dx * shortening, y - dy * shortening))
        arrow = self.root.g()
        arrow.add(self.root.path(_path(shaft), **paint))
        arrow.add(self._element(Polygon(((x, y), *corners), head)))
        return arrow

    def _label(self, label: Label) -> Any:
        if any(run.icon for run in label.text):
            element = self._label_with_icons(label)
        else:
            element = self._text(label, label.text, label.at[0], label.anchor)
        if label.angle:
            element["transform"] = f"rotate({_n(label.angle)} {_pair(label.at)})"
        return element

    def _label_with_icons(self, label: Label) -> Any:
        share = {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
        x = label.at[0] - share * fonts.rich_width(label.text, label.size)
        group = self.root.g()
        for icon, stretch in groupby(label.text, key=lambda run: run.icon):
            runs = tuple(stretch)
            if icon:
                side = fonts.ICON_WIDTH * label.size
                for count in range(len(runs)):
                    picture = Picture(icon, x + count * side, label.at[1] - side / 2, side, side)
                    group.add(self._picture(picture))
            else:
                group.add(self._text(label, runs, x, "start"))
            x += fonts.rich_width(runs, label.size)
        return group

    def _text(self, label: Label, runs: Sequence[Run], x: float, anchor: str) -> Any:
        baseline = label.at[1] + fonts.CAP_HEIGHT * label.size / 2
        text = self.root.text("", (_n(x), _n(baseline)), fill=label.colour)
        text.update({"font-size": _n(label.size), "text-anchor": anchor, "xml:space": "preserve"})
        if label.halo:
            text.update({"stroke": label.halo, "stroke-width": _n(_HALO * label.size)})
            text.update({"stroke-linejoin": "round", "paint-order": "stroke"})
        for run in runs:
            span = text if len(runs) == 1 else text.add(self.root.tspan(""))
            span.text = "".join(c if c >= " " else " " for c in run.text)
            if run.bold:
                span["font-weight"] = "bold"
            if run.italic:
                span["font-style"] = "italic"
        return text

    def _picture(self, picture: Picture) -> Any:
        size = (_n(picture.width), _n(picture.height))
        key = (picture.asset.name, size)
        if key not in self._defined:
            shown = scaled(picture.asset, picture.width * _PIXELS, picture.height * _PIXELS)
            self._define(key, self.root.image(shown.address, size=size))
        return self.root.use(f"#{self._defined[key]}", (_n(picture.x), _n(picture.y)))

    def _group(self, group: Group) -> Any:
        element = self.root.g()
        if group.offset != (0, 0) or group.scale != 1:
            element["transform"] = f"translate({_pair(group.offset)}) scale({group.scale:.6g})"
        if group.id:
            element["data-id"] = group.id
        if group.layer:
            element["data-layer"] = group.layer
        if group.layer in self._hidden:
            element["display"] = "none"
        self._draw(group.shapes, element)
        return element


@lru_cache(maxsize=20_000, typed=True)  # the maps of a grid repeat their numbers
def _n(value: float) -> str:
    return f"{round(value, 3) + 0.0:.10g}"


def _pair(point: Point) -> str:
    return f"{_n(point[0])} {_n(point[1])}"


def _path(points: Sequence[Point]) -> str:
    return "M" + "L".join(map(_pair, points)) if points else ""
