"""When to try a table's requests: one at a time, and less often while they fail."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from bot.background import Background

PAUSES = (0.25, 0.5, 1, 2, 4, 8, 30, 120, 600)
"""After each failure in a row. When they run out, only a change brings another try."""
SOON = 4.0
"""A change cuts a longer pause down to this."""
BLOCKED_FOR = 5 * 60
"""Refusals count towards a ban of the whole bot, so they are provoked seldom."""


class Retries:
    def __init__(self, background: Background, attempt: Callable[[], Awaitable[bool]]) -> None:
        """`attempt` is repeated for as long as it returns true."""
        self.failures = 0
        self._background = background
        self._attempt: Callable[[], Awaitable[bool]] | None = attempt
        self._running = False
        self._not_before = 0.0
        self._timer: asyncio.TimerHandle | None = None

    @property
    def blocked(self) -> bool:
        return self._not_before > time.monotonic() + SOON

    def start(self) -> None:
        if self._running or not self._attempt:
            return
        if (pause := self._not_before - time.monotonic()) > 0:
            self._start_in(pause)
        else:
            self._running = True
            self._background.start(self._run())

    def back_off(self) -> bool:
        """False if it has given up."""
        pause = PAUSES[min(self.failures, len(PAUSES) - 1)]
        self.failures += 1
        self._not_before = time.monotonic() + min(pause, SOON)
        if self.failures <= len(PAUSES):
            self._start_in(pause)
        return self.failures <= len(PAUSES)

    def hold_off(self, seconds: float) -> None:
        """Nothing is tried for this long, and after that only on a change."""
        self._not_before = time.monotonic() + seconds

    def close(self) -> None:
        """Nothing is tried again. Dropping `attempt` also lets its owner be freed at once."""
        self._attempt = None
        if self._timer:
            self._timer.cancel()

    def _start_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds + 0.01, self.start)

    async def _run(self) -> None:
        try:
            while self._attempt and await self._attempt():
                pass
        finally:
            self._running = False
