"""Packs near this one that build on it. The editor never writes to them, but can warn of harm."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from deckwright.core.diagnostics import ContentError
from deckwright.core.resources import bundled
from deckwright.editor.desk import Edition
from deckwright.editor.pack_folder import PackFolder
from deckwright.pipeline.project import Project
from deckwright.source.files import DISK
from deckwright.source.listing import manifest_in, pack_around, read_bytes
from deckwright.source.manifest import read_manifest


def packs_using(edition: Edition) -> Iterator[Edition]:
    """Of those beside it, inside it and around it: nothing records a pack's users."""
    pack = edition.view.pack
    for root in filter(_uses_a_path, _folders_near(edition)):
        other = Edition(Project(root), PackFolder(root), 0)
        if other.pack and any(used.root == pack.root for used in other.pack.uses):
            yield other


def _folders_near(edition: Edition) -> list[Path]:
    root = edition.folder.root
    listings = (one for one in edition.project.loaded.listings if one.root == root)
    folders = {nested for listing in listings for nested in listing.nested_packs}
    folders.add(pack_around(DISK, root.parent) or root)
    with suppress(OSError):
        folders |= {Path(one.path) for one in DISK.entries(root.parent) if one.kind == "folder"}
    return sorted(folders - {root})


def _uses_a_path(folder: Path) -> bool:
    """Which spares reading the packs that cannot be users."""
    with suppress(ContentError):
        if file := manifest_in(DISK, folder):
            manifest, _ = read_manifest(read_bytes(DISK, str(file)), file)
            return not {*manifest.uses} <= {one.name for one in bundled("content").iterdir()}
    return False
