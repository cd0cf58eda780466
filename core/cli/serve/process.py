"""What the server needs of the operating system: ports, files, signals and an event loop."""

import asyncio
import gc
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from core.settings import CannotStart

Job = Callable[[], Coroutine[Any, Any, object]]
SECONDS_TO_EXIT = 4.5
# macOS calls its hard limit infinite, and then refuses more than this.
_OPEN_FILES_ON_MACOS = 10_240
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def allow_many_sockets() -> None:
    """Raise the limit on open files as far as it goes. Each page is one, and 1024 is usual."""
    if sys.platform == "win32":
        return None
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for most in (hard, max(soft, _OPEN_FILES_ON_MACOS)):
        with suppress(ValueError, OSError):
            return resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
    return None


def collect_garbage_seldom() -> None:
    """Exempt all that is loaded by now from garbage collection, and collect the rest rarely.

    A collection stops every table while it runs. Pages and tables leave no cycles behind, so nearly all
    garbage goes by reference counts.
    """
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def listen(host: str, port: int, setting: str) -> socket.socket:
    """Open a listening socket. Raises `CannotStart`, which names the port's setting."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0]
        raise CannotStart(
            f"cannot listen on {host}:{port}: {cause}. Change {setting} or STOLIK_HOST."
        ) from None


def run(main: Coroutine[Any, Any, None]) -> None:
    """Run a coroutine to its end on the quickest event loop that the system has."""
    with asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(main)


async def until_one_ends(jobs: list[Job]) -> None:
    """Run the jobs until one ends or fails, and then cancel the others."""
    tasks = [asyncio.create_task(job()) for job in jobs]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in ended:
        task.result()


def catch_signals() -> asyncio.Event:
    """Return an event that SIGTERM and SIGINT set. Either also starts the countdown to a forced exit."""
    received = asyncio.Event()

    def stop() -> None:
        received.set()
        last_resort = threading.Timer(SECONDS_TO_EXIT, _give_up)
        last_resort.daemon = True
        last_resort.start()

    # Windows has no such handlers. Ctrl+C cancels the main task there, to the same effect.
    with suppress(NotImplementedError):
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop)
    return received


def _give_up() -> None:
    """Exit at once. Nothing is lost by it, since nobody has been shown what is not committed."""
    print(
        f"stolik: still busy after {SECONDS_TO_EXIT} s, so it stops without waiting",
        file=sys.stderr,
        flush=True,
    )
    os._exit(1)


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
