"""The machine that a benchmark runs on, and whether it has the cores to itself."""

import platform
import re
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import Self

import psutil

LOOK_EVERY = 2.0
NOTICEABLE = 0.05
"""Others' use of less than this share of a core is not worth telling."""


def hardware() -> str:
    processor = platform.processor() or platform.machine()
    with suppress(OSError, IndexError):
        processor = re.findall(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())[0]
    return (
        f"{processor}, {psutil.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB; {platform.system()}, "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    )


class Others:
    """Inside `with`, it counts the CPU of other programs, and what a hypervisor takes away."""

    cores: float

    def __enter__(self) -> Self:
        self._ours = {psutil.Process().pid}
        self._began, self._stolen, self._before = time.monotonic(), _stolen(), self._used()
        self._latest, self._done = dict(self._before), Event()
        self._watcher = Thread(target=self._watch)
        self._watcher.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()
        self._watcher.join()
        latest = self._latest | self._used()
        used = sum(spent - self._before.get(pid, 0) for pid, spent in latest.items())
        self.cores = (used + _stolen() - self._stolen) / (time.monotonic() - self._began)

    @property
    def warning(self) -> str | None:
        if self.cores < NOTICEABLE:
            return None
        return f"**Something else used {self.cores:.0%} of a core,** so distrust these figures."

    def _watch(self) -> None:
        """It looks now and then, because a program may come and go."""
        while not self._done.wait(LOOK_EVERY):
            self._latest |= self._used()

    def _used(self) -> dict[int, float]:
        everyone = list(psutil.process_iter(["cpu_times"]))
        # A painter stays ours when the bot that started it has been killed.
        self._ours |= {child.pid for child in psutil.Process().children(recursive=True)}
        return {
            each.pid: times.user + times.system
            for each in everyone
            if each.pid not in self._ours and (times := each.info["cpu_times"])
        }


def _stolen() -> float:
    return getattr(psutil.cpu_times(), "steal", 0.0)
