"""A server on loopback, a bare HTTP client that can misbehave, and a report. Needs Linux's /proc."""

import asyncio
import json
import os
import socket
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

LOOPBACK = "127.0.0.1"
MIB = 1 << 20

#: An empty sudoku has about 6.7e21 solutions, so counting them all never ends.
ENDLESS_ROUTE = "/sudoku/solutions?count_all=true&timeout_ms={}"
EMPTY_SUDOKU = b"." * 81


@dataclass
class Reply:
    """Status 0 means that the connection ended with no whole reply."""

    status: int
    headers: dict[str, str]
    body: bytes
    seconds: float

    def json(self) -> Any:
        return json.loads(self.body)


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return int(listener.getsockname()[1])


def head(route: str, length: int | None, extra: str = "") -> bytes:
    """A POST of `length` bytes, or else a GET."""
    method, size = ("GET", "") if length is None else ("POST", f"Content-Length: {length}\r\n")
    return f"{method} {route} HTTP/1.1\r\nHost: x\r\n{size}{extra}\r\n".encode()


async def read_reply(reader: asyncio.StreamReader, started: float) -> Reply:
    try:
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.lower().split(": ", 1) for line in lines)
        body = await reader.readexactly(int(headers["content-length"]))
    except (OSError, asyncio.IncompleteReadError):
        return Reply(0, {}, b"", time.monotonic() - started)
    return Reply(int(first.split()[1]), headers, body, time.monotonic() - started)


async def call(port: int, route: str, body: bytes | None = None, extra: str = "") -> Reply:
    """Sends the whole body before it reads, as the plainest clients do."""
    started = time.monotonic()
    try:
        reader, writer = await asyncio.open_connection(LOOPBACK, port)
    except OSError:
        return Reply(0, {}, b"", time.monotonic() - started)
    try:
        writer.write(head(route, None if body is None else len(body), extra))
        for start in range(0, len(body or b""), MIB):
            writer.write(memoryview(body or b"")[start : start + MIB])
            await writer.drain()
        return await read_reply(reader, started)
    except OSError:
        return Reply(0, {}, b"", time.monotonic() - started)
    finally:
        writer.close()


async def until_healthy(port: int) -> None:
    for _ in range(250):
        if (await call(port, "/health")).status == 200:
            return
        await asyncio.sleep(0.02)
    raise TimeoutError(f"nothing answers on port {port}")


@dataclass
class Server:
    process: asyncio.subprocess.Process
    port: int

    def peak_mib(self) -> int:
        return self.status_mib("VmHWM:")

    def status_mib(self, field: str) -> int:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(field)[1].split()[0]) // 1024

    async def metric(self, name: str) -> int:
        text = (await call(self.port, "/metrics")).body.decode()
        return int(text.split(f"\nloshu_{name} ")[1].split()[0])


@asynccontextmanager
async def serving(binary: str, port: int | None = None) -> AsyncIterator[Server]:
    """A fresh server at its defaults."""
    port = port or free_port()
    variables = {**os.environ, "PORT": str(port), "RUST_LOG": "error"}
    process = await asyncio.create_subprocess_exec(binary, env=variables)
    try:
        await until_healthy(port)
        yield Server(process, port)
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


class Report:
    def __init__(self) -> None:
        self.misses = 0

    def note(self, name: str, figures: str, holds: bool) -> None:
        self.misses += not holds
        print(f"{'ok  ' if holds else 'MISS'} {name:52} {figures}", flush=True)


def tally(replies: list[Reply]) -> str:
    statuses = [reply.status for reply in replies]
    return ", ".join(f"{statuses.count(status)} got {status}" for status in sorted(set(statuses)))


def is_answered(reply: Reply) -> bool:
    return reply.status == 200 or (reply.status == 503 and "retry-after" in reply.headers)
