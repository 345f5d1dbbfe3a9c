"""The terms in which Gears cards and missions are written."""

from deckwright.core.rules.vocabulary import Vocabulary, terms_in
from deckwright.gears.vocabulary import (
    attack_actions,
    conditions,
    figure_actions,
    flow_actions,
    map_actions,
    modifiers,
    move_actions,
    objectives,
    selectors,
    supply_actions,
)
from deckwright.gears.vocabulary.timings import TIMINGS

VOCABULARY = Vocabulary(
    "gears",
    TIMINGS,
    terms_in(
        selectors,
        conditions,
        objectives,
        move_actions,
        attack_actions,
        figure_actions,
        supply_actions,
        map_actions,
        flow_actions,
        modifiers,
    ),
    names={"you": "cog"},
)
