"""Calls every route through the client that openapi-generator makes: calls.py URL

The package `loshu_client` is made from openapi.yaml; .ci/run shows how.
"""

import sys
from pathlib import Path

import loshu_client as loshu
import yaml

PUZZLE = "..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3"
BOARD = ["? + ? = 5", "* . - . .", "? + ? = 5", "= . = . .", "8 . 2 . ."]
FILE_MARKS = {"image/svg+xml": (b"<svg", b"</svg>"), "application/pdf": (b"%PDF", b"%%EOF")}
SPEC = yaml.safe_load((Path(__file__).parents[2] / "openapi.yaml").read_text())

client = loshu.ApiClient(loshu.Configuration(host=sys.argv[1]))
sudoku = loshu.SudokuApi(client)


def camel_case(name):
    return "".join(word.capitalize() for word in name.replace("-", "_").split("_"))


def without_nulls(value):
    if isinstance(value, dict):
        return {key: without_nulls(entry) for key, entry in value.items() if entry is not None}
    return [without_nulls(entry) for entry in value] if isinstance(value, list) else value


def check_examples():
    """Each route's example goes out through the client's types, and comes back whole."""
    for path, methods in SPEC["paths"].items():
        if operation := methods.get("post"):
            name = path.strip("/").replace("/", "_").replace("-", "_")
            api = getattr(loshu, f"{camel_case(operation['tags'][0])}Api")(client)
            body = operation["requestBody"]["content"]["application/json"]
            wrapper = "Request" if "anyOf" in body["schema"] else "Input"
            request = getattr(loshu, camel_case(name) + wrapper).from_dict(body["example"])
            answer = getattr(api, name)(**{f"{name}_{wrapper.lower()}": request})
            [(media_type, content)] = operation["responses"]["200"]["content"].items()
            if media_type == "application/json":
                reply = client.sanitize_for_serialization(answer)
                assert without_nulls(reply) == without_nulls(content["example"]), (path, reply)
            else:
                start, end = FILE_MARKS[media_type]
                assert answer.startswith(start) and answer.rstrip().endswith(end), path
            print("ok", path)


def check_typed_calls():
    request = loshu.SudokuValidateRequest(loshu.SudokuValidateInput(grid=loshu.Grid(PUZZLE)))
    reply = sudoku.sudoku_validate_with_http_info(request)
    assert (reply.data.status, reply.data.blanks) == ("incomplete", 57)
    assert len(reply.headers["x-request-id"]) == 16

    grids = loshu.SudokuSolutionsBatchRequest.from_dict({"grids": [PUZZLE, "?"]})
    solved, unreadable = sudoku.sudoku_solutions_batch(grids).results
    assert solved.solutions[0].grid[0][:3] == [5, 1, 9]
    assert unreadable.error.code == "invalid_grid"

    board = loshu.EquationGridSolutionsRequest.from_dict(BOARD)
    tiles = ["1", "2", "3", "4"]
    found = loshu.EquationGridApi(client).equation_grid_solutions(board, tiles=tiles)
    assert client.sanitize_for_serialization(found.solutions[0].grid[1]) == [
        "*",
        None,
        "-",
        None,
        None,
    ]

    assert loshu.ServiceApi(client).health().status == "ok"
    # The generated code decodes no media type but JSON and text/*.
    assert (
        b"loshu_requests_total" in loshu.ServiceApi(client).metrics_without_preload_content().data
    )


def check_problems():
    try:
        sudoku.sudoku_validate(loshu.SudokuValidateRequest.from_dict({"grid": "?"}))
    except loshu.ApiException as error:
        assert (error.status, error.data.code) == (422, "invalid_grid")
    else:
        raise AssertionError("an unreadable grid was accepted")
    # A later release may add a rule.
    assert loshu.SudokuViolation.from_dict({"rule": "new", "value": 1, "cells": []}).rule == "new"


check_examples()
check_typed_calls()
check_problems()
