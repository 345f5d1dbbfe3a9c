"""Cards to read in the text: as panels that are as high as their words need."""

from collections.abc import Iterable, Iterator

from deckwright.core.cards import Card
from deckwright.core.rich import Asset, Rich, Run, joined, rich, styled
from deckwright.output.pdf.line_counts import POINT, capitals, natural_width
from deckwright.output.pdf.sheets.figures import drawing
from deckwright.output.pdf.sheets.prose import Prose
from deckwright.output.pdf.typesetter import Data
from deckwright.output.themes import WHITE, readable, tinted

_NARROWEST, _GUTTER, _INSET = 80.0, 4.0, 2.2  # in millimetres
_LONG_CARD = 1500  # characters; a longer panel may run on to the next page


def panels_data(cards: Iterable[Card], width: float, prose: Prose) -> Data:
    sides = [side for card in cards for side in (card, card.back) if side]
    across = max(1, min(len(sides), int((width + _GUTTER) // (_NARROWEST + _GUTTER))))
    inner = (width + _GUTTER) / across - _GUTTER - 2 * _INSET
    # A word that is too wide here is reported where it matters, on the card.
    before, prose.breaks_words = prose.breaks_words, True
    panels = [_panel(side, inner, prose) for side in sides]
    prose.breaks_words = before
    return {
        "type": "cards",
        "across": across,
        "gutter": _GUTTER,
        "inset": _INSET,
        "cards": panels,
    }


def _panel(card: Card, width: float, prose: Prose) -> Data:
    theme = prose.setter.theme(card.design)
    colour = readable(dict(theme.accents).get(card.accent, theme.highlight), WHITE)
    symbol = dict(theme.symbols).get(card.accent)
    icon = (Run("", icon=tinted(symbol, colour)), Run(" ")) if symbol and card.type_line else ()
    cost = styled(card.cost, bold=True)
    cost_width = min(width / 3, natural_width(cost) * prose.scaled(1.1) * POINT)
    stanzas = list(_stanzas(card))
    return {
        "colour": colour,
        "title": prose.text(
            styled(card.title, bold=True), width - cost_width - 2, 1.1, links=False
        ),
        "cost": prose.text(cost, cost_width + 0.1, 1.1),
        "type_line": prose.text(icon + capitals(card.type_line), width, 0.78, links=False),
        "figure": card.figure and drawing(card.figure, width, 38.0, prose),
        "stanzas": [
            {
                "label": prose.text(label, width, 0.88, links=False),
                "text": prose.text(text, width, 0.95),
            }
            for label, text in stanzas
        ],
        "breakable": sum(len(run.text) for _, text in stanzas for run in text) > _LONG_CARD,
    }


def _stanzas(card: Card) -> Iterator[tuple[Rich, Rich]]:
    stats = (
        joined((stat.label, _icon(stat.icon), styled(stat.value, bold=True)), "\xa0")
        for stat in card.stats
    )
    if card.stats:
        yield (), joined(stats, " · ")
    step = 0
    for section in card.sections:
        step += section.role == "step"
        label = section.label or rich(str(step) * (section.role == "step"))
        text = styled(section.text, italic=section.role == "note")
        yield joined((_icon(section.icon), capitals(label))), text
    if card.flavour:
        yield (), styled(card.flavour, italic=True)
    if card.footer and not card.footer_may_go:
        yield (), card.footer


def _icon(picture: Asset | None) -> Rich:
    return (Run("", icon=picture),) if picture else ()
