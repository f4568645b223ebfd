"""When something that players depend on, such as the gateway or the database, was out of order."""

from collections import deque
from collections.abc import Callable

REMEMBERED = 100


class Outages:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._past: deque[tuple[float, float]] = deque(maxlen=REMEMBERED)
        self._began: float | None = None

    @property
    def ongoing(self) -> bool:
        return self._began is not None

    def begin(self, at: float | None = None) -> None:
        if self._began is None:
            self._began = self._clock() if at is None else at

    def end(self) -> None:
        if self._began is not None:
            self._past.append((self._began, self._clock()))
            self._began = None

    def any_since(self, start: float) -> bool:
        return self.ongoing or bool(self._past and self._past[-1][1] > start)

    def seconds_since(self, start: float) -> float:
        spans = [*self._past, (self._began, self._clock())] if self._began else self._past
        return sum(max(end - max(began, start), 0) for began, end in spans)
