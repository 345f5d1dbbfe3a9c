"""Writes a project in forms for other programs, or else leaves the last export alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from deckwright.core.diagnostics import ContentError, has_errors
from deckwright.core.file_names import file_stem
from deckwright.core.model import Document
from deckwright.core.parts import Publication, Rendered
from deckwright.output.exports.archive import for_players, zipped
from deckwright.output.exports.data import pack_files
from deckwright.output.exports.pictures import render_pictures
from deckwright.output.exports.tabletop import render_tabletop
from deckwright.output.options import PrintOptions
from deckwright.pipeline.building import BuildOptions, Built, render
from deckwright.pipeline.output_folder import refuse_sources, write
from deckwright.pipeline.project import Project
from deckwright.pipeline.publishing import publish
from deckwright.pipeline.shown_documents import shown


@dataclass(frozen=True, kw_only=True)
class ExportOptions:
    only: tuple[str, ...]
    languages: tuple[str, ...] = ()  # empty for the packs' own
    borrows: bool = False  # also the cards and sheets of the used packs
    dots_per_inch: int = 300
    address: str | None = None  # of the folder `tabletop`, once it is on the web
    printing: PrintOptions = field(default_factory=PrintOptions)

    def covers(self, path: str) -> bool:
        """Whether this export would have written `path`, were it still wanted."""
        form, name, *rest = (*path.split("/"), "")
        is_other_language = len(rest) > 1 and self.languages and name not in self.languages
        return form in self.only and not is_other_language


def export(path: Path | None, folder: Path, options: ExportOptions) -> Built:
    project, rendered = Project(path), Rendered()
    try:
        refuse_sources(folder, project.loaded.roots)
        if has_errors(diagnostics := project.check()) or not project.loaded.named:
            return Built(diagnostics)
        languages = options.languages or project.languages
        publications = [publish(project, one, borrows=options.borrows) for one in languages]
        if has_errors(diagnostics := project.diagnostics()):
            return Built(diagnostics)
        for part in _exports(project, publications, folder, options):
            rendered.add(part)
        if has_errors(diagnostics := project.diagnostics(*rendered.diagnostics)):
            return Built(diagnostics)
        written = write(rendered.files, folder, options.covers)
    except ContentError as error:
        return Built(project.diagnostics(*error.diagnostics))
    return Built([*written.warnings, *diagnostics], sorted(rendered.files))


def _exports(
    project: Project, publications: Sequence[Publication], folder: Path, options: ExportOptions
) -> Iterator[Rendered]:
    address = (
        options.address or f"file:///{(folder / 'tabletop').absolute().as_posix().lstrip('/')}"
    )
    for publication in publications:
        if "png" in options.only:
            yield render_pictures(publication, options.dots_per_inch, options.printing)
        if "tabletop" in options.only:
            yield render_tabletop(publication, address)
    if "json" in options.only:
        documents = project.documents(Document)
        for pack in project.loaded.named:
            own = {
                one.address.id: shown(one, pack.info.languages[0])
                for one in documents
                if one.address.pack == pack.id
            }
            yield Rendered(pack_files(pack.info, own, publications))
    if "zip" in options.only:
        yield _players_zip(project, options)


def _players_zip(project: Project, options: ExportOptions) -> Rendered:
    wanted = BuildOptions(
        only=("cards", "sheets", "site"),
        languages=options.languages,
        borrows=options.borrows,
        printing=options.printing,
    )
    built = render(project, wanted)
    first, *others = project.loaded.named
    name = "packs" if others else file_stem(first.id)
    return Rendered({f"zip/{name}.zip": zipped(name, for_players(built.files))}, built.diagnostics)
