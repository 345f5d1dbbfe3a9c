"""Rewrites an SVG so that it holds only drawing: no script, and no way to another file."""

import re
from base64 import b64decode
from dataclasses import replace
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from deckwright.core import codes as core_codes
from deckwright.core import limits
from deckwright.core.diagnostics import ContentError
from deckwright.core.fields import File
from deckwright.core.rich import Asset
from deckwright.source.media import codes
from deckwright.source.media.svg_colours import settle_colours

_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_XML = "http://www.w3.org/XML/1998/namespace"
_MOST_ELEMENTS, _DEEPEST = 100_000, 100
_DRAWING = re.compile(
    "svg|g|defs|symbol|use|switch|style|title|desc|path|rect|circle|ellipse|line|polyline|polygon"
    "|text|tspan|textPath|image|(linear|radial)Gradient|stop|pattern|clipPath|mask|marker"
    "|filter|fe[A-Z][A-Za-z]+"
)
_ACTIVE = re.compile("script|handler|listener|iframe|embed|object", re.IGNORECASE)
_UNPRINTABLE = ("foreignObject", "flowRoot")
_NO_CSS = re.compile("id|class|name|role|aria-.*|font-family|result|in2?|xlink:href")
_REACHES_OUT = re.compile(
    r"""(url|src)\((?!\s*['"]?\s*\#)|(?<!\#)image(-set)?\(|@import|javascript:|\\""",
    re.IGNORECASE,
)
_EMBEDDED = re.compile(r"data:(?:image/[\w.-]+|application/octet-stream);base64,(.*)", re.DOTALL)
_LOCAL_USE = re.compile(r"""url\(\s*['"]?#([^'")\s]+)""")
_LENGTH = re.compile(r"\s*(\+?\d*\.?\d+(?:e[+-]?\d+)?)\.?\s*(px|pt|pc|mm|cm|in|em|ex|%)?\s*")
_PIXELS_IN = {"pt": 4 / 3, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "em": 12, "ex": 6}
_SMALLEST, _LARGEST = 1e-3, 1e7


def read_svg(file: File, data: bytes) -> Asset:
    """Editors' notes and animation are dropped; whatever could act or fetch is an error."""
    root = _Reader(file).read(data)
    unsettled = settle_colours(root)
    _check_styles(file, root)
    _check_size(file, root)
    _check_copies(file, root)
    root.attrib |= {"xmlns": _SVG, "xmlns:xlink": _XLINK}
    picture = Asset.of(tostring(root, encoding="unicode").encode(), "image/svg+xml", _size(root))
    warnings = (codes.SVG_COLOUR.at(file.span, file=file, colour=one) for one in unsettled[:1])
    return replace(picture, warnings=tuple(warnings))


class _Reader:
    def __init__(self, file: File) -> None:
        self._file = file
        self._tree = TreeBuilder()
        self._open: list[str | None] = []  # None for an element that is dropped
        self._count = 0
        self._entity_uses = 0

    def read(self, data: bytes) -> Element:
        self._entity_uses = data.count(b"&")
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters
        parser.EntityDeclHandler = self._entity
        try:
            parser.Parse(data, True)
        except expat.ExpatError as error:
            raise _damaged(
                self._file, f"is not a well-formed SVG at line {error.lineno}"
            ) from error
        except (LookupError, ValueError) as error:
            raise _damaged(self._file, "is in an unknown encoding") from error
        return self._tree.close()

    def _entity(self, _name: str, is_parameter: int, value: str | None, *_others: object) -> None:
        """Illustrator shortens its namespaces and styles so, which is harmless."""
        if is_parameter or value is None or "&" in value:
            raise _unsafe(
                self._file, "declares an XML entity that stands for a file or for other entities"
            )
        if len(value) * self._entity_uses > limits.IMAGE_BYTES:
            raise _too_intricate(self._file)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        space, _, tag = name.rpartition(" ")
        self._count += 1
        if self._count > _MOST_ELEMENTS or len(self._open) > _DEEPEST:
            raise _too_intricate(self._file)
        if not self._open and (tag != "svg" or space not in (_SVG, "")):
            raise _damaged(self._file, "is not an SVG picture")
        if _ACTIVE.fullmatch(tag):
            raise _unsafe(self._file, f"holds a `<{tag}>`")
        if tag in _UNPRINTABLE and "switch" not in self._open:
            raise _unsafe(self._file, f"holds a `<{tag}>`, which cannot be printed")
        if tag == "a":  # what a link holds is still drawn
            tag = "g"
            attributes = {key: value for key, value in attributes.items() if "href" not in key}
        if space in (_SVG, "") and _DRAWING.fullmatch(tag) and None not in self._open:
            self._tree.start(tag, self._attributes(attributes))
            self._open.append(tag)
        else:
            self._open.append(None)

    def _end(self, _name: str) -> None:
        if tag := self._open.pop():
            self._tree.end(tag)

    def _characters(self, text: str) -> None:
        if self._open[-1]:
            self._tree.data(text)

    def _attributes(self, attributes: dict[str, str]) -> dict[str, str]:
        kept: dict[str, str] = {}
        for name, value in attributes.items():
            space, _, key = name.rpartition(" ")
            if not space and key.lower().startswith("on"):
                raise _unsafe(self._file, f"holds a script in `{key}`")
            if key == "href" and space in (_XLINK, ""):
                kept |= self._link(value.strip(), attributes)
            elif (space, key) == (_XML, "space"):
                kept["xml:space"] = value
            elif not space and not key.startswith("data-"):
                kept[key] = value
        return kept

    def _link(self, address: str, attributes: dict[str, str]) -> dict[str, str]:
        """The attributes for an address. A photo inside is read like any other."""
        if address.startswith("#"):
            return {"xlink:href": address}
        if not (embedded := _EMBEDDED.fullmatch(address)):
            raise _unsafe(self._file, f"refers to something outside itself: `{address[:60]}`")
        from deckwright.source.media.raster import read_raster

        try:
            picture = read_raster(self._file, b64decode(embedded[1]))
        except ValueError:
            picture = None
        if not picture:
            raise _damaged(self._file, "holds a picture that cannot be read")
        if "width" in attributes or "height" in attributes:
            return {"xlink:href": picture.address}
        width, height = (f"{side:g}" for side in picture.size)  # it may have been reduced
        return {"xlink:href": picture.address, "width": width, "height": height}


def _check_styles(file: File, root: Element) -> None:
    for element in root.iter():
        styles = [value for key, value in element.items() if not _NO_CSS.fullmatch(key)]
        if element.tag == "style":
            styles.append("".join(element.itertext()))
        for style in styles:
            if found := _REACHES_OUT.search(style):
                address = style[found.start() :][:60]
                raise _unsafe(file, f"refers to something outside itself: `{address}`")


def _check_size(file: File, root: Element) -> None:
    given = [root.attrib[key] for key in ("width", "height") if root.get(key, "auto") != "auto"]
    window = root.get("viewBox", "").replace(",", " ").split()
    if len(window) not in (0, 4) or not all(map(_is_a_size, given + window[2:])):
        raise _damaged(file, "has a width or a height that cannot be drawn")
    if not window and len(given) == 2 and all(size.rstrip("px").isdigit() for size in given):
        # Without a window a browser crops a picture instead of scaling it.
        root.set("viewBox", "0 0 " + " ".join(size.rstrip("px") for size in given))


def _size(root: Element) -> tuple[float, float]:
    given = (_LENGTH.fullmatch(root.get(key, "")) for key in ("width", "height"))
    sides = [float(one[1]) * _PIXELS_IN.get(one[2], 1) for one in given if one and one[2] != "%"]
    if len(sides) < 2:
        window = root.get("viewBox", "0 0 1 1").replace(",", " ").split()[2:] or ["1", "1"]
        sides = [float(length[1]) for length in map(_LENGTH.fullmatch, window) if length]
    return sides[0], sides[1]


def _is_a_size(text: str) -> bool:
    length = _LENGTH.fullmatch(text)
    return length is not None and _SMALLEST <= float(length[1]) <= _LARGEST


def _check_copies(file: File, root: Element) -> None:
    """Parts that use parts that use parts can make a small file endless to draw."""
    by_id = {element.get("id"): element for element in root.iter()}
    counts: dict[Element, int] = {}

    def count(element: Element, depth: int) -> int:
        if depth > 2 * _DEEPEST:
            raise _too_intricate(file)
        if element not in counts:
            names = _LOCAL_USE.findall(" ".join(element.attrib.values()))
            names.append(element.get("xlink:href", "")[1:])
            counts[element] = 1
            for part in (*element, *(by_id[name] for name in names if name in by_id)):
                counts[element] += count(part, depth + 1)
                if counts[element] > 5 * _MOST_ELEMENTS:
                    raise _too_intricate(file)
        return counts[element]

    count(root, 0)


def _unsafe(file: File, problem: str) -> ContentError:
    return ContentError(codes.UNSAFE_SVG.at(file.span, file=file, problem=problem))


def _too_intricate(file: File) -> ContentError:
    limit = f"{_MOST_ELEMENTS:,} shapes, nested {_DEEPEST} deep"
    repair = "export it as a PNG"
    what = f"`{file}`"
    return ContentError(core_codes.OVER_LIMIT.at(file.span, what=what, limit=limit, repair=repair))


def _damaged(file: File, problem: str) -> ContentError:
    repair = "open it in a drawing program and export it again as a plain SVG"
    return codes.damaged(file, problem, repair)
