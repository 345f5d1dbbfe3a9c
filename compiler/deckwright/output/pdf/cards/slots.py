"""A card's face as pictures and slots of text, and an estimate of the room that text needs."""

from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal, NamedTuple

from deckwright.core.bitmaps import WHOLE, Window
from deckwright.core.rich import Asset, Rich, Run
from deckwright.core.scene import Circle, Line, Picture, Polygon, Rect, Scene
from deckwright.output.pdf.line_counts import FLOOR, POINT, word_widths, wrap

Role = Literal["plain", "step", "test", "then", "otherwise", "note", "flavour"]
PlainShape = Rect | Circle | Line | Polygon | Picture  # opaque, with no pattern or arrow

# In ems; card.typ is given the same figures.
LEADING = 0.17
PASSAGE_GAP, AIRY_GAP = 0.6, 1.05
FLAVOUR_GAP = 0.4  # on top of that
SMALLER = 0.88  # labels and asides
TRACKING = 0.04  # of capitals
MARKER_WIDTH = 1.65
BAND_INSET = (0.75, 0.4, 0.35)  # left, right, and above and below
BANDS = ("test", "then", "otherwise")
_LABEL_ROOM = 1.9  # beside a label: its chip, its mark and the gap after it
_RAGGED = 0.36  # a gap of this share of a line is worth a hyphen


class Box(NamedTuple):
    """In millimetres from the card's top-left corner."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Stanza(NamedTuple):
    """One stretch of a card's text, which starts on a new line."""

    text: Rich
    role: Role = "plain"
    label: Rich = ()
    marker: Rich = ()  # hangs at the left: a step's number or an icon

    @property
    def is_aside(self) -> bool:
        """Flavour and labelled notes are set smaller, and at the foot if they come last."""
        return self.role == "flavour" or (self.role == "note" and bool(self.label))

    def size_in(self, size: float) -> float:
        return max(FLOOR, SMALLER * size) if self.is_aside else size

    @property
    def indent(self) -> float:
        """The width that its text loses, in ems."""
        band = BAND_INSET[0] + BAND_INSET[1] if self.role in BANDS else 0
        return band + (MARKER_WIDTH if self.marker else 0)


class Estimate(NamedTuple):
    height: float  # in millimetres
    has_wide_word: bool
    is_ragged: bool


@dataclass(eq=False, kw_only=True, slots=True)
class Slot:
    """Text that must stay inside its box. Fitting lowers `size` until it does."""

    what: str  # for an error: "the title"
    box: Box
    stanzas: tuple[Stanza, ...]
    size: float  # in points
    colour: str
    align: Literal["top", "left", "centre"] = "left"  # "left" and "centre" are halfway down
    is_title: bool = False
    tracking: float = 0.0
    gap: float = PASSAGE_GAP
    hyphenate: bool = False
    flavour_width: float = 1.0  # as a share of the box
    _words: list[list[list[float]]] = field(default_factory=list, init=False)
    _estimates: dict[tuple[float, float], Estimate] = field(default_factory=dict, init=False)

    def runs(self) -> list[Run]:
        return [run for one in self.stanzas for run in (*one.marker, *one.label, *one.text)]

    def sunk(self) -> tuple[Stanza, ...]:
        """The asides that end the text."""
        return tuple(takewhile(lambda one: one.is_aside, reversed(self.stanzas[1:])))[::-1]

    def even_out_flavour(self) -> None:
        """Narrows centred lines until they are of about one length."""
        last = self.stanzas[-1]
        if last.role == "flavour":
            width = self.box.width / (last.size_in(self.size) * POINT)
            lines = wrap(self._words[-1], width).lines
            for share in (0.55, 0.62, 0.7, 0.8, 0.9):
                narrow = wrap(self._words[-1], share * width)
                if narrow.lines == lines and narrow.widest_word <= share * width:
                    self.flavour_width = share
                    return

    def sizes(self) -> list[float]:
        """The sizes still to try, by half points."""
        return [half / 2 for half in range(int(self.size * 2), int(FLOOR * 2) - 1, -1)]

    def estimate(self, size: float) -> Estimate:
        key = (size, self.box.width)
        if key not in self._estimates:
            self._estimates[key] = self._estimate(size)
        return self._estimates[key]

    def _estimate(self, size: float) -> Estimate:
        if not self._words:
            self._words = [self._word_widths(stanza) for stanza in self.stanzas]
        points, has_wide_word, is_ragged = -self.gap * size, False, False
        for stanza, words in zip(self.stanzas, self._words, strict=True):
            own_size = stanza.size_in(size)
            width = self.box.width / (own_size * POINT) - stanza.indent
            lines, widest_word, widest_gap = wrap(words, width, self.tracking)
            inset = 2 * BAND_INSET[2] if stanza.role in BANDS else 0
            gap = self.gap + (FLAVOUR_GAP if stanza.role == "flavour" else 0)
            points += gap * size + (lines * (1 + LEADING) - LEADING + inset) * own_size
            has_wide_word |= widest_word > width
            is_ragged |= widest_gap > _RAGGED * width and not stanza.is_aside
        return Estimate(max(0.0, points * POINT), has_wide_word, is_ragged)

    def _word_widths(self, stanza: Stanza) -> list[list[float]]:
        words = word_widths(stanza.text, self.tracking)
        if stanza.label:
            *before, label = word_widths(stanza.label, TRACKING)
            label[-1] += _LABEL_ROOM if stanza.role in BANDS else 0.3
            if stanza.role in BANDS:  # its chip does not break
                label = [sum(label) + 0.25 * len(label)]
            words[:1] = [*before, label + words[0]]
        return words


class Image(NamedTuple):
    source: Asset | Scene
    box: Box
    fit: Literal["contain", "cover", "stretch"] = "contain"
    window: Window = WHOLE
    ground: str | None = None  # the one colour behind it, if there is one


@dataclass(eq=False, kw_only=True, slots=True)
class Face:
    """One side of a card: its frame, then its pictures, then its text."""

    frame: tuple[PlainShape, ...] = ()
    images: list[Image]
    slots: list[Slot]
    design: str
    ground: str  # its colour at the edge
    colours: dict[str, str] = field(default_factory=dict)  # of the body's labels and bands
    body: Slot | None = None
    inset: float = 0.0  # it is laid out as a card this much smaller all round
