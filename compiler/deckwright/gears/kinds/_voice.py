"""How Gears words one term out of its rule."""

from deckwright.core.rules.checking import Scope
from deckwright.core.rules.wording import RuleWords
from deckwright.core.words import Words
from deckwright.gears.vocabulary.timings import Holder
from deckwright.gears.vocabulary.voice import Voice


def voice(scope: Scope, words: Words) -> RuleWords:
    return Voice(scope.setting or Holder("mission"), scope.context, words)
