"""The real program, forked from a process that has imported it already.

Importing it takes longer than most tests do. All else is as in a process of its own, except that
the interpreter is not finalised at the end.
"""

import asyncio
import multiprocessing
import os
import sys
from collections.abc import Mapping, Sequence
from math import inf
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Self

from testbed.standin import launch
from testbed.standin.waiting import until


class Forked:
    """It has what `Bot` uses of an asyncio process."""

    def __init__(self, process: BaseProcess, stdout: asyncio.StreamReader) -> None:
        assert process.pid is not None
        self._process, self.pid, self.stdout = process, process.pid, stdout

    @classmethod
    async def start(
        cls, arguments: Sequence[str], folder: Path, environment: Mapping[str, str]
    ) -> Self:
        server = multiprocessing.get_context("forkserver")
        server.set_forkserver_preload([__name__, "bot.cli.run"])
        reading, writing = server.Pipe(duplex=False)
        with writing:
            process = server.Process(target=_run, args=(arguments, folder, environment, writing))
            await asyncio.to_thread(process.start)
        stdout, loop = asyncio.StreamReader(), asyncio.get_running_loop()
        await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(stdout), reading)
        return cls(process, stdout)

    @property
    def returncode(self) -> int | None:
        return self._process.exitcode

    def send_signal(self, signal: int) -> None:
        os.kill(self.pid, signal)

    async def wait(self) -> int:
        await until(lambda: self.returncode is not None, inf)
        return self.returncode or 0


def _run(
    arguments: Sequence[str], folder: Path, environment: Mapping[str, str], output: Connection
) -> None:
    with output:
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
    sys.stdout = sys.stderr = os.fdopen(1, "w", buffering=1, closefd=False)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv[1:] = arguments
    launch.main()
