"""Fills each fuzz target's corpus with the requests of the worked examples."""

import json
from pathlib import Path

HERE = Path(__file__).parent

LINK = {
    "size": 4,
    "grid": [[{"value": 1, "given": True}, {}, {}, {}], *[[{}] * 4] * 3],
    "killercage": [{"cells": ["R1C1", "R1C2"], "value": "5"}],
    "arrow": [{"cells": ["R2C1"], "lines": [["R2C1", "R3C2", "R4C3"]]}],
    "sandwichsum": [{"cell": "R0C2", "value": "2"}],
    "quadruple": [{"cells": ["R3C3", "R3C4"], "values": [2]}],
    "minimum": [{"cell": "R4C4"}],
    "negative": ["xv"],
}
SUDOKU_MAKER = {
    "formatVersion": "1.5.0",
    "puzzle": {
        "size": 4,
        "cells": [{"given": True, "value": 1}],
        "constraints": [
            {"type": 0},
            {"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]},
            {"type": 301, "cages": [{"value": "5", "cells": [0, 1]}]},
            {"type": 400, "lines": [[4, 5, 6]]},
            {"type": 200, "clues": [{"value": 1, "edge": 3}]},
        ],
    },
}
LINKS = {
    "f-puzzles": json.dumps(LINK),
    "sudoku-maker": json.dumps(SUDOKU_MAKER),
    "iss": ".Shape~4x4.~R1C1_1.Cage~5~R1C1~R1C2.Whisper~R2C1~R2C2.XSum~R1~3~.LittleKiller~6~R1C2",
    "puzz-link": "sudoku/4/4/1h4g4h2h3h2g",
}
(HERE / "corpus/link").mkdir(parents=True, exist_ok=True)
for name, link in LINKS.items():
    (HERE / "corpus/link" / name).write_text(link)

for file in (HERE.parent / "service/cases").glob("*.jsonl"):
    for number, case in enumerate(map(json.loads, file.read_text().splitlines())):
        route, _, query = case["route"].partition("?")
        body = case["text"] if "text" in case else json.dumps(case.get("json"))
        for target in ["sudoku", "equation", "magic", "json"]:
            if target in route or (target == "json" and "json" in case):
                seed = HERE / "corpus" / target / f"{file.stem}-{number}"
                seed.parent.mkdir(parents=True, exist_ok=True)
                seed.write_text(f"??{query}\n{body}" if query and target != "json" else body)
