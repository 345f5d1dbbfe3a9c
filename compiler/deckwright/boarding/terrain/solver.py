"""A small integer program, solved many times over with different costs. Wraps HiGHS."""

from collections.abc import Iterable, Mapping

_TOLERANCE = 1e-7
_OPTIONS: dict[str, bool | int | float | str] = {
    "output_flag": False,
    "threads": 1,
    "mip_rel_gap": 0.0,
    "mip_abs_gap": 0.5,  # costs are whole numbers, so this is no gap at all
    "mip_feasibility_tolerance": 1e-8,
    "mip_heuristic_run_feasibility_jump": False,  # most of a small program's time
    "mip_detect_symmetry": False,
}


class Program:
    """Variables are whole numbers from 0, known by their index."""

    def __init__(self, upper_bounds: list[int], *, most_nodes: int | None = None) -> None:
        import highspy
        import numpy

        self._numpy = numpy
        self._feasible = highspy.SolutionStatus.kSolutionStatusFeasible
        self._size = len(upper_bounds)
        self._all = numpy.arange(self._size, dtype=numpy.int32)
        self._highs = highspy.Highs()  # type: ignore[no-untyped-call]
        for name, value in _OPTIONS.items():
            self._highs.setOptionValue(name, value)
        if most_nodes:
            self._highs.setOptionValue("mip_max_nodes", most_nodes)
        self._highs.addVars(self._size, numpy.zeros(self._size), numpy.array(upper_bounds, float))
        self._highs.changeColsIntegrality(
            self._size, self._all, numpy.ones(self._size, numpy.uint8)
        )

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
        dense = self._numpy.zeros(self._size)
        dense[list(costs)] = list(costs.values())
        self._highs.changeColsCost(self._size, self._all, dense)
        # The relaxation is far quicker, and is most often whole already.
        for relaxed in (True, False):
            self._highs.setOptionValue("solve_relaxation", relaxed)
            self._highs.run()
            if self._highs.getInfo().primal_solution_status != self._feasible:
                break
            values = self._highs.getSolution().col_value
            if not relaxed or all(abs(value - round(value)) < _TOLERANCE for value in values):
                return [round(value) for value in values]
        return None
