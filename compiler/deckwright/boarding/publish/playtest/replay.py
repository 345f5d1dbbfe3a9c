"""One battle, for the terminal and as JSON."""

from functools import partial

from deckwright.boarding.bots.play import play
from deckwright.boarding.bots.playtest.pairings import Pairing
from deckwright.boarding.bots.playtest.rules import rules_of
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.publish.playtest.heading import heading_json, left_out_text
from deckwright.boarding.publish.playtest.script import script_of
from deckwright.core.context import Context
from deckwright.core.playtests.trial import Account, Request
from deckwright.core.words import Words


def replay_account(
    mission: Mission, pairing: Pairing, request: Request, seed: int, context: Context, words: Words
) -> Account:
    record = play(pairing.kit, seed, request.bots)
    rules = rules_of([pairing.kit])
    vp = {side: record.battle.vp(side) for side in SIDES}
    values = heading_json(rules, request, words) | {"seed": seed, "winner": record.winner, "vp": vp}
    lines = [*left_out_text(rules, request, words), f"{vp['attacker']} VP to {vp['defender']}."]
    return Account(values, lines, script=partial(script_of, mission, pairing, record, context))
