"""Endless searches: a flood of them, their budgets, callers who leave, and shutdown."""

import asyncio
import signal
import time
from pathlib import Path

from harness import (
    EMPTY_SUDOKU,
    ENDLESS_ROUTE,
    LOOPBACK,
    Report,
    call,
    head,
    is_answered,
    serving,
    tally,
)

BOARD = (Path(__file__).parents[2] / "samples/equation-grid.txt").read_bytes()
PUZZLE = b"..9.83.6...8....5..4.5...2....1.....4.3.....56.1..9........6.......5.84.....976.3\n"
SQUARE = b"4 9 ?\n? 5 ?\n? ? ?\n"
SMALL_REQUESTS = [
    ("/health", None),
    ("/magic-squares/count", b"4 3 8 4\n9 5 1 9\n2 7 6 2"),
    ("/equation-grid/solutions", BOARD),
    ("/equation-grid/solutions?distinct=true", BOARD),
    ("/equation-grid/hint", b"7 + ? = 12"),
    ("/equation-grid/generate?seed=1", b""),
    ("/sudoku/hint", PUZZLE),
    ("/sudoku/grade", PUZZLE),
    ("/sudoku/generate?seed=1", b""),
    ("/sudoku/draw", PUZZLE),
    ("/sudoku/link", PUZZLE),
    ("/sudoku/solutions?diagnose=true", PUZZLE),
    ("/equation-grid/draw", BOARD),
    ("/magic-squares/generate?seed=1&order=4&difficulty=hard", b""),
    ("/magic-squares/hint", SQUARE),
    ("/magic-squares/grade", SQUARE),
    ("/magic-squares/print", SQUARE),
]

# This takes 15 ms, so it shares a tier with the endless searches' slices of 100 ms.
LONGER_REQUEST = ("/equation-grid/hint", BOARD)

MODEST_REQUESTS = [
    ("/sudoku/validate/batch", PUZZLE * 5000),
    ("/sudoku/solutions/batch", PUZZLE * 5000),
    ("/sudoku/grade/batch", PUZZLE * 500),
    ("/sudoku/generate?seed=1&count=30&difficulty=hard", b""),
    ("/sudoku/generate?seed=1&clues=thermometer", b""),
    ("/sudoku/print", PUZZLE * 100),
    ("/equation-grid/generate?seed=1&count=30", b""),
    ("/magic-squares/count", (b"1 " * 370 + b"\n") * 370),
    ("/magic-squares/validate", (b"1 " * 370 + b"\n") * 370),
]

HARDEST = b"8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..\n"
LONG_SUM = b" + ".join([b"? * ?"] * 12) + b" = 9973"
ONES = (b"1 " * 2000 + b"\n") * 2000
ENDLESS_SEARCHES = [
    ("9×9 sudoku", "/sudoku/solutions?count_all=true", EMPTY_SUDOKU),
    ("25×25 sudoku", "/sudoku/solutions?count_all=true", b"." * 625),
    ("batch", "/sudoku/solutions/batch?count_all=true", (EMPTY_SUDOKU + b"\n") * 100_000),
    ("equation", "/equation-grid/solutions?count_all=true&distinct=true", LONG_SUM),
    ("magic squares", "/magic-squares/count?min_order=1&numbers=any", ONES),
    ("magic completion", "/magic-squares/solutions?count_all=true", b"? ? ? ? ? ? ?\n" * 7),
    ("making sudokus", "/sudoku/generate?count=1000&min_rating=9", b""),
    ("making variants", "/sudoku/generate?count=1000&clues=cage", b""),
    ("making boards", "/equation-grid/generate?count=1000&layout=full&size=5&difficulty=hard", b""),
    ("grading", "/sudoku/grade/batch?steps=false", HARDEST * 2000),
]


async def flood(binary: str, report: Report) -> None:
    async with serving(binary) as server:
        route = ENDLESS_ROUTE.format(5000)
        burst = [(route, EMPTY_SUDOKU)] * 100
        calls = [
            asyncio.create_task(call(server.port, *request))
            for request in [*burst, LONGER_REQUEST, *SMALL_REQUESTS, *burst]
        ]
        searches = asyncio.gather(*calls[:100], *calls[-100:])
        longer, *small = await asyncio.gather(*calls[100:-100])
        while not searches.done():
            small += [await call(server.port, *request) for request in SMALL_REQUESTS]
            await asyncio.sleep(0.02)
        replies = await searches
    slowest = max(reply.seconds for reply in replies)
    holds = slowest < 7 and all(map(is_answered, replies))
    report.note("200 endless searches of 5 s", f"{tally(replies)}, by {slowest:.2f} s", holds)
    slowest = max(reply.seconds for reply in small)
    holds = slowest < 0.25 and all(reply.status == 200 for reply in small)
    report.note(
        "small requests inside it, and after", f"{tally(small)}, by {slowest * 1e3:.0f} ms", holds
    )
    holds = longer.seconds < 1 and longer.status == 200
    report.note(
        "a longer one inside it", f"{longer.status} in {longer.seconds * 1e3:.0f} ms", holds
    )


async def passing(binary: str, report: Report) -> None:
    for name, route, body in [ENDLESS_SEARCHES[0], ENDLESS_SEARCHES[3]]:
        async with serving(binary) as server:
            endless = (call(server.port, f"{route}&timeout_ms=3000", body) for _ in range(4))
            searches = asyncio.gather(*endless)
            await asyncio.sleep(1)
            replies = [await call(server.port, *request) for request in MODEST_REQUESTS]
            await searches
        slowest = max(reply.seconds for reply in replies)
        holds = slowest < 0.25 and all(reply.status == 200 for reply in replies)
        report.note(
            f"modest jobs behind four of {name}",
            f"{tally(replies)}, by {slowest * 1e3:.0f} ms",
            holds,
        )


async def budgets(binary: str, report: Report) -> None:
    async with serving(binary) as server:
        for name, route, body in ENDLESS_SEARCHES:
            reply = await call(server.port, f"{route}&timeout_ms=1000", body)
            late = reply.seconds - 1
            holds = reply.status == 200 and 0 <= late < 0.3
            report.note(f"{name}: past its budget", f"{late * 1e3:.0f} ms", holds)

            _, writer = await asyncio.open_connection(LOOPBACK, server.port)
            writer.write(head(f"{route}&timeout_ms=9000", len(body)) + body)
            await asyncio.sleep(0.7)
            was_running = await server.metric("searches_running") > 0
            writer.close()
            left = time.monotonic()
            while await server.metric("searches_running") > 0:
                await asyncio.sleep(0.002)
            late = time.monotonic() - left
            holds = was_running and late < 0.3
            report.note(f"{name}: after its caller left", f"{late * 1e3:.0f} ms", holds)


async def shutdown(binary: str, report: Report) -> None:
    for stop in [signal.SIGTERM, signal.SIGINT]:
        async with serving(binary) as server:
            route = ENDLESS_ROUTE.format(60_000)
            searches = asyncio.gather(*(call(server.port, route, EMPTY_SUDOKU) for _ in range(20)))
            # This body never comes, so the service has to give up on it.
            _, stalled = await asyncio.open_connection(LOOPBACK, server.port)
            stalled.write(head("/sudoku/validate", 81))
            await asyncio.sleep(1)
            server.process.send_signal(stop)
            sent = time.monotonic()
            replies = await searches
            answered = time.monotonic() - sent
            status = await server.process.wait()
            ended = time.monotonic() - sent
            stalled.close()
        have_found = all(reply.status == 200 and reply.json()["count"] > 0 for reply in replies)
        figures = f"{tally(replies)} in {answered * 1e3:.0f} ms, exit {status} in {ended:.1f} s"
        holds = have_found and status == 0 and ended < 10
        report.note(f"{stop.name} with 20 searches and a stalled body", figures, holds)
