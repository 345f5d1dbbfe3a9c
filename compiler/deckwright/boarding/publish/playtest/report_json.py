"""A playtest as JSON values."""

from collections import Counter
from typing import Any

from deckwright.boarding.board.grid import Zone
from deckwright.boarding.bots.playtest.pairings import Pairing
from deckwright.boarding.bots.playtest.results import RESULTS, Rate, Results
from deckwright.boarding.bots.playtest.rules import Written
from deckwright.boarding.documents.cards import Side
from deckwright.boarding.documents.mission import SIDES
from deckwright.boarding.publish.playtest.findings import findings
from deckwright.boarding.publish.playtest.heading import heading_json
from deckwright.boarding.publish.playtest.study import Study
from deckwright.core.rich import plain

Values = dict[str, Any]


def playtest_json(study: Study) -> Values:
    overall = study.overall
    played = {rule.source: rule for rule in study.rules if rule.is_played}
    return heading_json(study.rules, study.request, study.words) | {
        "seed": study.seeds.start,
        "games": len(study.seeds),
        "results": [_pairing(study, *one) for one in study.pairings],
        "overall": _counts(study, overall),
        "rules": [
            {
                "id": _id(rule),
                "kind": rule.kind,
                "name": study.name(rule),
                "mattered_in": overall.mattered[rule.source],
            }
            for rule in played.values()
        ],
        "never_mattered": [_id(rule) for rule in study.never_mattered],
        "never_scored": [plain(line.name) for line in study.never_scored],
        "maps": {
            "went": {side: _rows(study, overall.entered[side]) for side in SIDES},
            "fell": {side: _rows(study, overall.fell_by_zone(side)) for side in SIDES},
        },
        "findings": [finding._asdict() for finding in findings(study)],
    }


def _pairing(study: Study, pairing: Pairing, results: Results) -> Values:
    return {
        "attacker": pairing.names["attacker"],
        "defender": pairing.names["defender"],
        "points": {side: pairing.points(side) for side in SIDES},
        "underdog": pairing.kit.underdog,
        **_counts(study, results),
        "never_arrived": {unit: n for (_, unit), n in sorted(results.absent.items())},
        "seeds": {result: results.seeds[result] for result in RESULTS},
    }


def _counts(study: Study, results: Results) -> Values:
    def mean(total: int) -> float:
        return round(results.mean(total), 2)

    rounds = range(1, study.mission.rounds + 1)
    return {
        "won": {side: results.ends[side] for side in SIDES},
        "drawn": results.ends["drawn"],
        "stalled": results.ends["stalled"],
        "stalls": [{"reason": why, "battles": n} for why, n in sorted(results.stalls.items())],
        "win_rate": {side: _share(results.wins(side)) for side in SIDES},
        "interval": {side: _interval(results.wins(side)) for side in SIDES},
        "first_turn": {
            **_rate(results.first_player_wins),
            **{side: _rate(results.wins_when(side, first=side)) for side in SIDES},
        },
        "vp": {side: mean(results.vp[side]) for side in SIDES},
        "vp_by_line": [
            {
                "name": plain(line.name),
                "vp": {side: mean(results.by_line[side, line.number]) for side in line.sides},
                "scored_in": {side: results.scored_in[side, line.number] for side in line.sides},
            }
            for line in study.lines
        ],
        "vp_by_round": {side: [mean(results.by_round[side, n]) for n in rounds] for side in SIDES},
        "vp_at_the_end": {side: mean(results.by_round[side, rounds.stop]) for side in SIDES},
        "markers": {
            marker: {
                "turns": _holders(counts.turns),
                "at_the_end": _holders(counts.at_the_end),
                "changed_hands": counts.changed_hands,
            }
            for marker, counts in results.markers.items()
        },
        "models_lost": {side: mean(results.lost[side]) for side in SIDES},
        "wiped_out": {side: results.wiped_out[side] for side in SIDES},
    }


def _id(rule: Written) -> str:
    """A mission's rule has no id of its own."""
    return f"rule-{int(rule.id) + 1}" if rule.kind == "mission" else str(rule.id)


def _share(rate: Rate) -> float | None:
    return round(rate.share, 4) if rate.battles else None


def _interval(rate: Rate) -> list[float]:
    return [round(bound, 4) for bound in rate.interval]


def _rate(rate: Rate) -> Values:
    won = {"won": rate.hits, "decided": rate.battles}
    return won | {"win_rate": _share(rate), "interval": _interval(rate)}


def _holders(counts: Counter[Side | None]) -> dict[str, int]:
    return {side or "nobody": counts[side] for side in (*SIDES, None)}


def _rows(study: Study, counts: Counter[Zone]) -> list[list[int]]:
    """By the grid's own numbers, so a seam between boards has a row."""
    width, height = study.pairings[0][0].kit.table.grid.last
    return [[counts[x, y] for x in range(width)] for y in range(height)]
