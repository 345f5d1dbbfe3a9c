"""Lays a card's parts out on its face."""

import math
import re
from dataclasses import replace

from deckwright.core.cards import Card, Stat
from deckwright.core.rich import Asset, Rich, Run, joined, plain, rich, styled
from deckwright.core.scene import Picture, Rect, Scene, Style
from deckwright.output.options import SAFE_AREA
from deckwright.output.pdf.cards.art import framed
from deckwright.output.pdf.cards.frames import Plan, frame
from deckwright.output.pdf.cards.palette import Palette, body_colours
from deckwright.output.pdf.cards.slots import AIRY_GAP, TRACKING, Box, Face, Image, Slot, Stanza
from deckwright.output.pdf.line_counts import FLOOR, POINT, capitals, natural_width
from deckwright.output.themes import WHITE, readable, tinted

_FIGURE_AND_UNIT = re.compile(r"(\S{1,3})\s(\S{1,4})")
_STAT_SIZE, _STAT_HEIGHT = 12.0, 8.6
_LEAST_PICTURE, _MOST_ART = 0.3, 0.62  # of the room that it shares with the text


def stanzas_of(card: Card) -> tuple[Stanza, ...]:
    stanzas, step = [], 0
    for section in card.sections:
        label = capitals(section.label)
        marker: Rich = ()
        text = styled(section.text, italic=section.role == "note")
        if section.icon:
            marker = (Run("", icon=section.icon),)
        elif section.role == "step" and len(plain(label)) <= 2:
            step += 1
            label, marker = (), label or rich(str(step), bold=True)
        stanzas.append(Stanza(text, section.role, label, marker))
    if card.flavour:
        stanzas.append(Stanza(styled(card.flavour, italic=True), "flavour"))
    return tuple(stanzas)


def front(card: Card, stanzas: tuple[Stanza, ...], palette: Palette, bleed: float) -> Face:
    face = _Front(card, palette).face(stanzas, bleed)
    if card.footer_may_go and face.body and face.body.estimate(FLOOR).height > face.body.box.height:
        return _Front(replace(card, footer=()), palette).face(stanzas, bleed)
    return face


class _Front:
    """Works down from the top and up from the bottom; the body gets what is left."""

    def __init__(self, card: Card, palette: Palette) -> None:
        self._card, self._palette = card, palette
        self._width, self._height = card.size
        self._scale = max(0.7, min(self._width / 60, self._height / 84, 1.25))
        self._margin = 4.2 if self._scale > 0.8 else 3.7
        self._slots: list[Slot] = []
        self._images: list[Image] = []

    def face(self, stanzas: tuple[Stanza, ...], bleed: float) -> Face:
        head = SAFE_AREA + 10 * self._scale
        badge = self._badge(head)
        self._title(head, badge)
        band, symbol = self._type_line(head)
        foot = self._footer()
        cells = self._stats(band + 1.5, foot)
        top = (cells[-1].bottom - 0.7 if cells else band) + 2.4 * self._scale
        body = self._body(stanzas, self._column(top, foot - 1.9 * self._scale - top))
        plan = Plan(self._width, self._height, head, band, foot, symbol, badge, cells)
        return Face(
            frame=frame(plan, self._palette, bleed),
            images=self._images,
            slots=self._slots,
            design=self._card.design,
            ground=self._palette.paper if self._palette.save_ink else self._palette.dark,
            colours=body_colours(self._palette),
            body=body,
        )

    def _column(self, top: float, height: float) -> Box:
        return Box(self._margin, top, self._width - 2 * self._margin, max(0.0, height))

    def _write(self, what: str, text: Rich, box: Box, size: float, colour: str) -> Slot:
        slot = Slot(what=what, box=box, stanzas=(Stanza(text),), size=size, colour=colour)
        self._slots.append(slot)
        return slot

    def _badge(self, head: float) -> Box | None:
        cost, colour = styled(self._card.cost, bold=True), self._palette.on(self._palette.accent)
        if not cost:
            return None
        side, size = head - SAFE_AREA - 1.0, max(FLOOR, round(14 * self._scale))
        parts = _FIGURE_AND_UNIT.fullmatch(plain(cost))
        is_stacked = parts and side > 8 and not any(run.icon for run in cost)
        needed = natural_width(cost) * 0.75 * size * POINT + 3.5
        is_short = is_stacked or len(plain(cost)) <= 3
        width = side if is_short else min(max(side, needed), self._width / 3)
        badge = Box(self._width - self._margin + 0.6 - width, SAFE_AREA - 0.4, width, side)
        if parts and is_stacked:
            figure, unit = ((cost[0].saying(part),) for part in parts.groups())
            upper = Box(badge.x + 0.5, badge.y + side / 2 - 3.9, width - 1, 5.1)
            lower = upper._replace(y=upper.bottom - 0.3, height=2.6)
            self._write("the cost", figure, upper, 14, colour).align = "centre"
            self._write("the cost", unit, lower, FLOOR, colour).align = "centre"
        else:
            inside = badge.grown(-1.5 if width > side else -0.7)
            self._write("the cost", cost, inside, size, colour).align = "centre"
        return badge

    def _title(self, head: float, badge: Box | None) -> None:
        box = self._column(SAFE_AREA, head - SAFE_AREA - 1.0)
        if badge:
            box = box._replace(width=badge.x - 1.5 - box.x)
        text, colour = styled(self._card.title, bold=True), self._palette.on(self._palette.dark)
        title = self._write("the title", text, box, round(13.3 * self._scale), colour)
        title.is_title = True
        corner, symbol = self._card.corner, self._palette.symbol
        if isinstance(corner, Asset):
            self._corner(corner, title)
        elif corner and symbol:
            self._corner(tinted(symbol, readable(self._palette.accent, WHITE)), title)

    def _corner(self, picture: Asset, title: Slot) -> None:
        """On a white tile, unless the title needs that room."""
        side, room = title.box.height, title.box
        rest = room._replace(x=room.x + side + 1, width=room.width - side - 1)
        if replace(title, box=rest).estimate(FLOOR).height <= rest.height:
            title.box, tile = rest, Box(room.x - 0.6, room.y - 0.4, side, side)
            shapes = (
                Rect(0, 0, side, side, Style(fill=WHITE), 1),
                Picture(picture, 0.7, 0.7, side - 1.4, side - 1.4),
            )
            self._images.append(Image(Scene(width=side, height=side, shapes=shapes), tile))

    def _type_line(self, head: float) -> tuple[float, Box | None]:
        if not self._card.type_line:
            return head + 1.2, None
        box, side = self._column(head + 0.5, 0), 3.4
        if self._palette.symbol:
            box = box._replace(x=box.x + side + 1.2, width=box.width - side - 1.2)
        text, colour = capitals(self._card.type_line), self._palette.on(self._palette.accent)
        slot = self._write("the type line", text, box, FLOOR, colour)
        slot.tracking = TRACKING
        slot.box = box._replace(height=_up_to_lines(slot, 3) + 1.3)
        band = slot.box.bottom + 0.5
        return band, Box(self._margin, (head + band - side) / 2, side, side)

    def _footer(self) -> float:
        if not self._card.footer:
            return self._height - SAFE_AREA - 0.6
        colour = self._palette.on(self._palette.dark)
        slot = self._write("the footer", self._card.footer, self._column(0, 0), FLOOR, colour)
        height = _up_to_lines(slot, 3)
        slot.box, slot.align = self._column(self._height - SAFE_AREA - height, height), "centre"
        return slot.box.y - 1.2

    def _stats(self, top: float, foot: float) -> tuple[Box, ...]:
        cells = []
        strip = self._column(top, _STAT_HEIGHT)
        strip = strip._replace(x=strip.x - 0.5, width=strip.width + 1)
        rows = _rows(self._card.stats, strip.width)
        fitting = max(0, int((foot - top) // _STAT_HEIGHT))
        if left_out := [stat.label + stat.value for row in rows[fitting:] for stat in row]:
            # A slot with no height, so that fitting reports them.
            self._write(
                "the strip of stats",
                joined(left_out),
                self._column(top, 0),
                FLOOR,
                self._palette.ink,
            )
        for row in rows[:fitting]:
            x = strip.x
            for stat, width in zip(row, _widths(row, strip.width), strict=True):
                cells.append(Box(x, top, width, _STAT_HEIGHT))
                value = Box(x + 0.5, top + 0.5, width - 1, 5)
                label = Box(x + 0.5, value.bottom - 0.3, width - 1, 2.6)
                ink, accent = self._palette.ink, self._palette.label
                self._write("a value", _value(stat), value, _STAT_SIZE, ink).align = "centre"
                self._write("a label", stat.label, label, FLOOR, accent).align = "centre"
                x += width
            top += _STAT_HEIGHT
        return tuple(cells)

    def _body(self, stanzas: tuple[Stanza, ...], room: Box) -> Slot:
        size = 8.5 if self._scale < 0.8 else 10.0 if self._scale < 1.15 else 11.0
        ink = self._palette.ink
        body = Slot(what="the text", box=room, stanzas=stanzas, size=size, colour=ink, align="top")
        pictures = [one for one in (self._card.art, self._card.figure) if one]
        if len(stanzas) > 1 and not pictures:
            airy = replace(body, gap=AIRY_GAP)
            body = airy if airy.estimate(size).height <= room.height else body
        if stanzas:
            self._slots.append(body)
        if not pictures:
            self._watermark(body)
            return body
        spare = room.height - body.estimate(size - 1).height - 2 * bool(stanzas)
        height = max(spare, _LEAST_PICTURE * room.height)
        if figure := self._card.figure:
            natural = room.width / len(pictures) * figure.height / figure.width
            height = min(height, max(natural, 16.0 * bool(self._card.art)))
        elif stanzas:
            height = min(height, _MOST_ART * room.height)
        width = (room.width + 1) / len(pictures) - 1
        for number, picture in enumerate(pictures):
            box = Box(room.x + number * (width + 1), room.y, width, height)
            self._images.append(
                framed(picture, box, self._palette.paper)
                if isinstance(picture, Asset)
                else Image(picture, box)
            )
        height = max(image.box.height for image in self._images[-len(pictures) :])
        body.box = self._column(room.y + height + 1.8, room.height - height - 1.8)
        return body

    def _watermark(self, body: Slot) -> None:
        """Fills the room that short text leaves."""
        symbol, room = self._palette.symbol, body.box
        if not symbol or self._palette.save_ink or symbol.media_type != "image/svg+xml":
            return
        spare = room.height - body.estimate(body.size).height
        side = min(spare - 5, 0.42 * room.width)
        if side >= 12:
            sunk = replace(body, stanzas=body.sunk()).estimate(body.size).height
            middle = room.bottom - sunk - spare / 2
            box = Box((self._width - side) / 2, middle - side / 2 - 0.5, side, side)
            self._images.append(Image(tinted(symbol, self._palette.tint(0.1)), box))


def _up_to_lines(slot: Slot, most: int) -> float:
    return min(slot.estimate(slot.size).height, most * 1.17 * slot.size * POINT) + 0.01


def _value(stat: Stat) -> Rich:
    icon = (Run("", icon=stat.icon),) if stat.icon else ()
    return joined((icon, styled(stat.value, bold=True)), "\u202f")


def _needs(stat: Stat) -> float:
    return 1.6 + POINT * max(natural_width(stat.label) * FLOOR, natural_width(_value(stat)) * 9)


def _rows(stats: tuple[Stat, ...], width: float) -> list[tuple[Stat, ...]]:
    """As few rows as hold the stats, evenly filled."""
    for count in range(1, len(stats) + 1):
        each = math.ceil(len(stats) / count)
        rows = [stats[start : start + each] for start in range(0, len(stats), each)]
        if each == 1 or all(sum(map(_needs, row)) <= width for row in rows):
            return rows
    return []


def _widths(row: tuple[Stat, ...], width: float) -> list[float]:
    """Equal where that fits."""
    needs = [_needs(stat) for stat in row]
    if max(needs) <= width / len(row):
        return [width / len(row)] * len(row)
    return [need + (width - sum(needs)) / len(row) for need in needs]
