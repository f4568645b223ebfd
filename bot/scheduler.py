"""Timers by key. Setting a key again replaces its timer."""

import asyncio
from collections.abc import Callable, Hashable

from bot.background import Background, Job


class Scheduler:
    def __init__(self, background: Background) -> None:
        self._background = background
        self._timers: dict[Hashable, asyncio.TimerHandle] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._timers

    def set(self, key: Hashable, seconds: float, ring: Callable[[], Job | None]) -> None:
        """`ring` may be a plain function, or one whose job runs in the background."""

        async def rung() -> None:
            if self._timers.get(key) is timer:
                del self._timers[key]
                if job := ring():
                    await job

        self.cancel(key)
        # A timer can ring a moment early. With no delay it would then ring in a tight loop.
        timer = self._timers[key] = self._background.later(max(seconds, 0.001), rung)

    def cancel(self, key: Hashable) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()

    def close(self) -> None:
        for key in list(self._timers):
            self.cancel(key)
