"""Chooses the size of each slot's text. Typst is asked only where the estimate is in doubt."""

from collections.abc import Iterable
from typing import NamedTuple

from deckwright.core import fonts
from deckwright.core.rich import Rich
from deckwright.output.pdf.cards.face_data import METRICS, slot_data
from deckwright.output.pdf.cards.slots import Face, Slot
from deckwright.output.pdf.line_counts import FLOOR, POINT, widest_word, words_of
from deckwright.output.pdf.typesetter import Data, Typesetter

_CRAMPED = 1.5  # points; text that shrinks less has hyphens only to fill a wide gap
_MOST_DOUBTFUL_WORDS = 200  # more than any card holds
_HOPELESS = 4  # times its room: no hyphenation saves such text, so it is not laid out


class Misfit(NamedTuple):
    """Why a slot cannot be printed, even at the smallest size."""

    share: float = 0.0  # of its text that has no room
    word: Rich = ()  # or a word that is too wide,
    excess: float = 0.0  # by so many millimetres


def fit(faces: Iterable[Face], setter: Typesetter) -> dict[Slot, Misfit]:
    """Sets each slot's size, and returns those that have none."""
    misfits: dict[Slot, Misfit] = {}
    doubtful: dict[Slot, Data] = {}
    for face in faces:
        theme = setter.theme(face.design)
        for slot in face.slots:
            is_our_font = not (theme.text_fonts or (slot.is_title and theme.title_fonts))
            if is_our_font and _is_in_our_font(slot, setter) and _fit_by_estimate(slot):
                continue
            smallest = slot.estimate(FLOOR)
            if smallest.height > _HOPELESS * slot.box.height + 50 and not smallest.has_wide_word:
                misfits[slot] = Misfit(1 - slot.box.height / smallest.height)
                continue
            slot.hyphenate = slot.align == "top" or smallest.has_wide_word
            doubtful[slot] = _question(slot, face, setter)
    if doubtful:
        answers = setter.answer("fit", {"metrics": METRICS, "slots": list(doubtful.values())})
        for slot, answer in zip(doubtful, answers, strict=True):
            slot.size = answer["size"]
            if answer["word"] is not None:
                word, indent = _long_words(slot)[answer["word"]]
                excess = (widest_word(word) + indent) * FLOOR * POINT - slot.box.width
                misfits[slot] = Misfit(word=word, excess=excess)
            elif not answer["fits"]:
                misfits[slot] = Misfit(1 - slot.box.height / answer["height"])
    return misfits


def _is_in_our_font(slot: Slot, setter: Typesetter) -> bool:
    if not setter.pack_fonts:
        return True
    ours = fonts.advances()
    return all(one in ours or one == "\n" for run in slot.runs() for one in run.text)


def _fit_by_estimate(slot: Slot) -> bool:
    dense = slot.size - _CRAMPED
    for size in slot.sizes():
        height, has_wide_word, is_ragged = slot.estimate(size)
        if height <= slot.box.height and not has_wide_word:
            slot.size = size
            slot.hyphenate = slot.align == "top" and (is_ragged or size <= dense)
            slot.even_out_flavour()
            return True
    return False


def _question(slot: Slot, face: Face, setter: Typesetter) -> Data:
    words = [{"text": setter.runs(word), "indent": indent} for word, indent in _long_words(slot)]
    return slot_data(slot, face, setter) | {"sizes": slot.sizes(), "words": words}


def _long_words(slot: Slot) -> list[tuple[Rich, float]]:
    """The words that might be too wide, widest first, each with its stanza's indent."""
    half_a_line = slot.box.width / (slot.size * POINT) / 2
    words = {
        (word, stanza.indent): widest_word(word) + stanza.indent
        for stanza in slot.stanzas
        for text in (stanza.label, stanza.text)
        for word in words_of(text)
    }
    long = [word for word, width in words.items() if width > half_a_line]
    return sorted(long, key=lambda word: -words[word])[:_MOST_DOUBTFUL_WORDS]
