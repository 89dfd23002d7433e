"""The costliest requests within the limits, and requests past them."""

import asyncio
import gzip
import json

from harness import EMPTY_SUDOKU, MIB, Report, call, is_answered, serving, tally

GZIPPED = "Content-Encoding: gzip\r\n"
MOST_MIB = 1024


def full_board() -> bytes:
    """63×63 tokens, all in equations of the form `? + ? + … = ? + ?`, with 1,024 blanks."""
    signs = ["+"] * 15 + ["="] + ["+"] * 15
    numbers = "? " + " ".join(f"{sign} ?" for sign in signs)
    rows = [numbers]
    for sign in signs:
        rows += [" . ".join([sign] * 32), numbers]
    return "\n".join(rows).encode()


async def uploads(binary: str, report: Report) -> None:
    body = (b"1," * 3872 + b"1\n") * 3873
    for name, sent, extra in [("plain", body, ""), ("gzipped", gzip.compress(body, 1), GZIPPED)]:
        async with serving(binary) as server:
            route = "/magic-squares/count"
            replies = await asyncio.gather(
                *(call(server.port, route, sent, extra) for _ in range(60))
            )
            peak = server.peak_mib()
        is_any_served = any(reply.status == 200 for reply in replies)
        holds = peak < MOST_MIB and is_any_served and all(map(is_answered, replies))
        report.note(f"60 uploads of 30 MB, {name}", f"{peak} MiB; {tally(replies)}", holds)


async def costliest(binary: str, report: Report) -> None:
    requests = [
        ("100,000 9×9 grids of ones", "/sudoku/validate/batch", (b"1" * 81 + b"\n") * 100_000),
        (
            "53,000 25×25 grids of ones",
            "/sudoku/validate/batch?size=25",
            (b"1" * 625 + b"\n") * 53_000,
        ),
        (
            "10,000 solutions to 10,000 grids",
            "/sudoku/solutions/batch?limit=10000",
            (EMPTY_SUDOKU + b"\n") * 10_000,
        ),
        ("10,000 solutions of a full board", "/equation-grid/solutions?limit=10000", full_board()),
    ]
    for name, route, body in requests:
        async with serving(binary) as server:
            reply = await call(server.port, route, body)
            peak = server.peak_mib()
        holds = peak < MOST_MIB and reply.status == 200 and b'"truncated":true' in reply.body
        figures = f"{peak} MiB; {len(reply.body) / MIB:.0f} MiB of reply in {reply.seconds:.1f} s"
        report.note(name, figures, holds)

    async with serving(binary) as server:
        calls = (call(server.port, route, body) for _, route, body in requests * 4)
        replies = await asyncio.gather(*calls)
        peak = server.peak_mib()
    holds = peak < MOST_MIB and all(map(is_answered, replies))
    report.note("four of each of those at once", f"{peak} MiB; {tally(replies)}", holds)


async def refusals(binary: str, report: Report) -> None:
    huge = b"1 " * (20 * MIB)
    requests = [
        ("40 MiB", "/magic-squares/count", huge, "", "32 MiB"),
        ("40 MiB, gzipped", "/magic-squares/count", gzip.compress(huge), GZIPPED, "32 MiB"),
        ("deep nesting", "/sudoku/validate", b"[" * 10**6 + b"]" * 10**6, "", "16"),
        (
            "a 1000×1000 sudoku",
            "/sudoku/validate",
            json.dumps([[1] * 1000] * 1000).encode(),
            "",
            "25",
        ),
        ("100,000 terms", "/equation-grid/solutions", b"? + " * 100_000 + b"1 = 1", "", "64"),
        ("a million digits", "/magic-squares/count", b"[[" + b"9" * 10**6 + b"]]", "", "40"),
        (
            "100,001 grids",
            "/sudoku/validate/batch",
            (EMPTY_SUDOKU + b"\n") * 100_001,
            "",
            "100000",
        ),
    ]
    async with serving(binary) as server:
        for name, route, body, extra, limit in requests:
            reply = await call(server.port, route, body, extra)
            holds = 400 <= reply.status < 500 and limit in reply.json()["detail"]
            figures = f"{reply.status} in {reply.seconds * 1e3:.0f} ms"
            report.note(f"past a limit: {name}", figures, holds and reply.seconds < 1)


async def idle(binary: str, report: Report) -> None:
    body = (b"1" * 81 + b"\n") * 100_000
    async with serving(binary) as server:
        before = server.status_mib("VmRSS:")
        for _ in range(3):
            await asyncio.gather(
                *(call(server.port, "/sudoku/validate/batch", body) for _ in range(2))
            )
        await asyncio.sleep(6)
        after = server.status_mib("VmRSS:")
    report.note(
        "idle, 6 s after six large batches", f"{after} MiB, from {before}", after < before + 32
    )


async def junk(binary: str, report: Report) -> None:
    routes = [
        "/sudoku/validate",
        "/sudoku/validate/batch",
        "/equation-grid/solutions",
        "/magic-squares/count",
    ]
    pieces = [
        b"\n",
        b" \n",
        b"#\n",
        b"--\n",
        b",\n",
        b"|\n",
        b"a",
        b"a ",
        b"a\n",
        b"1",
        b"1 ",
        b",",
        b"|",
        b"<a>\n",
        b"[a]\n",
    ]
    async with serving(binary) as server:
        timed = [
            (
                (await call(server.port, route, piece * (30_000_000 // len(piece)))).seconds,
                route,
                piece,
            )
            for route in routes
            for piece in pieces
        ]
    timed.sort()
    (slowest, route, piece), median = timed[-1], timed[len(timed) // 2][0]
    figures = f"{median:.2f} s in the median, {slowest:.2f} s for {piece!r} to {route}"
    report.note("30 MB of junk", figures, median < 0.5 and slowest < 2)
