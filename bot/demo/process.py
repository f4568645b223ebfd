"""Starts the demo, keeps its clock in step with the real one, and stops it."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from simcord import SetupError

from bot.chat.gateway.client import Client
from bot.clock import Clock
from bot.demo.preview import LivePreview
from bot.demo.server import MODERATOR, SECOND, Server
from bot.demo.simulator import SimulatedSettings, Simulator, simulated_clock
from bot.settings import BadSetting, Settings

TICK = 0.1
LONGEST_STEP = 3600
"""A computer that has slept catches up by this many seconds a tick."""

GREETING = f"""\
The demo is at {{url}}
Open it, type /ocho or /locos, and tap Start.
You are {MODERATOR}, a moderator, who can use /cards-admin. A second tab plays as {SECOND}.
Ctrl-C stops the demo, and nothing is kept."""


Wiring = Callable[[Settings, Clock], AbstractAsyncContextManager[Client]]


def run_demo(port: int, wired: Wiring) -> None:
    """Runs the demo until a signal. Port 0 is any free one. Raises `BadSetting`."""
    logging.getLogger("discord").setLevel(logging.ERROR)  # It warns that voice is not installed.
    stops: list[int] = []
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: stops.append(number))
    # Windows's usual loop prints a traceback when a browser drops a connection.
    runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
    with TemporaryDirectory(prefix="ochos-demo-") as folder, runner:
        runner.run(_run(Path(folder, "ochos.db"), port, wired, stops))


async def _run(database: Path, port: int, wired: Wiring, stops: list[int]) -> None:
    async with AsyncExitStack() as stack:
        client = await stack.enter_async_context(
            wired(SimulatedSettings(database), simulated_clock())
        )
        sim = Simulator(client, start=datetime.now(UTC))
        await sim.start()
        stack.push_async_callback(sim.shutdown)
        preview = await _serve(sim, port)
        print(GREETING.format(url=preview.url), flush=True)
        while not stops:
            behind = (datetime.now(UTC) - sim.now()).total_seconds()
            await preview.advance_time(min(max(behind, 0), LONGEST_STEP))
            await asyncio.sleep(TICK)


async def _serve(sim: Simulator, port: int) -> LivePreview:
    """The page closes when the simulator does."""
    preview = LivePreview(sim, Server(sim), port)
    try:
        await preview.__aenter__()
    except SetupError as error:
        if isinstance(error.__cause__, OSError):
            raise BadSetting(
                f"Port {port} is in use or not allowed. Choose another, or leave out --port."
            ) from None
        raise BadSetting("The demo's extra is incomplete: pip install 'ochos[demo]'") from None
    return preview
