"""Shows how the service holds up at its defaults: python3 benches/load BINARY [SCENARIO...]

It starts its own servers on loopback, and takes about two minutes. `restarts` needs nginx.
"""

import asyncio
import sys

from harness import Report
from replicas import restarts
from searches import budgets, flood, passing, shutdown
from sizes import costliest, idle, junk, refusals, uploads
from stalls import stalls

SCENARIOS = {
    scenario.__name__: scenario
    for scenario in [
        flood,
        passing,
        budgets,
        shutdown,
        stalls,
        uploads,
        costliest,
        idle,
        refusals,
        junk,
        restarts,
    ]
}


def main(arguments: list[str]) -> int | str:
    if not arguments or not set(arguments[1:]) <= SCENARIOS.keys():
        return f"{__doc__}\nThe scenarios: {' '.join(SCENARIOS)}"
    report = Report()
    for name in arguments[1:] or SCENARIOS:
        asyncio.run(asyncio.wait_for(SCENARIOS[name](arguments[0], report), 180))
    return min(report.misses, 1)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
