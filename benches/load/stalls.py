"""Callers who go quiet, and one who is only slow."""

import asyncio
import socket
import time

from harness import EMPTY_SUDOKU, LOOPBACK, Report, head, read_reply, serving

PATIENCE = 45
TCP_ESTABLISHED = 1


async def quiet(port: int, report: Report, name: str, sent: bytes, status: int) -> None:
    started = time.monotonic()
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    writer.write(sent)
    async with asyncio.timeout(PATIENCE):
        reply = await read_reply(reader, started)
        await reader.read()
    writer.close()
    took = time.monotonic() - started
    report.note(name, f"closed in {took:.1f} s", took < 35 and reply.status == status)


async def not_reading(port: int, report: Report) -> None:
    with socket.create_connection((LOOPBACK, port)) as caller:
        caller.sendall(head("/sudoku/solutions?limit=10000", 625) + b"." * 625)
        started = time.monotonic()
        while time.monotonic() - started < PATIENCE:
            if caller.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, 1)[0] != TCP_ESTABLISHED:
                break
            await asyncio.sleep(0.1)
    took = time.monotonic() - started
    report.note("a caller who does not read its reply", f"closed in {took:.1f} s", took < 35)


async def steady(port: int, report: Report) -> None:
    seconds, chunk = 40, b"\n" * 16384
    started = time.monotonic()
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    writer.write(head("/sudoku/validate", 81 + seconds * len(chunk)) + EMPTY_SUDOKU)
    for _ in range(seconds):
        await asyncio.sleep(1)
        writer.write(chunk)
    reply = await read_reply(reader, started)
    writer.close()
    figures = f"{reply.status} after {reply.seconds:.0f} s"
    report.note("an upload at 16 KiB/s", figures, reply.status == 200)


async def stalls(binary: str, report: Report) -> None:
    async with serving(binary) as server:
        port = server.port
        await asyncio.gather(
            quiet(port, report, "a silent connection", b"", 0),
            quiet(port, report, "half-sent headers", b"POST /sudoku/validate HTTP/1.1\r\nHo", 0),
            quiet(port, report, "a stalled body (408)", head("/sudoku/validate", 81) + b"..", 408),
            quiet(port, report, "an idle connection", head("/health", None), 200),
            not_reading(port, report),
            steady(port, report),
        )
