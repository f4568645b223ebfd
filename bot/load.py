"""How busy the process is, judged by how late its event loop runs."""

import asyncio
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


class Load:
    def __init__(self) -> None:
        self.lag = 0.0
        """Seconds, smoothed over the last few."""

    @property
    def strain(self) -> Strain:
        passed = (strain for strain, limit in LAG_LIMITS.items() if self.lag > limit)
        return max(passed, default=Strain.NONE)

    def watch(self) -> None:
        loop = asyncio.get_running_loop()
        due = loop.time() + SAMPLE_EVERY

        def sample() -> None:
            # Capped, so that one stall, or a laptop waking, does not read as overload.
            self.lag += SMOOTHING * (min(loop.time() - due, 1.0) - self.lag)
            self.watch()

        loop.call_at(due, sample)
