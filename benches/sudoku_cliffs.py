"""Hunts for sudokus that CP-SAT settles and loshu does not: sudoku_cliffs.py URL [SECONDS]

Each puzzle is cut from a generated solution, and every other one is then spoilt. Both solvers
look for two solutions, on one thread, for the same time. It needs: pip install ortools
"""

import json
import random
import sys
import time
import urllib.request
from typing import Any

from ortools.sat.python import cp_model

Json = dict[str, Any]

# The size, whether it is a jigsaw, and the share of the cells that are given.
FAMILIES = [
    (9, True, 0.0),
    (9, True, 0.1),
    (12, True, 0.1),
    (16, True, 0.0),
    (16, True, 0.2),
    (16, False, 0.3),
    (25, False, 0.3),
    (25, False, 0.42),
]
PER_FAMILY = 4


def post(url: str, request: Json) -> Json:
    with urllib.request.urlopen(url, json.dumps(request).encode()) as reply:
        answer: Json = json.load(reply)
    return answer


def cut(made: Json, share: float, is_spoilt: bool, chance: random.Random) -> Json:
    """Spoiling swaps the regions of two cells of a jigsaw, and otherwise changes a given."""
    rules, size = made["rules"], made["rules"]["size"]
    grid = [[value * (chance.random() < share) for value in row] for row in made["solution"]]
    a, b, c, d = (chance.randrange(size) for _ in range(4))
    if is_spoilt and "regions" in rules:
        regions = rules["regions"]
        regions[a][b], regions[c][d] = regions[c][d], regions[a][b]
    elif is_spoilt:
        unseen = set(range(1, size + 1)) - set(grid[a]) - {row[b] for row in grid}
        grid[a][b] = chance.choice(sorted(unseen) or [0])
    return {**rules, "grid": grid}


class Grids(cp_model.CpSolverSolutionCallback):
    """Stops at the second grid. CP-SAT may offer one many times, with other values of its own variables."""

    def __init__(self, cells: list[cp_model.IntVar]) -> None:
        super().__init__()
        self.cells = cells
        self.found: set[tuple[int, ...]] = set()

    def on_solution_callback(self) -> None:
        self.found.add(tuple(map(self.value, self.cells)))
        if len(self.found) == 2:
            self.stop_search()


def verdict_by(
    solver: cp_model.CpSolver, model: cp_model.CpModel, cells: list[cp_model.IntVar], seconds: float
) -> str:
    """`cells` are the variables that tell one grid from another."""
    grids = Grids(cells)
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.enumerate_all_solutions = True
    is_finished = solver.solve(model, grids) in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    is_settled = is_finished or len(grids.found) == 2
    return ["none", "unique", "multiple"][len(grids.found)] if is_settled else "unknown"


def peer_verdict(puzzle: Json, seconds: float) -> str:
    size, model = puzzle["size"], cp_model.CpModel()
    candidates: list[cp_model.IntVar] = []
    units: dict[tuple[str, int], list[list[cp_model.IntVar]]] = {}
    for row, col in (divmod(cell, size) for cell in range(size * size)):
        values = [model.new_bool_var("") for _ in range(size)]
        candidates += values
        model.add_exactly_one(values)
        if given := puzzle["grid"][row][col]:
            model.add_bool_or([values[given - 1]])
        height = puzzle.get("box_rows", 1)
        usual = row // height * height + col // (size // height)
        box = puzzle["regions"][row][col] if "regions" in puzzle else usual
        for unit in [("row", row), ("column", col), ("box", box)]:
            units.setdefault(unit, []).append(values)
    for cells in units.values():
        for places in zip(*cells, strict=True):
            model.add_exactly_one(places)
    return verdict_by(cp_model.CpSolver(), model, candidates, seconds)


def main(url: str, seconds: float) -> None:
    chance = random.Random(1)
    for size, is_jigsaw, share in FAMILIES:
        wish = {"size": size, "jigsaw": is_jigsaw, "difficulty": "easy", "count": PER_FAMILY}
        made = post(f"{url}/sudoku/generate", {**wish, "seed": 1})["puzzles"]
        for index, source in enumerate(made):
            puzzle, start = cut(source, share, index % 2 == 1, chance), time.monotonic()
            request = {**puzzle, "limit": 0, "timeout_ms": int(seconds * 1000)}
            ours, middle = post(f"{url}/sudoku/solutions", request)["verdict"], time.monotonic()
            theirs = peer_verdict(puzzle, seconds)
            if ours != theirs and "unknown" not in (ours, theirs):
                sys.exit(f"the verdicts differ on {json.dumps(puzzle)}")
            print(
                f"{size} {'jigsaw' if is_jigsaw else 'boxes'} {share:.0%}:",
                f"loshu {ours} {middle - start:.2f} s,",
                f"CP-SAT {theirs} {time.monotonic() - middle:.2f} s",
                "CLIFF" if ours == "unknown" != theirs else "",
            )


if __name__ == "__main__":
    main(sys.argv[1], float(sys.argv[2]) if sys.argv[2:] else 5.0)
