import json
import re
import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
import typst

from deckwright.core.blocks import Figure
from deckwright.core.located import Span
from deckwright.core.parts import Sheet
from deckwright.core.rich import Asset, Run, rich
from deckwright.core.scene import (
    Circle,
    Group,
    Label,
    Layer,
    Line,
    Picture,
    Polygon,
    Rect,
    Scene,
    Style,
    written_at,
)
from deckwright.output.maps import render_maps
from deckwright.output.options import PrintOptions
from deckwright.output.pdf import render_sheets
from deckwright.output.svg import inline_svg, standalone_svg
from tests.output.helpers import Pdf, block_font, publication_of, square

BLACK = Style(fill="#000000")
ICON = Asset("icon.svg", "image/svg+xml", square("green").encode())
PATTERNS = ("hatch", "backhatch", "crosshatch", "dots", "rows", "columns")
EVERYTHING = Scene(
    width=160,
    height=100,
    origin=(-10, -10),
    shapes=(
        Rect(-10, -10, 160, 100, Style(stroke="#ff00ff", width=2)),
        *(
            Rect(24 * n, 0, 20, 20, Style(fill="#003366", pattern=pattern, pattern_size=6))
            for n, pattern in enumerate(PATTERNS)
        ),
        Label(
            (70, 32),
            (Run("Écoutille AV ", bold=True), Run("", icon=ICON), Run(" fi", italic=True)),
            10,
        ),
        Label((140, 48), rich("Tower office"), 9, anchor="end", angle=8, halo="#ffcc00"),
        Line(((0, 80), (40, 50)), Style(stroke="#000000", width=1.5, dash=(4, 2)), arrow=True),
        Polygon(((50, 60), (80, 60), (80, 85)), BLACK, (((70, 63), (77, 63), (77, 72)),)),
        Group((Circle((0, 0), 5, Style(fill="#cc0000", opacity=0.5)),), offset=(100, 72), scale=2),
        Picture(ICON, 120, 62, 20, 20),
    ),
)


def elements(svg, tag):
    return list(ElementTree.fromstring(svg).iter(f"{{http://www.w3.org/2000/svg}}{tag}"))


def scene(*shapes, **options):
    return Scene(width=10, height=10, shapes=shapes, **options)


def test_an_authors_text_stays_text():
    text = '</text><script>alert("1")</script> & co'
    drawing = scene(Label((0, 0), rich(text), 3), description=rich(text))
    for svg in (standalone_svg(drawing, title=text), inline_svg(drawing, "a")):
        assert [label.text for label in elements(svg, "text")] == [text]
        assert elements(svg, "script") == []


def test_only_a_page_has_hidden_layers():
    group = Group((Circle((1, 1), 1, BLACK),), id="wall", layer="codes")
    drawing = scene(group, layers=(Layer("codes", (), shown=False),))
    assert elements(standalone_svg(drawing), "circle") == []
    (hidden,) = elements(inline_svg(drawing, "a"), "g")
    assert hidden.attrib == {"data-id": "wall", "data-layer": "codes", "display": "none"}


def test_two_drawings_on_a_page_share_no_id():
    first, second = (
        set(re.findall(r' id="(.+?)"', inline_svg(EVERYTHING, p))) for p in ("a", "a-1")
    )
    assert first and not first & second


def test_a_file_carries_the_packs_font_only_if_it_needs_it():
    font = Asset("runes.ttf", "font/ttf", block_font("Runes", "ᚠ"))
    counts = [
        standalone_svg(scene(Label((0, 0), rich(text), 3)), extra_fonts=[font]).count(b"@font-face")
        for text in ("a", "aᚠ")
    ]
    assert counts == [1, 2]


def test_a_missing_glyph_on_a_map_is_reported(load):
    figure = Figure(id="map", scene=scene(Group((Label((0, 0), rich("ᚠ"), 3),))))
    (problem,) = render_maps(publication_of(load, [figure])).diagnostics
    assert problem.code.name == "missing-glyph"


def framed(pixels):
    """What lies within the drawing's magenta frame."""
    rows, columns = np.nonzero((abs(pixels - (255, 0, 255)) < 40).all(axis=2))
    return pixels[rows.min() : rows.max(), columns.min() : columns.max()]


def test_a_map_looks_the_same_in_chromium_and_in_the_pdf(load, tmp_path, tool, chromium):
    figure = Figure(id="map", scene=EVERYTHING, fit="true-size")
    publication = publication_of(
        load, [figure, Sheet(id="it", design="", title=(), blocks=(figure,))]
    )
    (tmp_path / "map.svg").write_bytes(render_maps(publication).files["maps/en/map.svg"])
    (tmp_path / "it.pdf").write_bytes(
        render_sheets(publication, PrintOptions()).files["sheets/en/it.pdf"]
    )
    browser = [chromium, "--headless", "--no-sandbox"]
    window = [
        "--window-size=800,600",
        "--force-device-scale-factor=2",
        f"--user-data-dir={tmp_path / 'chromium'}",
    ]
    address = (tmp_path / "map.svg").as_uri()
    subprocess.run(
        [*browser, *window, "--screenshot=map.png", address], capture_output=True, check=True
    )

    # Poppler reads PDF but not PNG, so the screenshot goes through a page of its own size.
    page = b'#set page(width: auto, height: auto, margin: 0pt)\n#image("map.png", width: 600pt)'
    (tmp_path / "shot.typ").write_bytes(page)
    typst.compile(tmp_path / "shot.typ", tmp_path / "shot.pdf")
    screen, paper = (
        framed(Pdf(tmp_path / name, tool).pixels(each_mm=8)) for name in ("shot.pdf", "it.pdf")
    )
    assert screen.shape == pytest.approx(paper.shape, abs=2)

    def by_millimetre(pixels):
        return pixels[:792, :1272].reshape(99, 8, 159, 8, 3).mean(axis=(1, 3))

    difference = abs(by_millimetre(screen) - by_millimetre(paper)).max(axis=2)
    assert difference.max() < 80
    assert difference.mean() < 5


@pytest.mark.parametrize(("side", "is_fitted"), [(200, False), (704, True)])
def test_only_a_drawing_larger_than_paper_is_fitted_to_the_window(side, is_fitted):
    root = ElementTree.fromstring(standalone_svg(Scene(width=side, height=side, shapes=())))
    assert root.get("width") == f"{side}mm"
    assert ("max-width:100vw" in root.get("style")) == is_fitted


def test_spans_are_written_only_when_asked_for_and_change_no_drawing():
    here, there = Span('a "b" & c.yaml', 3, 5, 3, 6), Span("d.yaml", 9, 1, 10, 1)
    hatched = Rect(0, 0, 5, 5, Style(fill="#000000", stroke="#000000", pattern="hatch"))
    shapes = (hatched, Group((Circle((1, 1), 1, BLACK),), span=there))
    bare = Scene(width=9, height=9, shapes=(hatched, Group(shapes[1].shapes)))
    located = Scene(width=9, height=9, shapes=tuple(written_at(here, shapes)))

    assert (located, hash(located), repr(located)) == (bare, hash(bare), repr(bare))
    assert inline_svg(located, "m") == inline_svg(bare, "m")
    assert standalone_svg(located) == standalone_svg(bare)
    elements = ElementTree.fromstring(inline_svg(located, "m", spans=True)).iter()
    written = [one.get("data-span") for one in elements if "data-span" in one.attrib]
    assert [Span(*json.loads(one)) for one in written] == [here, there]
