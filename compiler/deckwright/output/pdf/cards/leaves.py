"""Turns cards into fitted faces: what every way of printing or exporting them starts from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from deckwright.core.cards import Card
from deckwright.core.codes import BLANK_CARD
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.parts import Entry, Publication
from deckwright.core.rich import Rich, joined, rich
from deckwright.output import codes
from deckwright.output.options import SAFE_AREA
from deckwright.output.pdf import problems
from deckwright.output.pdf.cards.art import coarse_pictures
from deckwright.output.pdf.cards.backs import deck_back
from deckwright.output.pdf.cards.fronts import front, stanzas_of
from deckwright.output.pdf.cards.palette import palette_of
from deckwright.output.pdf.cards.slots import Face, Slot, Stanza
from deckwright.output.pdf.cards.text_size import Misfit, fit
from deckwright.output.pdf.typesetter import Typesetter

Listed = tuple[Entry, Card]


@dataclass(eq=False, slots=True)
class Leaf:
    """One piece of card. A card that continues on a second card has two."""

    entry: Entry
    card: Card
    id: str
    front: Face
    back: Face
    has_own_back: bool = False


def cards_by_pack(publication: Publication) -> list[list[Listed]]:
    """The cards to print, with those of a deck together."""
    packs: dict[str, dict[str, list[Listed]]] = {}
    for entry, card in publication.parts(Card, everywhere=True):
        if entry.is_printed and card.copies:
            packs.setdefault(entry.address.pack, {}).setdefault(card.deck, []).append((entry, card))
    return [[one for deck in decks.values() for one in deck] for decks in packs.values()]


def compose(
    cards: Sequence[Listed],
    setter: Typesetter,
    *,
    bleed: float = 0.0,
    safe_area: float = SAFE_AREA,
    save_ink: bool = False,
) -> list[Leaf]:
    """Raises `ContentError` with all the text that cannot be printed."""
    return _Composer(setter, bleed, max(0.0, safe_area - SAFE_AREA), save_ink).compose(cards)


class _Composer:
    def __init__(self, setter: Typesetter, bleed: float, inset: float, save_ink: bool) -> None:
        self._setter, self._save_ink = setter, save_ink
        self._inset, self._ground = inset, inset + bleed  # how far a face's ground runs on
        self._backs: dict[object, Face] = {}

    def compose(self, cards: Sequence[Listed]) -> list[Leaf]:
        whole = [self._leaf(entry, card) for entry, card in cards]
        first_faces = _faces(whole)
        misfits = fit(first_faces, self._setter)
        leaves = [part for leaf in whole for part in self._continued(leaf, misfits)]
        faces = _faces(leaves)
        misfits |= fit((face for face in faces if face not in first_faces), self._setter)
        found: list[Diagnostic] = []
        for face, leaf in faces.items():
            runs = (run for slot in face.slots for run in slot.runs())
            found += self._setter.glyphs.missing(runs, leaf.entry.span)
            self._setter.warnings += coarse_pictures(face)
            found += (
                self._problem(leaf, one, misfits[one]) for one in face.slots if one in misfits
            )
        for entry, card in cards:
            if card.art and not card.art.media_type.startswith("image/"):
                found.append(codes.CANNOT_PRINT.at(entry.span, reason="its `art` is not a picture"))
            if _is_blank(card) and entry.kind != "common/card":  # whose title may be all it needs
                self._setter.warnings.append(BLANK_CARD.at(entry.span))
            for side in (card, card.back):
                if side and side.figure:
                    found += self._setter.missing_in(side.figure, entry.span)
        if found:
            raise ContentError(*found)
        return leaves

    def _leaf(self, entry: Entry, card: Card) -> Leaf:
        back = self._front(card.back) if card.back else self._deck_back(card)
        return Leaf(entry, card, card.id, self._front(card), back, card.back is not None)

    def _front(self, card: Card, stanzas: tuple[Stanza, ...] | None = None) -> Face:
        theme = self._setter.theme(card.design)
        palette = palette_of(theme, card.accent, save_ink=self._save_ink)
        stanzas = stanzas_of(card) if stanzas is None else stanzas
        face = front(self._shrunk(card), stanzas, palette, self._ground)
        return replace(face, inset=self._inset)

    def _shrunk(self, card: Card) -> Card:
        width, height = (side - 2 * self._inset for side in card.size)
        return replace(card, size=(width, height)) if self._inset else card

    def _deck_back(self, card: Card) -> Face:
        key = (card.design, card.deck, card.deck_name, card.size)
        if key not in self._backs:
            theme = self._setter.theme(card.design)
            face = deck_back(self._shrunk(card), theme, self._ground, save_ink=self._save_ink)
            self._backs[key] = replace(face, inset=self._inset)
        return self._backs[key]

    def _continued(self, leaf: Leaf, misfits: dict[Slot, Misfit]) -> list[Leaf]:
        """The leaf, with the text that has no room moved to its back or to another leaf."""
        card, more = leaf.card, []
        if card.overflow == "fail":
            return [leaf]
        if _is_overfull(leaf.front, misfits):
            turns_over = card.overflow == "back" and not card.back
            leaf.front, rest = self._halves(card, "over" if turns_over else "next")
            if turns_over:
                leaf.back, leaf.has_own_back = rest, True
            else:
                more.append(rest)
        if card.back and _is_overfull(leaf.back, misfits):
            leaf.back, rest = self._halves(card.back, "next")
            more.append(rest)
        return [leaf] + [
            Leaf(leaf.entry, card, f"{card.id}.{number}", face, self._deck_back(card))
            for number, face in enumerate(more, 2)
        ]

    def _halves(self, card: Card, where: str) -> tuple[Face, Face]:
        from deckwright.output.pdf.cards.continuations import divided

        def footer(key: str) -> Rich:
            return joined((card.footer, self._setter.words.say(f"print.{key}")), " · ")

        first = replace(card, footer=footer(f"continues-{where}"))
        second = replace(
            card, footer=footer("continued"), cost=rich(""), stats=(), art=None, figure=None
        )
        body, room = self._front(first).body, self._front(second).body
        assert body and room
        start, rest = divided(body, room.box)
        return self._front(first, start), self._front(second, rest)

    def _problem(self, leaf: Leaf, slot: Slot, misfit: Misfit) -> Diagnostic:
        language, span = self._setter.language, leaf.entry.span
        if misfit.word:
            return problems.too_wide(
                misfit.word, misfit.excess, what="the card", language=language, span=span
            )
        repair = "shorten it"
        if slot.align == "top" and leaf.card.overflow == "fail":
            repair += ", or let it continue with `overflow: back` or `overflow: card`"
        if self._inset:
            repair += ", or ask for a smaller `--safe-area`"
        what = f"{slot.what} of this card"
        return problems.too_long(
            slot.runs(), misfit.share, what=what, repair=repair, language=language, span=span
        )


def _faces(leaves: Iterable[Leaf]) -> dict[Face, Leaf]:
    """Each face once, with a leaf that has it."""
    return {face: leaf for leaf in leaves for face in (leaf.front, leaf.back)}


def _is_blank(card: Card) -> bool:
    return not (card.sections or card.stats or card.figure or card.art or card.flavour or card.back)


def _is_overfull(face: Face, misfits: dict[Slot, Misfit]) -> bool:
    return face.body in misfits and not misfits[face.body].word
