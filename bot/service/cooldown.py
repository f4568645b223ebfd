"""At most so many times in so many seconds, for each person or channel."""

from collections import OrderedDict
from collections.abc import Hashable
from math import ceil

from bot.clock import Clock
from bot.rooms.refusals import Refusal, Why


class Allowance:
    """It is for what is quietly done without, once it has run out."""

    def __init__(self, clock: Clock, times: int, seconds: float) -> None:
        self._clock, self._times, self._seconds = clock, times, seconds
        self._uses: OrderedDict[Hashable, list[float]] = OrderedDict()

    def count(self, key: Hashable) -> None:
        now = self._clock()
        self._uses[key] = [*self._uses.pop(key, []), now][-self._times :]
        while next(iter(self._uses.values()))[-1] + self._seconds < now:
            self._uses.popitem(last=False)

    def try_use(self, key: Hashable) -> bool:
        if spare := not self._wait(key):
            self.count(key)
        return spare

    def _wait(self, key: Hashable) -> float:
        uses = self._uses.get(key, [])
        return max(uses[0] + self._seconds - self._clock(), 0) if len(uses) == self._times else 0


class Cooldown(Allowance):
    """It is for what is refused, with the time left to wait."""

    def __init__(self, clock: Clock, times: int, seconds: float, why: Why) -> None:
        super().__init__(clock, times, seconds)
        self._why = why

    def check(self, key: Hashable) -> None:
        if wait := self._wait(key):
            raise Refusal(self._why, seconds=ceil(wait))

    def use(self, key: Hashable) -> None:
        self.check(key)
        self.count(key)
