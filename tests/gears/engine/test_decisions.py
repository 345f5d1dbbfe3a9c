"""A decision's options are exactly its legal answers."""

from collections import Counter
from itertools import islice
from random import Random

from deckwright.gears.bots import RandomBot, SensibleBot
from deckwright.gears.engine import decisions
from deckwright.gears.engine.decisions import Decider
from tests.gears.engine.games import STARTER_MISSIONS, campaign_kits, set_up, starter_kits

SORTS = {
    sort
    for name, sort in vars(decisions).items()
    if isinstance(sort, type) and decisions.Decision in sort.__mro__[1:] and name[0] != "_"
}


class Auditor(Decider):
    """Lets a bot answer, and holds the options against the engine's checks and that answer."""

    def __init__(self, bot, met):
        self.bot, self.met = bot, met

    def decide(self, decision):
        self.met.add(type(decision))
        options = list(islice(decision.options(), 200))
        assert len(set(options)) == len(options)
        for option in options:
            decision.check(option)
        answer = decision.put_to(self.bot)
        if isinstance(decision, decisions.WhichCardsToLose):
            assert Counter(answer) in map(Counter, options)
        elif isinstance(decision, decisions.InWhatOrder):
            assert len(options) == 200 or tuple(answer) in options
        else:
            assert answer in options
        return answer


def test_every_option_is_legal_and_every_answer_of_a_bot_is_an_option():
    met = set()
    kits = [starter_kits()[mission] for mission in STARTER_MISSIONS * 2]
    for seed, kit in enumerate(
        [*kits, campaign_kits()["branches"], campaign_kits()["boss"].at("dire")]
    ):
        for bot in (SensibleBot, RandomBot):
            audited, plain = set_up(kit, 4, seed, Auditor(bot(), met)), set_up(kit, 4, seed, bot())
            assert audited.play() == plain.play()
            assert audited.log == plain.log

    assert met == SORTS


def test_a_program_can_play_from_the_options_alone():
    class Gambler(Decider):
        luck = Random(0)

        def decide(self, decision):
            return self.luck.choice(list(islice(decision.options(), 50)))

    for kit in starter_kits().values():
        assert set_up(kit, 2, 1, Gambler()).play() == "lost"
