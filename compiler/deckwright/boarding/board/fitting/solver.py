"""A small integer program, solved many times over with different costs. Wraps HiGHS."""

from collections.abc import Iterable, Mapping

# Effort is counted in steps, not seconds, so that the same plan always has the same outcome.
# A playable plan of 16 boards takes a small part of this; a wall on every edge may take more.
MOST_ITERATIONS = 10_000
_MOST_NODES = 100
_TOLERANCE = 1e-7
_OPTIONS: dict[str, bool | int | float | str] = {
    "output_flag": False,
    "threads": 1,
    "parallel": "off",
    "mip_rel_gap": 0.0,
    "mip_abs_gap": 0.5,  # costs are whole numbers, so this is no gap at all
    "mip_feasibility_tolerance": 1e-8,
    "mip_max_nodes": _MOST_NODES,
    # On programs this small, these cost more than they save.
    "mip_allow_restart": False,
    "mip_detect_symmetry": False,
    "mip_heuristic_run_feasibility_jump": False,
    "mip_heuristic_run_rens": False,
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_root_reduced_cost": False,
}


class TooHard(Exception):
    """The program has used up its effort."""


class Program:
    """Variables are whole numbers from 0, known by their index."""

    def __init__(self, upper_bounds: list[int]) -> None:
        import highspy
        import numpy

        self._numpy = numpy
        self._status = highspy.HighsModelStatus
        self._refused = highspy.HighsStatus.kError
        self._shares_threads = False
        self._iterations = 0
        self._found: list[int] | None = None  # when the effort ran out
        self._size = size = len(upper_bounds)
        self._all = numpy.arange(size, dtype=numpy.int32)
        self._highs = highspy.Highs()  # type: ignore[no-untyped-call]
        for name, value in _OPTIONS.items():
            self._highs.setOptionValue(name, value)
        self._highs.addVars(size, numpy.zeros(size), numpy.array(upper_bounds, float))
        self._highs.changeColsIntegrality(size, self._all, numpy.ones(size, numpy.uint8))

    def limit(self, terms: Mapping[int, int], least: float, most: float) -> None:
        """Holds a weighted sum of variables between two values."""
        indexes = self._numpy.fromiter(terms, self._numpy.int32)
        weights = self._numpy.fromiter(terms.values(), float)
        self._highs.addRow(least, most, len(terms), indexes, weights)

    def fix(self, variables: Iterable[int], value: int) -> None:
        for variable in variables:
            self._highs.changeColBounds(variable, value, value)

    def minimise(self, costs: Mapping[int, int]) -> list[int] | None:
        """A cheapest solution, or None if there is none."""
        self._set_costs(costs)
        return self._solve(None)

    def improve(self, costs: Mapping[int, int], known: list[int]) -> list[int]:
        """A cheapest solution, where one solution is known."""
        self._set_costs(costs)
        solution = self._solve(known)
        if solution is None:
            raise TooHard  # Only rounding can lose a solution, and then no answer is certain.
        return solution

    def best_found(self, costs: Mapping[int, int]) -> tuple[list[int] | None, bool]:
        """As `minimise`, but past its effort it gives what it has; and whether that is certain."""
        try:
            return self.minimise(costs), True
        except TooHard:
            if self._found is None:
                raise
            return self._found, False

    def _set_costs(self, costs: Mapping[int, int]) -> None:
        dense = self._numpy.zeros(self._size)
        dense[list(costs)] = list(costs.values())
        self._highs.changeColsCost(self._size, self._all, dense)

    def _solve(self, known: list[int] | None) -> list[int] | None:
        self._found = None
        # The relaxation is far quicker, and is most often whole already.
        values = self._run(relaxed=True)
        if values and any(abs(value - round(value)) > _TOLERANCE for value in values):
            if self._iterations > MOST_ITERATIONS:
                raise TooHard
            if known:
                self._highs.setSolution(self._size, self._all, self._numpy.array(known, float))
            values = self._run(relaxed=False)
            self._iterations += self._highs.getInfo().simplex_iteration_count
        return None if values is None else [round(value) for value in values]

    def _run(self, *, relaxed: bool) -> list[float] | None:
        self._highs.setOptionValue("solve_relaxation", relaxed)
        self._run_beside_the_caller()
        status = self._highs.getModelStatus()
        if status in (self._status.kInfeasible, self._status.kModelEmpty):
            return None
        if status != self._status.kOptimal:
            if not relaxed and (solution := self._highs.getSolution()).value_valid:
                self._found = [round(value) for value in solution.col_value]
            raise TooHard
        return list(self._highs.getSolution().col_value)

    def _run_beside_the_caller(self) -> None:
        """HiGHS keeps the threads of its first run, and refuses any other number of them."""
        if self._highs.run() == self._refused and not self._shares_threads:
            self._shares_threads = True
            self._highs.setOptionValue("threads", 0)  # as many as there are already
            self._highs.run()
        if not self._shares_threads:
            self._highs.resetGlobalScheduler(True)
