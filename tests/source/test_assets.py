import struct
import zlib
from base64 import b64encode

import pytest

from deckwright.core import limits
from deckwright.core.diagnostics import ContentError
from deckwright.core.fields import File
from deckwright.core.located import NOWHERE
from deckwright.source.assets import read_asset
from deckwright.source.files import DISK
from tests.output.helpers import block_font, square

SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink" '
    'viewBox="0 0 9 9">{}</svg>'
)


def png(width=2, height=2, pixels=None):
    def chunk(name, data):
        return (
            struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    body = chunk(b"IDAT", zlib.compress(bytes(6)) if pixels is None else pixels)
    return b"\x89PNG\r\n\x1a\n" + header + body + chunk(b"IEND", b"")


def jpeg():
    """One grey pixel."""

    def segment(marker, data):
        return bytes([0xFF, marker]) + struct.pack(">H", len(data) + 2) + data

    one_code = bytes([1] + [0] * 16)
    tables = segment(0xDB, bytes([0] + [1] * 64)) + segment(
        0xC4, b"\0" + one_code + b"\x10" + one_code
    )
    frame = segment(0xC0, bytes([8, 0, 1, 0, 1, 1, 1, 0x11, 0]))
    return (
        b"\xff\xd8" + tables + frame + segment(0xDA, bytes([1, 1, 0, 0, 63, 0])) + b"\x3f\xff\xd9"
    )


def embedding(picture):
    return SVG.format(f'<image l:href="data:image/png;base64,{b64encode(picture).decode()}"/>')


@pytest.fixture
def read(write):
    def read_file(content=None, name="art"):
        root = (
            write({"pack/cards/art": content or square("red"), "secret.svg": square("red")})
            / "pack"
        )
        return read_asset(DISK, File.at(name, NOWHERE), root / "cards", root)

    return read_file


@pytest.fixture
def refusal(read):
    def refused(*arguments, **options):
        with pytest.raises(ContentError) as caught:
            read(*arguments, **options)
        (problem,) = caught.value.diagnostics
        return problem

    return refused


@pytest.mark.parametrize(
    ("content", "media_type"),
    [
        (png(), "image/png"),
        (jpeg(), "image/jpeg"),
        (square("red"), "image/svg+xml"),
        (embedding(png()), "image/svg+xml"),
        (block_font("Blocks", "a"), "font/ttf"),
    ],
    ids=range(5),
)
def test_a_file_is_known_by_its_content(read, content, media_type):
    assert read(content).media_type == media_type


@pytest.mark.parametrize(
    "name", ["../../secret.svg", "/secret.svg", "C:/secret.svg", "https://example.org/a.png"]
)
def test_a_path_cannot_leave_the_pack(refusal, name):
    assert refusal(name=name).code.name == "asset-outside-pack"


def test_a_link_cannot_leave_the_pack(read, refusal, tmp_path):
    read()
    (tmp_path / "pack/cards/file.svg").symlink_to(tmp_path / "secret.svg")
    (tmp_path / "pack/cards/folder").symlink_to(tmp_path)
    (tmp_path / "pack/inside").symlink_to(tmp_path / "pack/cards/art")
    assert refusal(name="file.svg").code.name == "asset-outside-pack"
    assert refusal(name="folder/secret.svg").code.name == "asset-outside-pack"
    assert read(name="../inside") == read()


def test_a_missing_file_suggests_its_neighbour(refusal):
    assert refusal(name="Art").hint == "did you mean `art`?"
    assert refusal(name=".").code.name == "missing-asset"
    assert refusal(name="a\0b").code.name in ("missing-asset", "damaged-asset")


@pytest.mark.parametrize(
    "content",
    [
        png()[:40],
        png(pixels=b"not compressed"),
        png(0, 0),
        jpeg()[:-2],
        jpeg()[:30],
        b"GIF89a",
        block_font("Blocks", "a")[:300],
        SVG.format("<g>"),
        "<html><svg/></html>",
        square("red").replace("0 0 10 10", "0 0 0 10"),
        embedding(b"<svg/>"),
    ],
    ids=range(11),
)
def test_damaged_files(refusal, content):
    assert refusal(content).code.name == "damaged-asset"


def test_limits(refusal, monkeypatch):
    copies = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
    for content in (
        png(50_000, 50_000),
        embedding(png(50_000, 50_000)),
        SVG.format(copies),
        SVG.format("<g>" * 500 + "</g>" * 500),
    ):
        assert refusal(content).code.name == "over-limit"
    monkeypatch.setattr(limits, "IMAGE_BYTES", 10)
    assert refusal(png()).code.name == "over-limit"


@pytest.mark.parametrize(
    "content",
    [
        SVG.format("<script>1</script>"),
        SVG.format('<rect onclick="1"/>'),
        SVG.format("<foreignObject/>"),
        SVG.format('<image l:href="../../secret.svg"/>'),
        SVG.format('<use href="https://example.org/a.svg#a"/>'),
        SVG.format('<image href="data:image/svg+xml;base64,AAAA"/>'),
        SVG.format('<rect style="fill: URL( other.svg#a )"/>'),
        SVG.format('<style>@import "other.css";</style>'),
        SVG.format(r"<style>a { fill: \75rl(other.svg) }</style>"),
        '<!DOCTYPE svg [<!ENTITY a SYSTEM "secret.svg">]>' + SVG.format("<text>&a;</text>"),
    ],
)
def test_an_svg_may_only_draw(refusal, content):
    assert refusal(content).code.name == "unsafe-svg"


def test_what_does_not_draw_is_dropped(read):
    body = (
        '<metadata><n:note xmlns:n="urn:notes">mine</n:note></metadata>'
        '<a href="javascript:1"><rect fill="url(#shade)">'
        '<set attributeName="href" to="x"/></rect></a>'
    )
    cleaned = read('<?xml-stylesheet href="other.css"?>' + SVG.format(body)).data.decode()
    assert cleaned.partition(">")[2] == '<g><rect fill="url(#shade)" /></g></svg>'
    assert "other.css" not in cleaned
