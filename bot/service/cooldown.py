"""At most so many times in so many seconds, for each person or channel."""

from collections import OrderedDict
from collections.abc import Hashable
from math import ceil

from bot.rooms.refusals import Refusal


class Cooldown:
    def __init__(self, times: int, seconds: float, message: str) -> None:
        """`message` is the refusal, and takes `{seconds}`."""
        self._times, self._seconds, self._message = times, seconds, message
        self._uses: OrderedDict[Hashable, list[float]] = OrderedDict()

    def check(self, key: Hashable, now: float) -> None:
        uses = self._uses.get(key, [])
        if len(uses) == self._times and (wait := uses[0] + self._seconds - now) > 0:
            raise Refusal(self._message, seconds=ceil(wait))

    def count(self, key: Hashable, now: float) -> None:
        self._uses[key] = [*self._uses.pop(key, []), now][-self._times :]
        while next(iter(self._uses.values()))[-1] + self._seconds < now:
            self._uses.popitem(last=False)

    def allows(self, key: Hashable, now: float) -> bool:
        """Counts a use, if there is one to spare."""
        try:
            self.use(key, now)
        except Refusal:
            return False
        return True

    def use(self, key: Hashable, now: float) -> None:
        self.check(key, now)
        self.count(key, now)
