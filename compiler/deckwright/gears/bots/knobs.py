"""What `tune` may vary in a Gears mission. Each value is for one number of players."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from typing import Any

from deckwright.core.edits import Edit, Insert, Place, Set
from deckwright.core.english import counted
from deckwright.core.fields import Ref
from deckwright.core.located import NOWHERE, Span
from deckwright.core.model import Document, Model, walk
from deckwright.core.playtests.tuning import Changes, Knob
from deckwright.core.rules.rule import Rule
from deckwright.core.rules.terms import Term, touches_in
from deckwright.gears.documents.fields import for_players
from deckwright.gears.documents.location import PLAYER_COUNTS, Location
from deckwright.gears.documents.mission import Mission
from deckwright.gears.engine.kit import EnemyCard, Kit
from deckwright.gears.vocabulary.touches import Spawns, declared

SORTS = {
    "spawns": True,
    "reinforcements": True,
    "turns": True,
    "objectives": False,
    "locations": False,
}
_MOST_SPAWNED = 8
_MOST_ON_A_LOCATION = 6
# Guesses, in log-odds of a win for one player. The search corrects them from its first games.
_FOR_EACH_DIE_AND_HEALTH = -0.09
_IF_REPEATED = 2.5
_A_TURN = -0.3
_A_TASK = -0.5
# By its verb: the key that holds an objective's number, and what that is.
_TASKS = {
    "sealed": ("sealed", "holes to seal"),
    "killed": ("count", "enemies to kill"),
    "used": ("count", "uses of equipment"),
    "collected": ("collected", "tokens to collect"),
}


@dataclass(frozen=True, eq=False, kw_only=True)
class _Row:
    """Four values that are written together, one for each number of players."""

    name: str
    sort: str
    document: Document
    span: Span
    current: Sequence[Any]
    values: Callable[[Any], Sequence[Any]]  # that there may be, given what there is
    effect: float
    edit: Callable[[list[Any]], Edit]
    cost: float = 1
    own_words: str = ""


@dataclass(frozen=True)
class _Part:
    """Some of a mission's rules or steps, and how to speak of it."""

    where: str
    terms: object
    own_words: str = ""  # the field that is printed in its place
    is_repeated: bool = False


class Knobs:
    def __init__(self, mission: Mission, kit: Kit) -> None:
        self._mission, self._kit = mission, kit
        written = (row for part in self._parts() for row in self._rows_of(part))
        # What a YAML alias repeats is written once.
        rows = [*{row.span: row for row in written}.values(), *self._others()]
        self._rows = {
            _knob(row, players): (row, players) for row in rows for players in kit.player_counts
        }
        self.all = list(self._rows)

    def edits(self, changes: Changes) -> Iterator[tuple[Document, Edit]]:
        """In the order of the rows: a new step comes last, since it may move the others."""
        for row in dict.fromkeys(row for row, _ in self._rows.values()):
            values = list(row.current)
            for knob, value in changes.items():
                if self._rows[knob][0] is row:
                    values[self._rows[knob][1] - 1] = value
            if values != list(row.current):
                yield row.document, row.edit(values)

    def _parts(self) -> Iterator[_Part]:
        mission, difficulty = self._mission, self._kit.difficulty
        yield _Part("at set-up", mission.set_up, "set_up_text" if mission.set_up_text else "")
        yield from _rule_parts(mission.rules, "by a rule of every stage")
        if difficulty:
            yield _Part(f"at set-up ({difficulty.id})", difficulty.set_up)
            yield from _rule_parts(difficulty.rules, f"by a rule of {difficulty.id}")
        for number, stage in enumerate(mission.stages, 1):
            yield from _rule_parts(stage.rules, f"by a rule of stage {number}")
            own_words = "objective_text" if stage.objective_text else ""
            yield _Part(f"in stage {number}", stage.objective, own_words)
            yield _Part(f"after stage {number}", stage.then, "then_text" if stage.then_text else "")

    def _rows_of(self, part: _Part) -> Iterator[_Row]:
        mission = self._mission

        def row(term: Model, key: str, name: str, **rest: Any) -> Iterator[_Row]:
            if (path := mission.path_to(term)) is not None:
                yield _Row(
                    name=f"{name} {part.where}",
                    document=mission,
                    span=term.at(key),
                    current=_by_players(getattr(term, key)),
                    edit=partial(_set_count, (*path, key)),
                    own_words=part.own_words,
                    **rest,
                )

        for step, spawn in declared(part.terms, Spawns):
            enemy = self._enemy(spawn.enemy)
            if enemy and step.verb() == "spawn" and not step.gives_names():
                effect = _threat(enemy) * (_IF_REPEATED if part.is_repeated else 1)
                name = f"{self._called(spawn.enemy)} spawned"
                values = partial(_up_to, self._most(enemy))
                yield from row(step, "count", name, sort="spawns", values=values, effect=effect)
        for test in walk(part.terms, Term):
            if test.verb() == "survived":
                effect = 0 if part.is_repeated else _A_TURN  # in a rule, it may be a time limit
                turns = {"sort": "turns", "values": _about, "effect": effect}
                yield from row(test, "survived", "turns to last", **turns)
            elif test.verb() in _TASKS and not part.is_repeated:
                key, name = _TASKS[test.verb()]
                yield from row(test, key, name, sort="objectives", values=_about, effect=_A_TASK)

    def _others(self) -> Iterator[_Row]:
        mission = self._mission
        if mission.escort_health:
            yield _Row(
                name="the escort's health",
                sort="objectives",
                document=mission,
                span=mission.at("escort_health"),
                current=_by_players(mission.escort_health),
                values=_about,
                effect=-_A_TURN,
                edit=partial(_set_count, ("escort_health",)),
            )
        if weakest := self._enemy("a"):
            for card in self._kit.locations:
                if card.document.address.pack == mission.address.pack:
                    yield _location_row(card.document, card.name, _threat(weakest))
        yield from self._reinforcements()

    def _reinforcements(self) -> Iterator[_Row]:
        """A step that is not there yet: before the last stage, or else at set-up."""
        mission, number = self._mission, len(self._mission.stages) - 1
        stage = mission.stages[number - 1] if number else None
        if stage and not stage.then_text and mission.stage_after(number - 1) == number:
            stage_path = mission.path_to(stage) or ()
            steps, where, path = stage.then, f"after stage {number}", (*stage_path, "then")
        elif not mission.set_up_text:
            steps, where, path = mission.set_up, "at set-up", ("set_up",)
        else:
            return
        spawned = {self._enemy(one.enemy) for one in touches_in(steps, Spawns)}
        for letter in ("b", "a"):  # each is put before the last
            if (enemy := self._enemy(letter)) and enemy not in spawned:
                yield _Row(
                    name=f"{self._called(letter)} spawned {where} (a new step)",
                    sort="reinforcements",
                    document=mission,
                    span=NOWHERE,
                    current=_by_players((0,)),
                    values=partial(_up_to, self._most(enemy)),
                    effect=_threat(enemy),
                    edit=partial(_new_spawn, (*path, len(steps)), letter),
                    cost=4,
                )

    def _enemy(self, name: str) -> EnemyCard | None:
        ref = name if isinstance(name, Ref) else self._mission.enemies.by_letter.get(name)
        return self._kit.enemy(ref) if ref else None

    def _called(self, name: str) -> str:
        return self._kit.enemy(name).name if isinstance(name, Ref) else f"enemy {name.upper()}"

    def _most(self, enemy: EnemyCard) -> int:
        return self._kit.figures.get(enemy.base, _MOST_SPAWNED)


def _rule_parts(rules: Sequence[Rule], where: str) -> Iterator[_Part]:
    return (_Part(where, rule, "text" if rule.text else "", is_repeated=True) for rule in rules)


def _knob(row: _Row, players: int) -> Knob:
    current = row.current[players - 1]
    return Knob(
        name=row.name,
        sort=row.sort,
        span=row.span,
        values=row.values(current),
        current=current,
        effect=row.effect / sqrt(players),
        series=counted(players, "player"),
        cost=row.cost,
        own_words=row.own_words,
    )


def _location_row(location: Location, name: str, effect: float) -> _Row:
    return _Row(
        name=f"figures on {name}",
        sort="locations",
        document=location,
        span=location.at("spawns"),
        current=[spawn.upper() or "none" for spawn in location.spawns],
        values=_more_or_fewer_figures,
        effect=effect,
        edit=partial(Set, ("spawns",)),
        cost=2,
    )


def _more_or_fewer_figures(current: str) -> list[str]:
    """The weakest are the first to go, and the only ones to come."""
    letters = "" if current == "none" else current
    fewer = ["".join(sorted(letters)[count:]) or "none" for count in range(len(letters), 0, -1)]
    more = ["A" * count + letters for count in range(1, _MOST_ON_A_LOCATION - len(letters) + 1)]
    return [*fewer, current, *more]


def _threat(enemy: EnemyCard) -> float:
    return _FOR_EACH_DIE_AND_HEALTH * ((enemy.document.attack or 0) + enemy.healths[0])


def _by_players(count: tuple[int, ...]) -> list[int]:
    return [for_players(count, players) for players in PLAYER_COUNTS]


def _up_to(most: int, current: int) -> range:
    return range(max(most, current) + 1)


def _about(current: int) -> range:
    return range(min(1, current), min(2 * current + 4, 99) + 1)


def _as_count(values: list[int]) -> int | list[int]:
    return values if len(set(values)) > 1 else values[0]


def _set_count(path: Place, values: list[int]) -> Edit:
    return Set(path, _as_count(values))


def _new_spawn(path: Place, letter: str, values: list[int]) -> Edit:
    return Insert(path, {"spawn": letter, "count": _as_count(values), "at": "nearest-hole"})
