"""Writes an action that was taken as a step, which `action_of` reads back."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from deckwright.boarding import engine
from deckwright.boarding.board.grid import Point
from deckwright.boarding.engine.decisions import Transcript
from deckwright.boarding.engine.placement import Routes

Fields = dict[str, Any]


def step_of(action: engine.Action, transcript: Transcript) -> Fields:
    """Plain values, ready for YAML. The transcript is the battle's, just after the action."""
    picks = {name: _short(list(picked)) for name, picked in transcript.picks.items()}
    fields = {**_fields(action), "dice": list(transcript.faces), "choose": picks}
    return {key: _plain(value) for key, value in fields.items() if value not in (None, [], {})}


def _fields(action: engine.Action) -> Fields:
    match action:
        case engine.Deploy():
            verb = "deep_strike" if action.deep_strike else "deploy"
            return {verb: action.unit, "at": _points(action.at)}
        case engine.BringBack():
            at, models = _points(action.at), list(action.models)
            return {"bring_back": action.unit, "at": at, "models": models}
        case engine.Move():
            verb = "move" if action.kind == "normal" else action.kind.replace("-", "_")
            return {verb: action.unit, "routes": _routes(action.routes)}
        case engine.Cross():
            return {"cross": action.unit, "at": _points(action.at)}
        case engine.Operate():
            return {
                "operate": action.unit,
                "hatchway": action.hatchway,
                "resisted": None if action.resisted else False,
                "early": action.early or None,
            }
        case engine.MakeManoeuvre():
            return {"manoeuvre": action.manoeuvre, "unit": action.unit}
        case engine.RollShooting():
            verb = "overwatch" if isinstance(action, engine.RollOverwatch) else "shoot"
            return {verb: action.unit, "attacks": _attacks(action.aims)}
        case engine.Shoot():
            verb = "overwatch" if isinstance(action, engine.FireOverwatch) else "shoot"
            return {verb: action.unit, "weapon": action.weapon, **_stated(action)}
        case engine.DeclareCharge():
            return {"declare_charge": action.unit, "target": _short(list(action.targets))}
        case engine.Charge():
            return {"charge": action.unit, "routes": _routes(action.routes)}
        case engine.PileIn():
            return {"pile_in": action.unit, "routes": _routes(action.routes)}
        case engine.RollFight():
            attacks = _attacks(action.aims)
            return {"fight": action.unit, "attacks": attacks, "rolled": None if attacks else True}
        case engine.Fight():
            return {"fight": action.unit, "routes": _routes(action.pile_in), **_stated(action)}
        case engine.Consolidate():
            return {"consolidate": action.unit, "routes": _routes(action.routes)}
        case engine.UseStratagem():
            return {"stratagem": action.stratagem, "side": action.side}
        case engine.TestBattleShock():
            return {"battle_shock": action.unit}
        case engine.RollFor():
            return {"roll": action.kind, "unit": action.unit}
        case engine.Reroll():
            return {"reroll": action.unit}
        case engine.EndPhase():
            return {"go_to": "next"}
        case engine.PlayOn():
            phase = "end" if action.phase == "over" else action.phase
            return {"go_to": phase, "turn": action.turn, "round": action.round}
    raise TypeError(f"no step says {type(action).__name__}")


def _attacks(aims: Sequence[engine.Aim]) -> list[Fields]:
    return [
        {"models": _short([model for model, _, _ in alike]), "weapon": weapon, "target": target}
        for (weapon, target), alike in groupby(aims, key=lambda aim: aim[1:])
    ]


def _stated(action: engine.Shoot | engine.Fight) -> Fields:
    return {"target": action.target, "slain": list(action.slain), "wounded": dict(action.wounded)}


def _points(points: Sequence[Point]) -> list[list[float]]:
    return [[float(x), float(y)] for x, y in points]


def _routes(routes: Routes) -> Fields:
    return {model: _points(route) for model, route in routes.items() if route}


def _short(names: list[str]) -> str | list[str]:
    return names[0] if len(names) == 1 else names


def _plain(value: Any) -> Any:
    """Ids that were read from a file know their place in it, which no YAML writer takes."""
    if isinstance(value, dict):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return "".join(value) if isinstance(value, str) else value
