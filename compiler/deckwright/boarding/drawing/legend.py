"""A map's legend and bill of parts, alone or beside the map."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from deckwright.boarding.board.battlefield import Region
from deckwright.boarding.board.grid import Box, Sizes
from deckwright.boarding.board.pieces import PieceType
from deckwright.boarding.drawing import palette, symbols
from deckwright.boarding.drawing.components import Component, part_box, part_shapes
from deckwright.boarding.drawing.lettering import Lettering, wrapped
from deckwright.boarding.drawing.map import Map
from deckwright.boarding.drawing.places import printed_name, side_letter, tags_of
from deckwright.core.fonts import rich_width
from deckwright.core.rich import Rich, capitalised, joined, plain, rich, styled
from deckwright.core.scene import Group, Label, Line, Polygon, Scene, Shape, Style
from deckwright.core.words import Words

_COLUMN = 310.0
_SYMBOL = 70.0  # the width of a row's picture
_TEXT = 17.0
_LINE = 19.0
_ROW = 36.0
_GUTTER = 26.0
_TITLE = 40.0
_INDENT = 34.0  # past the map's coordinates
_PLAIN_MAP = (790.0, 1330.0)  # beside a larger map the legend grows too
# Pieces in a bill are not to scale: shortened, their pillars and hatchways stay legible.
_THUMBNAIL = Sizes(
    zone=66,
    margin=0,
    wall=7,
    pillar=25,
    opening=26,
    wall_end_along=14,
    wall_end_across=25,
    marker=0,
)
_MIDDLE = (_SYMBOL / 2, 0.0)
_SWATCH = Box.around(_MIDDLE, 58, 28)


@dataclass(frozen=True)
class _Row:
    picture: tuple[Shape, ...]  # about `_MIDDLE`
    text: Rich
    height: float = _ROW

    @cached_property
    def lines(self) -> tuple[Rich, ...]:
        return wrapped(self.text, _TEXT, _COLUMN - _SYMBOL - 12)


def legend_scene(drawn: Map, words: Words, *, columns: int = 1) -> Scene:
    """At the map's own scale, a column is a little under half a board wide."""
    rows = list(_legend_rows(drawn, words))
    each = -(-len(rows) // columns)
    shapes: list[Shape] = []
    height = 0.0
    for column in range(columns):
        group, bottom = _column(rows[column * each : (column + 1) * each], 6.0)
        shapes.append(replace(group, offset=(column * _COLUMN, 0.0)))
        height = max(height, bottom + 6)
    paper = symbols.rect(Box(0, 0, columns * _COLUMN, height), Style(fill=palette.PAPER))
    description = joined((row.text for row in rows), plain(words.say("boarding.map.separator")))
    return Scene(
        width=columns * _COLUMN, height=height, shapes=(paper, *shapes), description=description
    )


def poster(drawn: Map, bill: Sequence[Component], words: Words, title: Rich = ()) -> Scene:
    """The map with its legend and a bill beside it. A part of a map gets only its own keys."""
    scene = drawn.scene
    rows = _legend_rows(drawn, words) if drawn.options.window is None else _key_rows(drawn, words)
    panel, panel_height = _panel(
        {
            words.say("boarding.map.legend"): list(rows),
            words.say("boarding.map.bill"): [_bill_row(one, words) for one in bill],
        }
    )
    scale = max(1.0, scene.width / _PLAIN_MAP[0], scene.height / _PLAIN_MAP[1])
    left, top = scene.origin
    width = scene.width + scale * (_GUTTER + _COLUMN)
    heading = Lettering(
        wrapped(styled(title, bold=True), _TITLE, width / scale - _INDENT), _TITLE, palette.INK
    )
    above = scale * (heading.height + 22) if title else 0.0
    titles = tuple(
        replace(line, anchor="start", size=_fitted(line.text, _TITLE, width / scale - _INDENT))
        for line in (heading.at((0, heading.height / 2 + 8)) if title else ())
    )
    bottom = top + max(scene.height, _INDENT + scale * panel_height)
    view = Box(left, top - above, left + width, bottom).grown(12 * scale)
    return replace(
        scene,
        width=view.width,
        height=view.height,
        origin=(view.left, view.top),
        shapes=(
            symbols.rect(view, Style(fill=palette.PAPER)),
            *scene.shapes,
            *_mat(Box(left, top, left + scene.width, top + scene.height), view),
            Group(titles, offset=(left + _INDENT, top - above), scale=scale),
            Group(panel, offset=(left + scene.width + scale * _GUTTER, top + _INDENT), scale=scale),
        ),
    )


def _mat(picture: Box, view: Box) -> Iterator[Shape]:
    """Covers what a cropped map has outside its window."""
    yield Polygon(_corners(view.grown(2)), Style(fill=palette.PAPER), (_corners(picture),))


def _panel(sections: dict[Rich, list[_Row]]) -> tuple[tuple[Shape, ...], float]:
    shapes: list[Shape] = []
    y = 0.0
    for heading, rows in sections.items():
        if rows:
            rule = Line(((0, y + 25), (_COLUMN, y + 25)), Style(stroke=palette.INK, width=1.6))
            title = Label((0, y + 8), styled(heading, bold=True), 22, palette.INK, "start")
            group, y = _column(rows, y + 32)
            shapes += (title, rule, group)
            y += 26
    return tuple(shapes), y - 26


def _column(rows: Iterable[_Row], y: float) -> tuple[Group, float]:
    shapes: list[Shape] = []
    for row in rows:
        lines = row.lines
        height = max(row.height, _LINE * len(lines) + 9)
        middle = y + height / 2
        shapes.append(Group(row.picture, offset=(0.0, middle)))
        for index, line in enumerate(lines):
            at = (_SYMBOL + 12, middle + _LINE * (index - (len(lines) - 1) / 2))
            size = _fitted(line, _TEXT, _COLUMN - _SYMBOL - 12)
            shapes.append(Label(at, line, size, palette.INK, "start"))
        y += height
    return Group(tuple(shapes)), y


def _fitted(line: Rich, size: float, width: float) -> float:
    """A word too long for its line is made smaller, never cut."""
    return size * min(1.0, width / max(rich_width(line, size), 1.0))


def _legend_rows(drawn: Map, words: Words) -> Iterator[_Row]:
    yield from _terrain_rows(drawn, words)
    field, tags = drawn.battlefield, tags_of(drawn.battlefield)
    if field.markers:
        picture = symbols.marker(_MIDDLE, 16, tags[field.markers[0].name])
        yield _Row(tuple(picture), words.say("boarding.map.marker"))
    for entry in drawn.options.entries:
        letter, tag = side_letter(entry.side, words), tags[entry.region.name]
        emblem = tuple(symbols.emblem((0, 0), entry.side, letter, hollow=entry.is_limited))
        picture = symbols.entry_zone(_SWATCH, entry.side, limited=entry.is_limited)
        # Rules may name the region, so its name is given unless the sign already shows it.
        lettered = () if tag == letter else words.say("boarding.map.region", tag=tag)
        text = words.say(
            "boarding.map.entry",
            side=entry.side,
            only=entry.only,
            underdog=entry.underdog,
            region=joined([words.text(entry.region.title), lettered], ", "),
        )
        yield _Row((*picture, Group(emblem, offset=_MIDDLE, scale=0.64)), text)
    yield from _key_rows(drawn, words)


def _key_rows(drawn: Map, words: Words) -> Iterator[_Row]:
    """The regions, and whatever goes by its tag."""
    field, tags = drawn.battlefield, tags_of(drawn.battlefield)
    window = drawn.options.window or field.grid.table
    for name, thing in field.named.items():
        if isinstance(thing, Region) and not any(
            map(window.grown(-2).overlaps, field.boxes(thing))
        ):
            continue
        text = printed_name(thing, words)
        tag = rich(tags[name], bold=True, italic=True)
        if look := drawn.looks.get(name):
            shapes = list(symbols.region(_corners(_SWATCH), (), look))
            if name in drawn.tagged:
                shapes.append(Label(_MIDDLE, tag, 20, look.colour, halo=palette.PAPER))
            text = text or capitalised(words.say("boarding.map.region", tag=tags[name]))
            if name in drawn.options.closed_off:
                text = words.say("boarding.map.closed-off", region=text)
            yield _Row(tuple(shapes), text)
        elif text and name in drawn.tagged and field.marker(name):
            yield _Row(tuple(symbols.marker(_MIDDLE, 16, tags[name])), text)
        elif text and name in drawn.tagged:
            yield _Row((Label(_MIDDLE, tag, 20, palette.INK),), text)


def _terrain_rows(drawn: Map, words: Words) -> Iterator[_Row]:
    field = drawn.battlefield
    sizes = field.grid.sizes
    whole = Box.around(_MIDDLE, _SYMBOL, sizes.wall)
    if field.pillars:
        stub = symbols.rect(whole._replace(right=_MIDDLE[0] + 20), symbols.SOLID)
        pillar = symbols.pillar(Box.around((_MIDDLE[0] + 20, 0), 25, 25))
        yield _Row((stub, *pillar), words.say("boarding.map.pillar"))
    if field.wall_ends:
        stub = symbols.rect(whole._replace(right=_MIDDLE[0] + 20), symbols.SOLID)
        end = symbols.wall_end(Box.around((_MIDDLE[0] + 20, 0), 14, 25))
        yield _Row((stub, *end), words.say("boarding.map.wall-end"))
    states = {(hatchway.breach, hatchway.starts_open) for hatchway in field.hatchways}
    for is_breach, is_open in sorted(states):
        stubs = whole._replace(right=_MIDDLE[0] - 16.5), whole._replace(left=_MIDDLE[0] + 16.5)
        draw = symbols.breach if is_breach else symbols.hatchway
        yield _Row(
            (
                *(symbols.rect(stub, symbols.SOLID) for stub in stubs),
                *draw(_MIDDLE, 33, down=False, is_open=is_open),
                *(symbols.way_through(_MIDDLE, down=False) if is_open else ()),
            ),
            words.say(
                "boarding.map.breach" if is_breach else "boarding.map.hatchway", open=is_open
            ),
        )


def _bill_row(component: Component, words: Words) -> _Row:
    part, sizes = component.part, _THUMBNAIL
    code = part.code if isinstance(part, PieceType) else None
    # Walls share one scale, so that a short one looks short.
    width = max(part_box(part, sizes).width, 2 * sizes.zone + 4 if code else 90)
    picture = Group(tuple(part_shapes(part, sizes)), offset=_MIDDLE, scale=_SYMBOL / width)
    text = words.say(
        "boarding.map.bill-line", count=component.count, code=code, name=component.name
    )
    if component.short:
        text = words.say("boarding.shortage.line", line=text, short=component.short)
    return _Row((picture,), text, 30)


def _corners(box: Box) -> tuple[tuple[float, float], ...]:
    left, top, right, bottom = box
    return (left, top), (right, top), (right, bottom), (left, bottom)
