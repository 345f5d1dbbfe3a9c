"""The words in which stratagems, enhancements, manoeuvres, abilities and missions are written."""

from deckwright.boarding.vocabulary import (
    abilities,
    actions,
    attacks,
    characteristics,
    conditions,
    deeds,
    flow,
    modifiers,
    permissions,
    selectors,
    terrain,
    units,
)
from deckwright.boarding.vocabulary.names import GIVEN
from deckwright.boarding.vocabulary.timings import PARTICIPANTS, TIMINGS
from deckwright.core.rules.vocabulary import Vocabulary, terms_in

VOCABULARY = Vocabulary(
    "boarding",
    TIMINGS,
    [
        *terms_in(units, selectors, conditions, attacks, actions, deeds, flow),
        *terms_in(modifiers, abilities, characteristics, permissions, terrain),
    ],
    GIVEN,
    PARTICIPANTS,
)
