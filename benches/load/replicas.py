"""Two replicas behind nginx, restarted in turn under load."""

import asyncio
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

from harness import (
    EMPTY_SUDOKU,
    ENDLESS_ROUTE,
    Reply,
    Report,
    call,
    free_port,
    serving,
    tally,
    until_healthy,
)

SECONDS = 12

NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    upstream loshu {{
        server 127.0.0.1:{1} max_fails=0;
        server 127.0.0.1:{2} max_fails=0;
        keepalive 16;
    }}
    server {{
        listen 127.0.0.1:{0};
        location / {{
            proxy_pass http://loshu;
            proxy_http_version 1.1;
            proxy_set_header Connection "";
            proxy_next_upstream error timeout non_idempotent;
        }}
    }}
}}
"""


async def keep_calling(port: int, route: str, until: float) -> list[Reply]:
    replies = []
    while time.monotonic() < until:
        replies.append(await call(port, route, EMPTY_SUDOKU))
        await asyncio.sleep(0.005)
    return replies


async def restarts(binary: str, report: Report) -> None:
    async with AsyncExitStack() as stack:
        replicas = [await stack.enter_async_context(serving(binary)) for _ in range(2)]
        folder, port = stack.enter_context(tempfile.TemporaryDirectory()), free_port()
        Path(folder, "nginx.conf").write_text(NGINX.format(port, *(r.port for r in replicas)))
        flags = ["-p", folder, "-c", "nginx.conf", "-e", "errors.log"]
        nginx = await asyncio.create_subprocess_exec("nginx", *flags)
        stack.push_async_callback(nginx.wait)
        stack.callback(nginx.terminate)
        await until_healthy(port)

        routes = ["/sudoku/validate"] * 16 + [ENDLESS_ROUTE.format(700)] * 2
        until = time.monotonic() + SECONDS
        load = asyncio.gather(*(keep_calling(port, route, until) for route in routes))
        count = 0
        while time.monotonic() < until - 1:
            await asyncio.sleep(0.5)
            old = replicas.pop(0)
            old.process.terminate()
            await old.process.wait()
            await asyncio.sleep(0.2)
            replicas.append(await stack.enter_async_context(serving(binary, old.port)))
            count += 1
        replies = [reply for own in await load for reply in own]
    holds = count >= 4 and all(reply.status == 200 for reply in replies)
    report.note(f"{count} restarts behind nginx", tally(replies), holds)
