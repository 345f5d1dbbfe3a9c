"""Follows a mission's stages for each number of players, to find where play cannot go on."""

from collections.abc import Iterator
from dataclasses import replace

from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.rules.terms import touches_in
from deckwright.gears.checks import codes
from deckwright.gears.checks.obstacles import obstacle_to
from deckwright.gears.checks.outline import Outline
from deckwright.gears.checks.players import report_once
from deckwright.gears.checks.reach import Reach, cards_in
from deckwright.gears.documents.location import Location
from deckwright.gears.documents.mission import Mission
from deckwright.gears.vocabulary.needs import need_of
from deckwright.gears.vocabulary.touches import BuildsLevel, GoesTo, Puts, Unlocks, declares


def check_flow(mission: Mission, outline: Outline, context: Context) -> None:
    cards = context.derive(cards_in, mission)
    report_once(
        mission,
        context,
        lambda players, difficulty: _problems(
            Reach(mission, outline, cards, players, context, difficulty)
        ),
    )


def _problems(reach: Reach) -> Iterator[Diagnostic]:
    """After each problem, play goes on as if it were mended, so that it is reported alone."""
    mission = reach.mission
    everything = set(range(len(mission.stages)))
    at_best = replace(reach, entered=everything, finished=everything)
    if not at_best.is_unknown:
        unlocked = {unlock.level for unlock in at_best.touches(Unlocks)}
        for number, level in enumerate(mission.levels[1:], 2):
            if level.locked and number not in unlocked:
                reach.taken_as_unlocked.add(number)
                yield codes.NEVER_UNLOCKED.at(level.at("locked"), level=number)
    at_start = replace(reach, entered={0}, finished=set())
    _advance(reach)
    while not reach.is_unknown and (stuck := _stuck(reach)) is not None:
        yield from _why_stuck(stuck, reach)
        reach.finished.add(stuck)
        _advance(reach)
    if not reach.is_unknown:
        yield from _left_out(reach)
        yield from _behind_a_lock(at_start)


def _advance(reach: Reach, short_of: int | None = None) -> None:
    """Enters and finishes every stage that can be, but `short_of`, until nothing more follows."""
    mission = reach.mission
    known = 0
    while known < len(reach.entered) + len(reach.finished):
        known = len(reach.entered) + len(reach.finished)
        for index in sorted(reach.entered - reach.finished - {len(mission.stages), short_of}):
            stage = mission.stages[index]
            has_objective = stage.objective or stage.objective_text
            if has_objective and not any(
                obstacle_to(need_of(test), reach) for test in stage.objective
            ):
                reach.finished.add(index)
        reach.entered |= {mission.stage_after(index) for index in reach.finished}
        reach.entered |= {mission.stage_index(jump.stage) for jump in reach.touches(GoesTo)}


def _stuck(reach: Reach) -> int | None:
    """The first stage that can be entered and never left. If the mission cannot be won, a stage
    that can only be left by a jump counts too."""
    mission = reach.mission
    unfinished = sorted(reach.entered - reach.finished - {len(mission.stages)})
    for index in unfinished:
        if not declares((mission.rules, mission.stages[index].rules), GoesTo):
            return index
    if len(mission.stages) in reach.entered:
        return None
    return next((index for index in unfinished if mission.stages[index].objective), None)


def _why_stuck(index: int, reach: Reach) -> Iterator[Diagnostic]:
    stage = reach.mission.stages[index]
    if not stage.objective:
        reason, repair = "it has no objective", "give it `objective` or `objective_text`"
        span = stage.at("name")
        yield codes.STAGE_UNFINISHABLE.at(span, stage=index + 1, reason=reason, repair=repair)
    for place, test in enumerate(stage.objective):
        if obstacle := obstacle_to(need_of(test), reach):
            code = codes.ENEMY_NEVER_SPAWNED if obstacle.unless_short else codes.STAGE_UNFINISHABLE
            span = stage.at("objective", place)
            yield code.at(span, stage=index + 1, reason=obstacle.reason, repair=obstacle.repair)
            return


def _left_out(reach: Reach) -> Iterator[Diagnostic]:
    mission = reach.mission
    unreached = [index for index in range(len(mission.stages)) if index not in reach.entered]
    if len(mission.stages) not in reach.entered:
        last = mission.stages[max(reach.entered)]
        yield codes.NEVER_WON.at(last.at("next"))
        return
    for index in unreached:
        if all(mission.stage_after(other) != index for other in unreached if other < index):
            yield codes.STAGE_UNREACHABLE.at(mission.stages[index].at("name"), stage=index + 1)


def _behind_a_lock(at_start: Reach) -> Iterator[Diagnostic]:
    """Effects that put something in a level which cannot have been built when their stage ends."""
    yield from _beyond_set_up(at_start)
    for index, stage in enumerate(at_start.mission.stages):
        refs = [put.place.location for put in touches_in(stage.then, Puts) if put.place.location]
        if not refs:
            continue
        before = replace(at_start, entered={0}, finished=set())
        _advance(before, short_of=index)
        if index not in before.entered:
            continue
        at_once = {one.level for one in touches_in(stage.then, BuildsLevel)}
        built = replace(before, taken_as_unlocked=before.taken_as_unlocked | at_once).open_levels
        on_the_table = {
            site.location.address for number in built for site in before.outline.levels[number - 1]
        }
        for number, level in enumerate(before.outline.levels, 1):
            locations = {site.location.address for site in level} - on_the_table
            for ref in refs:
                if before.context.get(ref, Location).address in locations:
                    problem = f"level {number} is not built yet, so nothing is put on `{ref}`"
                    repair = "move this step to a rule with `when: explore`, or to a later stage"
                    yield codes.NOT_IN_MISSION.at(ref.span, problem=problem, repair=repair)


def _beyond_set_up(reach: Reach) -> Iterator[Diagnostic]:
    steps = reach.set_up.do
    built = {*reach.mission.first_levels, *(one.level for one in touches_in(steps, BuildsLevel))}
    for ref in (put.place.location for put in touches_in(steps, Puts) if put.place.location):
        having = reach.levels_with(ref)
        if having and built.isdisjoint(having):
            problem = f"level {having[0]} is not built yet, so nothing is put on `{ref}`"
            repair = "move this step to a rule with `when: explore`"
            yield codes.NOT_IN_MISSION.at(ref.span, problem=problem, repair=repair)
