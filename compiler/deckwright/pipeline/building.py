"""Renders a project's parts and writes them, or else leaves the last output alone."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from deckwright.core.diagnostics import ContentError, Diagnostic, has_errors
from deckwright.output.options import PrintOptions
from deckwright.pipeline.output_folder import refuse_sources, write
from deckwright.pipeline.stamp import Stamp
from deckwright.source.files import DISK
from deckwright.source.listing import resolve_path

if TYPE_CHECKING:
    from deckwright.core.parts import Publication, Rendered
    from deckwright.output.pdf.press import Press
    from deckwright.pipeline.project import Project

OUTPUTS = ("maps", "cards", "sheets", "site")
SELECTED = "selected-"  # starts the name of a PDF that holds only some of a deck
Progress = Callable[[str, int, int], None]  # what is being done; how much is done; of how much


@dataclass(frozen=True, kw_only=True)
class BuildOptions:
    only: tuple[str, ...] = OUTPUTS
    languages: tuple[str, ...] = ()  # empty for the packs' own
    select: tuple[str, ...] = ()
    borrows: bool = False  # also prints the cards and sheets of the used packs
    printing: PrintOptions = field(default_factory=PrintOptions)

    @property
    def has_site(self) -> bool:
        return "site" in self.only and not self.select

    def covers(self, path: str) -> bool:
        """Whether this build would have written `path`, were it still wanted."""
        output, _, rest = path.partition("/")
        if output == "site":
            return self.has_site
        language, _, name = rest.partition("/")
        is_wanted = output in self.only and (not self.languages or language in self.languages)
        return is_wanted and (not self.select or name.startswith(SELECTED))


@dataclass(frozen=True)
class Built:
    diagnostics: list[Diagnostic]
    files: list[str] = field(default_factory=list)  # below the output folder


def build(
    path: Path | None,
    folder: Path,
    options: BuildOptions,
    progress: Progress | None = None,
    cores: int = 1,
) -> Built:
    """More than one core starts processes, which a program that calls us may not be ready for."""
    stamp = Stamp(resolve_path(DISK, path), folder, options)
    if last := stamp.last_result():
        return Built(*last)

    from deckwright.pipeline.cache_file import CacheFile
    from deckwright.pipeline.project import Project

    project = Project(path)
    try:
        refuse_sources(folder, project.loaded.roots)
        cache = CacheFile(folder, (options, project.path in project.loaded.roots))
        project.keep_in(cache)
        rendered = render(project, options, progress, cores)
        if has_errors(rendered.diagnostics):
            return Built(rendered.diagnostics)
        written = write(rendered.files, folder, options.covers)
    except ContentError as error:
        return Built(project.diagnostics(*error.diagnostics))
    files = sorted(rendered.files)
    cache.save()
    stamp.save(project, rendered.diagnostics, files, written.record)
    return Built([*written.warnings, *rendered.diagnostics], files)


def check_print(project: "Project", progress: Progress | None = None) -> list[Diagnostic]:
    """Checks, and lays out all that is printed, as a build would."""
    printing = PrintOptions(check_only=True)
    options = BuildOptions(only=("maps", "cards", "sheets"), printing=printing)
    return render(project, options, progress).diagnostics


def render(
    project: "Project", options: BuildOptions, progress: Progress | None = None, cores: int = 1
) -> "Rendered":
    """The files of a build, with all of the project's diagnostics."""
    from deckwright.core.parts import Rendered

    tell = progress or (lambda *_: None)
    diagnostics = project.check(lambda done, total: tell("Checking", done, total))
    if has_errors(diagnostics) or not project.loaded.named:
        return Rendered({}, diagnostics)
    languages = options.languages or project.languages
    publications = []
    with ExitStack() as stack, ExitStack() as workers:
        if cores > 1 and not options.select:
            from deckwright.pipeline.publishing_ahead import publishing_ahead

            # Before the press has threads, with which a process cannot safely be forked.
            workers.enter_context(publishing_ahead(project, languages, cores))
        press = None
        if "sheets" in options.only:
            from deckwright.output.pdf.press import Press

            press = stack.enter_context(Press())
        for done, language in enumerate(languages):
            tell("Wording", done, len(languages))
            publications.append(_publication(project, language, options, press))
        workers.close()
        if has_errors(diagnostics := project.diagnostics()):
            return Rendered({}, diagnostics)
        rendered = _rendered(publications, options, press, tell)
    if options.select:
        rendered.files = {_as_selection(path): data for path, data in rendered.files.items()}
    return replace(rendered, diagnostics=project.diagnostics(*rendered.diagnostics))


def _publication(
    project: "Project", language: str, options: BuildOptions, press: "Press | None"
) -> "Publication":
    """The press gets each sheet as soon as it is worded, and sets it while the rest is done."""
    from deckwright.pipeline.publishing import Publisher

    publisher = Publisher(
        project,
        language,
        with_used=options.has_site,
        borrows=options.borrows,
        select=options.select,
    )
    if press is None:
        return publisher.whole()
    from deckwright.output.pdf.sheets.files import start_booklets, start_sheets

    for entry, needed in publisher.sheet_by_sheet():
        start_sheets(needed, entry, options.printing, press)
    start_booklets(whole := publisher.whole(), options.printing, press)
    return whole


def _rendered(
    publications: "list[Publication]", options: BuildOptions, press: "Press | None", tell: Progress
) -> "Rendered":
    from deckwright.core.parts import Rendered

    rendered = Rendered()
    for done, publication in enumerate(publications):
        if "maps" in options.only:
            from deckwright.output.maps import render_maps

            tell("Drawing maps", done, len(publications))
            rendered.add(render_maps(publication))
        if "cards" in options.only:
            from deckwright.output.pdf import render_cards

            tell("Setting cards", done, len(publications))
            rendered.add(render_cards(publication, options.printing))
    if options.has_site:
        from deckwright.output.site import render_site

        tell("Making the site", 0, 1)
        cards = (path for path in rendered.files if path.endswith(".pdf"))
        pdfs = {path: partial(rendered.files.__getitem__, path) for path in cards}
        rendered.add(render_site(publications, {**pdfs, **(press.promised() if press else {})}))
    if press:
        rendered.add(press.finished(partial(tell, "Setting sheets")))
    return rendered


def _as_selection(path: str) -> str:
    """Keeps a reprint of a few cards from taking the place of their whole deck."""
    folder, _, name = path.rpartition("/")
    return f"{folder}/{SELECTED}{name}" if name.endswith(".pdf") else path
