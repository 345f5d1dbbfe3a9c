"""Divides a long card's text between two faces."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from deckwright.core.rich import Rich, plain
from deckwright.output.pdf.cards.slots import Box, Slot, Stanza
from deckwright.output.pdf.line_counts import FLOOR, words_of

Halves = tuple[tuple[Stanza, ...], tuple[Stanza, ...]]

_SIZES = (9.0, 8.0, 7.5, FLOOR)
_MOST_WORDS = 600  # more than any face holds
_PASSAGE, _SENTENCE, _WORD = range(3)


def divided(body: Slot, second: Box) -> Halves:
    """At the largest size that two faces allow, and there at the best place: between stanzas,
    else between sentences, else between words. If none will do, the first face is filled."""
    fullest: Halves = ((), body.stanzas)
    for size in _SIZES:
        places: dict[int, Halves] = {}
        for kind, halves in _divisions(body.stanzas):
            if not _fits(body, halves[0], body.box, size):
                break
            places[kind] = fullest = halves
        for _, halves in sorted(places.items()):
            if _fits(body, halves[1], second, size):
                return halves
    return fullest


def _fits(body: Slot, stanzas: tuple[Stanza, ...], box: Box, size: float) -> bool:
    return replace(body, stanzas=stanzas, box=box).estimate(size).height <= box.height


def _divisions(stanzas: tuple[Stanza, ...]) -> Iterator[tuple[int, Halves]]:
    for index, stanza in enumerate(stanzas):
        before, after = stanzas[:index], stanzas[index + 1 :]
        words = list(words_of(stanza.text))
        for count in range(1, min(len(words), _MOST_WORDS)):
            last = plain(words[count - 1])
            ends_sentence = last.endswith("\n") or last.rstrip().endswith((".", "!", "?"))
            start = stanza._replace(text=_trimmed(tuple(chain(*words[:count]))))
            rest = stanza._replace(text=tuple(chain(*words[count:])), marker=())
            yield _SENTENCE if ends_sentence else _WORD, ((*before, start), (rest, *after))
        if after:
            yield _PASSAGE, ((*before, stanza), after)


def _trimmed(text: Rich) -> Rich:
    return (*text[:-1], text[-1].saying(text[-1].text.rstrip(" \n")))
