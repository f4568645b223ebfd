"""How much of a wait people have lost, because the bot could not hear them or save their moves."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.clock import Clock
from bot.service.front_end import FrontEnd
from bot.service.outages import Outages

LATE = 5.0
"""A deadline noticed this much later than it fell means that the bot was not listening."""
LAST_STRETCH = 60.0
"""An outage shorter than this matters only if it fell this close to the deadline."""


class Lost(NamedTuple):
    seconds: float
    matters: bool
    """Whether so much was lost, or so near the deadline, that people may have missed it."""
    last_stretch: float
    """When the part of the wait began in which any outage matters."""
    unheard_now: bool


class LostTime:
    def __init__(self, database: Outages, front_end: FrontEnd, clock: Clock) -> None:
        self._database, self._front_end, self._clock = database, front_end, clock
        self._given_back_at: dict[str, float] = {}
        """When each room or tournament last gained time, so that no outage counts twice."""

    async def of(
        self, key: str, wait: tuple[float, float], servers: Iterable[int], *also: Outages | None
    ) -> Lost:
        """Returns what outages took from a wait, given as its start and end, and `also` these."""
        began, ends = max(wait[0], self._given_back_at.get(key, 0)), wait[1]
        late, stretch = self._clock() - ends, max(began, ends - LAST_STRETCH)
        front_end = self._front_end
        gateways = [await front_end.outages(each) for each in servers if front_end.holds(each)]
        outages = [self._database, *gateways, *filter(None, also)]
        seconds = max(late, *(each.seconds_since(began) for each in outages))
        lately = any(each.any_since(stretch) for each in outages)
        matters = lately or late > LATE or seconds > LAST_STRETCH
        return Lost(seconds, matters, stretch, any(each.ongoing for each in gateways))

    def given_back(self, key: str) -> None:
        self._given_back_at[key] = self._clock()

    def forget(self, key: str) -> None:
        self._given_back_at.pop(key, None)
