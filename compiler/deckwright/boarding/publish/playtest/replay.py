"""One battle, for the terminal and as JSON."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from deckwright.boarding.bots.playtest.moments import letters_of, watched
from deckwright.boarding.bots.playtest.pairings import Pairing
from deckwright.boarding.bots.playtest.rules import rules_of
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.publish.playtest.heading import (
    NOTICE,
    bots_text,
    heading_json,
    left_out_text,
    pairing_text,
)
from deckwright.boarding.publish.playtest.page import replay_page
from deckwright.boarding.publish.playtest.script import script_of
from deckwright.boarding.publish.playtest.story import Story
from deckwright.core.context import Context
from deckwright.core.playtests.trial import Account, Request
from deckwright.core.reports import TextLine, Toned
from deckwright.core.rich import plain
from deckwright.core.words import Words


def replay_account(
    mission: Mission, pairing: Pairing, request: Request, seed: int, context: Context, words: Words
) -> Account:
    kit = pairing.kit
    record, moments = watched(kit, seed, request.bots)
    story, rules, letters = Story(mission, kit, context, words), rules_of([kit]), letters_of(kit)
    log = [
        {"round": moment.round, "turn": moment.active, "phase": moment.phase, "text": plain(line)}
        for moment in moments
        for line in story.lines(moment)
    ]
    values = heading_json(rules, request, words) | {
        "seed": seed,
        "attacker": pairing.names["attacker"],
        "defender": pairing.names["defender"],
        "units": {letters[one.id]: {"id": one.id, "side": one.side} for one in kit.musters},
        "first": record.battle.clock.first,
        "result": "stalled" if record.stall else "won" if record.winner else "drawn",
        "winner": record.winner,
        "stall": record.stall,
        "vp": {side: record.battle.vp(side) for side in SIDES},
        "log": log,
    }
    lines: list[TextLine] = [
        *left_out_text(rules, request, words),
        [Toned(plain(words.title(mission)), "strong"), f": seed {seed}, {bots_text(request)}"],
        NOTICE,
        pairing_text(pairing),
        *_log_text(log),
        "",
        [Toned(plain(story.ending(record)), "strong")],
        "For a page that steps through it on the map, add `-o DIR`.",
    ]
    page = partial(replay_page, mission, pairing, record, moments, context)
    return Account(
        values,
        lines,
        files=lambda words: {f"replay-{seed}": page(words)},
        script=partial(script_of, mission, pairing, record, context),
    )


def _log_text(log: Sequence[dict[str, Any]]) -> Iterator[TextLine]:
    for (round_, side), of_turn in groupby(log, key=lambda line: (line["round"], line["turn"])):
        heading = f"Round {round_}: the {side.title()}'s turn" if side else "Before the battle"
        yield ""
        yield [Toned(heading, "strong")]
        for phase, of_phase in groupby(of_turn, key=lambda line: line["phase"]):
            yield [Toned(f"  {phase.replace('-', ' ').capitalize()}", "faint")]
            yield from (f"    {line['text']}" for line in of_phase)
