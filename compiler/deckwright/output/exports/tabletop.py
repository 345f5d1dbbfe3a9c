"""A pack's decks as a saved object of Tabletop Simulator."""

import json
import math
from collections.abc import Sequence
from hashlib import sha256

from deckwright.core.bitmaps import INCH
from deckwright.core.file_names import file_stem
from deckwright.core.parts import Publication, Rendered
from deckwright.core.rich import Rich, joined, plain
from deckwright.output.exports.pictures import MOST_PIXELS, card_pictures
from deckwright.output.pdf.cards.imposition import Place
from deckwright.output.pdf.cards.leaves import Leaf, cards_by_pack, compose
from deckwright.output.pdf.cards.pages import Pages
from deckwright.output.pdf.cards.slots import Face
from deckwright.output.pdf.typesetter import Data, Typesetter, typesetter

MOST_ACROSS, MOST_DOWN = 10, 7
_LEAST_EACH_WAY = 2
_DOTS_PER_INCH = 300
_USUAL_HEIGHT = 88.0  # of a card that the game draws at scale 1, in millimetres
_DECKS_APART = 3.5  # in the game's units


def render_tabletop(publication: Publication, address: str) -> Rendered:
    """`address` is where the game will find the folder `tabletop`."""
    rendered = Rendered()
    for cards in cards_by_pack(publication):
        with typesetter(publication, cards[0][0], rendered) as setter:
            leaves = compose(cards, setter)
            decks: dict[object, list[Leaf]] = {}
            for leaf in leaves:
                decks.setdefault((leaf.card.deck, leaf.card.size), []).append(leaf)
            maker = _DeckMaker(setter, address, rendered)
            saved = {
                "SaveName": _text(setter.words.text(setter.pack.name)),
                "ObjectStates": [
                    maker.deck(deck, place) for place, deck in enumerate(decks.values())
                ],
            }
            path = f"tabletop/{setter.language}/{file_stem(setter.pack.id)}"
            rendered.files[f"{path}.json"] = json.dumps(
                saved, ensure_ascii=False, indent=2
            ).encode()
            (thumbnail,) = card_pictures([leaves[0].front], leaves[0].card.size, setter, 75)
            rendered.files[f"{path}.png"] = thumbnail
    return rendered


def grid_for(count: int) -> tuple[int, int]:
    """Columns and rows for so many cards: near the shape of a full sheet, for the most pixels."""
    down = max(_LEAST_EACH_WAY, math.ceil(math.sqrt(count * MOST_DOWN / MOST_ACROSS)))
    return max(_LEAST_EACH_WAY, math.ceil(count / down)), down


class _DeckMaker:
    def __init__(self, setter: Typesetter, address: str, rendered: Rendered) -> None:
        self._setter, self._address, self._rendered = setter, address.rstrip("/"), rendered
        self._sheet_count = 0

    def deck(self, leaves: Sequence[Leaf], place: int) -> Data:
        first, full = leaves[0].card, MOST_ACROSS * MOST_DOWN
        transform = _transform(place * _DECKS_APART, first.size[1] / _USUAL_HEIGHT)
        sheets: Data = {}
        cards: list[Data] = []
        for start in range(0, len(leaves), full):
            self._sheet_count += 1
            on_sheet = leaves[start : start + full]
            sheet = {str(self._sheet_count): self._sheet(on_sheet)}
            sheets |= sheet
            for index, leaf in enumerate(on_sheet):
                card = {
                    "Name": "Card",
                    "Transform": transform,
                    "Nickname": _text(leaf.card.title),
                    "Description": _description(leaf),
                    "CardID": 100 * self._sheet_count + index,
                    "CustomDeck": sheet,
                    "Hands": True,
                }
                cards += [card] * leaf.card.copies
        if len(cards) == 1:  # the game has no deck of one card
            return cards[0]
        return {
            "Name": "DeckCustom",
            "Transform": transform,
            "Nickname": _text(first.deck_name),
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": sheets,
            "ContainedObjects": cards,
        }

    def _sheet(self, leaves: Sequence[Leaf]) -> Data:
        size, grid = leaves[0].card.size, grid_for(len(leaves))
        has_own_backs = any(leaf.back is not leaves[0].back or leaf.has_own_back for leaf in leaves)
        backs = [leaf.back for leaf in leaves]
        return {
            "FaceURL": self._picture([leaf.front for leaf in leaves], grid, size),
            "BackURL": self._picture(backs, grid, size)
            if has_own_backs
            else self._picture(backs[:1], (1, 1), size),
            "NumWidth": grid[0],
            "NumHeight": grid[1],
            # Otherwise the game would take the last cell for the face of a hidden card.
            "BackIsHidden": True,
            "UniqueBack": has_own_backs,
        }

    def _picture(
        self, faces: Sequence[Face], grid: tuple[int, int], size: tuple[float, float]
    ) -> str:
        """Its name comes from its bytes, since the game keeps for ever what it has once fetched."""
        (across, down), (width, height) = grid, size
        page = (across * width, down * height)
        pages = Pages(self._setter, page, size)
        places = (
            Place(index % across * width, index // across * height) for index in range(len(faces))
        )
        pages.add(zip(faces, places, strict=True))
        # Whole pixels to a card's width, so that no column shows a sliver of the next.
        pixels = int(min(_DOTS_PER_INCH / INCH, MOST_PIXELS / max(page)) * width)
        (png,) = self._setter.pngs("cards", pages.data(), pixels / width * INCH)
        name = f"{self._setter.language}/{sha256(png).hexdigest()[:16]}.png"
        self._rendered.files[f"tabletop/{name}"] = png
        return f"{self._address}/{name}"


def _transform(x: float, scale: float) -> dict[str, float]:
    """Face down, and the right way up for whoever sits at the near side."""
    scale = round(scale, 3)
    position, turn = {"posX": x, "posY": 1, "posZ": 0}, {"rotX": 0, "rotY": 180, "rotZ": 180}
    return {**position, **turn, "scaleX": scale, "scaleY": 1, "scaleZ": scale}


def _description(leaf: Leaf) -> str:
    """The front's words, so that a search through the deck finds them."""
    sections = (joined((section.label, section.text), " · ") for section in leaf.card.sections)
    return _text(joined(sections, "\n"))


def _text(text: Rich) -> str:
    """The game reads `[b]` and `[ff0000]` as markup."""
    return plain(text).replace("[", "(").replace("]", ")")
