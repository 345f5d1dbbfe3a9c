"""The documents as one pack sees them: its own, those that it uses, and what replaces what."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from deckwright.core import codes
from deckwright.core.cache import NO_CACHE, Cache
from deckwright.core.diagnostics import ContentError, Diagnostic, nearest, one_of
from deckwright.core.fields import File, Ref
from deckwright.core.game import Games
from deckwright.core.located import Span
from deckwright.core.phrasebook import PhrasebookDocument, merged
from deckwright.core.phrases import Phrasebook
from deckwright.core.reading import Home
from deckwright.core.rich import Asset
from deckwright.core.spelling import fold, plain_typing
from deckwright.source.documents import Source
from deckwright.source.files import Files
from deckwright.source.packs import Pack

PHRASEBOOK = "common/phrasebook"
_MOST_IDS_WEIGHED = 100_000


class View:
    def __init__(self, pack: Pack, games: Games, files: Files) -> None:
        self._files = files
        self.pack = pack
        self.games = games
        self.packs = {one.id: one for one in (pack, *pack.uses)}
        # A pack uses more packs than any that it uses, so this puts each after those.
        self._used_first = [*sorted(pack.uses, key=lambda used: len(used.uses)), pack]
        self.cache: Cache = NO_CACHE  # for photos, which are slow to read
        self.asset_files: set[Path] = set()  # as they were named, and as they were found
        self._assets: dict[Path, Asset] = {}
        self._found: dict[tuple[str, Home, tuple[str, ...]], tuple[Source, ...]] = {}
        self._of_kind: dict[str, tuple[Source, ...]] = {}
        self._named: dict[tuple[str, str], dict[str, list[Source]]] = {}
        self._books: dict[str, tuple[Source, ...]] = {}
        self._phrasebooks: dict[str, Phrasebook] = {}
        self._guesses: dict[tuple[str, str, tuple[str, ...]], str | None] = {}
        self._ids_weighed = 0

    def candidates(self, name: str, home: Home, kinds: tuple[str, ...]) -> tuple[Source, ...]:
        """What a reference may mean, best first."""
        key = (name, home, kinds)
        if key not in self._found:
            self._found[key] = tuple(map(self.current, self._search(name, home, kinds)))
        return self._found[key]

    def of_kind(self, kind: str) -> tuple[Source, ...]:
        """Used packs come first, so that a pack's own documents have the last word."""
        if kind not in self._of_kind:
            self._of_kind[kind] = tuple(
                source
                for pack in self._used_first
                for source in pack.by_id.values()
                if source.kind == kind and self.current(source) is source
            )
        return self._of_kind[kind]

    def naming(self, kind: str, field: str, ids: tuple[str, ...]) -> tuple[Source, ...]:
        if (kind, field) not in self._named:
            by_id = self._named[kind, field] = {}
            for source in self.of_kind(kind):
                name = plain_typing(str(source.given(field) or "")).lower().rpartition(":")[2]
                by_id.setdefault(name, []).append(source)
        by_id = self._named[kind, field]
        return tuple(source for name in dict.fromkeys(ids) for source in by_id.get(name, ()))

    def phrasebook_sources(self, language: str) -> tuple[Source, ...]:
        if language not in self._books:
            wanted, books = (language, language.partition("-")[0]), self.of_kind(PHRASEBOOK)
            fitting = (book for book in books if fold(str(book.given("language"))) in wanted)
            self._books[language] = tuple(fitting)
        return self._books[language]

    def phrasebook(self, language: str) -> Phrasebook:
        if language not in self._phrasebooks:
            books = [source.document for source in self.phrasebook_sources(language)]
            sound = [book for book in books if isinstance(book, PhrasebookDocument)]
            self._phrasebooks[language] = merged(language, sound)
        return self._phrasebooks[language]

    def asset(self, name: str, span: Span, pack: str) -> Asset:
        """The file that a document of `pack` names at `span`."""
        from deckwright.source.assets import asset_path, read_asset

        folder = Path(span.file).parent
        if folder / name not in self._assets:
            file = File.at(name, span)
            path = asset_path(self._files, file, folder, self.packs[pack].root)
            self._assets[folder / name] = read_asset(self._files, file, path, self.cache)
            self.asset_files |= {folder / name, path}
        return self._assets[folder / name]

    def current(self, source: Source) -> Source:
        """The document that stands for this one, after every `replaces`."""
        while source in self._replacements:
            source = self._replacements[source]
        return source

    def replaced_by(self, source: Source) -> Source | None:
        """The document of a used pack that this one names in `replaces`."""
        name = source.given("replaces")
        if not isinstance(name, str) or not name:
            return None
        pack_id, _, wanted = plain_typing(name).lower().rpartition(":")
        used = (pack for pack in self.packs[source.pack].uses if pack_id in ("", pack.id))
        return next((pack.by_id[wanted] for pack in used if wanted in pack.by_id), None)

    def is_ambiguous(self, candidates: tuple[Source, ...], home: Home) -> bool:
        """Whether two unrelated packs offer the id. An author's pack wins over a bundled one."""
        if len(candidates) < 2 or candidates[0] is candidates[1]:
            return False
        first, second = (self.packs[source.pack] for source in candidates[:2])
        related = first.id == home.pack or first is second or second in first.uses
        return not related and first.is_bundled == second.is_bundled

    def unresolved(self, ref: Ref, candidates: tuple[Source, ...], span: Span) -> ContentError:
        if candidates:
            choices = one_of(source.address for source in candidates)
            return ContentError(codes.AMBIGUOUS_REFERENCE.at(span, id=ref, choices=choices))
        home = self.packs.get(ref.home.pack, self.pack)
        if home.has_unreadable_files:
            return ContentError()  # it may well be in a file that could not be read
        return ContentError(self._unknown(ref, home, span))

    def _unknown(self, ref: Ref, home: Pack, span: Span) -> Diagnostic:
        name = ref.rpartition(":")[2]
        namesakes = [pack.by_id[name] for pack in (home, *home.uses) if name in pack.by_id]
        if fitting := [one for one in namesakes if not ref.kinds or one.kind in ref.kinds]:
            hint = f"did you mean `{fitting[0].address}`?"
        elif namesakes:
            hint = f"`{namesakes[0].address}` is a `{namesakes[0].kind}`"
            if match := self._nearest(name, home, ref.kinds):
                hint += f"; did you mean `{match}`?"
        elif match := self._nearest(name, home, ref.kinds):
            hint = f"did you mean `{match}`?"
        else:
            hint = "check the id, and that its pack is under `uses` in deckwright.yaml"
        what = " or ".join(kind.partition("/")[2] for kind in ref.kinds) or "document or icon"
        return codes.UNKNOWN_REFERENCE.at(span, what=what, id=ref[:80], suggestion=hint)

    def _nearest(self, name: str, home: Pack, kinds: tuple[str, ...]) -> str | None:
        """Each guess weighs every id, so thousands of wrong ones get no more after the first."""
        key = (name, home.id, kinds)
        if key not in self._guesses and self._ids_weighed < _MOST_IDS_WEIGHED:
            visible = [source for pack in (home, *home.uses) for source in pack.by_id.values()]
            fitting = [str(one.id) for one in visible if not kinds or one.kind in kinds]
            self._ids_weighed += len(visible)
            longer = (one for one in fitting if kinds and one.startswith(f"{name}-"))
            self._guesses[key] = nearest(name, fitting) or next(longer, None)
        return self._guesses.get(key)

    def _search(self, name: str, home: Home, kinds: tuple[str, ...]) -> Iterator[Source]:
        start = self.packs.get(home.pack, self.pack)
        pack_id, _, wanted = name.rpartition(":")
        for pack in (start, *sorted(start.uses, key=lambda used: used.is_bundled)):
            source = pack.by_id.get(wanted) if pack_id in ("", pack.id) else None
            if source is None or (kinds and source.kind and source.kind not in kinds):
                continue
            if pack_id or pack is start or self._serves(pack, source, home.game):
                yield source

    def _serves(self, pack: Pack, source: Source, game: str) -> bool:
        common = self.games.common.name
        if game in ("", common):
            return True
        own = (source.kind or common).partition("/")[0]
        if own != common:
            return own == game
        ids = {pack.id, *(used.id for used in pack.uses)}
        games = {name for name, one in self.games.by_name.items() if one.core_pack in ids}
        return game in games or games == {common}

    @cached_property
    def _replacements(self) -> dict[Source, Source]:
        replacements = {}
        for pack in self._used_first:
            for source in pack.by_id.values():
                old = self.replaced_by(source)
                if old and old.kind == source.kind:
                    replacements[old] = source
        return replacements
