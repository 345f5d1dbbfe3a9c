"""Faces as the data that card.typ draws."""

from deckwright.core.bitmaps import WHOLE
from deckwright.core.scene import Scene
from deckwright.output.pdf.cards import slots
from deckwright.output.pdf.cards.slots import Face, Image, Slot, Stanza
from deckwright.output.pdf.typesetter import Data, Typesetter

METRICS = {
    "leading": slots.LEADING,
    "smaller": slots.SMALLER,
    "flavour": slots.FLAVOUR_GAP,
    "tracking": slots.TRACKING,
    "marker": slots.MARKER_WIDTH,
    "band": slots.BAND_INSET,
}


def face_data(face: Face, setter: Typesetter) -> Data:
    return {
        "inset": face.inset,
        "images": [_image_data(image, setter) for image in face.images],
        "slots": [slot_data(slot, face, setter) for slot in face.slots],
    }


def slot_data(slot: Slot, face: Face, setter: Typesetter) -> Data:
    style: Data = {}
    if slot.hyphenate:
        style["hyphenate"] = True
    if setter.pack_fonts:
        theme = setter.theme(face.design)
        style["font"] = setter.families(theme.title_fonts * slot.is_title, theme.text_fonts)
    data = {
        "box": slot.box,
        "size": slot.size,
        "colour": slot.colour,
        "align": slot.align,
        "tracking": slot.tracking,
        "style": style,
        "has_icons": any(run.icon for run in slot.runs()),
    }
    first = slot.stanzas[0]
    if len(slot.stanzas) == 1 and first == Stanza(first.text):
        return data | {"text": setter.runs(first.text)}
    stanzas = [_stanza_data(stanza, setter) for stanza in slot.stanzas]
    spacing = {
        "gap": slot.gap,
        "flavour_width": slot.flavour_width,
        "sinks_at": len(stanzas) - len(slot.sunk()),
    }
    return data | spacing | {"stanzas": stanzas, "colours": face.colours}


def _stanza_data(stanza: Stanza, setter: Typesetter) -> Data:
    return {
        "role": stanza.role,
        "is_aside": stanza.is_aside,
        "text": setter.runs(stanza.text),
        "label": setter.runs(stanza.label),
        "marker": setter.runs(stanza.marker),
    }


def _image_data(image: Image, setter: Typesetter) -> Data:
    source, box, fit, window, ground = image
    if isinstance(source, Scene):
        return {"file": setter.drawing(source), "box": box, "fit": fit}
    data = {"file": setter.picture(source, box[2:], window, ground), "box": box, "fit": fit}
    return data if source.is_bitmap or window == WHOLE else data | {"window": window}
