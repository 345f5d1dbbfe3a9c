"""Markers and tokens to cut out, at their true size."""

from collections.abc import Iterator, Sequence

from deckwright.boarding.board.grid import Box
from deckwright.boarding.documents.mission import SIDES
from deckwright.boarding.drawing import palette, symbols
from deckwright.boarding.drawing.lettering import Lettering, wrapped
from deckwright.boarding.drawing.map import Map
from deckwright.boarding.drawing.places import printed_name, side_letter, tags_of
from deckwright.core.fonts import text_width
from deckwright.core.rich import Rich, capitalised, rich, styled
from deckwright.core.scene import Circle, Group, Label, Line, Scene, Shape, Style
from deckwright.core.words import Words

_WIDTH, _HEIGHT = 250.0, 150.0  # fits A4 and Letter, sideways
_GAP, _SMALL_GAP = 5.0, 2.5
_TOKEN, _SMALL_TOKEN = 24.0, 20.0
_UNIT_TOKENS = 6  # of each manoeuvre, for both sides to share
_FEWEST_STATE_TOKENS = 3
_CUT = Style(fill=palette.PAPER, stroke=palette.SOFT_INK, width=0.25)
_STATE_FRAME = Style(stroke=palette.DOOR, width=1)


def token_scenes(drawn: Map, states: Sequence[Rich], words: Words) -> Iterator[Scene]:
    """The markers, and tokens for entry zones, breachable walls, states and manoeuvres, by the
    page."""
    shapes: list[Shape] = []
    top = 0.0

    def page() -> Scene:
        description = words.say("boarding.setup.tokens")
        return Scene(width=_WIDTH, height=top, shapes=tuple(shapes), description=description)

    for pitch, tokens in (
        (drawn.battlefield.grid.sizes.marker + _GAP, list(_markers(drawn, words))),
        (_TOKEN + _GAP, list(_tokens(drawn, states, words))),
        (_SMALL_TOKEN + _SMALL_GAP, list(_manoeuvre_tokens(drawn, words))),
    ):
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


def _manoeuvre_tokens(drawn: Map, words: Words) -> Iterator[tuple[Shape, ...]]:
    """Either side may secure every marker. The other two go beside a unit, and need no side."""
    for side in SIDES:
        emblem = Group(tuple(symbols.emblem((0, 0), side, side_letter(side, words))), scale=0.28)
        yield from [_named_token(emblem, "secured", words)] * len(drawn.battlefield.markers)
    for key, sign in (("overwatch", _sights()), ("set-to-defend", _crossed_blades())):
        yield from [_named_token(Group(tuple(sign)), key, words)] * _UNIT_TOKENS


def _named_token(sign: Group, key: str, words: Words) -> tuple[Shape, ...]:
    room = _SMALL_TOKEN - 3
    text = styled(words.say(f"boarding.token.{key}"), bold=True)
    lettering = Lettering(wrapped(text, 3, room), 3, palette.INK)
    scale = min(1.0, room / lettering.width, 0.4 * room / lettering.height)
    return (
        symbols.rect(Box.around((0, 0), _SMALL_TOKEN, _SMALL_TOKEN), _CUT, 2),
        Group((sign,), offset=(0, -3.6)),
        Group(lettering.at((0, 0)), offset=(0, 5.4), scale=scale),
    )


def _sights() -> Iterator[Shape]:
    stroke = Style(stroke=palette.INK, width=0.7)
    yield Circle((0, 0), 3.4, stroke)
    yield Circle((0, 0), 0.35, stroke)
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        yield Line(((1.8 * x, 1.8 * y), (4.8 * x, 4.8 * y)), stroke)


def _crossed_blades() -> Iterator[Shape]:
    stroke = Style(stroke=palette.INK, width=0.9, rounded=True)
    for way in (-1, 1):
        yield Line(((4 * way, -4), (-4 * way, 4)), stroke)
        yield Line(((-3.8 * way, 1.2), (-1.2 * way, 3.8)), stroke)
