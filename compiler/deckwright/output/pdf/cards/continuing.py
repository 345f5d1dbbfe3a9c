"""Divides a long card's text between two faces."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from deckwright.core.rich import Rich, plain
from deckwright.output.pdf.cards.slots import Box, Passage, Slot
from deckwright.output.pdf.wrapping import FLOOR, words_of

Halves = tuple[tuple[Passage, ...], tuple[Passage, ...]]

_SIZES = (9.0, 8.0, 7.5, FLOOR)
_MOST_WORDS = 600  # more than any face holds
_PASSAGE, _SENTENCE, _WORD = range(3)


def divided(body: Slot, second: Box) -> Halves:
    """At the largest size that two faces allow, and there at the best place: between passages,
    else between sentences, else between words. If none will do, the first face is filled."""
    fullest: Halves = ((), body.passages)
    for size in _SIZES:
        places: dict[int, Halves] = {}
        for kind, halves in _divisions(body.passages):
            if not _fits(body, halves[0], body.box, size):
                break
            places[kind] = fullest = halves
        for _, halves in sorted(places.items()):
            if _fits(body, halves[1], second, size):
                return halves
    return fullest


def _fits(body: Slot, passages: tuple[Passage, ...], box: Box, size: float) -> bool:
    return replace(body, passages=passages, box=box).estimate(size).height <= box.height


def _divisions(passages: tuple[Passage, ...]) -> Iterator[tuple[int, Halves]]:
    for index, passage in enumerate(passages):
        before, after = passages[:index], passages[index + 1 :]
        words = list(words_of(passage.text))
        for count in range(1, min(len(words), _MOST_WORDS)):
            last = plain(words[count - 1])
            ends_sentence = last.endswith("\n") or last.rstrip().endswith((".", "!", "?"))
            start = passage._replace(text=_trimmed(tuple(chain(*words[:count]))))
            rest = passage._replace(text=tuple(chain(*words[count:])), marker=())
            yield _SENTENCE if ends_sentence else _WORD, ((*before, start), (rest, *after))
        if after:
            yield _PASSAGE, ((*before, passage), after)


def _trimmed(text: Rich) -> Rich:
    return (*text[:-1], replace(text[-1], text=text[-1].text.rstrip(" \n")))
