"""The keywords that a rule may name, and the printed names of keywords and abilities."""

from collections.abc import Sequence

from deckwright.boarding.documents.characteristics import Dice
from deckwright.boarding.documents.forces import Faction
from deckwright.boarding.documents.unit import Unit
from deckwright.boarding.vocabulary import codes
from deckwright.core.context import Context
from deckwright.core.diagnostics import nearest
from deckwright.core.fields import Word
from deckwright.core.rich import Rich, rich
from deckwright.core.spelling import fold
from deckwright.core.words import Words

CORE_KEYWORDS = (
    "battleline",
    "beast",
    "character",
    "epic-hero",
    "fly",
    "grenades",
    "infantry",
    "monster",
    "mounted",
    "psyker",
    "swarm",
    "vehicle",
    "walker",
    "warlord",
)


def check_keywords(keywords: Sequence[Word], context: Context) -> None:
    """A keyword is known if the core game, a datasheet or a faction has it."""
    strange = [keyword for keyword in keywords if fold(keyword) not in CORE_KEYWORDS]
    if not strange:
        return
    known = set(CORE_KEYWORDS)
    for unit in context.all("boarding/unit", Unit):
        known.update(map(fold, unit.keywords))
    for faction in context.all("boarding/faction", Faction):
        known.update(map(fold, (faction.id, *faction.keywords)))
    for keyword in strange:
        if fold(keyword) not in known:
            near = nearest(keyword, known)
            hint = (
                f"did you mean `{near}`?"
                if near
                else "give it to a `boarding/unit`, or list it in a `boarding/faction`'s `keywords`"
            )
            context.report(codes.UNKNOWN_KEYWORD.at(keyword.span, keyword=keyword, suggestion=hint))


def keyword_name(keyword: str, words: Words, context: Context | None = None) -> Rich:
    """A keyword in capitals: a faction's own words for it, else the phrasebook's, else as typed."""
    key = fold(keyword)
    name = rich(key.replace("-", " "))
    if words.knows(f"boarding.keyword.{key}"):
        name = words.say(f"boarding.keyword.{key}")
    elif context:
        for faction in context.all("boarding/faction", Faction):
            own = {fold(word): text for word, text in faction.keywords.items()}
            name = words.title(faction) if faction.id == key else words.text(own.get(key)) or name
    return tuple(run.saying(run.text.upper()) for run in name)


def trait_name(name: str, figure: Dice | None, context: Context | None, words: Words) -> Rich:
    if name.startswith("anti-"):
        keyword = keyword_name(name.removeprefix("anti-"), words, context)
        return words.say("boarding.forces.trait.anti", keyword=keyword, figure=figure)
    return words.say(f"boarding.forces.trait.{name}", figure=figure)
