"""A playtest for the terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from deckwright.boarding.bots.playtest.results import Rate, Results
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES, other
from deckwright.boarding.publish.playtest.findings import findings, spread
from deckwright.boarding.publish.playtest.heading import (
    NOTICE,
    bots_text,
    left_out_text,
    pairing_text,
)
from deckwright.boarding.publish.playtest.study import Line, Study
from deckwright.boarding.vocabulary.scores import scores_of
from deckwright.core.english import counted
from deckwright.core.reports import TextLine, Toned
from deckwright.core.rich import plain

_LONGEST_NAME = 44
_MOST_REASONS = 3
_PLURALS = {"mission": "mission rules", "ability": "abilities", "detachment": "detachment rules"}


def playtest_text(study: Study) -> Iterator[TextLine]:
    seeds, request = study.seeds, study.request
    each = " for each pairing" if len(study.pairings) > 1 else ""
    which = f"seeds {seeds.start} to {seeds[-1]}" if len(seeds) > 1 else f"seed {seeds.start}"
    played = f"{counted(len(seeds), 'battle')}{each}, {which}"
    yield from left_out_text(study.rules, request, study.words)
    yield [_strong(plain(study.words.title(study.mission))), f": {played}, {bots_text(request)}"]
    yield NOTICE
    yield ""
    yield from _wins(study)
    yield from _stalls(study)
    if study.overall.finished:
        yield from _first_turn(study.overall)
        yield from _by_line(study)
        yield from _by_round(study)
        yield from _markers(study.overall)
        yield from _unused(study)
    yield from _next_steps(study)
    yield ""
    yield [_strong("Findings")]
    yield from (f"  {finding.text}" for finding in findings(study))


def _wins(study: Study) -> Iterator[TextLine]:
    def row(name: str, results: Results) -> list[str]:
        ends = (str(results.ends[end]) for end in (*SIDES, "drawn", "stalled"))
        return [name, *ends, *_rate(results.wins("attacker"))]

    pairings = list(enumerate(study.pairings, 1))
    yield from (f"Pairing {number}: {pairing_text(one)}" for number, (one, _) in pairings)
    yield ""
    rows = [row(f"Pairing {number}", results) for number, (_, results) in pairings]
    if len(rows) > 1:
        rows.append(row("All", study.overall))
    header = ["Wins", "Attacker", "Defender", "Drawn", "Stalled", "Attacker's share"]
    yield from _table([*header, "95% interval"], rows)


def _stalls(study: Study) -> Iterator[TextLine]:
    for number, (_, results) in enumerate(study.pairings, 1):
        commonest = sorted(results.stalls.items(), key=lambda item: (-item[1], item[0]))
        for reason, battles in commonest[:_MOST_REASONS]:
            stalled = f"{counted(battles, 'battle')} of pairing {number} stalled"
            yield [Toned(stalled, "warning"), f": {reason}."]
    if study.overall.stalls:
        yield ""


def _first_turn(results: Results) -> Iterator[TextLine]:
    rates = {side.title(): results.wins_when(side, first=side) for side in SIDES}
    if all(rate.battles for rate in rates.values()):
        rates["Either"] = results.first_player_wins
    rows = [
        [name, str(rate.battles), str(rate.hits), *_rate(rate)]
        for name, rate in rates.items()
        if rate.battles
    ]
    yield from _table(["Going first", "Decided", "Won", "Share", "95% interval"], rows)


def _by_line(study: Study) -> Iterator[TextLine]:
    results, mission = study.overall, study.mission

    def cells(line: Line, side: Side) -> list[str]:
        if side not in line.sides:
            return ["-", "-"]
        vp, battles = results.by_line[side, line.number], results.scored_in[side, line.number]
        return [f"{results.mean(vp):.1f}", f"{results.mean(battles):.0%}"]

    def totals(name: str, attacker: float, defender: float) -> list[str]:
        return [name, f"{attacker:.1f}", "", f"{defender:.1f}", ""]

    rows = [
        [plain(line.name), *cells(line, "attacker"), *cells(line, "defender")]
        for line in study.lines
    ]
    if mission.starting_vp:
        rows.insert(0, totals("At the start", *(mission.starting_vp.get(s, 0) for s in SIDES)))
    drains = [n for n, score in enumerate(scores_of(mission)) if score.drain]
    if drains:
        taken = (sum(results.by_line[other(side), n] for n in drains) for side in SIDES)
        rows.append(totals("Lost to the opponent", *(results.mean(-vp) for vp in taken)))
    rows.append(totals("Final score", *(results.mean(results.vp[side]) for side in SIDES)))
    header = ["Mean VP by scoring line", "Attacker", "Scores it", "Defender", "Scores it"]
    yield from _table(header, rows)


def _by_round(study: Study) -> Iterator[TextLine]:
    results, rounds = study.overall, range(1, study.mission.rounds + 2)
    rows = [
        [side.title(), *(f"{results.mean(results.by_round[side, n]):.1f}" for n in rounds)]
        for side in SIDES
    ]
    yield from _table(["Mean VP by round", *map(str, rounds[:-1]), "End"], rows)


def _markers(results: Results) -> Iterator[TextLine]:
    rows = [
        [
            f"Marker {marker}",
            *(f"{counts.turns[side] / counts.turns.total():.0%}" for side in SIDES),
            *(f"{results.mean(counts.at_the_end[side]):.0%}" for side in SIDES),
            f"{results.mean(counts.changed_hands):.0%}",
        ]
        for marker, counts in sorted(results.markers.items())
    ]
    header = ["Turns: Attacker", "Defender", "At the end: Attacker", "Defender", "Changes hands"]
    yield from _table(["Held by", *header], rows)


def _unused(study: Study) -> Iterator[TextLine]:
    unused = [
        (_PLURALS.get(rule.kind, f"{rule.kind}s"), study.name(rule))
        for rule in study.never_mattered
    ]
    unused += (("scoring lines", plain(line.name)) for line in study.never_scored)
    if unused:
        caution = "a bot may miss a use that you would find"
        battles = counted(study.overall.finished, "battle")
        yield [_strong("Never mattered"), f" in {battles} ({caution})"]
    else:
        yield "Every rule, stratagem and scoring line in play mattered in some battle."
    for kind, named in groupby(sorted(unused), key=lambda one: one[0]):
        yield f"  {kind.capitalize()}: {', '.join(name for _, name in named)}"
    has_underdog = any(pairing.kit.underdog for pairing, _ in study.pairings)
    if not has_underdog and any(rule.side == "underdog" for rule in study.mission.rules):
        yield "No roster was the Underdog, so the rules for one were not tried."
    yield ""


def _next_steps(study: Study) -> Iterator[TextLine]:
    """The battle most worth watching is a stalled one, else one of the side that wins most."""
    request = study.request
    yield "For charts, and maps of where models went and fell, add `-o DIR`."
    for end in ("stalled", *sorted(SIDES, key=lambda side: -study.overall.ends[side]), "drawn"):
        for pairing, results in study.pairings:
            if seeds := results.seeds[end]:
                flags = [f"--{side} {pairing.names[side]}" for side in SIDES]
                flags += [f"--bot {request.bot}"] * (request.bot != "sensible")
                what = f"win for the {end.title()}" if end in SIDES else f"{end} battle"
                yield f"To read a {what}: {request.command} {' '.join(flags)} --replay {seeds[0]}"
                return


def _rate(rate: Rate) -> list[str]:
    return [f"{rate.share:.0%}", spread(rate)] if rate.battles else ["-", "-"]


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[TextLine]:
    """Names on the left, and figures flush right. With no rows, there is nothing."""
    if not rows:
        return
    every = [[row[0][:_LONGEST_NAME], *row[1:]] for row in (header, *rows)]
    first, *widths = (max(map(len, column)) for column in zip(*every, strict=True))
    for number, (name, *figures) in enumerate(every):
        cells = (figure.rjust(width) for figure, width in zip(figures, widths, strict=True))
        text = "  ".join([name.ljust(first), *cells]).rstrip()
        yield text if number else [_strong(text)]
    yield ""


def _strong(text: str) -> Toned:
    return Toned(text, "strong")
