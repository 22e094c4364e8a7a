"""Listening until told to stop, and then letting the requests under way finish."""

import asyncio
import logging
import signal
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from semsim_prolog.methods.protocol import Settings
from semsim_prolog.server.access import Access
from semsim_prolog.server.app import application
from semsim_prolog.server.dispatch import Dispatcher
from semsim_prolog.server.limits import Limits


async def serve(
    listener: socket.socket,
    access: Access,
    jobs: int,
    settings: Settings,
    limits: Limits,
    tell: Callable[..., None],
) -> None:
    """Raises `SemsimError` if the workers cannot start."""
    dispatcher = Dispatcher(jobs, settings, limits, tell)
    config = uvicorn.Config(
        application(dispatcher, access, limits),
        interface="asgi3",
        lifespan="off",
        ws="none",
        log_level="error",
        access_log=False,
        server_header=False,
        proxy_headers=False,
        timeout_graceful_shutdown=int(3 * limits.seconds) + 1,
    )
    server = uvicorn.Server(config)
    logging.getLogger("python_multipart").setLevel(logging.CRITICAL)  # it logs users' data

    def stop(*_: object) -> None:
        server.should_exit = True

    # Uvicorn re-raises the signal after it stops, which would end us before the workers are killed.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, stop)

    def ready(notes: list[str]) -> None:
        tell(*dict.fromkeys(notes), "Ready. Ctrl-C stops the server.")

    workers = asyncio.create_task(dispatcher.pool.run(ready))
    workers.add_done_callback(stop)
    await server.serve([listener])
    workers.cancel()
    with suppress(asyncio.CancelledError):
        await workers
