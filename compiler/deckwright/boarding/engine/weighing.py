"""What can be asked of a battle once the rules in force are weighed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES
from deckwright.boarding.engine.errors import Undecided
from deckwright.boarding.engine.forces import BattleModel, BattleUnit
from deckwright.boarding.engine.questions import Questions
from deckwright.boarding.engine.state import Held
from deckwright.boarding.engine.table import Feature
from deckwright.boarding.vocabulary.conditions import ATTACK
from deckwright.boarding.vocabulary.modifiers import HasAbility, HasKeyword, Modify
from deckwright.boarding.vocabulary.names import Within
from deckwright.boarding.vocabulary.setting import subject_name
from deckwright.boarding.vocabulary.units import WEIGHED
from deckwright.core.rules.rule import bindings
from deckwright.core.rules.terms import Bound, Modifier
from deckwright.core.spelling import fold

M = TypeVar("M", bound=Modifier)
MOST_WORK = 50_000  # things that rules may go through in one action


class Weighing(Questions):
    """What rules' names stand for, who controls what, and which effects hold."""

    standing_rules: list[Held]  # the mission's and the units' own
    is_deciding = False
    work = 0
    _weighing = False

    # Names

    def thing(self, name: str, bound: Bound) -> Any:
        """What a rule's name stands for. A side, a state or a core ability stands for itself."""
        return bound[name] if name in bound else self.table.named.get(name, str(name))

    def things(self, names: Iterable[str], bound: Bound) -> list[Any]:
        every = self.table.features("hatchway")
        found = (every if name == "all" else [self.thing(name, bound)] for name in names)
        return list(dict.fromkeys(thing for some in found for thing in some))

    def regions(self, names: Iterable[str], bound: Bound) -> list[Feature]:
        """A state stands for the regions that have it."""
        found: list[Feature] = []
        for thing in self.things(names, bound):
            if thing in self.table.regions:
                found.append(thing)
            elif isinstance(thing, str):
                found += (
                    one for one in self.table.features("region") if self.has_state(one, thing)
                )
        return list(dict.fromkeys(found))

    def hatchways(self, names: Sequence[str], bound: Bound) -> list[Feature]:
        """A region stands for the hatchways in and round it."""
        found = [thing for thing in self.things(names, bound) if thing in self.table.doors]
        for region in self.regions(names, bound):
            found += self.table.hatchways_of(region)
        return list(dict.fromkeys(found))

    def victims(self, names: Sequence[str], bound: Bound) -> list[BattleUnit]:
        """A region, or a state, stands for the units there."""
        named, regions = self.things(names, bound), self.regions(names, bound)
        return [
            unit
            for unit in self.on_table()
            if unit in named or any(self.table.is_in(unit, region) for region in regions)
        ]

    def partners(self, marker: Feature) -> list[Feature]:
        pairs = self.mission.marker_pairs if self.mission else ()
        names = (name for pair in pairs if marker.id in pair for name in pair if name != marker.id)
        return [self.table.named[name] for name in names]

    def is_within(self, thing: BattleUnit | Feature, within: Within, bound: Bound) -> bool:
        return any(
            self.is_near(thing, end, within.inches) for end in self.things([within.of], bound)
        )

    # Markers

    def models_in_range(self, unit: BattleUnit, marker: Feature) -> list[BattleModel]:
        if not unit.is_on_table or marker in self.state.removed:
            return []
        at = self.table.markers[marker]
        return [model for model in unit.models if self.space.in_marker_range(model.base, at)]

    def in_range(self, unit: BattleUnit, marker: Feature) -> bool:
        at, is_there = self.table.markers[marker], marker not in self.state.removed
        return is_there and any(self.space.in_marker_range(base, at) for base in unit.bases)

    def strongest_at(self, marker: Feature) -> Side | None:
        """The side with the higher total of Objective Control in range."""
        totals = dict.fromkeys(SIDES, 0)
        for unit in self.on_table():
            for model in [] if unit.shocked else self.models_in_range(unit, marker):
                bonus = self.bonus("objective-control", unit, model)
                totals[unit.side] += max(0, model.profile.control + bonus)
        return None if len(set(totals.values())) == 1 else max(SIDES, key=totals.__getitem__)

    def controller(self, marker: Feature) -> Side | None:
        return self.state.secured.get(marker) or self.strongest_at(marker)

    def markers_of(self, side: Side) -> list[Feature]:
        return [marker for marker in self.table.markers if self.controller(marker) == side]

    # States and effects

    def has_state(self, thing: Any, state: str) -> bool:
        """A mission's state, or a status that the referee keeps. None is the battlefield."""
        if (thing, state) in self.state.states:
            return True
        if isinstance(thing, BattleUnit):
            return self._has_status(thing, state)
        if thing in self.table.doors:
            is_open = self.table.doors[thing].edge in self.state.open_edges
            return state in (("open", "breached") if is_open else ("closed",))
        if state == "secured":
            return thing in self.state.secured
        return state == "removed" and thing in self.state.removed

    def _has_status(self, unit: BattleUnit, status: str) -> bool:
        if status == "engaged":
            return bool(self.engaged_with(unit))
        if status == "yet-to-fight":
            is_ready = self.phase == "fight" and unit.is_on_table and "fought" not in unit.done
            return is_ready and ("charged" in unit.done or bool(self.engaged_with(unit)))
        return {
            "leader": unit.sheet.is_leader,
            "warlord": unit.warlord,
            "in-reserve": not unit.placed,
            "battle-shocked": unit.shocked,
            "below-half-strength": unit.is_below_half_strength,
            "charged": "charged" in unit.done,
        }.get(status, False)

    def has_keyword(self, unit: BattleUnit, keyword: str) -> bool:
        wanted = fold(keyword)
        if wanted in unit.keywords or (wanted == "warlord" and unit.warlord):
            return True
        given = (fold(term.keyword) for term, _ in self.effects(HasKeyword, unit))
        return wanted != "fly" and wanted in given

    def has_ability(self, unit: BattleUnit, ability: str, attack: object = None) -> bool:
        """A core ability, which every model must have; or a Leader's that it has been granted."""
        if any(held.unit is unit and held.ability == ability for held in self.state.lasting):
            return True
        if ability != "scouts" and unit.sheet.core_ability(ability):
            return True
        return bool(unit.models) and all(
            any(term.grant == ability for term, _ in self.effects(HasAbility, unit, model, attack))
            for model in unit.models
        )

    def bonus(
        self, stat: str, unit: BattleUnit, model: BattleModel | None = None, attack: object = None
    ) -> int:
        """The sum of what rules add to one of a unit's own rolls or characteristics."""
        return sum(
            term.by for term, _ in self.effects(Modify, unit, model, attack) if stat in term.modify
        )

    def rules_in_force(self) -> list[Held]:
        return [held for held in (*self.standing_rules, *self.state.lasting) if held.is_in_force]

    def effects(
        self,
        wanted: type[M],
        unit: BattleUnit | None,
        model: BattleModel | None = None,
        attack: object = None,
    ) -> list[tuple[M, Bound]]:
        """The continuous effects of one type on a unit, or on one of its models.

        An effect with a test does not count while another's test is being weighed, so no two can
        depend on each other.
        """
        found: list[tuple[M, Bound]] = []
        for held in self.rules_in_force():
            terms = [term for term in held.rule.apply if isinstance(term, wanted)]
            if terms and not (self._weighing and (held.rule.while_ or held.rule.for_each)):
                found += (
                    (term, b) for b in self._bounds(held, unit, model, attack) for term in terms
                )
        return found

    def _bounds(
        self, held: Held, unit: BattleUnit | None, model: BattleModel | None, attack: object
    ) -> list[Bound]:
        """Each way in which a rule's effects are for this unit now."""
        subject = subject_name(held.rule)
        if not subject:
            if held.unit not in (None, unit) or held.side not in (None, unit and unit.side):
                return []
            if held.bearer and unit and model and not unit.is_first(model):
                return []
        was_weighing, self._weighing = self._weighing, True
        if not (was_weighing or self.is_deciding):
            self.work = 0
        try:
            each = bindings(held.rule.for_each, self, {**held.bound, ATTACK: attack, WEIGHED: unit})
            mine = ({**one, WEIGHED: None} for one in each if not subject or one[subject] is unit)
            return [bound for bound in mine if held.rule.applies(self, bound)]
        finally:
            self._weighing = was_weighing

    def in_order(self, candidates: Sequence[Any], bound: Bound) -> Iterator[Any]:
        for candidate in candidates:
            self.work += 1
            if self.work > MOST_WORK:
                raise Undecided(
                    "the rules go through too many things at once", "use fewer `for_each`"
                )
            if not (isinstance(candidate, BattleUnit) and candidate.is_destroyed):
                yield candidate

    def is_cut_short(self, bound: Bound) -> bool:
        return False

    def choose(self, name: str, candidates: Sequence[Any], bound: Bound) -> Any | None:
        raise NotImplementedError
