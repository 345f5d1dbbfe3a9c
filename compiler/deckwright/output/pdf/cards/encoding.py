"""Faces as the data that card.typ draws."""

from deckwright.core.scene import Scene
from deckwright.output.pdf.cards import slots
from deckwright.output.pdf.cards.slots import Face, Image, Passage, Slot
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
        "images": [_image_data(image, setter) for image in face.images],
        "slots": [slot_data(slot, face, setter) for slot in face.slots],
    }


def slot_data(slot: Slot, face: Face, setter: Typesetter) -> Data:
    style: Data = {}
    if slot.hyphenate:
        style["hyphenate"] = True
    if setter.pack_fonts:
        theme = setter.theme(face.design)
        style["font"] = setter.families((theme.title_fonts * slot.is_title) + theme.text_fonts)
    data = {
        "box": slot.box,
        "size": slot.size,
        "colour": slot.colour,
        "align": slot.align,
        "tracking": slot.tracking,
        "style": style,
        "has_icons": any(run.icon for run in slot.runs()),
    }
    first = slot.passages[0]
    if len(slot.passages) == 1 and first == Passage(first.text):
        return data | {"text": setter.runs(first.text)}
    passages = [_passage_data(passage, setter) for passage in slot.passages]
    spacing = {
        "gap": slot.gap,
        "flavour_width": slot.flavour_width,
        "sinks_at": len(passages) - len(slot.sunk()),
    }
    return data | spacing | {"passages": passages, "colours": face.colours}


def _passage_data(passage: Passage, setter: Typesetter) -> Data:
    return {
        "role": passage.role,
        "is_aside": passage.is_aside,
        "text": setter.runs(passage.text),
        "label": setter.runs(passage.label),
        "marker": setter.runs(passage.marker),
    }


def _image_data(image: Image, setter: Typesetter) -> Data:
    source = image.source
    file = setter.drawing(source) if isinstance(source, Scene) else setter.picture(source)
    return {"file": file, "box": image.box, "fit": image.fit}
