"""Reads other programs' files into a pack. It writes all that they hold or nothing."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from deckwright.core.diagnostics import ContentError, Diagnostic, has_errors
from deckwright.core.file_names import file_stem
from deckwright.core.located import NOWHERE, Span
from deckwright.core.resources import bundled
from deckwright.games import GAMES
from deckwright.importers import codes as import_codes
from deckwright.importers.additions import Additions, NewFile, id_of
from deckwright.importers.army import ArmyImport
from deckwright.importers.detachments import Export
from deckwright.importers.files import files_in, read_file
from deckwright.importers.list_file import ListFile
from deckwright.importers.tables import Table
from deckwright.importers.yaml_text import as_yaml
from deckwright.pipeline import codes, starters
from deckwright.pipeline.project import Project
from deckwright.source.documents import Source, read_documents
from deckwright.source.files import DISK
from deckwright.source.listing import pack_around

_CORE, _MISSIONS, _BOOK_OF_DETACHMENTS = "boarding-core", "boarding-missions", "boarding-2024"


@dataclass
class Imported:
    diagnostics: list[Diagnostic] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    rosters: dict[str, int] = field(default_factory=dict)  # their points
    kinds: list[str] = field(default_factory=list)  # of each new document


def import_files(paths: Sequence[Path], folder: Path, select: Sequence[str] = ()) -> Imported:
    folder = folder.resolve()
    try:
        contents, doubts = _read(paths)
        additions = Additions(_documents_there(folder))
        _add(contents, additions, select)
        texts, places = _texts([file for file in additions.files if file.documents], folder)
    except ContentError as error:
        return Imported(list(error.diagnostics))
    kinds = [document["kind"] for file in additions.files for document in file.documents]
    is_new = pack_around(DISK, folder) is None
    if is_new:
        texts = {**_pack_files(folder, "boarding/detachment" in kinds), **texts}
    starters.create({**texts, **(starters.extras(folder) if is_new else {})})
    if is_new:
        starters.refresh_schemas(folder)
    warnings = [
        replace(warning, span=places[name])
        for name, warning in additions.warnings
        if name in places
    ]
    return Imported([*doubts, *warnings], list(texts), additions.rosters, kinds)


def _read(paths: Sequence[Path]) -> tuple[list[ListFile | Table], list[Diagnostic]]:
    contents: list[ListFile | Table] = []
    found: list[Diagnostic] = []
    for file in dict.fromkeys(file.absolute() for path in paths for file in files_in(path)):
        try:
            content, doubts = read_file(file)
        except ContentError as error:
            found += error.diagnostics
            continue
        if isinstance(content, Table) and content.subject == "other":
            found.append(
                import_codes.NOT_IMPORTED.at(
                    Span.start_of(file),
                    what="this file is",
                    reason="it has no detachments, rules, stratagems or enhancements",
                    repair="datasheets come from an army list",
                )
            )
        else:
            contents.append(content)
            found += doubts
    if has_errors(found):
        raise ContentError(*(one for one in found if one.severity == "error"))
    if not contents:
        problem = "it has no detachments, rules, stratagems or enhancements"
        raise import_codes.refused(found[0].span.file, problem, "give Detachments.csv as well")
    return contents, found


def _add(contents: Sequence[ListFile | Table], additions: Additions, select: Sequence[str]) -> None:
    """Detachments come first, so that a list finds its own among them."""
    if tables := [one for one in contents if isinstance(one, Table)]:
        Export(tables).add_to(additions, select)
    elif select:
        hint = "`--select` picks from Wahapedia's files; an army list is imported whole"
        unknown = import_codes.UNKNOWN_SELECTION.at(NOWHERE, name=select[0], suggestion=hint)
        raise ContentError(unknown)
    for one in contents:
        if isinstance(one, ListFile):
            ArmyImport(one, additions).add()


def _documents_there(folder: Path) -> Iterator[Source]:
    if folder.exists() and not folder.is_dir():
        raise _bad_folder(f"`{folder.name}` is a file")
    root = pack_around(DISK, folder)
    loaded = Project(root or (folder if folder.is_dir() else folder / "none.yaml")).loaded
    pack = next((one for one in loaded.named if one.is_loose or one.root == root), None)
    if root and pack is None:
        raise ContentError(*loaded.diagnostics)
    if pack is None:
        raise _bad_folder(f"`{folder.name}` holds other packs")
    if _CORE not in pack.info.uses:
        raise _bad_folder(f"the pack `{pack.id}` does not have `{_CORE}` in its `uses`")
    return (source for one in (pack, *pack.uses) for source in one.sources)


def _bad_folder(problem: str) -> ContentError:
    return ContentError(codes.BAD_OUTPUT_FOLDER.at(NOWHERE, problem=problem))


def _texts(files: Sequence[NewFile], folder: Path) -> tuple[dict[Path, str], dict[str, Span]]:
    """Each file's text, and where each document will stand. All are read back first."""
    texts: dict[Path, str] = {}
    places = {}
    for file in files:
        stem = f"{file.folder}/{file_stem(file.name)}"
        path, number = folder / f"{stem}.yaml", 1
        while path in texts or os.path.lexists(path):
            number += 1
            path = folder / f"{stem}-{number}.yaml"
        texts[path] = as_yaml(file.comments, file.documents)
        for source in read_documents(texts[path].encode(), str(path), "", "en", GAMES):
            for error in (one for one in source.diagnostics if one.severity == "error"):
                problem = f"`{source.id}` is beyond what a document can hold: {error.message}"
                raise import_codes.refused(file.source, problem, "leave it out, and export again")
            places[source.id or ""] = source.id_span
    return texts, places


def _pack_files(folder: Path, has_detachments: bool) -> dict[Path, str]:
    """With the bundled missions, so that an army can be playtested at once."""
    pack_id = id_of(folder.name, "armies")
    if (bundled("content") / pack_id).exists():
        pack_id = f"my-{pack_id}"
    uses = ", ".join([_CORE, *[_BOOK_OF_DETACHMENTS] * has_detachments, _MISSIONS])
    files = starters.pack_files(folder, pack_id, folder.name or pack_id, ["boarding"], ["en"])
    return {file: text.replace(f"[{_CORE}]", f"[{uses}]") for file, text in files.items()}
