"""Puts faces on pages, as the data that cards.typ prints."""

from collections.abc import Iterable, Sequence

from deckwright.core.rich import Rich
from deckwright.output.options import PrintOptions
from deckwright.output.pdf.cards.face_data import METRICS, face_data
from deckwright.output.pdf.cards.imposition import Grid, Place
from deckwright.output.pdf.cards.leaves import Leaf
from deckwright.output.pdf.cards.ornaments import shapes_data
from deckwright.output.pdf.cards.slots import Face, PlainShape
from deckwright.output.pdf.typesetter import Data, Typesetter
from deckwright.output.themes import WHITE

_BACK_BLEED = 2.0  # of the backs' ground round a sheet's cards, in millimetres
_ROOM_FOR_A_NOTE = 13.0


class Pages:
    """The pages of one file. A face is described once, however often it is placed."""

    def __init__(
        self, setter: Typesetter, page: tuple[float, float], card: tuple[float, float]
    ) -> None:
        self._setter, self._page, self._card = setter, page, card
        self._faces: dict[Face, int] = {}
        self._ornaments: dict[int, tuple[int, tuple[PlainShape, ...]]] = {}
        self._pages: list[Data] = []

    def add(
        self,
        placed: Iterable[tuple[Face, Place]],
        *,
        grounds: Iterable[tuple[Face, Place]] = (),
        marks: tuple[PlainShape, ...] = (),
        note: Rich = (),
    ) -> None:
        """`grounds` are the faces whose colour runs on past their edge."""
        width, height = (side + 2 * _BACK_BLEED for side in self._card)
        page = {
            "faces": [(self._faces.setdefault(one, len(self._faces)), *at) for one, at in placed],
            "grounds": [
                (face.ground, at.x - _BACK_BLEED, at.y - _BACK_BLEED, width, height)
                for face, at in grounds
                if face.ground != WHITE
            ],
            "marks": self._ornament(marks),
            "note": self._setter.runs(note),
        }
        self._pages.append(page)

    def _ornament(self, shapes: tuple[PlainShape, ...]) -> int:
        """Its number. Shared shapes are one object, which is quicker to look up than to hash."""
        return self._ornaments.setdefault(id(shapes), (len(self._ornaments), shapes))[0]

    def data(self, title: str = "", bleed: float = 0.0) -> Data:
        faces = [
            face_data(face, self._setter) | {"frame": self._ornament(face.frame)}
            for face in self._faces
        ]
        return {
            "title": title,
            "metrics": METRICS,
            "page": self._page,
            "card": self._card,
            "bleed": bleed,
            "ornaments": [
                shapes_data(shapes, self._setter) for _, shapes in self._ornaments.values()
            ],
            "faces": faces,
            "pages": self._pages,
        }


def one_a_page(
    faces: Iterable[Face], card: tuple[float, float], setter: Typesetter, margin: float = 0.0
) -> Pages:
    pages = Pages(setter, (card[0] + 2 * margin, card[1] + 2 * margin), card)
    for face in faces:
        pages.add([(face, Place(margin, margin))])
    return pages


def sides(leaves: Iterable[Leaf], options: PrintOptions) -> list[tuple[Face, Face]]:
    """The front and back of each card to cut out, copies included."""
    pairs = []
    for leaf in leaves:
        copy = [(leaf.front, leaf.back)]
        if leaf.has_own_back and options.backs == "none" and not options.print_shop:
            copy.append((leaf.back, leaf.front))  # to sleeve behind it
        pairs += copy * leaf.card.copies
    return pairs


def imposed(
    pairs: Sequence[tuple[Face, Face]], grid: Grid, options: PrintOptions, setter: Typesetter
) -> Pages:
    pages, folded = Pages(setter, grid.page, grid.card), options.backs == "fold"
    right, down = (0.0, 0.0) if folded else options.back_offset
    has_room = grid.corner[1] >= _ROOM_FOR_A_NOTE
    note = setter.words.say(f"print.note.{options.backs}") if has_room else ()
    marks: dict[int, tuple[PlainShape, ...]] = {}
    for start in range(0, len(pairs), len(grid)):
        sheet = pairs[start : start + len(grid)]
        if len(sheet) not in marks:
            marks[len(sheet)] = tuple(grid.crop_marks(len(sheet), folded=folded))
        fronts = [(front, grid.front(index)) for index, (front, _) in enumerate(sheet)]
        backs = [
            (back, Place(x + right, y + down, upside_down))
            for index, (_, back) in enumerate(sheet)
            for x, y, upside_down in [grid.back(index)]
        ]
        if folded:
            pages.add(fronts + backs, grounds=backs, marks=marks[len(sheet)], note=note)
        else:
            pages.add(fronts, marks=marks[len(sheet)], note=note)
            if options.backs != "none":
                pages.add(backs, grounds=backs)
    return pages
