"""Runs Typst in a folder of its own. Text reaches it only as JSON, never as markup."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import RLock
from typing import Any

import typst

from deckwright.core import fonts
from deckwright.core.bitmaps import INCH, PRINT_DOTS, WHOLE, Window, scaled
from deckwright.core.diagnostics import ContentError, Diagnostic
from deckwright.core.located import Span
from deckwright.core.parts import Entry, Publication, Rendered
from deckwright.core.rich import Asset, Rich, Run
from deckwright.core.scene import Scene
from deckwright.core.theme import Theme
from deckwright.output import codes
from deckwright.output.glyphs import Glyphs
from deckwright.output.pdf.punctuation import punctuated
from deckwright.output.pdf.typefaces import Typefaces
from deckwright.output.themes import Themes

Data = dict[str, Any]

_TEMPLATES = Path(__file__).with_name("templates")
_ICON_SIZE = (12.0, 12.0)
_JOBS_REMEMBERED = 10
_FIXED_TIME = 946_684_800  # so that the same input gives the same bytes


class Typesetter:
    """Typesets for one pack in one language, with that pack's themes and fonts and no others, or
    with those of its `borrower`, among whose cards its own will be shuffled."""

    def __init__(
        self, publication: Publication, pack: str, folder: Path, borrower: str | None = None
    ) -> None:
        self.language = publication.language
        self.words = publication.words
        self.pack = next(info for info in publication.packs if info.id == pack)
        self._themes = Themes(publication)
        self._themed_as = borrower or pack
        self.pack_fonts = self._themes.fonts(self._themed_as)
        self.glyphs = Glyphs(self.language, self.pack_fonts)
        self.dots_per_inch: float = PRINT_DOTS
        self.warnings: list[Diagnostic] = []
        self._font_lists = self._themes.font_lists(self._themed_as)
        self._folder = folder
        self._cache = publication.cache
        self._paths: dict[str, str] = {}  # of stored files, by name
        self._unwritten: dict[str, bytes] = {}
        self._drawn: dict[int, tuple[Scene, str]] = {}
        self._fonts: Typefaces | None = None
        self._preparing = RLock()  # the jobs of a press share a typesetter

    def theme(self, design: str) -> Theme:
        return self._themes.of(self._themed_as, design)

    def families(self, *preferred: tuple[Asset, ...]) -> list[str]:
        """Font families in the order in which to try them, given some of a theme's lists."""
        if not self.pack_fonts:
            return [fonts.FAMILY]
        first, last = (
            [family for files in some if files for family in self._typefaces.families(files)]
            for some in (preferred, self._font_lists)
        )
        return list(dict.fromkeys([*first, fonts.FAMILY, *last]))

    def picture(
        self,
        asset: Asset,
        size: tuple[float, ...] = _ICON_SIZE,
        window: Window = WHOLE,
        ground: str | None = None,
    ) -> str:
        """The name by which a template finds a picture, which it prints within so many mm."""
        width, height = (side / INCH * self.dots_per_inch for side in size)
        asset = scaled(asset, width, height, window, ground, self._cache)
        return self.stored(asset.name, asset.data)

    def stored(self, name: str, data: bytes) -> str:
        """The path by which a template finds a file. It is a digest, so a job's data names all
        that the job is made from."""
        with self._preparing:
            if name not in self._paths:
                self._paths[name] = sha256(data).hexdigest()[:24] + Path(name).suffix
                self._unwritten[self._paths[name]] = data
        return f"/{self._paths[name]}"

    def drawing(self, scene: Scene) -> str:
        from deckwright.output.svg import printed_svg

        # By identity: to hash a map takes about as long as to draw it.
        if id(scene) not in self._drawn:
            svg = printed_svg(scene, self.families())
            self._drawn[id(scene)] = scene, self.stored(f"{sha256(svg).hexdigest()}.svg", svg)
        return self._drawn[id(scene)][1]

    def missing_in(self, scene: Scene, span: Span) -> list[Diagnostic]:
        from deckwright.output.tracing import lettering_of

        return self.glyphs.missing(lettering_of(scene).runs, span)

    def runs(self, text: Rich) -> list[str | Data | None]:
        """Text as `rich` in text.typ takes it. None starts a paragraph."""
        return [item for items in self.runs_apart(text) for item in items]

    def runs_apart(self, text: Rich) -> Iterator[list[str | Data | None]]:
        """What `runs` makes of each run."""
        return map(self._items, punctuated(text, self.language))

    def _items(self, run: Run) -> list[str | Data | None]:
        if run.icon:
            return [{"icon": self.picture(run.icon), "name": run.text}]
        style: Data = {}
        if run.bold:
            style["weight"] = "bold"
        if run.italic:
            style["style"] = "italic"
        if run.language:
            style["lang"] = run.language.partition("-")[0]
        items: list[str | Data | None] = []
        for paragraph in run.text.split("\n\n"):
            items += [None, {"text": paragraph, "style": style} if style else paragraph]
        return items[1:]

    def pdf(self, template: str, data: Data, *, tagged: bool = False) -> bytes:
        """`tagged` adds the structure that a screen reader follows."""
        given = self._given(data)

        def make() -> bytes:
            compiler = self._compiler(template, given)
            pdf = compiler.compile(format="pdf", timestamp=_FIXED_TIME, pdf_tags=tagged)
            assert isinstance(pdf, bytes)
            return pdf

        return self._cache.made(make, "pdf", tagged, self._recipe(template, given))

    def pngs(self, template: str, data: Data, dots_per_inch: float) -> list[bytes]:
        """A picture of each page."""
        pages = self._compiler(template, self._given(data)).compile(format="png", ppi=dots_per_inch)
        assert pages is not None
        return pages if isinstance(pages, list) else [pages]

    def answer(self, template: str, data: Data, label: str = "answer") -> Any:
        """The value that the template gives that label."""
        given = self._given(data)

        def make() -> bytes:
            return self._compiler(template, given).query(f"<{label}>", "value", one=True).encode()

        return json.loads(self._cache.made(make, label, self._recipe(template, given)))

    def forget(self) -> None:
        """Frees what Typst has kept of its work, which it drops only after so many more jobs."""
        for _ in range(_JOBS_REMEMBERED + 1):
            typst.compile(b"", font_paths=self._typefaces.fonts, format="svg")

    def _given(self, data: Data) -> str:
        language, _, region = self.language.partition("-")
        is_region = len(region) == 2 and region.isalpha()
        common = {"language": language, "region": region if is_region else None}
        return json.dumps(common | data, separators=(",", ":"), check_circular=False)

    def _recipe(self, template: str, given: str) -> object:
        return template, sha256(given.encode()).hexdigest(), self._font_lists

    def _compiler(self, template: str, given: str) -> typst.Compiler:
        with self._preparing:
            fonts = self._typefaces.fonts
            while self._unwritten:
                name, data = self._unwritten.popitem()
                # Two names may stand for the same bytes, which another job may be reading.
                with suppress(FileExistsError), (self._folder / name).open("xb") as file:
                    file.write(data)
        source = self._folder / f"{template}.typ"
        return typst.Compiler(source, self._folder, fonts, sys_inputs={"data": given})

    @property
    def _typefaces(self) -> Typefaces:
        """Only now is the folder filled: a job that was kept needs nothing there."""
        with self._preparing:
            if self._fonts is None:
                for file in _TEMPLATES.glob("*.typ"):
                    shutil.copyfile(file, self._folder / file.name)
                self._fonts = Typefaces(self._font_lists, self._folder)
            return self._fonts


@contextmanager
def typesetter(publication: Publication, entry: Entry, rendered: Rendered) -> Iterator[Typesetter]:
    """A typesetter for the entry's pack. What stops it is reported in `rendered`."""
    with TemporaryDirectory(prefix="deckwright-") as folder, reported(entry, rendered):
        setter = Typesetter(publication, entry.address.pack, Path(folder), entry.borrower)
        yield setter
        rendered.diagnostics += setter.warnings


@contextmanager
def reported(entry: Entry, rendered: Rendered) -> Iterator[None]:
    """What stops the block is reported in `rendered`."""
    try:
        yield
    except ContentError as error:
        rendered.diagnostics += error.diagnostics
    except typst.TypstError as error:
        rendered.diagnostics.append(codes.CANNOT_PRINT.at(entry.span, reason=error.message))
