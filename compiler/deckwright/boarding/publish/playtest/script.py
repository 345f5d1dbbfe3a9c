"""A played battle as a situation, which `check` plays again."""

from typing import Any

import yaml

from deckwright.boarding.bots.playtest.pairings import Pairing, name_of
from deckwright.boarding.bots.record import Record
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.engine import log
from deckwright.boarding.situations.script.steps import step_of
from deckwright.core.context import Context
from deckwright.core.english import listed

_UNWRAPPED = 1_000_000


def script_of(mission: Mission, pairing: Pairing, record: Record, context: Context, id: str) -> str:
    """One step to a line, under a comment for each turn. It ends by claiming the score."""
    head = {
        "kind": "boarding/situation",
        "id": id,
        "mission": name_of(mission, context),
        "battle": {"rosters": dict(pairing.names)},
    }
    packs = sorted({one.address.pack for one in (mission, *pairing.rosters.values())})
    lines = [
        f"# Seed {record.seed}. Check it in a pack that is, or uses, {listed(packs)}.",
        _dumped(head, is_flow=None),
        "steps:",
        "  # Deployment",
    ]
    logged = 0
    for step in record.steps:
        lines.append(f"  - {_dumped(step_of(step.action, step.transcript), is_flow=True)}")
        for entry in record.battle.state.log[logged : step.logged]:
            if isinstance(entry, log.PhaseBegan) and entry.phase == "command":
                lines.append(f"  # Round {entry.round}: the {str(entry.side).title()}'s turn")
        logged = step.logged
    if record.stall:
        lines.append(f"  # The battle stalled here: {' '.join(record.stall.split())}")
    lines.append(f"  - {_dumped({'expect': _claims(record)}, is_flow=True)}")
    return "\n".join(lines) + "\n"


def _claims(record: Record) -> dict[str, Any]:
    battle = record.battle
    claims = {"phase": battle.phase, "vp": {side: battle.vp(side) for side in SIDES}}
    return claims if record.stall else claims | {"winner": record.winner or "nobody"}


def _dumped(value: dict[str, Any], *, is_flow: bool | None) -> str:
    return yaml.safe_dump(
        value, default_flow_style=is_flow, sort_keys=False, allow_unicode=True, width=_UNWRAPPED
    ).rstrip()
