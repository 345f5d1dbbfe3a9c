"""The words in which stratagems, enhancements, manoeuvres, abilities and missions are written."""

from deckwright.boarding.vocabulary import (
    actions,
    conditions,
    modifiers,
    selectors,
    terrain,
    units,
)
from deckwright.boarding.vocabulary.names import GIVEN
from deckwright.boarding.vocabulary.timings import TIMINGS
from deckwright.core.rules.vocabulary import Vocabulary, terms_in

VOCABULARY = Vocabulary(
    "boarding",
    TIMINGS,
    terms_in(units, selectors, conditions, actions, modifiers, terrain),
    GIVEN,
)
