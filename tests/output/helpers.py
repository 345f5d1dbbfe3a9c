"""Reads real PDFs and pictures back, in millimetres."""

import json
import re
import struct
import subprocess
from dataclasses import replace
from html import unescape
from io import BytesIO
from typing import NamedTuple

import numpy as np
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

from deckwright.core.rich import rich
from deckwright.pipeline.publishing import publish

MM = 25.4 / 72
SENTENCE = "Each model may act once. "


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


class Pdf:
    def __init__(self, path, tool):
        self.path, self._tool = path, tool

    def _run(self, program, *flags, after=()):
        command = [self._tool(program), *map(str, flags), self.path, *after]
        return subprocess.run(command, capture_output=True, check=True).stdout

    @property
    def pages(self):
        return int(re.search(rb"Pages:\s+(\d+)", self._run("pdfinfo"))[1])

    def box(self, name="MediaBox"):
        line = re.search(rf"{name}:(.*)", self._run("pdfinfo", "-box").decode())[1]
        return [float(edge) * MM for edge in line.split()]

    def text(self, page=None):
        """With single spaces, and without the hyphens that end lines."""
        pages = ("-f", page, "-l", page) if page else ()
        raw = self._run("pdftotext", "-raw", *pages, after="-").decode()
        return " ".join(re.sub(r"\xad\n?|[\u200b\u2060]", "", raw).split())

    def lines(self):
        return self._run("pdftotext", "-raw", after="-").decode().splitlines()

    def words(self, page=1):
        html = self._run("pdftotext", "-bbox", "-f", page, "-l", page, after="-").decode()
        found = re.findall(r'xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)<', html)
        return [Word(unescape(text), *(float(edge) * MM for edge in box)) for *box, text in found]

    def word(self, text, page=1):
        return next(word for word in self.words(page) if word.text == text)

    def outline(self):
        xml = self._run("pdftohtml", "-xml", "-stdout", "-i").decode()
        return re.findall(r'<item page="(\d+)">(.*?)</item>', xml)

    def text_sizes(self):
        """In points."""
        xml = self._run("pdftohtml", "-xml", "-stdout", "-i", "-zoom", 2).decode()
        return {int(size) / 2 for size in re.findall(r'<fontspec id="\d+" size="(\d+)"', xml)}

    def pixels(self, page=1, each_mm=10, corner=0):
        """The whole page, or a square of `corner` millimetres at its top left."""
        crop = ("-W", corner * each_mm, "-H", corner * each_mm)
        return read_ppm(self._run("pdftoppm", "-r", 25.4 * each_mm, "-f", page, "-l", page, *crop))


def read_ppm(data):
    _, size, _, values = data.split(b"\n", 3)
    width, height = map(int, size.split())
    return np.frombuffer(values, np.uint8).reshape(height, width, 3).astype(np.int16)


def png_size(data):
    return struct.unpack_from(">II", data, 16)


def extent(mask, each_mm=10):
    """Where a row or column of pixels starts and stops being true."""
    (places,) = np.nonzero(mask)
    return places[0] / each_mm, (places[-1] + 1) / each_mm


def card(text="Go.", name="It", id="it", **fields):
    given = {"kind": "boarding/enhancement", "id": id, "name": name, "text": text, **fields}
    return "".join(
        f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in given.items()
    )


def cards(count, **fields):
    return "---\n".join(card(name=f"Card{n}", id=f"card-{n}", **fields) for n in range(count))


def manifest(*languages):
    return f"format: 1\nid: pack\nlanguages: [{', '.join(languages)}]\nuses: [boarding-core]\n"


def square(colour):
    shape = f'<rect width="10" height="10" fill="{colour}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{shape}</svg>'


def photo(width=60, height=40, form="jpeg", mode="RGB", **options):
    """A picture with detail at every scale, as a photo has."""
    grain = np.random.default_rng(1).integers(
        0, 256, (height // 8, width // 8, len(mode)), np.uint8
    )
    Image.fromarray(grain).resize((width, height)).save(file := BytesIO(), form, **options)
    return file.getvalue()


def publication_of(load, *documents):
    """A publication whose documents have these parts: a list each, for `doc-0`, `doc-1`..."""
    text = "---\n".join(card(id=f"doc-{number}") for number in range(len(documents)))
    publication, parts = publish(load(text), "en"), iter(documents)
    entries = (
        replace(entry, name=rich(entry.address.id), parts=tuple(next(parts)))
        if entry.selected
        else entry
        for entry in publication.entries
    )
    return replace(publication, entries=tuple(entries))


def block_font(family, characters, width=1000, weight=400, stretch=5):
    """A font that draws each of these characters as a solid block."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (width - 100, 700), (width - 100, 0)):
        pen.lineTo(corner)
    pen.closePath()
    block, names = pen.glyph(), {ord(one): f"u{ord(one):05X}" for one in characters}
    glyphs = [".notdef", *names.values()]
    builder = FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(glyphs)
    builder.setupCharacterMap(names)
    builder.setupGlyf(dict.fromkeys(glyphs, block))
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (width, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": "Blocks"})
    builder.setupOS2(usWeightClass=weight, usWidthClass=stretch)
    builder.updateHead(macStyle=int(weight == 700))
    builder.setupPost()
    builder.save(file := BytesIO())
    return file.getvalue()
