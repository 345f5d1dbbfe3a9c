"""A finding is made only when the numbers bear it out."""

from collections import Counter
from dataclasses import replace

import pytest

from deckwright.boarding.bots.playtest.summary import Summary
from deckwright.boarding.publish.playtest.findings import findings
from deckwright.core.playtests.trial import Request
from deckwright.pipeline.trials import prepare

A, D = SIDES = "attacker", "defender"
BATTLE = Summary(
    winner=None,
    stall=None,
    first=A,
    vp={A: 20, D: 20},
    by_line=Counter({(side, line): 5 for side in SIDES for line in range(4)}),
    by_round=Counter(),
    holders={},
    mattered=frozenset(),
    went={A: frozenset(), D: frozenset()},
    fell={A: Counter(), D: Counter()},
    lost=Counter({A: 10, D: 10}),
    wiped_out=frozenset(),
    absent=frozenset(),
)


@pytest.fixture
def found(bundled):
    """What is found of some battles, each given as how many, and how it differs."""
    trial = prepare(bundled, "salvage-rights").trial

    def find(*battles, attacker="barons-welcome"):
        rosters = {"attacker": attacker, "defender": "barons-welcome"}
        request = Request(mission="", bots=["sensible"] * 2, command="", file_name=str, **rosters)
        playtest = trial.playtest(request, range(1, 2))
        for count, changes in battles:
            for seed in range(count):
                playtest.series[0].count(seed, replace(BATTLE, **changes))
        return [finding.text for finding in findings(playtest.study)]

    return find


def wins(attacker, defender, **changes):
    return (attacker, {"winner": A, **changes}), (defender, {"winner": D, **changes})


def test_a_side_is_favoured_only_if_the_whole_interval_says_so(found):
    (few,) = found(*wins(7, 3))
    assert few.startswith("It takes more `--games`")
    assert found(*wins(70, 30)) == [
        "The mission favours the Attacker: the Attacker wins 70% of decided battles (60% to 78%)."
    ]
    (even,) = found(*wins(195, 205))
    assert even.startswith("The mission is close to even: the Defender wins 51%")


def test_the_mission_is_not_blamed_for_unequal_rosters(found):
    verdict, caution = found(*wins(70, 30), attacker="third-night-watch")
    assert verdict.startswith("This match favours") and "different rosters" in caution


def test_a_side_s_own_edge_is_not_taken_for_the_first_turn_s(found):
    assert len(found(*wins(81, 9, first=A), *wins(9, 1, first=D))) == 1
    _, first = found(*wins(20, 80, first=A), *wins(80, 20, first=D))
    assert first.startswith("It pays to go second: the player with the first turn wins 20%")


def test_markers_and_scoring_lines(found):
    held = {"holders": {"2": [None, D], "3": [None, None]}, "by_line": Counter({(A, 0): 5})}
    lost = {**held, "holders": {"2": [D, A], "3": [None, None]}}
    texts = found(*wins(46, 45, **held), *wins(4, 5, **lost))
    assert "The Defender holds marker 2 at the end of 91% of battles." in texts
    assert "Nobody ever holds marker 3." in texts
    assert "The Defender never scores “Holds one marker”." in texts
    assert any(text.startswith("Nobody ever scores") for text in texts)
    assert len(found(*wins(2, 2, **held))) == 1


def test_battles_that_are_settled_early(found):
    ahead = [(100, {"winner": side, "by_round": Counter({(side, 2): 5})}) for side in SIDES]
    assert "a side that leads after round 2 wins 100%" in found(*ahead)[-1]
