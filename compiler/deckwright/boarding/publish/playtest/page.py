"""A battle as a page that steps through it on its map, in one language."""

from collections.abc import Iterator, Sequence

from deckwright.boarding.bots.playtest.moments import Moment, letters_of
from deckwright.boarding.bots.playtest.pairings import Pairing
from deckwright.boarding.bots.playtest.rules import rules_of
from deckwright.boarding.bots.record import Record
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES, Mission
from deckwright.boarding.drawing import palette
from deckwright.boarding.drawing.replay import ReplayMap
from deckwright.boarding.engine.battle import Battle
from deckwright.boarding.engine.forces import BattleUnit
from deckwright.boarding.engine.held import unit_key
from deckwright.boarding.publish.mission_map import mission_options
from deckwright.boarding.publish.playtest.story import Story
from deckwright.boarding.publish.playtest.study import rule_name
from deckwright.core.context import Context
from deckwright.core.playtests.replay import CONTROLS, Frame, Panel, ReplayPage
from deckwright.core.rich import Rich, joined
from deckwright.core.words import Words


def replay_page(
    mission: Mission,
    pairing: Pairing,
    record: Record,
    moments: Sequence[Moment],
    context: Context,
    words: Words,
) -> ReplayPage:
    story = Story(mission, pairing.kit, context, words)
    drawing = ReplayMap(pairing.kit, story.state_name)
    frames = list(_frames(record, moments, story, drawing))
    left_out = [rule_name(rule, words) for rule in rules_of([pairing.kit]) if not rule.is_played]
    notes = [story.say("notice"), story.say("key")]
    if left_out:
        notes.insert(0, story.say("left-out", rules=list(dict.fromkeys(left_out))))
    return ReplayPage(
        language=words.language,
        title=story.say("title", mission=words.title(mission), seed=str(record.seed)),
        notes=notes,
        labels={name: story.say(f"control.{name}") for name in CONTROLS},
        scene=drawing.scene(mission_options(mission, context), words),
        panels=[
            _panel(side, bot, pairing, story, words)
            for side, bot in zip(SIDES, record.bots, strict=True)
        ],
        frames=frames,
    )


def _frames(
    record: Record, moments: Sequence[Moment], story: Story, drawing: ReplayMap
) -> Iterator[Frame]:
    """One for each moment at which there is something to tell, and one for the result."""
    for moment in moments:
        if lines := story.lines(moment):
            actor = story.actor(moment)
            yield Frame(
                turn=story.turn(moment),
                phase=story.phase(moment),
                lines=lines,
                shown=frozenset(drawing.standing(moment.after) | drawing.happening(moment, actor)),
                routes=drawing.routes(moment),
                readings=_readings(moment.after, story),
                focus=drawing.focus(moment, actor),
            )
    yield Frame(
        turn=story.say("after"),
        phase=(),
        lines=[story.ending(record)],
        shown=frozenset(drawing.standing(record.battle)),
        routes={},
        readings=_readings(record.battle, story),
    )


def _panel(side: Side, bot: str, pairing: Pairing, story: Story, words: Words) -> Panel:
    letters, roster = letters_of(pairing.kit), words.title(pairing.rosters[side])
    return Panel(
        id=side,
        name=words.say("boarding.playtest.outcome", name=side),
        about=story.say("army", roster=roster, points=pairing.points(side), bot=bot),
        colour=palette.SIDE_COLOURS[side],
        rows={
            f"unit-{muster.id}": (letters[muster.id], story.unit_name(muster))
            for muster in pairing.kit.musters
            if muster.side == side
        },
    )


def _readings(battle: Battle, story: Story) -> dict[str, Rich]:
    readings = {f"unit-{id}": _condition(unit, battle, story) for id, unit in battle.units.items()}
    for side in SIDES:
        readings[side] = story.say("score", vp=battle.vp(side), cp=battle.cp(side))
    return readings


def _condition(unit: BattleUnit, battle: Battle, story: Story) -> Rich:
    if not unit.is_on_table:
        return story.say("absent", destroyed=unit.is_destroyed)
    first, *others = unit.muster.models
    strength = story.say("models", left=len(unit.models), all=len(unit.muster.models))
    if not others:
        strength = story.say("wounds", left=unit.wounds_left, all=first.profile.wounds)
    states = (state for thing, state in battle.state.states if thing == unit_key(unit.id))
    shocked = story.say("shocked") if unit.shocked else ()
    return joined([strength, shocked, *map(story.state_name, states)], ", ")
