"""Making, copying, renaming and deleting documents. Each gives the step that does it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import accumulate, count
from pathlib import Path

from deckwright.core.diagnostics import ContentError
from deckwright.core.edits import Edit, EditError, Remove, Set
from deckwright.core.fields import ID_PATTERN, Ref, short_id
from deckwright.core.file_names import file_stem
from deckwright.core.located import Span
from deckwright.core.model import walk
from deckwright.core.resources import bundled
from deckwright.core.text import Text
from deckwright.editor.desk import MANIFEST_KEY, YAML, Edition, Subject
from deckwright.editor.history import Revision
from deckwright.games import GAMES
from deckwright.pipeline import starters
from deckwright.source.documents import Source, read_documents
from deckwright.source.edits import SavedText, edited, edited_bytes
from deckwright.source.edits.outline import document_rows


class Obstacle(EditError):
    """A refusal that names the files in the way."""

    def __init__(self, key: str, files: Sequence[str]) -> None:
        super().__init__(key)
        self.files = files


def new_pack(
    edition: Edition, name: str, games: Sequence[str], languages: Sequence[str]
) -> Revision:
    root = edition.folder.root
    if edition.manifest or not games or not languages or not set(games) <= GAMES.by_name.keys():
        raise EditError("gone")
    pack_id = _id_of(name)
    pack_id = f"my-{pack_id}" if (bundled("content") / pack_id).exists() else pack_id
    files = starters.pack_files(root, pack_id, name, games, languages) | starters.extras(root)
    return _making(files, "", "")


def new_document(edition: Edition, kind: str, name: str, shown: str) -> Revision:
    if kind not in kinds_for(edition):
        raise EditError("gone")
    pack = edition.view.pack
    folder, root = _folder_for(edition, kind), None if pack.is_loose else pack.root
    for document_id in _ids_like(name):
        text = starters.document_text(kind, document_id, name, folder, root)
        files = {folder / f"{file_stem(document_id)}.yaml": text}
        files |= starters.companions(kind, document_id, folder)
        ids = {one.id for one in read_documents(text.encode(), "new.yaml", "", "en", GAMES)}
        if not ids & pack.by_id.keys() and not any(file.exists() for file in files):
            break
    return _making(files, shown, f"{pack.id}:{document_id}")


def kinds_for(edition: Edition) -> list[str]:
    pack = edition.view.pack
    cores = (pack.id, *pack.info.uses)
    return [kind for kind in GAMES.kind_names if GAMES.game_of(kind).core_pack in cores]


def duplicate(edition: Edition, subject: Subject, name: str) -> Revision:
    """A mission's copy has a map of its own, so that drawing on one leaves the other alone."""
    pack, source = edition.view.pack, _sound_source(subject)
    is_own = source.pack == pack.id
    folder = subject.file.parent if is_own else _folder_for(edition, source.kind or "")
    originals = [source, *_drawn_for(edition, source)]
    for new_id in _ids_like(name):
        ids = {one: f"{new_id}-{_thing(one)}" for one in originals} | {source: new_id}
        file = folder / f"{file_stem(new_id)}.yaml"
        if not set(ids.values()) & pack.by_id.keys() and not file.exists():
            break
    texts = []
    for original in originals:
        text = _text_of(edition, Path(original.span.file))
        text = _with_references(text, list(_references(edition, original, ids)))
        changes: list[Edit] = [Set(("id",), ids[original]), Remove(("replaces",))]
        changes += [Set(("name",), name)] if original is source or original.given("name") else []
        lines = edited(text, original.span.line, changes).split("\n")
        rows = _rows_of(lines, original)
        texts.append("\n".join(lines[rows.start : rows.stop]).removeprefix("---\n").strip("\n"))
    return _making({file: "\n---\n".join(texts) + "\n"}, subject.key, f"{pack.id}:{new_id}")


def rename(edition: Edition, subject: Subject, new_id: str, edits: Sequence[Edit]) -> Revision:
    """With every reference to it in the pack, and its file if that bears its id.

    The `edits` are made to it in the same step.
    """
    pack, source = edition.view.pack, _sound_source(subject)
    if new_id == source.id:
        data = edition.data(subject)
        changed = edited_bytes(data, subject.file, subject.line, edits)
        return Revision({subject.file: data}, {subject.file: changed}, subject.key, subject.key)
    if not re.fullmatch(ID_PATTERN, new_id):
        raise EditError("bad-id")
    if new_id in pack.by_id:
        raise EditError("id-taken")
    mentions: dict[Path, list[_Mention]] = defaultdict(list)
    for other in pack.sources:
        mentions[Path(other.span.file)] += _references(edition, other, {source: new_id})
    for ref in (ref for text in walk(pack.manifest, Text) for ref in text.references()):
        mentions[Path(ref.span.file)] += _mentions(edition, ref, ref.span, {source: new_id}, True)
    files = {subject.file, *(file for file, found in mentions.items() if found)}
    _refuse_hidden_references(edition, source, files)
    before: dict[Path, bytes | None] = {file: _data(edition, file) for file in files}
    after: dict[Path, bytes | None] = {}
    for file in files:
        saved = SavedText(_data(edition, file), str(file))
        text = _with_references(saved.text, mentions[file])
        if file == subject.file:
            text = edited(text, subject.line, [Set(("id",), new_id), *edits])
        after[file] = saved.with_text(text)
    renamed = subject.file.with_stem(file_stem(new_id))
    if subject.file.stem == file_stem(source.address.id) and not renamed.exists():
        before[renamed] = None
        after = {renamed: after[subject.file]} | after | {subject.file: None}
    return Revision(before, after, subject.key, f"{pack.id}:{new_id}")


def delete(edition: Edition, subject: Subject) -> Revision:
    """Its file goes with its last document."""
    source = _sound_source(subject)
    saved = SavedText(edition.data(subject), str(subject.file))
    lines = saved.text.split("\n")
    rows = _rows_of(lines, source)
    rest = lines[: rows.start] + (lines[rows.stop :] or [""])
    text = "\n".join(rest).removeprefix("---\n" if rows.start == 0 else "")
    others = (one for one in edition.view.pack.sources if one.span.file == source.span.file)
    is_last = not any(one.written for one in others if one is not source)
    after = None if is_last else saved.with_text(text)
    return Revision({subject.file: edition.data(subject)}, {subject.file: after}, subject.key, "")


def users_of(edition: Edition, subject: Subject) -> list[Source]:
    """Those of the edition's pack. `subject` may be from another reading of a pack that it uses."""
    address, view = _sound_source(subject).address, edition.view
    target = view.packs[address.pack].by_id.get(address.id)
    if target is None:
        return []
    return [
        one
        for one in view.pack.sources
        if one is not target
        and (view.replaced_by(one) is target or any(_references(edition, one, {target: ""})))
    ]


_Mention = tuple[Span, re.Pattern[str], str]  # where to look, what for, and its new id


def _references(edition: Edition, source: Source, ids: Mapping[Source, str]) -> Iterator[_Mention]:
    """Those of one document that lead to any of `ids`."""
    document = source.document
    if document is None:
        return
    values: list[Ref | Text] = [*walk(document, Ref), *walk(document, Text)]
    if more := GAMES.kind(document.kind).texts:
        with suppress(ContentError):
            values += more(document, edition.project.context(edition.view))
    for value in values:
        if isinstance(value, Ref):
            if value is not document.replaces:
                yield from _mentions(edition, value, value.span, ids, False)
            continue
        for ref in value.references():
            for version in value.versions:
                yield from _mentions(edition, ref, version.source.span, ids, True)


def _mentions(
    edition: Edition, ref: Ref, span: Span, ids: Mapping[Source, str], is_in_text: bool
) -> Iterator[_Mention]:
    for target in edition.view.candidates(str(ref), ref.home, ref.kinds)[:1]:
        if target in ids:
            name, new = re.escape(str(ref)), ids[target]
            keeps_pack = ":" in ref and target.pack == edition.view.pack.id
            pattern = (
                rf"(\[\[\s*){name}(?=\s*[|\]])" if is_in_text else rf"(?<![\w:-])(){name}(?![\w:-])"
            )
            yield span, re.compile(pattern, re.I), f"{target.pack}:{new}" if keeps_pack else new


def _with_references(text: str, mentions: Sequence[_Mention]) -> str:
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    found: dict[tuple[int, int], str] = {}
    for span, pattern, new in mentions:
        start = starts[span.line - 1] + span.column - 1
        end = starts[span.end_line - 1] + span.end_column - 1
        found |= {(one.end(1), one.end()): new for one in pattern.finditer(text, start, end)}
    for (start, end), new in sorted(found.items(), reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _refuse_hidden_references(edition: Edition, target: Source, files: set[Path]) -> None:
    """Those in a spreadsheet cannot be changed, and those in a broken document cannot be told."""
    name = re.compile(rf"(?<![\w-]){re.escape(target.id or '')}(?![\w-])".encode(), re.I)
    unread = (one for one in edition.view.pack.sources if one.document is None and one.id)
    doubtful = {Path(one.span.file) for one in unread if one is not target}
    doubtful |= {one.file for one in edition.subjects.values() if one.source is None}
    doubtful -= {edition.manifest}
    if broken := [file for file in doubtful if name.search(_data(edition, file))]:
        raise Obstacle("mend-first", sorted(map(edition.folder.name_of, broken)))
    if sheets := [file for file in files if file.suffix.lower() not in YAML]:
        raise Obstacle("in-spreadsheet", sorted(map(edition.folder.name_of, sheets)))


def _drawn_for(edition: Edition, source: Source) -> list[Source]:
    """The other document that its canvas draws on, if there is one."""
    canvas_of, document = GAMES.kind(source.kind or "").canvas, source.document
    if canvas_of and document:
        with suppress(ContentError):
            drawn = canvas_of(document, edition.project.context(edition.view)).document.address
            if drawn != source.address:
                return [edition.project.loaded.packs[drawn.pack].by_id[drawn.id]]
    return []


def _sound_source(subject: Subject) -> Source:
    if subject.key == MANIFEST_KEY or subject.source is None or subject.source.kind is None:
        raise EditError("broken")
    if subject.file.suffix.lower() not in YAML:
        raise EditError("spreadsheet")
    return subject.source


def _rows_of(lines: list[str], source: Source) -> range:
    return next(rows for rows in document_rows(lines) if source.span.line - 1 in rows)


def _folder_for(edition: Edition, kind: str) -> Path:
    """Beside the last of its kind."""
    alike = (one for one in reversed(edition.view.pack.sources) if one.kind == kind)
    folders = (Path(one.span.file).parent for one in alike)
    return next(filter(edition.folder.holds, folders), edition.folder.root)


def _making(files: Mapping[Path, str], shown_before: str, shown_after: str) -> Revision:
    after = {file: text.encode() for file, text in files.items()}
    return Revision(dict.fromkeys(files), after, shown_before, shown_after)


def _id_of(name: str) -> str:
    if not short_id(name):
        raise EditError("no-letters")
    return short_id(name)


def _ids_like(name: str) -> Iterator[str]:
    yield _id_of(name)
    yield from (f"{_id_of(name)}-{number}" for number in count(2))


def _thing(source: Source) -> str:
    return (source.kind or "").partition("/")[2]


def _data(edition: Edition, file: Path) -> bytes:
    return edition.project.loaded.contents.get(str(file), b"")


def _text_of(edition: Edition, file: Path) -> str:
    return SavedText(_data(edition, file), str(file)).text
