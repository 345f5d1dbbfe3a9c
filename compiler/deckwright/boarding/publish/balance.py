"""A balance report as tables and lists, for a mission's page and for `analyse`."""

from collections.abc import Iterator

from deckwright.boarding.checks.balance.chokepoints import Chokepoint
from deckwright.boarding.checks.balance.report import Report
from deckwright.boarding.checks.balance.routes import Route
from deckwright.boarding.documents.mission import SIDES
from deckwright.boarding.drawing.balance import MOST_CHOKEPOINTS, inches
from deckwright.boarding.drawing.places import tags_of
from deckwright.core.blocks import Block, Definitions, Items, Paragraph, Table
from deckwright.core.rich import Rich, joined, rich
from deckwright.core.words import Words


def balance_blocks(report: Report, words: Words) -> Iterator[Block]:
    if report.ground.battlefield.markers:
        yield _arrivals(report, words)
    yield Definitions(tuple(_findings(report, words)))
    if chokepoints := report.survey.chokepoints[:MOST_CHOKEPOINTS]:
        yield Paragraph(words.say("boarding.balance.chokepoints"))
        yield Items(tuple(_chokepoint(one, report, words) for one in chokepoints), numbered=True)
    if report.ground.attacker.uncertain:
        yield Paragraph(words.say("boarding.balance.uncertain"), "note")


def _arrivals(report: Report, words: Words) -> Table:
    battlefield = report.ground.battlefield
    tags = tags_of(battlefield)
    return Table(
        header=(
            words.say("boarding.balance.marker"),
            *(words.say("boarding.balance.side", side=side) for side in SIDES),
        ),
        rows=tuple(
            (
                rich(tags[marker.name], bold=True),
                *(_arrival(report.survey.routes[side].get(marker.name), words) for side in SIDES),
            )
            for marker in battlefield.markers
        ),
        caption=words.say("boarding.balance.caption", move=report.move),
    )


def _arrival(route: Route | None, words: Words) -> Rich:
    if route is None:
        return words.say("boarding.balance.never")
    return words.say(
        "boarding.balance.arrival",
        round=route.round,
        inches=inches(route.inches, words),
        open=sum(not gate.starts_closed for gate in route.hatchways),
        closed=sum(gate.starts_closed for gate in route.hatchways),
        links=route.links,
    )


def _findings(report: Report, words: Words) -> Iterator[tuple[Rich, Rich]]:
    def finding(key: str, **arguments: object) -> tuple[Rich, Rich]:
        name = words.say(f"boarding.balance.{key}.name")
        return name, words.say(f"boarding.balance.{key}", **arguments)

    survey, tags = report.survey, tags_of(report.ground.battlefield)
    at_start = sum(not sight.lane.doors for sight in survey.sights)
    yield finding("sight", start=at_start, later=len(survey.sights) - at_start)
    if survey.lanes:
        yield finding("lanes", lengths=[inches(lane.inches, words) for lane in survey.lanes])
    landings = (
        words.say(
            "boarding.balance.landing",
            side=side,
            share=words.percent(landing.share) if landing.areas else None,
            markers=[tags[name] for name in landing.markers],
        )
        for side, landing in survey.landings.items()
    )
    yield finding("deep-strike", sides=joined(landings))
    scores = (
        words.say("boarding.balance.score", side=side, vp=vp) for side, vp in report.most_vp.items()
    )
    yield finding("most-vp", sides=joined(scores))


def _chokepoint(chokepoint: Chokepoint, report: Report, words: Words) -> Rich:
    battlefield = report.ground.battlefield
    tags, gate = tags_of(battlefield), chokepoint.gate
    markers: dict[tuple[str, bool], list[str]] = {}
    for delay in chokepoint.delays:
        markers.setdefault((delay.side, delay.rounds is None), []).append(tags[delay.marker])
    effects = [
        words.say("boarding.balance.delay", side=side, cut=cut, markers=names)
        for (side, cut), names in markers.items()
    ]
    what = (
        "wall" if gate.edge in battlefield.breaches else "hatchway" if gate.is_hatchway else "gap"
    )
    x, y = gate.edge.middle
    at = words.say("boarding.setup.point", x=x, y=y)
    return words.say("boarding.balance.chokepoint", what=what, at=at, effects=effects)
