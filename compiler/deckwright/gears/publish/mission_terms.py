"""In words, what a mission's own fields add to the usual set-up."""

from deckwright.core.context import Context
from deckwright.core.rich import Rich, joined, rich
from deckwright.core.words import Words
from deckwright.gears.checks.branches import are_alternatives
from deckwright.gears.documents.mission import Mission
from deckwright.gears.vocabulary.places import Place
from deckwright.gears.vocabulary.timings import Holder
from deckwright.gears.vocabulary.voice import Voice
from deckwright.gears.vocabulary.wording import difficulty_text


def level_notes(mission: Mission, number: int, context: Context, words: Words) -> Rich:
    """How a level, from 1, is reached and built, where that is not as usual."""
    level, before = mission.levels[number - 1], mission.levels_before(number)
    voice = Voice(Holder("mission", mission), context, words)
    notes = []
    if level.apart and any(level.cogs):
        cogs = voice.counted(level.cogs, voice.noun("cog"))
        notes.append(words.say("gears.level.cogs", cogs=cogs))
    if door := level.door:
        there = Place.model_construct(**dict(door)).inside(voice)
        notes += words.say("gears.level.side-door", there=there), words.say("gears.level.passage")
    if before and before != (number - 1,):
        notes.append(words.say("gears.level.after", levels=list(before)))
        if any(not are_alternatives(mission, before[0], other) for other in before[1:]):
            notes += words.say("gears.level.joins"), words.say("gears.level.passage")
    if len(behind := mission.levels_behind(number)) > 1:
        notes.append(words.say("gears.level.choice", levels=list(behind)))
    if not level.spawns:
        notes.append(words.say("gears.level.no-spawns"))
    return joined(notes)


def map_note(mission: Mission, words: Words) -> Rich:
    """For a map with several ends."""
    has_a_branch = any(level.door or level.apart for level in mission.levels)
    return words.say("gears.level.ends") if has_a_branch else ()


def difficulties(mission: Mission, context: Context, words: Words) -> list[tuple[Rich, Rich]]:
    """Each by name, with what it changes."""
    entries = []
    for one in mission.difficulties:
        name, usual = words.text(one.name) or rich(str(one.id)), one is mission.usual_difficulty
        changes = difficulty_text(mission, one, context, words)
        label = words.say("gears.difficulty.name", name=name, usual=usual)
        entries.append((label, changes or words.say("gears.difficulty.plain")))
    return entries
