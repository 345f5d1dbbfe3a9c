"""Turns a step as written into the referee's action."""

from collections.abc import Iterator
from dataclasses import dataclass

from deckwright.boarding import engine
from deckwright.boarding.documents.script import ANY_STEP, VERBS, Step
from deckwright.boarding.engine.battle import Action, Battle
from deckwright.boarding.engine.errors import Undecided
from deckwright.boarding.engine.placement import Routes
from deckwright.boarding.situations.script import codes
from deckwright.boarding.situations.script.rolled import RolledStep
from deckwright.core.codes import MISSING_KEY
from deckwright.core.diagnostics import Diagnostic, one_of

_EXCLUSIVE = {"attacks": ("target", "weapon", "slain", "wounded"), "rolled": ("slain", "wounded")}


def misshapen(step: Step) -> Iterator[Diagnostic]:
    """What is wrong with a step's fields, whatever the battle."""
    fields = type(step).model_fields.items()
    given = [field.alias or name for name, field in fields if name in step.model_fields_set]
    verb = step.verb
    if verb is None:
        if not step.expect or not {"expect", "text"}.issuperset(given):
            repair = f"give it `expect` alone, or one of {one_of(VERBS)}"
            yield codes.INCOMPLETE_STEP.at(
                step.at(), problem="this step does nothing", repair=repair
            )
        return
    needed, optional = VERBS[verb]
    for key in given:
        if key not in (verb, *needed, *optional, *ANY_STEP):
            own = (
                one_of(dict.fromkeys((*needed, *optional)))
                if needed or optional
                else "nothing else"
            )
            repair = "give each a step of its own" if key in VERBS else f"`{verb}` takes {own}"
            problem = f"`{key}` does not go with `{verb}`"
            yield codes.INCOMPLETE_STEP.at(step.key_at(key), problem=problem, repair=repair)
            return
    for key, others in _EXCLUSIVE.items():
        if getattr(step, key) and (other := next((one for one in others if one in given), None)):
            problem = f"`{other}` does not go with `{key}`"
            repair = (
                "either state the casualties, or roll: with `target` and `rolled`, or `attacks`"
            )
            yield codes.INCOMPLETE_STEP.at(step.key_at(other), problem=problem, repair=repair)
            return
    if verb == "fight" and step.weapon and not step.rolled:
        problem, repair = (
            "`weapon` does not go with a fight that is not rolled",
            "add `rolled: true`",
        )
        yield codes.INCOMPLETE_STEP.at(step.key_at("weapon"), problem=problem, repair=repair)
    for key in () if step.attacks else needed:
        if key not in given or (key == "target" and not step.target):
            yield MISSING_KEY.at(step.key_at(verb), key=key, about=f"`{verb}` needs it")


@dataclass(frozen=True)
class _InOneGo(Action):
    actions: tuple[Action, ...]

    def perform(self, battle: Battle) -> None:
        for action in self.actions:
            action.perform(battle)


def action_of(step: Step, battle: Battle) -> Action:
    verb = step.verb or ""
    name = str(getattr(step, verb))
    wounded = {str(model): wounds for model, wounds in step.wounded.items()}
    match verb:
        case "deploy" | "deep_strike":
            return engine.Deploy(name, step.places, deep_strike=verb == "deep_strike")
        case "move":
            return engine.Move(name, _routes(step, name, battle))
        case "advance":
            return engine.Move(name, _routes(step, name, battle), "advance")
        case "fall_back":
            return engine.Move(name, _routes(step, name, battle), "fall-back")
        case "cross":
            return engine.Cross(name, step.places)
        case "operate":
            return engine.Operate(name, step.hatchway or "", step.resisted, step.early)
        case "manoeuvre":
            return engine.MakeManoeuvre(step.unit or "", step.manoeuvre or "")
        case "bring_back":
            return engine.BringBack(name, step.places, step.models)
        case "shoot" | "overwatch" | "fight" if step.is_rolled:
            return RolledStep(step, name, _only_target(step), _routes(step, name, battle))
        case "pile_in":
            return engine.PileIn(name, _routes(step, name, battle))
        case "shoot" | "overwatch":
            shot = engine.Shoot if verb == "shoot" else engine.FireOverwatch
            return shot(name, _only_target(step) or "", step.weapon, step.slain, wounded)
        case "declare_charge":
            return engine.DeclareCharge(name, step.target)
        case "charge":
            move = engine.Charge(name, _routes(step, name, battle))
            return (
                _InOneGo((engine.DeclareCharge(name, step.target), move)) if step.target else move
            )
        case "fight":
            routes = _routes(step, name, battle)
            return engine.Fight(name, _only_target(step), step.slain, wounded, routes)
        case "consolidate":
            return engine.Consolidate(name, _routes(step, name, battle))
        case "stratagem":
            return engine.UseStratagem(step.side or battle.active or "attacker", name)
        case "battle_shock":
            return engine.TestBattleShock(name)
        case "roll":
            return engine.RollFor(step.unit or "", step.roll or "hit")
        case "reroll":
            return engine.Reroll(name)
    if step.go_to is None or step.go_to == "next":
        return engine.EndPhase()
    return engine.PlayOn("over" if step.go_to == "end" else step.go_to, step.turn, step.round)


def _only_target(step: Step) -> str | None:
    if len(step.target) > 1:
        raise Undecided("only a charge has several targets", "give each a step of its own")
    return step.target[0] if step.target else None


def _routes(step: Step, name: str, battle: Battle) -> Routes:
    """With a model's id for its unit and a single point, only that model moves."""
    unit = battle.unit(name)
    if step.routes or not step.to:
        if step.to or step.via:
            raise Undecided("this needs either `to`, perhaps with `via`, or `routes`")
        return {str(model): route for model, route in step.routes.items()}
    models = [model.id for model in unit.models]
    if name in models and len(step.to) == 1:
        models = [name]
    if models and len(step.to) != len(models):
        reason = (
            f"`to` needs one point for each model of `{unit.id}`: {len(models)}, not {len(step.to)}"
        )
        raise Undecided(reason, "to move only some, use `routes`")
    return {model: (*step.via, end) for model, end in zip(models, step.to, strict=False)}
