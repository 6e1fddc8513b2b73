"""Completes one board with a general solver, on one thread, for `cargo xtask bench-solve`.

Usage: complete.py (cadical | cp-sat) GRID SECONDS

GRID has `.` for a free square and `#` for a blocked one. The first line printed is the time spent
solving, without start-up or building the model. The second is each row's column from 1, or `no`.
Past SECONDS the process ends with `Timeout` on standard error.
"""

import faulthandler
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from itertools import combinations
from pathlib import Path

Square = tuple[int, int]
# The squares of one line, as indices, and whether the line must hold a queen.
Line = tuple[list[int], bool]
# Runs the solver, and gives the indices of the queens, or None if there is no solution.
Search = Callable[[], list[int] | None]


def lines_of(size: int, squares: list[Square]) -> list[Line]:
    """Every row and column, and every diagonal that has a free square."""
    rows: list[list[int]] = [[] for _ in range(size)]
    columns: list[list[int]] = [[] for _ in range(size)]
    diagonals: defaultdict[tuple[str, int], list[int]] = defaultdict(list)
    for index, (row, column) in enumerate(squares):
        rows[row].append(index)
        columns[column].append(index)
        diagonals["/", column + row].append(index)
        diagonals["\\", column - row].append(index)
    exact = [(line, True) for line in rows + columns]
    return exact + [(line, False) for line in diagonals.values()]


def cadical(count: int, lines: list[Line]) -> Search:
    """A clause for each row and column, and one for each pair of squares in a line."""
    from pysat.solvers import Solver  # type: ignore[import-untyped]

    solver = Solver(name="cadical195")
    for line, exact in lines:
        if exact:
            solver.add_clause([index + 1 for index in line])
        for first, second in combinations(line, 2):
            solver.add_clause([-first - 1, -second - 1])

    def search() -> list[int] | None:
        if not solver.solve():
            return None
        return [literal - 1 for literal in solver.get_model() if 0 < literal <= count]

    return search


def cp_sat(count: int, lines: list[Line]) -> Search:
    """A Boolean for each free square, and a constraint for each line."""
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    queens = [model.new_bool_var(str(index)) for index in range(count)]
    for line, exact in lines:
        constrain = model.add_exactly_one if exact else model.add_at_most_one
        constrain([queens[index] for index in line])
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1

    def search() -> list[int] | None:
        status = solver.solve(model)
        if status == cp_model.INFEASIBLE:
            return None
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            raise RuntimeError(f"CP-SAT ended with {status}")
        return [index for index in range(count) if solver.value(queens[index])]

    return search


def main() -> None:
    name, path, limit = sys.argv[1:]
    grid = Path(path).read_text(encoding="ascii").split()
    size = len(grid)
    squares = [(r, c) for r in range(size) for c in range(size) if grid[r][c] == "."]
    build = {"cadical": cadical, "cp-sat": cp_sat}[name]
    search = build(len(squares), lines_of(size, squares))

    # This timer needs no help from the solver, and CaDiCaL's binding cannot be interrupted.
    faulthandler.dump_traceback_later(float(limit), exit=True)
    start = time.perf_counter()
    queens = search()
    seconds = time.perf_counter() - start
    faulthandler.cancel_dump_traceback_later()

    print(seconds)
    if queens is None:
        print("no")
    else:
        print(*(squares[index][1] + 1 for index in sorted(queens)))


if __name__ == "__main__":
    main()
