"""The real program in a process of its own: started, signalled and started again."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple, Self

import psutil

from bot.chat.gateway.network import PATIENCE
from bot.settings import SETTINGS
from testbed.standin import clock
from testbed.standin.forked import Forked
from testbed.standin.server import StandIn
from testbed.standin.waiting import LOOK_EVERY, until

ROOT = Path(__file__).parents[2]
LAUNCHER = "testbed.standin.launch"

Process = asyncio.subprocess.Process | Forked


class Outcome(NamedTuple):
    status: int
    output: str


class Bot:
    """`ochos run`, on a SQLite file in `folder` unless `settings` say otherwise.

    `async with` starts it and in the end kills it. A setting of None is left unset.
    """

    def __init__(
        self, discord: StandIn, folder: Path, module: str = LAUNCHER, **settings: str | None
    ) -> None:
        self.discord, self.folder, self._module = discord, folder, module
        self.database = folder / "ochos.db"
        defaults = {"DISCORD_TOKEN": discord.token, "DATABASE_URL": f"sqlite:///{self.database}"}
        self.settings = defaults | settings
        self.forked = module == LAUNCHER
        """True forks the bot, which is quick. False starts a new interpreter, for measuring."""
        self._printed = bytearray()
        self._process: Process | None = None

    async def __aenter__(self) -> Self:
        try:
            await self.start()
        except BaseException:
            await self.kill()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    @property
    def log(self) -> str:
        """All that the bot has printed, over every start."""
        return self._printed.decode(errors="replace")

    @property
    def usage(self) -> psutil.Process:
        assert self._process is not None
        return psutil.Process(self._process.pid)

    @property
    def cpu(self) -> float:
        """The CPU seconds that the bot and its painter have used since the last start."""
        spent = [process.cpu_times() for process in self.family()]
        return sum(times.user + times.system for times in spent)

    @property
    def megabytes(self) -> float:
        """The resident memory of the bot and its painter."""
        return sum(int(process.memory_info().rss) for process in self.family()) / 1e6

    def family(self) -> list[psutil.Process]:
        return [self.usage, *self.usage.children()]

    def set_clock(self, error: float) -> None:
        """Puts the bot's wall clock `error` seconds ahead. The first call precedes the start."""
        assert clock.VARIABLE in self.settings or not self.running
        file = self.folder / "clock-error"
        clock.set_error(file, error)
        self.settings[clock.VARIABLE] = str(file)

    def allow_skips(self, *, timers: bool) -> None:
        """Enables `skip`. Call this before the start.

        With `timers`, a skip also fires the bot's timers, and so can time a request out.
        """
        file = self.folder / "skipped"
        clock.set_error(file, self.discord.clock_offset)
        self.settings[clock.SKIPPED] = str(file)
        self.settings[clock.TIMERS_SKIP] = "1" if timers else None

    async def skip(self, seconds: int, strides: int = 1) -> None:
        """Moves the bot's and Discord's clocks forward. A timer fires up to one stride late."""
        for _ in range(strides):
            if self.settings[clock.TIMERS_SKIP] and seconds / strides >= PATIENCE:
                await self.settled()
            self.discord.skip(seconds / strides)
            clock.set_error(Path(self.settings[clock.SKIPPED] or ""), self.discord.clock_offset)
            await asyncio.sleep(LOOK_EVERY)

    async def settled(self) -> None:
        """Waits until the bot is idle, so that a jump of its clock cuts no request off."""
        requests, looks = self.discord.meter.requests, 0
        while looks < 3:
            before = requests.total()
            await asyncio.sleep(LOOK_EVERY)
            resting = all(each.status() != psutil.STATUS_RUNNING for each in self.family())
            looks = looks + 1 if resting and requests.total() == before else 0

    async def spawn(self, *flags: str) -> None:
        """Starts the bot without waiting for it to connect."""
        assert not self.running
        self._process = await self._execute("run", *flags)
        self._reader = asyncio.create_task(self._read(self._process))

    async def start(self) -> None:
        """Returns once one of the bot's shards has connected and the commands are registered."""
        gateway = self.discord.gateway
        identifies = gateway.identifies
        await self.spawn()
        await until(
            lambda: (
                not self.running or (gateway.identifies > identifies and self.discord.registered)
            )
        )
        if not self.running:
            raise RuntimeError(f"the bot exited with {await self.exited()}:\n{self.log}")

    async def exited(self) -> int:
        assert self._process is not None
        await asyncio.wait_for(asyncio.shield(self._reader), 60)
        return await self._process.wait()

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        """Returns the exit status."""
        assert self._process is not None
        self._process.send_signal(how)
        return await self.exited()

    async def kill(self) -> None:
        if self.running:
            await self.stop(signal.SIGKILL)

    async def restart(self) -> None:
        await self.kill()
        await self.start()

    async def command(self, *arguments: str) -> Outcome:
        """Runs `ochos ARGUMENTS` with the same settings, to its end."""
        process = await self._execute(*arguments)
        assert process.stdout is not None
        try:
            async with asyncio.timeout(60):
                output = await process.stdout.read()
                return Outcome(await process.wait(), output.decode())
        finally:
            if process.returncode is None:
                process.send_signal(signal.SIGKILL)

    async def _execute(self, *arguments: str) -> Process:
        # The developer's own settings, `.env` and folders must never reach the bot.
        environment = {key: value for key, value in os.environ.items() if key not in SETTINGS}
        environment |= {
            "STANDIN_PORT": str(self.discord.port),
            "STANDIN_CDN_PORT": str(self.discord.cdn_port),
            "SSL_CERT_FILE": str(self.discord.bundle),
            "XDG_DATA_HOME": str(self.folder / "data"),
            "XDG_CONFIG_HOME": str(self.folder / "config"),
        }
        environment |= {key: value for key, value in self.settings.items() if value is not None}
        environment["PYTHONPATH"] = str(ROOT)
        # Without cached bytecode, each start would spend seconds compiling the libraries.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        if self.forked:
            return await Forked.start(arguments, self.folder, environment)
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-u", "-m", self._module, *arguments),
            cwd=self.folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    async def _read(self, process: Process) -> None:
        assert process.stdout is not None
        while printed := await process.stdout.read(1 << 16):
            self._printed += printed


def free_port() -> int:
    """Returns a loopback port that nothing is using, for METRICS_PORT."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])
