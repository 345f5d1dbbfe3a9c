"""What a playtest shows, in plain sentences. A claim about a rate holds for its whole interval."""

from collections.abc import Iterator
from typing import NamedTuple

from deckwright.boarding.bots.playtest.results import Rate, pooled
from deckwright.boarding.documents.mission import SIDES, other
from deckwright.boarding.publish.playtest.study import Study
from deckwright.core.english import counted, listed
from deckwright.core.rich import plain

FAIR = 0.4, 0.6  # a side's share of decided battles
_NEARLY_ALWAYS = 0.75
_SETTLED = 0.85
_OFTEN = 0.15
_ENOUGH_BATTLES = 30  # to speak of a mean, or of what never happens
_MOST_MARKERS = 2
_MAIN_LINE = 0.75  # of a side's VP
_FEW_LOSSES = 0.1


class Finding(NamedTuple):
    topic: str
    text: str


def findings(study: Study) -> list[Finding]:
    """The weightiest first."""
    topics = {
        "stalls": _stalls,
        "absent": _absent,
        "sides": _sides,
        "first-turn": _first_turn,
        "rosters": _rosters,
        "markers": _markers,
        "scoring": _scoring,
        "suspense": _suspense,
        "losses": _losses,
    }
    return [Finding(topic, text) for topic, find in topics.items() for text in find(study)]


def spread(rate: Rate) -> str:
    return f"{rate.low:.0%} to {rate.high:.0%}"


def _stalls(study: Study) -> Iterator[str]:
    results = study.overall
    if (stalled := results.ends["stalled"]) > 0.01 * results.battles:
        of_all = f"{stalled} of {counted(results.battles, 'battle')}"
        yield f"{of_all} could not be finished, and count in no other figure."


def _absent(study: Study) -> Iterator[str]:
    for pairing, results in study.pairings:
        for side in SIDES:
            units = [
                f"`{unit}`"
                for (owner, unit), battles in sorted(results.absent.items())
                if owner == side and 2 * battles > results.finished
            ]
            if units:
                yield (
                    f"In most battles, the {side.title()} `{pairing.names[side]}` plays without "
                    f"{listed(units)}. A unit that fits in no entry zone never arrives."
                )


def _sides(study: Study) -> Iterator[str]:
    results = study.overall
    side = max(SIDES, key=lambda side: results.ends[side])
    rate = results.wins(side)
    wins = f"the {side.title()} wins {rate.share:.0%} of decided battles ({spread(rate)})"
    subject = "The mission" if study.is_even_handed else "This match"
    if not rate.battles:
        yield from ["Every finished battle was drawn."] * bool(results.finished)
    elif FAIR[0] <= rate.low and rate.high <= FAIR[1]:
        yield f"{subject} is close to even: {wins}."
    elif rate.low > 0.5:
        yield f"{subject} favours the {side.title()}: {wins}."
    else:
        yield f"It takes more `--games` to say if a side is favoured: so far {wins}."
    if rate.low > 0.5 and not study.is_even_handed:
        yield "The sides had different rosters or bots, so that need not be the mission's doing."


def _first_turn(study: Study) -> Iterator[str]:
    """The two halves are compared, so that a side's own edge is not taken for the first turn's."""
    results = study.overall
    first, second = (results.wins_when("attacker", first=side) for side in SIDES)
    rate = results.first_player_wins
    if first.low > second.high or second.low > first.high:
        better = "first" if first.share > second.share else "second"
        wins = f"wins {rate.share:.0%} of decided battles ({spread(rate)})"
        yield f"It pays to go {better}: the player with the first turn {wins}."


def _rosters(study: Study) -> Iterator[str]:
    if not study.is_even_handed or len(study.pairings) < 2:
        return
    rates = {
        name: pooled(
            results.wins(side)
            for pairing, results in study.pairings
            for side in SIDES
            if pairing.names[side] == name
        )
        for name in dict.fromkeys(pairing.names["attacker"] for pairing, _ in study.pairings)
    }
    name, rate = max(rates.items(), key=lambda item: item[1].low)
    if rate.low > 0.5:
        wins = f"wins {rate.share:.0%} of its decided battles ({spread(rate)})"
        yield f"The roster `{name}` {wins}, over both sides."


def _markers(study: Study) -> Iterator[str]:
    results = study.overall
    held = [
        (Rate(counts.at_the_end[side], results.finished), side, marker)
        for marker, counts in results.markers.items()
        for side in SIDES
    ]
    for rate, side, marker in sorted(held, key=lambda one: -one[0].hits)[:_MOST_MARKERS]:
        if rate.low > _NEARLY_ALWAYS:
            yield (
                f"The {side.title()} holds marker {marker} at the end of "
                f"{rate.share:.0%} of battles."
            )
    idle = [name for name, counts in results.markers.items() if set(counts.turns) == {None}]
    if idle and results.finished >= _ENOUGH_BATTLES:
        yield f"Nobody ever holds {'marker' if len(idle) == 1 else 'markers'} {listed(idle)}."


def _scoring(study: Study) -> Iterator[str]:
    results = study.overall
    if results.finished < _ENOUGH_BATTLES:
        return
    if names := [f"“{plain(line.name)}”" for line in study.never_scored]:
        yield f"Nobody ever scores {listed(names, 'or')}."
    for side in SIDES:
        own = [line for line in study.lines if side in line.sides]
        total = sum(results.by_line[side, line.number] for line in own)
        for line in own:
            vp, name = results.by_line[side, line.number], plain(line.name)
            if not vp and results.by_line[other(side), line.number]:
                yield f"The {side.title()} never scores “{name}”."
            elif len(own) > 1 and vp > _MAIN_LINE * total:
                yield f"“{name}” gives the {side.title()} {vp / total:.0%} of its VP."


def _suspense(study: Study) -> Iterator[str]:
    results, mission = study.overall, study.mission
    drawn, capped = (Rate(n, results.finished) for n in (results.ends["drawn"], results.capped))
    if drawn.low > _OFTEN and drawn.share < 1:
        yield f"{drawn.share:.0%} of battles are drawn."
    if capped.low > _OFTEN:
        yield f"Both sides reach the cap of {mission.most_vp} VP in {capped.share:.0%} of battles."
    for round_ in range(1, mission.rounds - 1):
        rate = results.leader_wins(round_)
        if rate.low > _SETTLED and 2 * rate.battles > results.finished:
            yield (
                f"Battles are settled early: a side that leads after round {round_} "
                f"wins {rate.share:.0%} of the time."
            )
            return


def _losses(study: Study) -> Iterator[str]:
    results = study.overall
    for side in SIDES:
        rate = Rate(results.wiped_out[side], results.finished)
        if rate.low > _OFTEN:
            yield f"The {side.title()} is wiped out in {rate.share:.0%} of battles."
    fielded = sum(
        len(pairing.kit.owners) * of_pairing.finished for pairing, of_pairing in study.pairings
    )
    if results.finished >= _ENOUGH_BATTLES and results.lost.total() < _FEW_LOSSES * fielded:
        yield f"The armies hardly meet: {results.lost.total() / fielded:.0%} of models fall."
