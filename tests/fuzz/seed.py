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
(HERE / "corpus/link").mkdir(parents=True, exist_ok=True)
(HERE / "corpus/link/example").write_text(json.dumps(LINK))

for file in (HERE.parent / "service/cases").glob("*.jsonl"):
    for number, case in enumerate(map(json.loads, file.read_text().splitlines())):
        route, _, query = case["route"].partition("?")
        body = case["text"] if "text" in case else json.dumps(case.get("json"))
        for target in ["sudoku", "equation", "magic", "json"]:
            if target in route or (target == "json" and "json" in case):
                seed = HERE / "corpus" / target / f"{file.stem}-{number}"
                seed.parent.mkdir(parents=True, exist_ok=True)
                seed.write_text(f"??{query}\n{body}" if query and target != "json" else body)
