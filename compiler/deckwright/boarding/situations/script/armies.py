"""Makes the battle that a script starts in, from rosters and from the models on the table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from deckwright.boarding.documents.cards import Enhancement, Side
from deckwright.boarding.documents.detachment import Detachment, changed
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.documents.script import Setup, Squad
from deckwright.boarding.documents.unit import Unit, armed
from deckwright.boarding.documents.wargear import equip, fewest_models
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.forces import Muster
from deckwright.boarding.engine.preparation import enlist, kit_of, musters_of
from deckwright.boarding.engine.state import State
from deckwright.boarding.situations.position import Position, Standing
from deckwright.boarding.situations.script import codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import ContentError
from deckwright.core.located import Span, span_of
from deckwright.core.reading import Reading


def battle_for(
    setup: Setup,
    position: Position,
    mission: Mission | None,
    cards: Sequence[str],
    context: Context,
) -> Battle:
    """A battle in deployment, with the position's models already on the table."""
    placed: dict[str, list[Standing]] = {}
    for model in position.models:
        placed.setdefault(model.unit, []).append(model)
    rosters = ((side, setup.rosters[side]) for side in SIDES if side in setup.rosters)
    units = {unit.id: unit for unit in musters_of(rosters, context)}
    for name in dict.fromkeys((*placed, *setup.units)):
        squad = next((one for key, one in setup.units.items() if key == name), None)
        if name not in units:
            units[name] = _unit(name, squad or Squad(), placed.get(name, []), setup, context)
        elif squad:
            raise _problem(squad.at(), f"a roster already has the unit `{name}`", "remove this")
        if name in placed:
            span = squad.at() if squad else setup.at("rosters")
            units[name] = _standing(units[name], placed[name], span)
    kit = kit_of(
        position.battlefield,
        mission,
        units.values(),
        context,
        painted=setup.painted,
        underdog=setup.underdog,
        card_names=cards,
    )
    state = State.at_start(kit, setup.seed)
    state.open_edges, state.clock.first = position.open_edges, setup.first
    state.cp |= setup.cp
    state.vp |= setup.vp
    for name, models in placed.items():
        unit = state.units[name]
        unit.models, unit.placed = unit.models[: len(models)], True
    for name, squad in setup.units.items():
        state.units[name].shocked = squad.battle_shocked
    return Battle(kit, state)


def _unit(
    name: str, squad: Squad, models: Sequence[Standing], setup: Setup, context: Context
) -> Muster:
    side: Side | None = models[0].side if models else squad.side
    if side is None:
        problem = f"no model is of the unit `{name}`, so its side is unknown"
        raise _problem(
            span_of(name), problem, "add `side` for a unit in reserve, or correct the name"
        )
    sheet = context.get(squad.datasheet, Unit) if squad.datasheet else _plain_troops()
    detachment = None
    if side in setup.detachments:
        detachment = context.get(setup.detachments[side], Detachment)
        sheet = changed(armed(sheet, context), detachment, context)
    size = squad.size or max(len(models), fewest_models(sheet))
    fighters = equip(sheet, size, {str(key): count for key, count in squad.wargear.items()})
    return replace(
        enlist(str(name), side, sheet, fighters, context, squad.keywords),
        points=squad.points,
        warlord=squad.warlord,
        enhancement=context.get(squad.enhancement, Enhancement) if squad.enhancement else None,
        noted_weapon=squad.enhanced_weapon,
        detachment=detachment,
    )


def _standing(unit: Muster, models: Sequence[Standing], span: Span) -> Muster:
    """The models on the table are the unit's first; any others are lost."""
    if len(models) > len(unit.models):
        problem = f"{len(models)} models of `{unit.id}` are placed, and it has {len(unit.models)}"
        raise _problem(span, problem, "place fewer, or give the unit another size or datasheet")
    if any(model.side != unit.side for model in models):
        problem = f"`{unit.id}` is the {unit.side}'s, and one of its models is not"
        raise _problem(span, problem, "change that model's `side` or `unit`")
    pairs = zip(unit.models, models, strict=False)
    standing = (replace(own, id=model.id, base=model.base) for own, model in pairs)
    return replace(unit, models=(*standing, *unit.models[len(models) :]))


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
