"""When a request that failed is tried again."""

import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

from bot.chat.faults import FAILURES, Fault, diagnose

AT_ONCE = 2
SOON = 4.0
BLOCKED_FOR = 5 * 60

T = TypeVar("T")


class Pauses(NamedTuple):
    """The seconds between tries. They double from the first to the longest."""

    first: float
    longest: float
    hurried: float
    """A change cuts a pause down to this."""


PASSING = Pauses(0.25, 60, SOON)
BLOCKED = Pauses(BLOCKED_FOR, 3600, BLOCKED_FOR)
"""These refusals count towards a ban of the whole bot, so they are provoked seldom."""
REJECTED = BLOCKED._replace(hurried=SOON)
_BY_FAULT = {Fault.PASSING: PASSING, Fault.FORBIDDEN: BLOCKED, Fault.AUTOMOD: BLOCKED}


async def insist(request: Callable[[], Awaitable[T]]) -> T:
    """Makes a request that someone is waiting on, again at once if it meets a passing fault."""
    for _ in range(AT_ONCE):
        try:
            return await request()
        except FAILURES as error:
            if diagnose(error) is not Fault.PASSING:
                raise
    return await request()


class Backoff:
    """Spaces out the tries at something that keeps failing. It never gives up."""

    def __init__(self) -> None:
        self._pauses: Pauses | None = None
        self._pause = self._not_before = self.failing_for = 0.0

    @property
    def wait(self) -> float:
        """The seconds until a change may bring another try."""
        return max(self._not_before - time.monotonic(), 0)

    def failed(self, why: Fault | Pauses) -> float:
        """Returns the seconds until the next try, if nothing changes."""
        pauses = why if isinstance(why, Pauses) else _BY_FAULT.get(why, REJECTED)
        self._pause = (
            min(2 * self._pause, pauses.longest) if pauses == self._pauses else pauses.first
        )
        self._pauses, self._not_before = pauses, time.monotonic() + min(self._pause, pauses.hurried)
        self.failing_for += self._pause
        return self._pause

    def hurry(self, seconds: float = 0) -> None:
        """Allows a try within so many seconds, because what was in the way may have gone."""
        self._not_before = min(self._not_before, time.monotonic() + seconds)

    def succeeded(self) -> None:
        self._pauses, self._not_before, self.failing_for = None, 0, 0
