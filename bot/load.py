"""How busy the process is, judged by how long its timers, its store and its taps wait."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from enum import IntEnum

SAMPLE_EVERY = 0.25
SMOOTHING = 0.1


class Strain(IntEnum):
    """What is given up. Each level includes those before it."""

    NONE = 0
    FEWER_PICTURES = 1
    SIMPLER_HOUSE = 2
    NO_NEW_ROOMS = 3


LAG_LIMITS = {Strain.FEWER_PICTURES: 0.025, Strain.SIMPLER_HOUSE: 0.075, Strain.NO_NEW_ROOMS: 0.2}
"""Seconds of lag. Waits are allowed twice as long, since the store may be across a network."""


class Load:
    def __init__(self) -> None:
        self.lag = 0.0
        """It is in seconds, smoothed over the last few."""
        self.store_wait = 0.0
        """Taps can queue for the store while every timer is on time, so it is measured apart."""
        self.tap_wait = 0.0
        """How long taps queue before they are let in."""
        self._longest_tap_wait = 0.0
        self._timer: asyncio.TimerHandle | None = None

    @property
    def strain(self) -> Strain:
        delay = max(self.lag, self.store_wait / 2, self.tap_wait / 2)
        passed = (strain for strain, limit in LAG_LIMITS.items() if delay > limit)
        return max(passed, default=Strain.NONE)

    @property
    def strained(self) -> bool:
        """Whether there is no time to spare for `hard` and the coach."""
        return self.strain >= Strain.SIMPLER_HOUSE

    def tap_waited(self, seconds: float) -> None:
        self._longest_tap_wait = max(self._longest_tap_wait, seconds)

    def watch(self) -> None:
        due = time.monotonic() + SAMPLE_EVERY

        def sample() -> None:
            # A loop that counts in milliseconds can ring a fraction of one early.
            self.lag = _smoothed(self.lag, abs(time.monotonic() - due))
            self.tap_wait = _smoothed(self.tap_wait, self._longest_tap_wait)
            self._longest_tap_wait = 0.0
            self.watch()

        self._timer = asyncio.get_running_loop().call_later(SAMPLE_EVERY, sample)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def time_store(self, ask: Callable[[], Awaitable[object]]) -> None:
        began = time.monotonic()
        await ask()
        self.store_wait = _smoothed(self.store_wait, time.monotonic() - began)


def _smoothed(so_far: float, sample: float) -> float:
    # Capped, so that one stall, or a laptop waking, does not read as overload.
    return so_far + SMOOTHING * (min(sample, 1.0) - so_far)
