"""Fills each fuzz target's corpus with the requests of the worked examples."""

import json
from pathlib import Path

HERE = Path(__file__).parent

for file in (HERE.parent / "service/cases").iterdir():
    for number, case in enumerate(map(json.loads, file.read_text().splitlines())):
        route, _, query = case["route"].partition("?")
        body = case["text"] if "text" in case else json.dumps(case.get("json"))
        for target in ["sudoku", "equation", "magic", "json"]:
            if target in route or (target == "json" and "json" in case):
                seed = HERE / "corpus" / target / f"{file.stem}-{number}"
                seed.parent.mkdir(parents=True, exist_ok=True)
                seed.write_text(f"??{query}\n{body}" if query and target != "json" else body)
