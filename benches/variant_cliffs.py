"""Hunts for variants that CP-SAT settles and loshu does not: variant_cliffs.py URL [COUNT] [SECONDS]

Each 9x9 has constraints of one to three types, planted on a generated solution, and few givens or
none. Every other one is spoilt by constraints from another solution. Both solvers look for two
solutions, on one thread, for the same time. It needs: pip install ortools
"""

import collections
import json
import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations, groupby, pairwise

from ortools.sat.python import cp_model
from sudoku_cliffs import Json, post, verdict_by

Cell = tuple[int, int]
Grid = list[list[int]]
Relation = Callable[[int, int], bool]

DIGITS = range(1, 10)
CELLS = [(row, col) for row in range(9) for col in range(9)]


def box(cell: Cell) -> int:
    return cell[0] // 3 * 3 + cell[1] // 3


class Model:
    """A number for each cell, and a Boolean for each of its candidates."""

    def __init__(self) -> None:
        self.sat = cp_model.CpModel()
        self.value = {cell: self.sat.new_int_var(1, 9, "") for cell in CELLS}
        self.has = {(cell, digit): self.sat.new_bool_var("") for cell in CELLS for digit in DIGITS}
        for cell in CELLS:
            self.sat.add_exactly_one(self.has[cell, digit] for digit in DIGITS)
            self.sat.add(self.value[cell] == sum(digit * self.has[cell, digit] for digit in DIGITS))
        for at in range(9):
            for unit in ([(at, col) for col in range(9)], [(row, at) for row in range(9)]):
                self.differ(unit)
            self.differ([cell for cell in CELLS if box(cell) == at])

    def total(self, cells: list[Cell]) -> cp_model.LinearExpr:
        return cp_model.LinearExpr.sum([self.value[cell] for cell in cells])

    def differ(self, cells: list[Cell]) -> None:
        for digit in DIGITS:
            at_most = self.sat.add_exactly_one if len(cells) == 9 else self.sat.add_at_most_one
            at_most(self.has[cell, digit] for cell in cells)
        if len(cells) == 9:
            self.sat.add(self.total(cells) == 45)

    def relate(self, first: Cell, second: Cell, holds: Relation) -> None:
        for a in DIGITS:
            seconds = [self.has[second, b] for b in DIGITS if holds(a, b)]
            firsts = [self.has[first, b] for b in DIGITS if holds(b, a)]
            self.sat.add_bool_or([~self.has[first, a], *seconds])
            self.sat.add_bool_or([~self.has[second, a], *firsts])

    def verdict(self, seconds: float) -> str:
        solver = cp_model.CpSolver()
        solver.parameters.linearization_level = 0
        return verdict_by(solver, self.sat, list(self.value.values()), seconds)


@dataclass
class Line:
    """A type that relates some pairs of its cells."""

    most_cells: int
    # How far apart on the line two related cells may be.
    reach: int
    holds: Relation


LINES = {
    "thermometer": Line(6, 1, lambda a, b: a < b),
    "whisper": Line(7, 1, lambda a, b: abs(a - b) >= 5),
    "nabner": Line(4, 3, lambda a, b: abs(a - b) >= 2),
    "entropic": Line(8, 2, lambda a, b: (a - 1) // 3 != (b - 1) // 3),
    "modular": Line(8, 2, lambda a, b: a % 3 != b % 3),
    "consecutive": Line(2, 1, lambda a, b: abs(a - b) == 1),
    "double": Line(2, 1, lambda a, b: max(a, b) == 2 * min(a, b)),
    "x": Line(2, 1, lambda a, b: a + b == 10),
    "greater": Line(2, 1, lambda a, b: a > b),
}
OUTSIDE = ["sandwich", "x-sum", "skyscraper"]
TYPES = [*LINES, *OUTSIDE, "cage", "sum", "arrow", "renban", "region-sum", "between"]


def walk(length: int, fits: Callable[[list[Cell]], bool], chance: random.Random) -> list[Cell]:
    """A line of up to that length, of which every start fits."""
    path = [chance.choice(CELLS)]
    while len(path) < length:
        row, col = path[-1]
        near = [it for it in CELLS if max(abs(it[0] - row), abs(it[1] - col)) == 1]
        if not (onward := [it for it in near if it not in path and fits([*path, it])]):
            break
        path.append(chance.choice(onward))
    return path


def plant_line(kind: str, grid: Grid, model: Model, chance: random.Random) -> Json | None:
    line = LINES[kind]

    def pairs(path: list[Cell]) -> list[tuple[Cell, Cell]]:
        return [(a, b) for at, a in enumerate(path) for b in path[at + 1 : at + 1 + line.reach]]

    def fits(path: list[Cell]) -> bool:
        return all(line.holds(grid[a[0]][a[1]], grid[b[0]][b[1]]) for a, b in pairs(path))

    if len(path := walk(line.most_cells, fits, chance)) < 2:
        return None
    for first, second in pairs(path):
        model.relate(first, second, line.holds)
    return {"cells": path}


def plant_outside(kind: str, grid: Grid, model: Model, chance: random.Random) -> Json:
    side, at = chance.choice(["row", "col"]), chance.randrange(9)
    cells = [cell for cell in CELLS if cell[side == "col"] == at]
    values = [grid[row][col] for row, col in cells]
    if kind == "sandwich":
        low, high = sorted([values.index(1), values.index(9)])
        clue = sum(values[low + 1 : high])
        for low, high in combinations(range(9), 2):
            for first, last in [(1, 9), (9, 1)]:
                ends = [model.has[cells[low], first], model.has[cells[high], last]]
                model.sat.add(model.total(cells[low + 1 : high]) == clue).only_enforce_if(ends)
        return {side: at, "sum": clue}
    if kind == "x-sum":
        clue = sum(values[: values[0]])
        for count in DIGITS:
            is_first = model.has[cells[0], count]
            model.sat.add(model.total(cells[:count]) == clue).only_enforce_if(is_first)
    else:
        clue = sum(value == max(values[: place + 1]) for place, value in enumerate(values))
        # A state is ten times the towers seen, and the highest so far.
        steps = [
            (10 * seen + top, digit, 10 * (seen + (digit > top)) + max(top, digit))
            for seen in range(clue + 1)
            for top in range(10)
            for digit in DIGITS
        ]
        model.sat.add_automaton([model.value[cell] for cell in cells], 0, [10 * clue + 9], steps)
    return {side: at, "value": clue}


def plant(kind: str, grid: Grid, model: Model, chance: random.Random) -> Json | None:
    """Adds a constraint that holds on the grid to the model, and gives its fields. It may miss."""
    if kind in LINES:
        return plant_line(kind, grid, model, chance)
    if kind in OUTSIDE:
        return plant_outside(kind, grid, model, chance)

    def of(cells: list[Cell]) -> list[int]:
        return [grid[row][col] for row, col in cells]

    if kind == "sum":
        offset, sign = chance.randrange(-6, 7), chance.choice([1, -1])
        cells = [(row, col) for row, col in CELLS if row - 4 == sign * (col - 4) + offset]
        model.sat.add(model.total(cells) == sum(of(cells)))
        return {"cells": cells, "sum": sum(of(cells))}
    length = chance.randint(3, 6)
    cells = walk(length, lambda path: len(set(of(path))) == len(path), chance)
    values, visits = of(cells), [list(visit) for _, visit in groupby(cells, box)]
    if len(cells) < 3:
        return None
    if kind == "cage":
        model.differ(cells)
        model.sat.add(model.total(cells) == sum(values))
        return {"cells": cells, "sum": sum(values)}
    if kind == "arrow" and values[0] == sum(values[1:]):
        model.sat.add(model.value[cells[0]] == model.total(cells[1:]))
        return {"circle": cells[:1], "cells": cells[1:]}
    if kind == "renban" and max(values) - min(values) < len(cells):
        for first, second in combinations(cells, 2):
            model.relate(first, second, lambda a, b: 0 < abs(a - b) < len(cells))
    elif kind == "region-sum" and len({sum(of(visit)) for visit in visits}) == 1 < len(visits):
        for one, other in pairwise(visits):
            model.sat.add(model.total(one) == model.total(other))
    elif kind == "between" and {values[0], values[-1]} == {min(values), max(values)}:
        rises, ends = model.sat.new_bool_var(""), [model.value[cells[0]], model.value[cells[-1]]]
        for inner in cells[1:-1]:
            for low, high in pairwise([ends[0], model.value[inner], ends[1]]):
                model.sat.add(low < high).only_enforce_if(rises)
                model.sat.add(low > high).only_enforce_if(~rises)
    else:
        return None
    return {"cells": cells}


def make(grid: Grid, spoiler: Grid, chance: random.Random) -> tuple[Json, Model]:
    """The last few constraints are planted on the spoiler."""
    model, kinds = Model(), chance.sample(TYPES, chance.randint(1, 3))
    constraints: list[Json] = []
    for source in [grid] * chance.randint(6, 26) + [spoiler] * chance.randint(1, 3):
        kind, fields = chance.choice(kinds), None
        while fields is None:
            fields = plant(kind, source, model, chance)
        constraints.append({"type": kind, **fields})
    givens = [[0] * 9 for _ in range(9)]
    for row, col in chance.sample(CELLS, chance.choice([0, 0, 3, 8])):
        givens[row][col] = grid[row][col]
        model.sat.add(model.value[row, col] == grid[row][col])
    return {"grid": givens, "constraints": constraints}, model


def main(url: str, count: int, seconds: float) -> None:
    made = post(f"{url}/sudoku/generate", {"seed": 1, "difficulty": "easy", "count": count})
    grids = [puzzle["solution"] for puzzle in made["puzzles"]]
    outcomes: collections.Counter[str] = collections.Counter()
    for index, grid in enumerate(grids):
        puzzle, model = make(grid, grids[index - index % 2], random.Random(index))
        request = {**puzzle, "limit": 0, "timeout_ms": int(seconds * 1000)}
        ours, theirs = post(f"{url}/sudoku/solutions", request)["verdict"], model.verdict(seconds)
        if ours != theirs and "unknown" not in (ours, theirs):
            sys.exit(f"the verdicts differ on {json.dumps(puzzle)}")
        if ours == "unknown" != theirs:
            print(f"CLIFF {index}, where CP-SAT says {theirs}: {json.dumps(puzzle)}", flush=True)
        outcomes[f"loshu {ours}, CP-SAT {theirs}"] += 1
    print(*(f"{times:5} {outcome}" for outcome, times in sorted(outcomes.items())), sep="\n")


if __name__ == "__main__":
    options = [*sys.argv[2:], *["500", "1"][len(sys.argv) - 2 :]]
    main(sys.argv[1], int(options[0]), float(options[1]))
