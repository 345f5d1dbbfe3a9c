import re
import struct
import zlib
from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from PIL import Image, ImageCms
from PIL.ExifTags import Base

from deckwright.core import limits
from deckwright.core.diagnostics import ContentError
from deckwright.core.fields import File
from deckwright.core.located import NOWHERE
from deckwright.source.assets import asset_path, read_asset
from deckwright.source.files import DISK
from tests.output.helpers import block_font, photo, square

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


def embedding(picture):
    return SVG.format(f'<image l:href="data:image/png;base64,{b64encode(picture).decode()}"/>')


@pytest.fixture
def read(write):
    def read_file(content=None, name="art"):
        root = (
            write({"pack/cards/art": content or square("red"), "secret.svg": square("red")})
            / "pack"
        )
        file = File.at(name, NOWHERE)
        return read_asset(DISK, file, asset_path(DISK, file, root / "cards", root))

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
        (photo(), "image/jpeg"),
        (photo(form="webp"), "image/jpeg"),
        (photo(form="gif"), "image/jpeg"),
        (square("red"), "image/svg+xml"),
        (embedding(png()), "image/svg+xml"),
        (block_font("Blocks", "a"), "font/ttf"),
    ],
    ids=range(7),
)
def test_a_file_is_known_by_its_content(read, content, media_type):
    assert read(content).media_type == media_type


@pytest.mark.parametrize(
    "name", ["../../secret.svg", "/secret.svg", "C:/secret.svg", "https://example.org/a.png"]
)
def test_a_path_cannot_leave_the_pack(refusal, name):
    assert refusal(name=name).code.name == "asset-outside-pack"


def test_a_link_cannot_leave_the_pack(read, refusal, symlink, tmp_path):
    read()
    symlink(tmp_path / "pack/cards/file.svg", tmp_path / "secret.svg")
    symlink(tmp_path / "pack/cards/folder", tmp_path)
    symlink(tmp_path / "pack/inside", tmp_path / "pack/cards/art")
    assert refusal(name="file.svg").code.name == "asset-outside-pack"
    assert refusal(name="folder/secret.svg").code.name == "asset-outside-pack"
    assert read(name="../inside") == read()


def test_a_missing_file_suggests_its_neighbour(refusal):
    assert refusal(name="arts").hint == "did you mean `art`?"
    assert refusal(name=".").code.name == "missing-asset"
    assert refusal(name="a\0b").code.name in ("missing-asset", "damaged-asset")


@pytest.mark.parametrize(
    "content",
    [
        png()[:40],
        png(pixels=b"not compressed"),
        png(0, 0),
        photo()[:-200],
        photo()[:30],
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
        '<!DOCTYPE svg [<!ENTITY a "x"><!ENTITY b "&a;&a;">]>' + SVG.format("<text>&b;</text>"),
        '<!DOCTYPE svg [<!ENTITY a "url(b.svg)">]>' + SVG.format('<rect fill="&a;"/>'),
        SVG.format('<rect style="--a: ur; fill: var(--a)l(other.svg)"/>'),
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


@pytest.mark.parametrize(
    "content",
    [
        SVG.format('<g id="Image (1)" class="image(2)" aria-label="a\\b"><rect/></g>'),
        SVG.format('<clipPath id="image(1)"/><rect clip-path="url(\'#image(1)\')"/>'),
        '<!DOCTYPE svg [<!ENTITY ai "urn:ai">]>' + SVG.format('<rect xmlns:i="&ai;" i:a="1"/>'),
    ],
    ids=range(3),
)
def test_what_drawing_programs_write_is_not_unsafe(read, content):
    assert b"<rect" in read(content).data


@pytest.mark.parametrize(
    ("body", "settled"),
    [
        ('<rect style="fill: light-dark(rgb(1, 2, 3), #000);"/>', "fill: rgb(1, 2, 3);"),
        ('<rect fill="light-dark(var(--none, gold), var(--none, #121212))"/>', 'fill="gold"'),
        ("<style>svg { --a: gold } a { fill: var(--a) }</style>", "a { fill: gold }"),
        ("<style>a{}@media (prefers-color-scheme: dark) { a { fill: red } }</style>", ">a{}<"),
    ],
)
def test_an_svgs_colours_are_those_of_a_light_screen(read, body, settled):
    picture = read(SVG.format(body))
    assert (settled in picture.data.decode(), picture.warnings) == (True, ())


def test_a_colour_that_cannot_be_settled_is_a_warning(read):
    (found,) = read(
        SVG.format('<g style="--a: red"/><g style="--a: tan; fill: var(--a)"/>')
    ).warnings
    assert "`var(--a)`" in found.message


def pixels_of(asset):
    return Image.open(BytesIO(asset.data))


@pytest.mark.parametrize("form", ["jpeg", "png", "webp"])
def test_a_photo_is_turned_upright_and_loses_its_metadata(read, form):
    exif = Image.Exif()
    exif.update({Base.Orientation: 6, Base.Artist: "Private"})
    taken = photo(60, 40, form, exif=exif, comment="Private", xmp=b"Private")
    picture = read(taken)
    inside = b64decode(re.search(b'base64,(.*?)"', read(embedding(taken)).data)[1])
    assert b"Private" in taken
    assert b"Private" not in picture.data + inside
    assert picture.size == pixels_of(picture).size == (40, 60)


def test_a_large_photo_is_kept_smaller(read):
    Image.new("RGB", (4000, 3000), "tan").save(data := BytesIO(), "jpeg")
    picture = read(data.getvalue())
    assert (picture.size, pixels_of(picture).size) == ((4000, 3000), (2000, 1500))


@pytest.mark.parametrize(
    ("mode", "colour", "form", "options", "read_as"),
    [
        ("I;16", 0x8000, "png", {}, (128, 128, 128)),
        ("CMYK", (255, 0, 0, 0), "jpeg", {}, (0, 255, 255)),
        ("LA", (9, 100), "png", {}, (9, 9, 9, 100)),
        ("P", 0, "gif", {"transparency": 0}, (0, 0, 0, 0)),
        ("RGBA", (1, 2, 3, 255), "png", {}, (1, 2, 3)),
        ("RGB", (1, 2, 3), "png", {"icc_profile": b"damaged"}, (1, 2, 3)),
    ],
)
def test_any_way_of_storing_colours_is_read(read, mode, colour, form, options, read_as):
    Image.new(mode, (8, 8), colour).save(data := BytesIO(), form, **options)
    assert pixels_of(read(data.getvalue())).getpixel((0, 0)) == read_as


def test_a_colour_profile_is_applied_before_it_is_dropped(read):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    Image.new("RGB", (8, 8), "red").save(data := BytesIO(), "png", icc_profile=swapped)
    picture = pixels_of(read(data.getvalue()))
    assert (picture.getpixel((0, 0)), picture.info) == ((0, 0, 255), {})
