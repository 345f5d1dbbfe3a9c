"""What an import adds to a pack, under ids that the pack does not have yet."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count

from deckwright.core.diagnostics import Code, Diagnostic
from deckwright.core.fields import short_id
from deckwright.core.located import NOWHERE
from deckwright.importers.markup import literal
from deckwright.importers.yaml_text import Fields
from deckwright.source.documents import Source


@dataclass
class NewFile:
    source: str  # the file that it is made from
    folder: str
    name: str  # an id
    comments: list[str]
    documents: list[Fields] = field(default_factory=list)


class Additions:
    def __init__(self, sources: Iterable[Source]) -> None:
        """`sources` are the documents of the pack and of those that it uses, nearest first."""
        self.files: list[NewFile] = []
        self.warnings: list[tuple[str, Diagnostic]] = []  # each belongs at a new document, by id
        self.rosters: dict[str, int] = {}  # their points
        self._old: dict[str, Source] = {}
        self._new: dict[str, Fields] = {}
        for source in sources:
            self._old.setdefault(source.id or "", source)

    def new_file(self, source: str, folder: str, name: str, *comments: str) -> NewFile:
        self.files.append(NewFile(source, folder, id_of(name, "unnamed"), list(comments)))
        return self.files[-1]

    def add(self, file: NewFile, thing: str, wanted: str, fields: Fields) -> str:
        """The id of a new document, or of the very same one if it is there already."""
        for name in _candidates(wanted, thing):
            document = {"kind": f"boarding/{thing}", "id": name, **fields}
            if name not in self._old and name not in self._new:
                self._new[name] = document
                file.documents.append(document)
                break
            there = self._old[name].written if name in self._old else self._new[name]
            if _as_typed(there) == _as_typed(document):
                break
        return name

    def faction(self, name: str, source: str, comment: str) -> str:
        """A faction has a file of its own, since many imports share it."""
        if found := self.called("faction", name):
            return str(found[0]["id"])
        file = self.new_file(source, "factions", name, comment)
        return self.add(file, "faction", name, {"name": literal(name)})

    def called(self, thing: str, name: str, *, new_too: bool = True) -> list[Fields]:
        """The documents with this name, as they are written. Their author may have edited them."""
        kind = f"boarding/{thing}"
        old = (one.written for one in self._old.values() if one.kind == kind)
        new = (one for one in self._new.values() if new_too and one["kind"] == kind)
        return [
            one for one in (*old, *new) if one and "id" in one and name_key(name) in _names(one)
        ]

    def warn(self, document: str, code: Code, /, **arguments: object) -> None:
        self.warnings.append((document, code.at(NOWHERE, **arguments)))


def id_of(name: str, otherwise: str) -> str:
    return short_id(name.replace("'", "").replace("’", "")) or otherwise


def name_key(name: str) -> str:
    """What two spellings of a name have in common."""
    return id_of(name, name.casefold())


def free_key(name: str, otherwise: str, taken: Container[str]) -> str:
    return next(key for key in _candidates(name, otherwise) if key not in taken)


def _candidates(name: str, otherwise: str) -> Iterator[str]:
    stem = id_of(name, otherwise)
    return (stem if number == 1 else f"{stem}-{number}" for number in count(1))


def _names(document: Fields) -> list[str]:
    name = document.get("name", document["id"])
    versions = name.values() if isinstance(name, dict) else [name]
    return [name_key(version) for version in versions if isinstance(version, str)]


def _as_typed(value: object) -> object:
    """YAML is read as text, until a model types it."""
    if isinstance(value, dict):
        return {str(key): _as_typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_typed(item) for item in value]
    return str(value).lower() if isinstance(value, bool) else str(value)
