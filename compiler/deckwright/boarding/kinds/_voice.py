"""How Boarding Actions words one term out of its rule."""

from deckwright.boarding.vocabulary.wording import BoardingWords
from deckwright.core.rules.checking import Scope
from deckwright.core.rules.wording import RuleWords
from deckwright.core.words import Words


def voice(scope: Scope, words: Words) -> RuleWords:
    units = [name for name, type_ in scope.names.items() if type_ == "unit"]
    holder = "bearer" if "bearer" in units else next(reversed(units), None)
    speaker = BoardingWords(words, scope.setting, scope.context, holder=holder)
    # Some timings speak of a unit before any rule has named it.
    for name, type_ in {"unit": "unit", **scope.names}.items():
        if type_ == "state":
            speaker.types[name] = type_
        elif name not in speaker.types and name not in scope.selectors:
            noun = name if words.knows(f"boarding.{name}") or name == "bearer" else type_
            speaker.call(name, speaker.the(noun), type_)
    return speaker
