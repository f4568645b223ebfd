"""Work that nobody waits for. Each job is a task that ends, and its failure harms no other."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

from bot.errors import Unavailable

log = logging.getLogger(__name__)

Job = Coroutine[Any, Any, object]


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()
        self._stopped = False

    def start(self, job: Job) -> asyncio.Task[object]:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._done)
        return task

    def later(self, seconds: float, job: Callable[[], Job]) -> asyncio.TimerHandle:
        def start() -> None:
            if not self._stopped:
                self.start(job())

        return asyncio.get_running_loop().call_later(max(seconds, 0), start)

    def every(self, seconds: float, job: Callable[[], Job], *, first: float | None = None) -> None:
        async def run() -> None:
            try:
                await job()
            finally:
                self.later(seconds, run)

        self.later(seconds if first is None else first, run)

    @contextmanager
    def counting(self) -> Iterator[None]:
        """Makes `stop` wait for the present task, which someone else started."""
        task = asyncio.current_task()
        assert task is not None
        self._tasks.add(task)
        try:
            yield
        finally:
            self._tasks.discard(task)

    async def stop(self, patience: float) -> None:
        """Silences the timers, lets running jobs finish for a while, and cancels the rest."""
        self._stopped = True
        loop = asyncio.get_running_loop()
        until = loop.time() + patience
        while self._tasks and (left := until - loop.time()) > 0:
            await asyncio.wait(self._tasks, timeout=left)
        for task in self._tasks:
            task.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=0.5)

    def _done(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Unavailable):  # That is no bug, so a traceback would say nothing.
            log.warning("A background job could not use the database: %s", error)
        elif error:
            log.error("A background job failed", exc_info=error)
