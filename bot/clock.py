"""The time by which rooms are run. It is Discord's, because a host's clock may be wrong or jump."""

import logging
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

LARGE_SKEW = 30.0
TOLERANCE = 1.0
"""An error this small is left alone, so that time does not wobble."""


class Clock:
    """It starts from the host's time, runs steadily, and is corrected by what Discord says."""

    def __init__(self, steady: Callable[[], float] | None = None) -> None:
        """`steady` gives the time itself, where the host's is not wanted."""
        self.steady = steady or time.monotonic
        """It is never corrected, so it is the one to measure a wait by."""
        self._offset = 0.0 if steady else time.time() - time.monotonic()
        self._reported_skew = 0.0
        self.confirmed = False
        """Whether it has been held against Discord's. Until then it is only the host's."""

    def __call__(self) -> float:
        """Seconds since 1970."""
        return self.steady() + self._offset

    @property
    def skew(self) -> float:
        """How many seconds the host's clock is ahead."""
        return time.time() - self()

    def correct(self, earliest: float, latest: float) -> None:
        """The true time is known to lie between these."""
        self.confirmed = True
        if not earliest - TOLERANCE <= self() <= latest + TOLERANCE:
            self._offset += min((earliest + latest) / 2, earliest + TOLERANCE) - self()
        if abs(self.skew - self._reported_skew) > LARGE_SKEW:
            self._reported_skew = skew = self.skew
            log.warning(
                "This machine's clock is now %d s %s Discord's. Games keep Discord's time",
                abs(skew),
                "ahead of" if skew > 0 else "behind",
            )
