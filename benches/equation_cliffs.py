"""Hunts for equation grids that CP-SAT settles and loshu does not: equation_cliffs.py URL [BOARDS]

Each board has random operators around a random filling, over sizes, operator mixes, ranges and rules.
Every other one has a result spoilt. Both solvers look for two solutions, on one thread, for a second.
It needs: pip install ortools
"""

import json
import random
import sys
import time
from collections import Counter
from typing import Any

from cpsat import solve
from sudoku_cliffs import post

Json = dict[str, Any]

SIDES = [2, 3, 4, 5, 6]
MIXES = ["+-", "++--*", "+-*/", "+*", "*/"]
RANGES = [(1, 9), (1, 36), (1, 100), (-50, 50), (1, 1000)]
SHARES_GIVEN = [0.0, 0.0, 0.25, 0.5]
SUPPLIES = ["range", "range", "distinct", "tiles"]

# CP-SAT's integers have 64 bits, so a board whose products could pass this is drawn again.
MAX_PRODUCT = 10**15
# So is one with a result that loshu would refuse as a given.
MAX_GIVEN = 10**9


def line_over(
    values: list[int], mix: str, is_left_to_right: bool, chance: random.Random
) -> tuple[list[str], int]:
    """The operators between `values`, and the result. A division that would not come out multiplies."""
    signs, total, term = [], 0, values[0]
    for value in values[1:]:
        sign = chance.choice(mix)
        if sign == "/" and (value == 0 or term % value):
            sign = "*"
        signed = -value if sign == "-" else value
        if sign in "*/":
            term = term * value if sign == "*" else term // value
        elif is_left_to_right:
            term += signed
        else:
            total, term = total + term, signed
        signs.append(sign)
    return signs, total + term


def plant(is_spoilt: bool, chance: random.Random) -> tuple[str, Json]:
    """The name of a family, and a request of it."""
    side, mix, (low, high), share, supply = (
        chance.choice(SIDES),
        chance.choice(MIXES),
        chance.choice(RANGES),
        chance.choice(SHARES_GIVEN),
        chance.choice(SUPPLIES),
    )
    numbers, count = range(low, high + 1), side * side
    if (supply == "distinct" and len(numbers) < count) or ("*" in mix and high**side > MAX_PRODUCT):
        return plant(is_spoilt, chance)
    values = (
        chance.sample(numbers, count) if supply == "distinct" else chance.choices(numbers, k=count)
    )
    is_blank = [cell == 0 or chance.random() >= share for cell in range(count)]
    evaluation = chance.choice(["precedence", "left-to-right"])
    lattice = [["."] * (2 * side + 1) for _ in range(2 * side + 1)]
    spoilt_line = chance.randrange(2 * side) if is_spoilt else None
    for line in range(2 * side):
        index, is_across = line // 2, line % 2 == 0
        cells = [index * side + at if is_across else at * side + index for at in range(side)]
        signs, result = line_over(
            [values[cell] for cell in cells], mix, evaluation != "precedence", chance
        )
        if abs(result) >= MAX_GIVEN:
            return plant(is_spoilt, chance)
        tokens = []
        for cell, sign in zip(cells, [*signs, "="], strict=True):
            tokens += ["?" if is_blank[cell] else str(values[cell]), sign]
        for at, token in enumerate([*tokens, str(result + (line == spoilt_line))]):
            row, col = (2 * index, at) if is_across else (at, 2 * index)
            lattice[row][col] = token
    request: Json = {
        "grid": [" ".join(row) for row in lattice],
        "evaluation": evaluation,
        "fractional_steps": False,
        "limit": 1,
    }
    if supply == "tiles":
        request["tiles"] = [value for value, blank in zip(values, is_blank, strict=True) if blank]
    else:
        request |= {"min": low, "max": high, "distinct": supply == "distinct"}
    return f"{side}x{side} {mix} {low}..{high} {supply} {share:.0%} given {evaluation}", request


def main(url: str, boards: int) -> None:
    chance, tally = random.Random(1), Counter[str]()
    for board in range(boards):
        family, request = plant(board % 2 == 1, chance)
        start = time.monotonic()
        ours = post(f"{url}/equation-grid/solutions", {**request, "timeout_ms": 1000})["verdict"]
        our_seconds = time.monotonic() - start
        seconds, count, is_answered = solve(request, 1)
        theirs = ["none", "unique", "multiple"][count] if is_answered else "unknown"
        if ours != theirs and "unknown" not in (ours, theirs):
            sys.exit(f"the verdicts differ on {json.dumps(request)}")
        settlers = [name for name, it in [("loshu", ours), ("CP-SAT", theirs)] if it != "unknown"]
        tally[" and ".join(settlers) or "neither"] += 1
        print(f"{family}: loshu {ours} {our_seconds:.3f} s, CP-SAT {theirs} {seconds:.3f} s")
        if settlers == ["CP-SAT"]:
            print("CLIFF", json.dumps(request))
    print("settled by", dict(tally))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 400)
