"""The post that a server gets each day about yesterday's deal: what it says, and that it is one."""

from collections.abc import Callable

from bot.clock import Clock
from bot.rooms.daily import DailyNews, day_of
from bot.rooms.venue import Place
from bot.service.dailies import Dailies
from bot.store.daily_posts import DailyPostStore

BEST = 3
REPEATABLE = 120
"""For about this long, Discord knows a repeated post for the same one.

One whose fate is still unknown by then is left, rather than risk two.
"""


class DailyPosts:
    def __init__(
        self, store: DailyPostStore, dailies: Dailies, holds: Callable[[int], bool], clock: Clock
    ) -> None:
        self._store, self._dailies, self._holds, self._clock = store, dailies, holds, clock

    async def due(self) -> list[tuple[Place, int]]:
        """Returns the place and the day of each post that this process owes."""
        now = self._clock()
        day = day_of(now) - 1
        places = await self._store.due(day, now - REPEATABLE)
        return [(place, day) for place in places if self._holds(place.server)]

    async def news(self, server: int, day: int) -> DailyNews:
        board = await self._dailies.board_of(server, day, BEST)
        accuracies = [await self._dailies.accuracy(day, each.person) for each in board.best]
        return DailyNews(board, accuracies, await self._store.days_running(server, day))

    async def note_trying(self, server: int, day: int) -> bool:
        """Returns False if an earlier try is still in doubt."""
        return await self._store.note_trying(server, day, self._clock())

    async def note_failed(self, server: int, day: int) -> None:
        await self._store.note_failed(server, day)

    async def note_posted(self, server: int, day: int) -> None:
        await self._store.note_posted(server, day)
