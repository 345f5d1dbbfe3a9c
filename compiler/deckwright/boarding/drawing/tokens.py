"""Markers and tokens to cut out, at their true size."""

from collections.abc import Iterator, Sequence

from deckwright.boarding.board.grid import Box
from deckwright.boarding.drawing import palette, symbols
from deckwright.boarding.drawing.lettering import Lettering, wrapped
from deckwright.boarding.drawing.map import Map
from deckwright.boarding.drawing.places import printed_name, side_letter, tags_of
from deckwright.core.fonts import text_width
from deckwright.core.rich import Rich, capitalised, rich, styled
from deckwright.core.scene import Circle, Group, Label, Scene, Shape, Style
from deckwright.core.words import Words

_WIDTH, _HEIGHT = 250.0, 150.0  # fits A4 and Letter, sideways
_GAP = 5.0
_TOKEN = 24.0
_FEWEST_STATE_TOKENS = 3
_CUT = Style(fill=palette.PAPER, stroke=palette.SOFT_INK, width=0.25)
_STATE_FRAME = Style(stroke=palette.DOOR, width=1)


def token_scenes(drawn: Map, states: Sequence[Rich], words: Words) -> Iterator[Scene]:
    """The markers, and tokens for entry zones, breachable walls and states, by the page."""
    shapes: list[Shape] = []
    top = 0.0

    def page() -> Scene:
        description = words.say("boarding.setup.tokens")
        return Scene(width=_WIDTH, height=top, shapes=tuple(shapes), description=description)

    for side, tokens in (
        (drawn.battlefield.grid.sizes.marker, list(_markers(drawn, words))),
        (_TOKEN, list(_tokens(drawn, states, words))),
    ):
        pitch = side + _GAP
        in_a_row = int(_WIDTH // pitch)
        for first in range(0, len(tokens), in_a_row):
            if top + pitch > _HEIGHT:
                yield page()
                shapes, top = [], 0.0
            for column, token in enumerate(tokens[first : first + in_a_row]):
                shapes.append(Group(token, offset=((column + 0.5) * pitch, top + pitch / 2)))
            top += pitch
    if shapes:
        yield page()


def _markers(drawn: Map, words: Words) -> Iterator[tuple[Shape, ...]]:
    tags = tags_of(drawn.battlefield)
    for marker in drawn.battlefield.markers:
        radius, tag = marker.radius, tags[marker.name]
        name = _name(printed_name(marker, words), radius)
        size = min((0.85 if name else 1.25) * radius, radius / text_width(tag, 1, bold=True))
        yield (
            Circle((0, 0), radius, _CUT),
            Circle((0, 0), 0.9 * radius, Style(stroke=palette.INK, width=0.08 * radius)),
            Label((0, -0.26 * radius if name else 0), rich(tag, bold=True), size, palette.INK),
            *name,
        )


def _name(name: Rich, radius: float) -> tuple[Label, ...]:
    """A name that does not fit is left to the map."""
    size = 0.16 * radius
    lettering = Lettering(wrapped(name, size, 1.15 * radius), size, palette.INK)
    fits = name and len(lettering.lines) <= 2 and lettering.width <= 1.45 * radius
    return lettering.at((0, 0.36 * radius)) if fits else ()


def _tokens(drawn: Map, states: Sequence[Rich], words: Words) -> Iterator[tuple[Shape, ...]]:
    field = drawn.battlefield
    square = symbols.rect(Box.around((0, 0), _TOKEN, _TOKEN), _CUT, 2)
    for entry in drawn.options.entries:
        letter = side_letter(entry.side, words)
        emblem = tuple(symbols.emblem((0, 0), entry.side, letter, hollow=entry.is_limited))
        yield from [(square, Group(emblem, scale=0.5))] * len(entry.region.zones)
    tags = tags_of(field)
    crack = tuple(symbols.breach((0, 0), 33, down=False, is_open=False))
    for wall in field.named_walls:
        tag = Label((0, -5), rich(tags[wall.name], bold=True), 8, palette.BREACH)
        yield square, tag, Group(crack, offset=(0, 5), scale=0.45)
    for state in states:
        text = styled(capitalised(state), bold=True)
        lettering = Lettering(wrapped(text, 4, _TOKEN - 5), 4, palette.INK)
        scale = min(1.0, (_TOKEN - 2) / max(lettering.width, lettering.height))
        frame = symbols.rect(Box.around((0, 0), _TOKEN - 2.4, _TOKEN - 2.4), _STATE_FRAME, 1.2)
        token = square, frame, Group(lettering.at((0, 0)), scale=scale)
        yield from [token] * max(len(field.markers), _FEWEST_STATE_TOKENS)
