"""Says for which numbers of players, and which difficulties, a problem holds."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from deckwright.core.context import Context
from deckwright.core.diagnostics import Diagnostic
from deckwright.core.english import listed
from deckwright.gears.documents.mission import Difficulty, Mission


def players_phrase(counts: Sequence[int]) -> str:
    """Such as `1 player` or `3 or 4 players`."""
    numbers = listed(counts, "or")
    return f"{numbers} player{'' if numbers == '1' else 's'}"


def only_with(counts: Sequence[int], every: Sequence[int]) -> str:
    """Words to add to a sentence; none for a problem at every count."""
    return "" if len(counts) == len(every) else f" with {players_phrase(counts)}"


def report_once(
    mission: Mission,
    context: Context,
    problems: Callable[[int, Difficulty | None], Iterable[Diagnostic]],
) -> None:
    """Looks at each number of players and each difficulty, and says where a problem holds."""
    found: dict[object, Diagnostic] = {}
    cases: dict[object, dict[str | None, list[int]]] = defaultdict(lambda: defaultdict(list))
    for difficulty in mission.difficulties or (None,):
        for players in mission.player_counts:
            for problem in problems(players, difficulty):
                key = problem.code, problem.span, tuple(problem.arguments.items())
                found[key] = problem
                cases[key][difficulty.id if difficulty else None].append(players)
    for alike, problem in found.items():
        # Where the difficulties differ in their counts, it tells of the first.
        counts = next(iter(cases[alike].values()))
        ids = [f"`{name}`" for name, its_counts in cases[alike].items() if its_counts == counts]
        where = only_with(sorted(set(counts)), mission.player_counts)
        if len(ids) < len(mission.difficulties):
            where += f" at the difficulty {listed(ids, 'or')}"
        context.report(replace(problem, arguments={**problem.arguments, "players": where}))
