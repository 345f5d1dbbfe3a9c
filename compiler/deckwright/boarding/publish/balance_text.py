"""A mission's balance report in lines of text, from its JSON record."""

from collections.abc import Iterator, Sequence
from typing import Any

from deckwright.core.english import counted
from deckwright.core.reports import TextLine, Toned

Record = dict[str, Any]
_MOST_LISTED = 6


def balance_lines(record: Record, rounds: int) -> list[TextLine]:
    arrivals = _arrivals(record["markers"], rounds)
    sections = {
        f'Earliest arrival, with a Move of {record["move"]}"': arrivals,
        "Sight between entry zones": _some([_sight(one) for one in record["entry_sight"]]),
        "Longest fire lanes": [_lane(lane) for lane in record["fire_lanes"]],
        "Chokepoints": _some([_chokepoint(one) for one in record["chokepoints"]]),
        "Deep Strike": [_landing(*item) for item in record["deep_strike"].items()],
        "Most VP": [
            [side, "unknown: some scoring is text only" if vp is None else str(vp)]
            for side, vp in record["most_vp"].items()
        ],
    }
    lines: list[TextLine] = []
    for title, rows in sections.items():
        lines += [[Toned(f"  {title}", "strong")], *_aligned(rows or [["none"]])]
    if record["text_only_rules"]:
        lines.append("  A rule in text only may change these figures.")
    return lines


def _arrivals(markers: Record, rounds: int) -> list[list[str]]:
    rows = [["marker", "side", "round", "distance", "through"]] if markers else []
    for marker, routes in markers.items():
        for index, (side, route) in enumerate(routes.items()):
            cells = _route(route, rounds) if route else ["never"]
            rows.append(["" if index else marker, side, *cells])
    return rows


def _route(route: Record, rounds: int) -> list[str]:
    doors = [
        f"{_point(door['at'])} {'closed' if door['closed'] else 'open'}"
        for door in route["hatchways"]
    ]
    links = [counted(route["links"], "link")] if route["links"] else []
    late = " (too late)" if route["round"] > rounds else ""
    return [f"{route['round']}{late}", _inches(route), ", ".join(doors + links) or "-"]


def _sight(sight: Record) -> list[str]:
    return [f"{_point(sight['attacker'])} and {_point(sight['defender'])}", _once_open(sight)]


def _lane(lane: Record) -> list[str]:
    return [_inches(lane), f"{_point(lane['from'])} to {_point(lane['to'])}", _once_open(lane)]


def _once_open(lane: Record) -> str:
    doors = " and ".join(map(_point, lane["closed_hatchways"]))
    return f"after opening {doors}" if doors else "from the start"


def _chokepoint(chokepoint: Record) -> list[str]:
    effects: dict[str, list[str]] = {}
    for delay in chokepoint["delays"]:
        late = f"+{counted(delay['rounds'], 'round')}" if delay["rounds"] else "cut off"
        effects.setdefault(delay["side"], []).append(f"{delay['marker']} ({late})")
    return [
        _point(chokepoint["at"]),
        "hatchway" if chokepoint["hatchway"] else "gap",
        "; ".join(f"{side} to {', '.join(markers)}" for side, markers in effects.items()),
    ]


def _landing(side: str, landing: Record) -> list[str]:
    markers = ", ".join(landing["markers"]) or "no marker"
    return [side, f"{landing['share']:.0%} of the floor", f"in range of {markers}"]


def _some(rows: list[list[str]]) -> list[list[str]]:
    more = len(rows) - _MOST_LISTED
    return rows if more < 2 else [*rows[:_MOST_LISTED], [f"and {more} more, in --format json"]]


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """A row's last cell sets no width, so a remark may run across the columns."""
    widths: dict[int, int] = {}
    for row in rows:
        for column, cell in enumerate(row[:-1]):
            widths[column] = max(len(cell), widths.get(column, 0))
    for row in rows:
        cells = [cell.ljust(widths[column]) for column, cell in enumerate(row[:-1])]
        yield "    " + "  ".join([*cells, row[-1]])


def _inches(record: Record) -> str:
    return f'{record["inches"]:5.2f}"'


def _point(point: Sequence[float]) -> str:
    return f"[{point[0]:g}, {point[1]:g}]"
