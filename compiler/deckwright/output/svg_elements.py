"""One shape as SVG, written by svgwrite. Maps repeat most of their shapes, so each is kept."""

import json
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from hashlib import sha256
from itertools import groupby
from typing import Any, NamedTuple
from xml.etree.ElementTree import tostring

from deckwright.core import fonts
from deckwright.core.bitmaps import scaled
from deckwright.core.located import Span
from deckwright.core.rich import Run
from deckwright.core.scene import Circle, Group, Label, Line, Picture, Point, Polygon, Rect, Style
from deckwright.output.patterns import pattern_lines

Single = Rect | Circle | Line | Polygon | Label | Picture

PREFIX = "\0"  # starts each id, to be replaced by that of the drawing. No label can hold it.
_ARROW_LENGTH, _ARROW_WIDTH = 4.0, 3.4  # in line widths
_PIXELS = 20  # to a millimetre: more than paper needs, since a drawing may be enlarged
_HALO = 0.24  # of the text's size


class Element(NamedTuple):
    markup: str
    definitions: tuple[str, ...] = ()  # the clips and pictures that it refers to


@cache
def factory() -> Any:
    import svgwrite

    return svgwrite.Drawing(debug=False)


def enclosing(element: Any, content: str) -> str:
    """An element of svgwrite's, with markup added after its own children."""
    markup, end = element.tostring(), f"</{element.elementname}>"
    start = markup.removesuffix(end) if markup.endswith(end) else f"{markup.removesuffix(' />')}>"
    return f"{start}{content}{end}"


@lru_cache(maxsize=20_000)
def element_of(shape: Single, span: Span | None) -> Element:
    writer = _Writer()
    element = _with_span(writer.element(shape), span)
    # svgwrite's own `tostring` goes by way of bytes, which takes twice as long.
    return Element(tostring(element.get_xml(), encoding="unicode"), tuple(writer.definitions))


def group_start(group: Group, span: Span | None, *, is_hidden: bool) -> str:
    return _group_start(group.id, group.layer, group.offset, group.scale, span, is_hidden)


@lru_cache(maxsize=5000)
def _group_start(
    id: str | None, layer: str | None, offset: Point, scale: float, span: Span | None, hidden: bool
) -> str:
    element = factory().g()
    if offset != (0, 0) or scale != 1:
        element["transform"] = f"translate({_pair(offset)}) scale({scale:.6g})"
    element.update({"data-id": id, "data-layer": layer, "display": "none" if hidden else None})
    return enclosing(_with_span(element, span), "").removesuffix("</g>")


def _with_span(element: Any, span: Span | None) -> Any:
    if span:
        element["data-span"] = json.dumps(span[:5])
    return element


class _Writer:
    def __init__(self) -> None:
        self.definitions: list[str] = []
        self._svg = factory()

    def element(self, shape: Single) -> Any:
        match shape:
            case Rect() | Circle() | Polygon() if shape.style.pattern:
                return self._patterned(shape)
            case Rect(x, y, width, height, style, radius):
                corners = {"rx": number(radius)} if radius else {}
                size = number(width), number(height)
                return self._svg.rect((number(x), number(y)), size, **corners, **_paint(style))
            case Circle((x, y), radius, style):
                return self._svg.circle((number(x), number(y)), number(radius), **_paint(style))
            case Polygon(points, style, holes):
                rings = "".join(f"{_path(ring)}Z" for ring in (points, *holes) if ring)
                rule = {"fill-rule": "evenodd", "clip-rule": "evenodd"} if holes else {}
                return self._svg.path(rings or "M0 0", **rule, **_paint(style))
            case Line():
                return self._line(shape)
            case Label():
                return self._label(shape)
            case Picture():
                return self._picture(shape)

    def _patterned(self, shape: Rect | Circle | Polygon) -> Any:
        bare = replace(shape, style=Style(fill="#000000"))
        clip = self._svg.clipPath()
        clip.add(self.element(bare))
        name = _id_for(clip.tostring())
        clip["id"] = name
        self.definitions.append(clip.tostring())
        lines, stroke = pattern_lines(shape)
        filling = self._svg.path("".join(map(_path, lines)) or "M0 0", **_paint(stroke))
        filling["clip-path"] = f"url(#{name})"
        group = self._svg.g()
        group.add(filling)
        if shape.style.stroke:
            outline = replace(shape.style, fill=None, pattern=None)
            group.add(self.element(replace(shape, style=outline)))
        return group

    def _line(self, line: Line) -> Any:
        points, paint = line.points, _paint(line.style) | {"fill": "none"}
        if not line.arrow or len(points) < 2 or points[-1] == points[-2]:
            return self._svg.path(_path(points) or "M0 0", **paint)
        (x, y), last_leg = points[-1], math.dist(*points[-2:])
        dx, dy = (x - points[-2][0]) / last_leg, (y - points[-2][1]) / last_leg
        length, half = _ARROW_LENGTH * line.style.width, _ARROW_WIDTH * line.style.width / 2
        corners = [
            (x - dx * length + dy * side, y - dy * length - dx * side) for side in (half, -half)
        ]
        head = Style(fill=line.style.stroke, opacity=line.style.opacity)
        shortening = min(0.95 * length, last_leg)
        shaft = (*points[:-1], (x - dx * shortening, y - dy * shortening))
        arrow = self._svg.g()
        arrow.add(self._svg.path(_path(shaft), **paint))
        arrow.add(self.element(Polygon(((x, y), *corners), head)))
        return arrow

    def _label(self, label: Label) -> Any:
        if any(run.icon for run in label.text):
            element = self._label_with_icons(label)
        else:
            element = self._text(label, label.text, label.at[0], label.anchor)
        if label.angle:
            element["transform"] = f"rotate({number(label.angle)} {_pair(label.at)})"
        return element

    def _label_with_icons(self, label: Label) -> Any:
        share = {"start": 0, "middle": 0.5, "end": 1}[label.anchor]
        x = label.at[0] - share * fonts.rich_width(label.text, label.size)
        group = self._svg.g()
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
        text = self._svg.text("", (number(x), number(baseline)), fill=label.colour)
        text.update({"font-size": number(label.size), "text-anchor": anchor})
        text["xml:space"] = "preserve"
        if label.halo:
            text.update({"stroke": label.halo, "stroke-width": number(_HALO * label.size)})
            text.update({"stroke-linejoin": "round", "paint-order": "stroke"})
        for run in runs:
            span = text if len(runs) == 1 else text.add(self._svg.tspan(""))
            span.text = "".join(c if c >= " " else " " for c in run.text)
            if run.bold:
                span["font-weight"] = "bold"
            if run.italic:
                span["font-style"] = "italic"
        return text

    def _picture(self, picture: Picture) -> Any:
        name, image = _image(replace(picture, x=0, y=0))
        self.definitions.append(image)
        return self._svg.use(f"#{name}", (number(picture.x), number(picture.y)))


@lru_cache(maxsize=256)  # so that the elements which show one picture share its text
def _image(picture: Picture) -> tuple[str, str]:
    """Its id and its definition."""
    size = number(picture.width), number(picture.height)
    shown = scaled(picture.asset, picture.width * _PIXELS, picture.height * _PIXELS)
    name = _id_for(f"{picture.asset.name} {size}")
    return name, factory().image(shown.address, size=size, id=name).tostring()


def _id_for(content: str) -> str:
    return f"{PREFIX}--{sha256(content.encode()).hexdigest()[:10]}"


def _paint(style: Style) -> dict[str, str]:
    paint = {"fill": style.fill or "none"}
    if style.stroke:
        paint |= {"stroke": style.stroke, "stroke-width": number(style.width)}
        if style.dash:
            paint["stroke-dasharray"] = " ".join(map(number, style.dash))
        if style.rounded:
            paint |= {"stroke-linecap": "round", "stroke-linejoin": "round"}
    if style.opacity != 1:
        # Not `opacity`, which costs a transparency group for each shape of a PDF.
        paint |= {"fill-opacity": number(style.opacity), "stroke-opacity": number(style.opacity)}
    return paint


@lru_cache(maxsize=20_000, typed=True)  # the maps of a grid repeat their numbers
def number(value: float) -> str:
    return f"{round(value, 3) + 0.0:.10g}"


def _pair(point: Point) -> str:
    return f"{number(point[0])} {number(point[1])}"


def _path(points: Sequence[Point]) -> str:
    return "M" + "L".join(map(_pair, points)) if points else ""
