"""Makes the battle that a script starts in, from rosters and from the models on the table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from deckwright.boarding.documents.cards import Enhancement, Side
from deckwright.boarding.documents.forces import Roster
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.documents.patrol import muster
from deckwright.boarding.documents.script import Setup, Squad
from deckwright.boarding.documents.unit import Unit
from deckwright.boarding.documents.wargear import equip, fewest_models
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.forces import BattleUnit, Force, enlist, units_of, unplaced
from deckwright.boarding.situations.position import Position, Standing
from deckwright.boarding.situations.script import codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError
from deckwright.core.located import Span, span_of
from deckwright.core.reading import Reading


def battle_for(
    setup: Setup, position: Position, mission: Mission | None, context: Context
) -> Battle:
    """A battle in deployment, with the position's models already on the table."""
    placed: dict[str, list[Standing]] = {}
    for model in position.models:
        placed.setdefault(model.unit, []).append(model)
    units = {unit.id: unit for unit in _from_rosters(setup, context)}
    for name in dict.fromkeys((*placed, *setup.units)):
        squad = next((one for key, one in setup.units.items() if key == name), None)
        if name not in units:
            units[name] = _unit(name, squad or Squad(), placed.get(name, []), context)
        elif squad:
            raise _problem(squad.at(), f"a roster already has the unit `{name}`", "remove this")
        if name in placed:
            _stand(units[name], placed[name], squad.at() if squad else setup.at("rosters"))
    forces = {
        side: Force(tuple(u for u in units.values() if u.side == side), side in setup.painted)
        for side in SIDES
    }
    battle = Battle(
        position.battlefield,
        forces,
        context,
        mission=mission,
        seed=setup.seed,
        underdog=setup.underdog,
    )
    state = battle.state
    state.open_edges, state.first = position.open_edges, setup.first
    state.cp |= setup.cp
    state.vp |= setup.vp
    return battle


def _from_rosters(setup: Setup, context: Context) -> Iterator[BattleUnit]:
    taken: list[str] = []
    for side in SIDES:
        if side in setup.rosters:
            patrol = context.derive(muster, context.get(setup.rosters[side], Roster))
            units = units_of(patrol, side, context, taken)
            taken += (unit.id for unit in units)
            yield from units


def _unit(name: str, squad: Squad, models: Sequence[Standing], context: Context) -> BattleUnit:
    side: Side | None = models[0].side if models else squad.side
    if side is None:
        problem = f"no model is of the unit `{name}`, so its side is unknown"
        raise _problem(
            span_of(name), problem, "add `side` for a unit in reserve, or correct the name"
        )
    sheet = context.get(squad.datasheet, Unit) if squad.datasheet else _plain_troops()
    size = squad.size or max(len(models), fewest_models(sheet))
    fighters = equip(sheet, size, {str(key): count for key, count in squad.wargear.items()})
    unit = enlist(str(name), side, sheet, unplaced(name, fighters), context, squad.keywords)
    unit.points, unit.warlord, unit.shocked = squad.points, squad.warlord, squad.battle_shocked
    unit.enhancement = context.get(squad.enhancement, Enhancement) if squad.enhancement else None
    unit.noted_weapon = squad.enhanced_weapon
    return unit


def _stand(unit: BattleUnit, models: Sequence[Standing], span: Span) -> None:
    """The models on the table are the unit's first; any others are lost."""
    if len(models) > len(unit.models):
        problem = f"{len(models)} models of `{unit.id}` are placed, and it has {len(unit.models)}"
        raise _problem(span, problem, "place fewer, or give the unit another size or datasheet")
    if any(model.side != unit.side for model in models):
        problem = f"`{unit.id}` is the {unit.side}'s, and one of its models is not"
        raise _problem(span, problem, "change that model's `side` or `unit`")
    pairs = zip(unit.models, models, strict=False)
    unit.models = tuple(replace(own, id=model.id, base=model.base) for own, model in pairs)
    unit.starting_models = (*unit.models, *unit.starting_models[len(models) :])
    unit.placed = True


def _problem(span: Span, problem: str, repair: str) -> ContentError:
    return ContentError(codes.INCOMPLETE_STEP.at(span, problem=problem, repair=repair))


@cache
def _plain_troops() -> Unit:
    weapon = {"skill": 4, "strength": 4}
    sheet = {
        "kind": "boarding/unit",
        "id": "plain-troops",
        "keywords": ["infantry"],
        "models": {"trooper": {"move": 6, "toughness": 4, "save": 4}},
        "weapons": {"gun": {"range": 24, **weapon}, "blade": weapon},
    }
    return Unit.read(sheet, Reading())
