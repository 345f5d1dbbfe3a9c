"""What is checked of every document, whatever its kind: references, files and languages."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache

from deckwright.core import codes as core_codes
from deckwright.core import limits
from deckwright.core.diagnostics import ContentError, Diagnostic, one_of, suggest
from deckwright.core.explanations import explained_codes
from deckwright.core.fields import File, Ref
from deckwright.core.model import Document, walk
from deckwright.core.phrasebook import PhrasebookDocument
from deckwright.core.text import Text
from deckwright.source import codes
from deckwright.source.documents import Source
from deckwright.source.packs import Pack
from deckwright.source.tasks import Task
from deckwright.source.view import View

_HTML_TAG = re.compile(
    r"</?(b|i|u|br|p|em|strong|span|div|a|ul|ol|li|table)(\s[^<>=]*=[^<>]*)?\s*/?>", re.IGNORECASE
)
_known_codes = cache(explained_codes)


def check_source(source: Source, task: Task) -> None:
    task.report(*source.diagnostics)
    document = source.document
    if document is None:
        raise ContentError
    pack = task.view.packs[source.pack]
    core = source.games.game_of(document.kind).core_pack
    if core != pack.id and core not in pack.info.uses:
        missing = codes.MISSING_CORE_PACK.at(
            pack.manifest.key_at("uses"), kind=document.game, core=core
        )
        raise ContentError(missing)
    task.report(*_check_replacement(source, document, task.view), *_check_silence(document))
    kind = source.games.kind(document.kind)
    _check_values(walk(document, (Ref, File, Text)), document, task)
    if document.name and document.name.references():
        _check_name(document, task)
    if kind.texts:
        _check_values(kind.texts(document, task), document, task)
    if kind.check:
        kind.check(document, task)


def check_together(pack: str, kind: str, task: Task) -> None:
    if check := task.view.games.kind(kind).check_together:
        check([one for one in task.all(kind, Document) if one.address.pack == pack], task)


def _check_values(values: Iterable[Ref | File | Text], document: Document, task: Task) -> None:
    """Raises `ContentError` unless all that they name is there."""
    sound, pack = True, task.view.packs[document.address.pack]
    is_prose = not isinstance(document, PhrasebookDocument)
    for value in values:
        if is_prose and isinstance(value, Text):
            task.report(*check_languages(value, pack), *_html_in(value))
        for named in value.references() if isinstance(value, Text) else [value]:
            sound &= named is document.replaces or _resolves(named, task)
    if not sound:
        raise ContentError


def _html_in(text: Text) -> Iterator[Diagnostic]:
    for version in text.versions:
        if tag := _HTML_TAG.search(version.source):
            yield codes.HTML_IN_TEXT.at(version.source.find_span(tag[0]), tag=tag[0][:40])
            return


def _check_name(document: Document, task: Task) -> None:
    """A name is printed with the names that it refers to, so those must come to an end."""
    pending: list[tuple[Document, ...]] = [(document,)]
    for count, chain in enumerate(pending):  # it grows
        if count > limits.NAMES_IN_A_NAME:
            what, limit = "the number of names in this name", limits.NAMES_IN_A_NAME
            over = core_codes.OVER_LIMIT.at(document.at("name"), what=what, limit=limit, repair="")
            raise ContentError(over)
        for inner in _named_in(chain[-1].name, task):
            if starts := [index for index, outer in enumerate(chain) if outer is inner]:
                raise ContentError(_cycle_of_names(chain[starts[0] :]))
            pending.append((*chain, inner))


def _named_in(name: Text | None, task: Task) -> list[Document]:
    """As many times as any one language names each."""
    most: Counter[Ref] = Counter()
    for version in name.versions if name else ():
        bare = (piece.reference for piece in version.pieces if not piece.text)
        most |= Counter(name.reference(version, one) for one in bare if name and one)
    return [task.get(ref, Document) for ref in most.elements()]


def _cycle_of_names(cycle: tuple[Document, ...]) -> Diagnostic:
    """The same from whichever document the cycle is entered, so that it is reported once."""
    start = min(range(len(cycle)), key=lambda index: cycle[index].address)
    ids = (str(one.id) for one in (*cycle[start:], *cycle[: start + 1]))
    return core_codes.REFERENCE_CYCLE.at(cycle[start].at("name"), cycle=" -> ".join(ids))


def check_languages(text: Text, pack: Pack) -> Iterator[Diagnostic]:
    listed, given = pack.info.languages, text.languages
    if listed == given:
        return
    if pack.is_loose and any(language.partition("-")[0] in listed for language in given):
        return
    roots = [language.partition("-")[0] for language in listed]
    unlisted = [version for version in text.versions if version.language not in (*listed, *roots)]
    if pack.is_loose:
        unlisted = []
    for version in unlisted:
        span = version.source.span
        yield codes.UNLISTED_LANGUAGE.at(span, language=version.language, languages=one_of(listed))
    lacking = [language for language in listed if not text.serves(language)]
    if lacking and not unlisted:
        yield core_codes.MISSING_TRANSLATION.at(
            text.versions[0].source.span,
            what=f"`{text.field_name}`" if text.field_name else "this",
            languages=one_of(lacking),
            fallback=given[0],
        )


def missing_phrases(view: View, language: str) -> list[str]:
    """The keys of the English phrases and nouns that a language lacks."""
    english, other = view.phrasebook("en"), view.phrasebook(language)
    known = {*other.phrases, *other.nouns}
    return [key for key in (*english.phrases, *english.nouns) if key not in known]


def check_pack(task: Task) -> Iterator[Diagnostic]:
    view = task.view
    manifest = view.pack.manifest
    for ref in (ref for text in walk(manifest, Text) for ref in text.references()):
        try:
            task.get(ref, Document)
        except ContentError as error:
            yield from error.diagnostics
    if manifest.description:
        yield from check_languages(manifest.description, view.pack)
    bundled = view.packs[view.games.common.core_pack].info.languages
    for index, language in enumerate(manifest.languages):
        if language.partition("-")[0] not in bundled and (keys := missing_phrases(view, language)):
            span = manifest.at("languages", index)
            yield codes.MISSING_PHRASES.at(span, count=len(keys), language=language)


def _resolves(named: Ref | File, task: Task) -> bool:
    try:
        if isinstance(named, File):
            task.report(*task.asset(named).warnings)
        else:
            task.get(named, Document)
    except ContentError as error:
        task.report(*error.diagnostics)
        return False
    return True


def _check_silence(document: Document) -> Iterator[Diagnostic]:
    for code, reason in document.silence.items():
        if code not in (known := _known_codes()):
            problem, repair = f"there is no warning `{code}`", suggest(code, known)
        elif not reason.strip():
            problem, repair = (
                "a warning is silenced with a reason",
                f"write `{code}: why it is fine`",
            )
        else:
            continue
        yield core_codes.wrong_at(code.span, problem, repair)


def _check_replacement(source: Source, document: Document, view: View) -> Iterator[Diagnostic]:
    name = document.replaces
    if name is None:
        return
    old = view.replaced_by(source)
    if old is None:
        problem, repair = f"no pack that this one uses has `{name}`", "write it as `pack:id`"
    elif old.kind != source.kind:
        problem, repair = f"`{name}` is a `{old.kind}`", "a document replaces one of its own kind"
    elif view.current(old) is not view.current(source):
        problem = f"`{name}` is also replaced by `{view.current(old).address}`"
        repair = "keep one of the two"
    else:
        return
    yield codes.BAD_REPLACEMENT.at(name.span, problem=problem, repair=repair)
