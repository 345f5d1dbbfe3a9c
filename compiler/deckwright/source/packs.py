"""Loads the packs that a path names, and those that they use."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from deckwright.core import limits
from deckwright.core.context import PackInfo
from deckwright.core.diagnostics import ContentError, Diagnostic, nearest, one_of
from deckwright.core.fields import Verbatim
from deckwright.core.game import Games
from deckwright.core.located import Span
from deckwright.core.reading import Reading
from deckwright.core.resources import bundled
from deckwright.core.spelling import plain_typing
from deckwright.core.text import Text
from deckwright.source import codes
from deckwright.source.documents import Source, read_documents
from deckwright.source.files import Files, find, kind_of
from deckwright.source.listing import (
    MANIFEST,
    Listing,
    leads_out,
    list_documents,
    manifest_in,
    pack_around,
    read_bytes,
)
from deckwright.source.manifest import FORMAT, Manifest, read_manifest
from deckwright.source.skimming import skim_documents

LOOSE = "local"  # the id of the pack that files outside any pack are read as
Reader = Callable[[bytes, str, str, str, Games], list[Source]]


@dataclass(eq=False)
class Pack:
    manifest: Manifest
    root: Path
    is_loose: bool = False
    uses: "list[Pack]" = field(default_factory=list)  # at any depth, nearest first
    sources: list[Source] = field(default_factory=list)
    by_id: dict[str, Source] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)

    @property
    def id(self) -> str:
        return str(self.manifest.id)

    @cached_property
    def is_bundled(self) -> bool:
        return self.root.parent == bundled("content")

    @cached_property
    def has_unreadable_files(self) -> bool:
        return any(source.is_unreadable for source in self.sources)

    @cached_property
    def info(self) -> PackInfo:
        manifest = self.manifest
        untitled = Text.read(dict.fromkeys(manifest.languages, self.id), Reading(self.id))
        return PackInfo(
            id=self.id,
            name=replace(manifest.name or untitled, is_proper_name=True),
            languages=tuple(dict.fromkeys(manifest.languages)),
            uses=tuple(pack.id for pack in self.uses),
            description=manifest.description,
            authors=manifest.authors,
            licence=manifest.licence,
        )


@dataclass
class Loaded:
    """Every pack that was read, used packs first; and those that the path names."""

    path: Path
    packs: dict[str, Pack] = field(default_factory=dict)
    named: list[Pack] = field(default_factory=list)
    holds_several: bool = False  # packs, whether or not they opened
    diagnostics: list[Diagnostic] = field(default_factory=list)  # of packs that did not open
    contents: dict[str, bytes] = field(default_factory=dict)  # of each file read
    listings: list[Listing] = field(default_factory=list)

    @property
    def roots(self) -> list[Path]:
        """The packs' folders. Loose files have none of their own."""
        return [pack.root for pack in self.packs.values() if not pack.is_loose]


class Loader:
    """Keeps what it has parsed, so that loading again costs only the files that changed."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._parsed: dict[str, tuple[tuple[bytes, str, str], list[Source]]] = {}

    def load(self, path: Path, files: Files, lent: Sequence[Path] = ()) -> Loaded:
        """The named packs are read as if they also used the packs in the `lent` folders."""
        self._loaded = loaded = Loaded(path)
        self._files = files
        self._manifests: dict[Path, Manifest | None] = {}
        self._opened: dict[Path, Pack | None] = {}
        loose: list[str] = []
        is_folder = kind_of(files, path) == "folder"
        if root := pack_around(files, path):
            roots = [root]
        elif is_folder:
            listing = list_documents(files, path)
            loaded.listings.append(listing)
            loaded.diagnostics += listing.diagnostics
            roots, loose = listing.nested_packs, listing.files
        else:
            roots, loose = [], [str(path)]
        self._named = {str(found.id): one for one in roots if (found := self._manifest(one))}
        loaded.named += filter(None, (self._open(one, ()) for one in roots))
        if loose or not roots:
            self._open_loose(path if is_folder else path.parent, loose)
        for folder in lent:
            self._lend(folder)
        loaded.holds_several = len(roots) + bool(loose) > 1
        self._warn_if_skipped(path, root)
        self._parsed = {
            file: kept for file, kept in self._parsed.items() if file in loaded.contents
        }
        return loaded

    def _lend(self, folder: Path) -> None:
        """A bundled pack is lent only to those that use all that it does: to its own game's."""
        borrowers = self._loaded.named
        if folder.parent == bundled("content") and (manifest := self._manifest(folder)):
            borrowers = [one for one in borrowers if {*manifest.uses} <= {u.id for u in one.uses}]
            folder = self._named.get(folder.name, folder)
        if borrowers and (lent := self._open(folder, ())):
            for pack in borrowers:
                if pack is not lent and pack not in lent.uses:
                    pack.uses = self._common_last([*pack.uses, lent, *lent.uses])

    def _common_last(self, packs: list[Pack]) -> list[Pack]:
        common = self._games.common.core_pack
        return sorted(dict.fromkeys(packs), key=lambda pack: pack.id == common)

    def _warn_if_skipped(self, path: Path, root: Path | None) -> None:
        """Else a check of an excluded file would pass without having read it."""
        loaded, inside = self._loaded, f"{path}{os.sep}"
        if root in (None, path) or not loaded.named or str(path) in loaded.contents:
            return
        if not any(file.startswith(inside) for file in loaded.contents):
            reason = "its pack has no documents there"
            repair = "check its ending, and `exclude` in deckwright.yaml"
            span = Span.start_of(path)
            loaded.diagnostics.append(codes.FILE_SKIPPED.at(span, reason=reason, repair=repair))

    def _open_loose(self, folder: Path, files: list[str]) -> None:
        cores = [game.core_pack for game in self._games.by_name.values()]
        name = LOOSE
        while name in self._loaded.packs:
            name += "-files"
        manifest = Manifest.model_validate({"format": FORMAT, "id": name, "uses": cores})
        pack = Pack(manifest, folder, is_loose=True)
        if self._add_uses(pack, ()):
            self._add_sources(pack, files)
            self._loaded.packs[pack.id] = pack
            self._loaded.named.append(pack)

    def _manifest(self, root: Path) -> Manifest | None:
        if root not in self._manifests:
            file = manifest_in(self._files, root) or root / MANIFEST
            try:
                self._manifests[root], warnings = read_manifest(self._read(str(file)), file)
                self._loaded.diagnostics += warnings
            except ContentError as error:
                self._manifests[root] = None
                # What is wrong with a file outside the pack would be told in that file's words.
                is_inside = self._files.real(file).is_relative_to(root)
                self._loaded.diagnostics += error.diagnostics if is_inside else [leads_out(file)]
        return self._manifests[root]

    def _open(self, root: Path, users: tuple[Pack, ...]) -> Pack | None:
        if root in self._opened:
            return self._opened[root]
        manifest = self._manifest(root)
        pack = Pack(manifest, root) if manifest else None
        if pack and not (self._add_uses(pack, users) and self._is_unique(pack)):
            pack = None
        if pack:
            listing = list_documents(self._files, root, pack.manifest.exclude)
            self._loaded.listings.append(listing)
            pack.diagnostics += listing.diagnostics
            self._add_sources(pack, listing.files)
            self._loaded.packs[pack.id] = pack
        self._opened[root] = pack
        return pack

    def _is_unique(self, pack: Pack) -> bool:
        twin = self._loaded.packs.get(pack.id)
        if twin:
            problem = codes.DUPLICATE_PACK.at(pack.manifest.at("id"), id=pack.id)
            self._loaded.diagnostics.append(problem.see_also(twin.manifest.at("id"), "the other"))
        return twin is None

    def _add_uses(self, pack: Pack, users: tuple[Pack, ...]) -> bool:
        """False if a used pack did not open: every reference to it would be an error."""
        common = self._games.common.core_pack
        names = [*pack.manifest.uses, *([] if pack.id == common else [Verbatim.like(None, common)])]
        direct = [self._open_used(name, (*users, pack)) for name in names]
        opened = [used for used in direct if used]
        reached = [*opened, *(further for used in opened for further in used.uses)]
        pack.uses = self._common_last(reached)
        return all(direct)

    def _open_used(self, name: Verbatim, users: tuple[Pack, ...]) -> Pack | None:
        root = self._root_of(name, users[-1].root)
        chain = [user.root for user in users if not user.is_loose]
        if root is None:
            known = self._bundled_packs()
            match = nearest(name, known)
            hint = f"use {one_of(known)}, or the path from here to a folder with a {MANIFEST}"
            hint = f"did you mean `{match}`?" if match and "/" not in name else hint
            problem = codes.UNKNOWN_PACK.at(name.span, name=name[:200], suggestion=hint)
        elif root in chain or len(users) > limits.NESTING:
            ids = [user.id for user in users[chain.index(root) if root in chain else 0 :]]
            problem = codes.USES_CYCLE.at(name.span, cycle=" -> ".join([*ids, ids[0]]))
        else:
            return self._open(root, users)
        self._loaded.diagnostics.append(problem)
        return None

    def _root_of(self, name: str, user: Path) -> Path | None:
        wanted = plain_typing(name).lower()
        if wanted in self._bundled_packs():
            # A copy of a bundled pack that is being worked on stands in for it.
            return self._named.get(wanted, bundled("content") / wanted)
        if "\0" in name or not wanted:
            return None
        root = find(self._files, user / name.strip().replace("\\", "/"))
        return root if manifest_in(self._files, root) else None

    def _bundled_packs(self) -> list[str]:
        return [entry.name for entry in self._files.entries(bundled("content"))]

    def _add_sources(self, pack: Pack, files: list[str]) -> None:
        is_only_used = pack.is_bundled and pack.root not in self._named.values()
        reader = skim_documents if is_only_used and not pack.is_loose else read_documents
        for file in files:
            pack.sources += self._sources(file, pack.id, pack.manifest.languages[0], reader)
        for source in pack.sources:
            if source.id and (first := pack.by_id.setdefault(source.id, source)) is not source:
                problem = codes.DUPLICATE_ID.at(source.id_span, id=source.id)
                pack.diagnostics.append(problem.see_also(first.id_span, "first used here"))

    def _sources(self, file: str, pack: str, language: str, reader: Reader) -> list[Source]:
        try:
            key = (self._read(file), pack, language)
        except ContentError as error:
            problems = list(error.diagnostics)
            return [Source(pack, language, self._games, Span.start_of(file), problems=problems)]
        before, earlier = self._parsed.get(file, (None, []))
        if before != key:
            sources = reader(key[0], file, pack, language, self._games)
            if before and before[1:] == key[1:]:
                kept: dict[object, Source] = {one.text: one for one in earlier if one.text}
                sources = [kept.get(source.text, source) for source in sources]
            self._parsed[file] = key, sources
        return self._parsed[file][1]

    def _read(self, file: str) -> bytes:
        self._loaded.contents[file] = read_bytes(self._files, file)
        return self._loaded.contents[file]
