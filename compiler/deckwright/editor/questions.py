"""What a page can ask without changing the pack."""

from functools import partial
from typing import Any

from pydantic import Field

from deckwright.core.canvas import Stroke
from deckwright.core.edits import EditError
from deckwright.core.playtests.trial import Option
from deckwright.editor import documents, jobs
from deckwright.editor.actions import Request
from deckwright.editor.desk import Desk, Edition
from deckwright.editor.forms.fields import Field as FormField
from deckwright.editor.forms.menus import Menus, Purpose
from deckwright.editor.forms.shapes import about
from deckwright.editor.forms.titles import title_of
from deckwright.editor.forms.trials import Trials
from deckwright.editor.neighbours import packs_using
from deckwright.editor.proofs import Proofs
from deckwright.editor.state import Json, canvas_of, problems
from deckwright.games import GAMES
from deckwright.output.options import Backs, Paper, PrintOptions
from deckwright.pipeline.building import BuildOptions
from deckwright.source.view import View

_LONGEST_WAIT = 25  # seconds; the page then asks again
_BETWEEN_REPORTS = 0.25


class Session:
    """What lasts from one request to the next."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.proofs = Proofs(desk)
        self.job: jobs.Job | None = None
        self.built: set[str] = set()  # the files that the last build wrote


class Question(Request):
    def answer(self, session: Session) -> Json:
        with session.desk.changed:
            return self.read(session.desk.edition)

    def read(self, edition: Edition) -> Json:
        raise NotImplementedError


class Wait(Question):
    after: int

    def answer(self, session: Session) -> Json:
        desk = session.desk
        with desk.changed:
            desk.changed.wait_for(lambda: desk.edition.number != self.after, _LONGEST_WAIT)
            return {"edition": desk.edition.number}


class Kinds(Question):
    def read(self, edition: Edition) -> Json:
        kinds = sorted(documents.kinds_for(edition), key=_order_of_kinds)
        return {"kinds": [{"kind": one, "about": about(GAMES.kind(one).model)} for one in kinds]}


def _order_of_kinds(kind: str) -> tuple[bool, str, bool]:
    game = GAMES.game_of(kind)
    return game is GAMES.common, game.name, GAMES.kind(kind).playtest is None


class Others(Question):
    """The documents of the packs that this one uses."""

    def read(self, edition: Edition) -> Json:
        sources = (one for pack in edition.view.pack.uses for one in pack.by_id.values())
        language = self.looking.language
        return {
            "documents": [
                {"key": str(one.address), "title": title_of(one, language), "kind": one.kind}
                for one in sources
                if one.kind and not one.kind.startswith(f"{GAMES.common.name}/")
            ]
        }


class Users(Question):
    """The documents that name this one: the pack's own, and `outsiders`."""

    def read(self, edition: Edition) -> Json:
        subject, language = edition.subject(self.looking.document), self.looking.language
        return {
            "users": [title_of(one, language) for one in documents.users_of(edition, subject)],
            "outsiders": [
                f"{title_of(one, language)} ({other.folder.root.name})"
                for other in packs_using(edition)
                for one in documents.users_of(other, subject)
            ],
        }


class _OfAForm(Question):
    def menus(self, edition: Edition) -> tuple[Menus, FormField]:
        subject = edition.subject(self.looking.document)
        found = edition.fields(subject)
        if found is None:
            raise EditError("broken")
        view, trials = edition.view, None
        if subject.source:
            trials = Trials(subject.source, found[0], edition.spare)
        return Menus(view, trials, self.looking.language), found[0]


class Menu(_OfAForm):
    path: tuple[int | str, ...]
    purpose: Purpose

    def read(self, edition: Edition) -> Json:
        menus, document = self.menus(edition)
        return {"options": menus.options(document.at(self.path), self.purpose)}


class Captions(_OfAForm):
    def read(self, edition: Edition) -> Json:
        menus, document = self.menus(edition)
        captions = menus.captions(document)
        return {"captions": {".".join(map(str, field.path)): said for field, said in captions}}


class Answer(Question):
    stroke: Stroke

    def read(self, edition: Edition) -> Json:
        canvas = canvas_of(edition, edition.subject(self.looking.document))
        return dict(canvas.answer(self.stroke)) if canvas else {}


class Proof(Question):
    language: str

    def answer(self, session: Session) -> Json:
        return session.proofs.of(self.looking.document, self.language)


class Misfits(Question):
    def answer(self, session: Session) -> Json:
        found = session.proofs.misfits()
        with session.desk.changed:
            edition = session.desk.edition
            return {"problems": problems(edition, found, edition.find(self.looking.document))}


class Choices(Question):
    """What may be chosen before a mission is played: each value, with its name."""

    document: str

    def answer(self, session: Session) -> Json:
        prepared = jobs.prepared_in(session.desk.folder.root, self.document)
        return {
            "choices": {
                option: [(value, self._name(prepared.view, value)) for value in values]
                for option, values in prepared.trial.choices().items()
                if values
            }
        }

    def _name(self, view: View, value: str) -> str:
        named = (pack.by_id.get(value.rpartition(":")[2]) for pack in view.packs.values())
        source = None if value.isdecimal() else next(filter(None, named), None)
        return title_of(source, self.looking.language) if source else value


class Progress(Question):
    stop: bool = False

    def answer(self, session: Session) -> Json:
        job = session.job
        if job is None:
            raise EditError("gone")
        if self.stop:
            job.stop()
        job.wait(_BETWEEN_REPORTS)
        result = job.result
        if result and "files" in result:
            session.built = set(result["files"])
        with session.desk.changed:
            found = problems(session.desk.edition, job.diagnostics, None)
        return {"progress": job.progress, "result": result, "problems": found}


class _Start(Question):
    def work(self, edition: Edition) -> Any:
        raise NotImplementedError

    def answer(self, session: Session) -> Json:
        with session.desk.changed:
            if session.job and session.job.result is None:
                raise EditError("busy")
            session.job = jobs.Job(self.work(session.desk.edition))
        return Progress().answer(session)


class Build(_Start):
    paper: Paper = "a4"
    backs: Backs = "none"
    save_ink: bool = False
    with_used: bool = False

    def work(self, edition: Edition) -> Any:
        if not edition.folder.holds(edition.folder.root / jobs.OUTPUT):
            raise EditError("outside")
        printing = PrintOptions(paper=self.paper, backs=self.backs, save_ink=self.save_ink)
        options = BuildOptions(printing=printing, borrows=self.with_used)
        return partial(jobs.build_pack, edition.folder.root, options)


class Playtest(_Start):
    document: str
    games: int = Field(ge=1, le=10_000)
    chosen: dict[Option, str] = Field(default_factory=dict)

    def work(self, edition: Edition) -> Any:
        key, language = edition.subject(self.document).key, self.looking.language
        return partial(jobs.playtest, edition.folder.root, key, self.chosen, self.games, language)


QUESTIONS: dict[str, type[Question]] = {
    "wait": Wait,
    "kinds": Kinds,
    "others": Others,
    "users": Users,
    "menu": Menu,
    "captions": Captions,
    "answer": Answer,
    "proof": Proof,
    "misfits": Misfits,
    "choices": Choices,
    "build": Build,
    "playtest": Playtest,
    "job": Progress,
}
