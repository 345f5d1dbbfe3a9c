"""Publishes a mission: its cards, its level map, its set-up sheet and its page."""

from collections.abc import Iterator
from math import ceil

from deckwright.core.blocks import (
    Block,
    Checklist,
    Definitions,
    Heading,
    Items,
    PageBreak,
    Paragraph,
    Stage,
    Stages,
    Table,
)
from deckwright.core.context import Context
from deckwright.core.parts import Page, Part, Sheet
from deckwright.core.rich import Rich, joined, plain, styled
from deckwright.core.words import Words
from deckwright.gears.documents.mission import Mission
from deckwright.gears.publish.blank import DESIGN
from deckwright.gears.publish.mission_cards import mission_cards
from deckwright.gears.publish.mission_map import MissionMap
from deckwright.gears.publish.mission_terms import difficulties
from deckwright.gears.publish.setup import SetUp
from deckwright.gears.vocabulary.wording import mission_rules, stage_words

_GAMES_RECORDED = 2  # a third sends three full stages on to a third side of Letter paper
_LINE_LENGTH = 105  # characters
_LINE_HEIGHT, _ROOM_ON_A_SIDE = 4.6, 195.0  # millimetres, on Letter paper


def publish(mission: Mission, context: Context, words: Words) -> list[Part]:
    set_up = SetUp(mission, context, words)
    level_map = MissionMap(mission, set_up, context, words)
    title, figure, steps = words.title(mission), level_map.figure(), tuple(set_up.steps())
    summary = words.say(
        "gears.mission.summary", levels=len(mission.levels), stages=len(mission.stages)
    )
    story = (Paragraph(words.text(mission.story), "story"),) if mission.story else ()
    heading = Heading(words.say("gears.mission.set-up"), "set-up")
    play = (
        *_stages(mission, context, words),
        *_reminders(set_up, words),
        Heading(words.say("gears.mission.spawns"), "spawns"),
        Paragraph(joined(set_up.enemies, " · ")),
        set_up.spawn_table(),
    )
    maps = figure, *level_map.keys(in_one_row=True)
    # A set-up that may outgrow its side runs on, so that the sheet still has only two.
    texts = (words.text(mission.story), *(step.text for step in steps))
    lines = sum(ceil(len(plain(text)) / _LINE_LENGTH) for text in texts)
    is_short = sum(one.scene.height for one in maps) + lines * _LINE_HEIGHT <= _ROOM_ON_A_SIDE
    turn_over = (PageBreak(),) if is_short else ()
    numbered = Items(tuple(step.text for step in steps), numbered=True)
    sheet = Sheet(
        id=str(mission.id),
        design=DESIGN,
        title=title,
        subtitle=summary,
        blocks=(*story, heading, numbered, *maps, *turn_over, *play, *_record(words)),
    )
    # The checklist shows the map too, so the site keeps its full copy for the end.
    on_the_site: list[Block] = [Heading(words.say("gears.mission.map"), "map"), figure]
    on_the_site += level_map.keys()
    checklist = Checklist(id=f"{mission.id}-set-up", figure=figure.id, steps=steps)
    page = Page(
        game="gears",
        chapter="missions",
        title=title,
        summary=summary,
        blocks=(*story, heading, checklist, *play, *on_the_site),
    )
    return [*mission_cards(mission, set_up, context, words), figure, sheet, page]


def _reminders(set_up: SetUp, words: Words) -> Iterator[Block]:
    if reminders := tuple(set_up.table_rules.reminders()):
        yield Heading(words.say("gears.reminders"), "reminders")
        yield Definitions(reminders)


def _record(words: Words) -> Iterator[Block]:
    """A mission has no score, so players note how far they got."""
    keys = ("date", "players", "stage", "result")
    header = tuple(words.say(f"gears.mission.record.{key}") for key in keys)
    yield Heading(words.say("gears.mission.record"), "record")
    yield Table(header=header, rows=(((),) * len(keys),) * _GAMES_RECORDED, fill_in=True)


def _stages(mission: Mission, context: Context, words: Words) -> Iterator[Block]:
    if levels := difficulties(mission, context, words):
        yield Heading(words.say("gears.mission.difficulty"), "difficulty")
        yield Definitions(tuple(levels))
    if rules := mission_rules(mission, context, words):
        yield Heading(words.say("gears.mission.every-stage", rules=len(rules)), "rules")
        yield Items(tuple(rules))
    yield Heading(words.say("gears.mission.stages"), "stages")
    yield Stages(
        tuple(_stage(mission, index, context, words) for index in range(len(mission.stages)))
    )


def _stage(mission: Mission, index: int, context: Context, words: Words) -> Stage:
    stage, number = mission.stages[index], index + 1
    said = stage_words(mission, stage, context, words)
    name = words.say("gears.mission.named-stage", stage=number, name=words.text(stage.name))
    story = styled(words.text(stage.story), italic=True)
    front: list[tuple[Rich, Rich]] = [
        (words.say("gears.mission.special-rules", rules=len(said.rules)), joined(said.rules)),
        (words.say("gears.mission.objective"), said.objective),
    ]
    then = words.say("gears.mission.then"), joined([story, said.effects, said.leads_to])
    ids, following = _stage_ids(mission), mission.stage_after(index)
    return Stage(
        id=ids[index],
        front=(
            Heading(name, f"stage-{stage.id or number}", 2),
            Definitions(tuple(entry for entry in front if entry[1])),
        ),
        back=(Definitions((then,)),),
        next=ids[following] if following < len(ids) else None,
    )


def _stage_ids(mission: Mission) -> list[str]:
    """A stage is known by its place only if nothing else tells it from the others."""
    names = [one.id or (one.name and one.name.versions[0].source) for one in mission.stages]
    return [
        str(name if name and names.count(name) == 1 else f"#{number}")
        for number, name in enumerate(names, 1)
    ]
