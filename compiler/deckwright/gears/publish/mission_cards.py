"""A mission's set-up card and its stage cards, each with a back of its own."""

from dataclasses import replace

from deckwright.core.cards import Card, Section
from deckwright.core.context import Context
from deckwright.core.rich import Rich, joined, rich, styled
from deckwright.core.words import Words
from deckwright.gears.documents.mission import Mission
from deckwright.gears.publish.blank import blank_card
from deckwright.gears.publish.mission_terms import difficulties
from deckwright.gears.publish.setup import SetUp
from deckwright.gears.vocabulary.wording import mission_rules, stage_words


def mission_cards(mission: Mission, set_up: SetUp, context: Context, words: Words) -> list[Card]:
    # The backs are taken, so a long text goes on to a second card unless the author forbids it.
    forbidden = "overflow" in mission.model_fields_set and mission.overflow == "fail"
    first = replace(blank_card(mission, context, words), overflow="fail" if forbidden else "card")
    blank = replace(first, art=None, flavour=())
    briefing = (
        [Section((), styled(words.text(mission.story), italic=True))] if mission.story else []
    )
    briefing += _rules(mission_rules(mission, context, words), "gears.mission.every-stage", words)
    back = replace(first, type_line=words.say("gears.mission.briefing"), sections=tuple(briefing))
    set_up_card = replace(
        blank,
        type_line=words.say("gears.mission.set-up"),
        cost=rich(f"{mission.min_players}+" if mission.min_players > 1 else ""),
        sections=_set_up_sections(mission, set_up, words),
        back=back if back.sections or back.art or back.flavour else None,
    )
    stages = (_stage_card(mission, n, blank, context, words) for n in range(len(mission.stages)))
    return [set_up_card, *_difficulty_card(mission, blank, context, words), *stages]


def _difficulty_card(mission: Mission, blank: Card, context: Context, words: Words) -> list[Card]:
    if not mission.difficulties:
        return []
    sections = tuple(Section(*entry) for entry in difficulties(mission, context, words))
    type_line = words.say("gears.mission.difficulty")
    return [replace(blank, id=f"{mission.id}-difficulty", type_line=type_line, sections=sections)]


def stage_name(mission: Mission, index: int, words: Words) -> Rich:
    return words.text(mission.stages[index].name) or words.say(
        "gears.mission.stage", stage=index + 1
    )


def _set_up_sections(mission: Mission, set_up: SetUp, words: Words) -> tuple[Section, ...]:
    sections = [
        Section(words.say("gears.mission.enemies"), rich("\n") + joined(set_up.enemies, "\n")),
        Section(words.say("gears.mission.ai-deck"), set_up.ai_cards),
    ]
    if set_up.cogs:
        sections.append(Section(words.say("gears.card.deck.cog"), set_up.cogs))
    for index in range(len(mission.levels)):
        deck = joined(filter(None, [set_up.level_deck(index), set_up.level_notes(index)]), ". ")
        sections.append(Section(set_up.level_name(index), deck))
    if set_up.special:
        sections.append(Section(words.say("gears.mission.then"), set_up.special))
    return tuple(sections)


def _stage_card(mission: Mission, index: int, blank: Card, context: Context, words: Words) -> Card:
    stage = mission.stages[index]
    said = stage_words(mission, stage, context, words)
    front = replace(
        blank,
        id=f"{mission.id}-stage-{index + 1}",
        title=stage_name(mission, index, words),
        type_line=blank.title,
        cost=rich(str(index + 1)),
    )
    outcome = [Section((), styled(words.text(stage.story), italic=True))] if stage.story else []
    if said.effects:
        outcome.append(Section((), said.effects))
    back = replace(
        front,
        type_line=words.say("gears.mission.objective-met"),
        sections=(*outcome, Section((), styled(said.leads_to, bold=True))),
    )
    sections = _rules(list(said.rules), "gears.mission.special-rules", words)
    if said.objective:
        sections.append(Section(words.say("gears.mission.objective"), said.objective, "then"))
    footer = words.say("gears.mission.turn-over")
    return replace(front, sections=tuple(sections), footer=footer, back=back)


def _rules(rules: list[Rich], key: str, words: Words) -> list[Section]:
    label = words.say(key, rules=len(rules))
    return [Section(() if index else label, rule) for index, rule in enumerate(rules)]
