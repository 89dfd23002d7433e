"""Time OR-Tools CP-SAT on normal magic squares: cpsat_magic.py FILE (needs `pip install ortools`).

One worker finds one solution, or counts all where the request has `count_all`. The time covers
building and solving the model.
"""

import json
import sys
import time
from pathlib import Path
from typing import Any

from cpsat import Tally
from ortools.sat.python import cp_model

SECONDS_TO_COMPLETE = 10
SECONDS_TO_COUNT = 120


def model_of(grid: list[list[int | None]]) -> cp_model.CpModel:
    order, model = len(grid), cp_model.CpModel()
    rows = [[model.new_int_var(given or 1, given or order**2, "") for given in row] for row in grid]
    model.add_all_different(cell for row in rows for cell in row)
    falling = [row[at] for at, row in enumerate(rows)]
    rising = [row[-1 - at] for at, row in enumerate(rows)]
    for line in [*rows, *zip(*rows, strict=True), falling, rising]:
        model.add(sum(line) == order * (order**2 + 1) // 2)
    return model


def solve(request: dict[str, Any]) -> dict[str, Any]:
    start, is_counting = time.perf_counter(), request.get("count_all", False)
    solver, tally = cp_model.CpSolver(), Tally()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = is_counting
    if is_counting:
        # The linear relaxation only slows a full enumeration down.
        solver.parameters.linearization_level = 0
    solver.parameters.max_time_in_seconds = SECONDS_TO_COUNT if is_counting else SECONDS_TO_COMPLETE
    status = solver.solve(model_of(request["grid"]), tally)
    return {
        "ms": round((time.perf_counter() - start) * 1e3, 2),
        "count": tally.count if is_counting else None,
        "answered": status in (cp_model.OPTIMAL, cp_model.INFEASIBLE),
    }


if __name__ == "__main__":
    for case in map(json.loads, Path(sys.argv[1]).read_bytes().splitlines()):
        print(json.dumps({"name": case["name"], **solve(case["json"])}))
