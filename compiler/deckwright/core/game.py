"""What a game gives the compiler: kinds of document, and a vocabulary for its rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from deckwright.core.model import Document, Model
from deckwright.core.resources import PACKAGE
from deckwright.core.text import Text

if TYPE_CHECKING:
    from deckwright.core.canvas import Canvas
    from deckwright.core.context import Context
    from deckwright.core.edits import Edit
    from deckwright.core.parts import Part
    from deckwright.core.playtests.trial import Request, Trial
    from deckwright.core.playtests.tuning import Tuning
    from deckwright.core.reports import Analysis, Billing, Needs
    from deckwright.core.rich import Rich
    from deckwright.core.rules.checking import Scope
    from deckwright.core.rules.vocabulary import Vocabulary
    from deckwright.core.rules.wording import RuleWords
    from deckwright.core.words import Words

D = TypeVar("D", bound=Document)


@dataclass(frozen=True)
class Kind(Generic[D]):
    """One kind of document. `GAME/kinds/some_thing.py` defines `KIND` for `GAME/some-thing`.

    The functions get only documents whose references all resolve; `publish` only those that
    `check` found no error in. Each may raise `ContentError`.
    """

    model: type[D]
    check: "Callable[[D, Context], None] | None" = None
    publish: "Callable[[D, Context, Words], Iterable[Part]] | None" = None
    # For checks that compare a pack's documents of this kind with each other. It runs once.
    check_together: "Callable[[Sequence[D], Context], None] | None" = None
    texts: "Callable[[D, Context], Iterable[Text]] | None" = None  # those that are not fields
    is_slow_to_publish: bool = False  # so a build shares such documents out among its cores

    # What commands ask of a document. Each works on the kinds that have its hook.
    ask: "Callable[[D, Context], list[Any]] | None" = None  # the answers, as JSON values
    # Its rules, each with its heading, where they are not those of its cards.
    wording: "Callable[[D, Context, Words], Iterable[tuple[Rich, Rich]]] | None" = None
    analyse: "Callable[[D, Context, int], Analysis] | None" = None  # for that Move, in inches
    playtest: "Callable[[D, Context], Trial] | None" = None
    needs: "Callable[[D, Context, Words], Needs] | None" = None  # of a table, at an event
    tune: "Callable[[D, Context, Request], Tuning] | None" = None
    pieces: "Billing[D] | None" = None
    random: "Callable[[D, Context, int], Sequence[Edit]] | None" = None  # fills a starter, by seed
    # The files, by name, of a pack in which to enter the data of what the document only lists.
    skeleton: "Callable[[D, Context], Mapping[str, str]] | None" = None

    # What the editor asks. Unlike the others, these may be given a document with wrong references.
    canvas: "Callable[[D, Context], Canvas] | None" = None
    names: "Callable[[D, Context], Mapping[str, str]] | None" = None  # its fields', with types
    form: "Callable[[D, Context], type[Model]] | None" = None  # if it has more fields than `model`


@dataclass(frozen=True)
class Game:
    """A folder of this package. Its modules are imported only when content needs them."""

    name: str
    core_pack: str
    ruleset: str | None = None  # of a game with editions: the document that names the one in force
    sample_pack: str = ""  # one with forces that bots can play with, which every playtest is lent

    @cached_property
    def things(self) -> list[str]:
        modules = (PACKAGE / self.name / "kinds").glob("[!_]*.py")
        return sorted(module.stem.replace("_", "-") for module in modules)

    def kind(self, thing: str) -> Kind[Any]:
        module = import_module(f"deckwright.{self.name}.kinds.{thing.replace('-', '_')}")
        kind: Kind[Any] = module.KIND
        return kind

    def starter(self, thing: str) -> Path:
        """The commented file that `deckwright new` starts from."""
        return PACKAGE / self.name / "starters" / f"{thing}.yaml"

    @cached_property
    def vocabulary(self) -> "Vocabulary":
        vocabulary: Vocabulary = import_module(f"deckwright.{self.name}.vocabulary").VOCABULARY
        return vocabulary

    def voice(self, scope: "Scope", words: "Words") -> "RuleWords":
        """Words terms one at a time, as a menu lists them."""
        voice: RuleWords = import_module(f"deckwright.{self.name}.kinds._voice").voice(scope, words)
        return voice


class Games:
    """All the games, and their kinds by full name. The first game is every pack's."""

    def __init__(self, common: Game, *games: Game) -> None:
        self.common = common
        self.by_name = {game.name: game for game in (common, *games)}
        self._kinds: dict[str, Kind[Any]] = {}

    @cached_property
    def kind_names(self) -> list[str]:
        return [f"{name}/{thing}" for name, game in self.by_name.items() for thing in game.things]

    def game_of(self, kind: str) -> Game:
        return self.by_name[kind.partition("/")[0]]

    def kind(self, name: str) -> Kind[Any]:
        if name not in self._kinds:
            self._kinds[name] = self.game_of(name).kind(name.partition("/")[2])
        return self._kinds[name]
