"""When a failed request is tried again."""

import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from bot.background import Background
from bot.chat.faults import FAILURES, Fault, diagnose
from bot.scheduler import Scheduler

AT_ONCE = 2
PAUSES = (0.25, 0.5, 1, 2, 4, 8, 30, 120, 600)
"""These follow each failure in a row. When they run out, only a change brings another try."""
SOON = 4.0
"""A change cuts a longer pause down to this."""
BLOCKED_FOR = 5 * 60
"""Refusals count towards a ban of the whole bot, so they are provoked seldom."""

Attempt = Callable[[], Awaitable[bool]]
"""It is repeated for as long as it returns true."""

T = TypeVar("T")


async def insist(request: Callable[[], Awaitable[T]]) -> T:
    """Someone is waiting on this request, so a passing fault is retried at once."""
    for _ in range(AT_ONCE):
        try:
            return await request()
        except FAILURES as error:
            if diagnose(error) is not Fault.PASSING:
                raise
    return await request()


class Retries:
    """Runs an attempt in the background, one at a time, and less often while it fails.

    Keeping the attempt would tie it to its owner in a cycle, which only a collection frees.
    """

    def __init__(self, background: Background, timers: Scheduler) -> None:
        self._background, self._timers = background, timers
        self._running = False
        self._failures, self._not_before = 0, 0.0

    @property
    def blocked(self) -> bool:
        return self._not_before > time.monotonic() + SOON

    def start(self, attempt: Attempt) -> None:
        if not self._running:
            self._running = True
            self._background.start(self._run(attempt))

    def succeeded(self) -> None:
        self._failures = 0

    def back_off(self, attempt: Attempt) -> bool:
        """False if it has given up."""
        pause = PAUSES[min(self._failures, len(PAUSES) - 1)]
        self._failures += 1
        self.hold_off(min(pause, SOON))
        if trying := self._failures <= len(PAUSES):
            self._timers.set(self, pause, partial(self.start, attempt))
        return trying

    def hold_off(self, seconds: float) -> None:
        """Nothing is tried for this long, and after that only if it is started again."""
        self._not_before = time.monotonic() + seconds

    def close(self) -> None:
        self._timers.cancel(self)

    async def _run(self, attempt: Attempt) -> None:
        try:
            while (pause := self._not_before - time.monotonic()) <= 0:
                if not await attempt():
                    return
            self._timers.set(self, pause, partial(self.start, attempt))
        finally:
            self._running = False
