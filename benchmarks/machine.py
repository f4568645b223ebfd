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

from testbed.cluster import FOLDER_PREFIX

LOOK_EVERY = 5.0
NOTICEABLE = 0.15
"""Others' use of less than this share of a core, between two looks, is not worth telling."""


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
    """Inside `with`, it watches the CPU of other programs, and what a hypervisor takes away."""

    def __enter__(self) -> Self:
        self.most = 0.0
        """The most cores that they used between two looks."""
        self._ours, self._done = {psutil.Process().pid}, Event()
        self._watcher = Thread(target=self._watch, args=[self._used()])
        self._watcher.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._done.set()
        self._watcher.join()

    @property
    def warning(self) -> str | None:
        if self.most < NOTICEABLE:
            return None
        return (
            f"**Something else used up to {self.most:.0%} of a core,** so distrust these figures."
        )

    def _watch(self, before: dict[int, float]) -> None:
        done = False
        while not done:
            began, done = time.monotonic(), self._done.wait(LOOK_EVERY)
            now = self._used()
            used = sum(spent - before.get(pid, 0) for pid, spent in now.items())
            self.most, before = max(self.most, used / max(time.monotonic() - began, 1)), now

    def _used(self) -> dict[int, float]:
        """Returns each other process's seconds, and under 0 those that were taken away."""
        everyone = list(psutil.process_iter(["cpu_times", "cwd"]))
        # A painter outlives a bot that was killed, and PostgreSQL leaves whoever started it.
        self._ours |= {child.pid for child in psutil.Process().children(recursive=True)}
        return {0: getattr(psutil.cpu_times(), "steal", 0.0)} | {
            each.pid: times.user + times.system
            for each in everyone
            if each.pid not in self._ours
            and FOLDER_PREFIX not in (each.info["cwd"] or "")
            and (times := each.info["cpu_times"])
        }
