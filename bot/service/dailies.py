"""The daily deal: beginning it, finding it again, and its scores."""

import asyncio
from contextlib import suppress

from bot.rooms import daily
from bot.rooms.codes import new_seed
from bot.rooms.daily import DailyBoard, DailyNews, DailyRecord
from bot.rooms.options import Daily
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Room
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.rooms.view import Views
from bot.service.admission import Admission
from bot.service.coach import Coach
from bot.service.keeper import Keeper
from bot.service.limits import Limits
from bot.store.dailies import DailyStore
from bot.store.errors import Conflict

MOST_LISTED = 24
IN_THE_POST = 3


class Dailies:
    def __init__(
        self,
        store: DailyStore,
        keeper: Keeper,
        admission: Admission,
        limits: Limits,
        coach: Coach,
    ) -> None:
        self._store, self._keeper, self._coach = store, keeper, coach
        self._admission, self._limits = admission, limits
        self._secret = ""
        self._today: Daily | None = None
        self._playing_for_par = asyncio.Lock()

    @property
    def day(self) -> int:
        return daily.day_of(self._keeper.moment().now)

    async def play(self, who: Person) -> Views:
        """Returns today's room, begun if need be. Yesterday's comes first, if it is unfinished."""
        who = who._replace(place=Place.private(who.place.server, who.id))
        self._limits.lookups.use(who.id)
        await self._admission.check(who)
        day = self.day
        room = await self._find(day - 1, who)
        if room and room.people and not room.ended:
            day -= 1
        else:
            room = await self._find(day, who) or await self._begin(day, who)
        if not room.people:
            raise Refusal(Why.DAILY_TRIED)
        await self.enter(day, who)
        return Views(room)

    async def enter(self, day: int, who: Person) -> None:
        await self._store.enter(day, who, self._keeper.moment().now)

    async def board(self, asker: Person, day: int | None = None) -> DailyBoard:
        """With no day, it is today's."""
        day = self.day if day is None else day
        return await self._store.board(asker.place.server, day, MOST_LISTED, asker.id)

    async def owed_a_post(self, day: int) -> list[Place]:
        return await self._store.owed_a_post(day)

    async def news(self, server: int, day: int) -> DailyNews:
        """Raises `Refusal` while the coach is too busy to work out the accuracies."""
        board = await self._store.board(server, day, IN_THE_POST)
        accuracies = [await self.accuracy(day, each.person) for each in board.best]
        return DailyNews(board, accuracies, await self._store.days_running(server, day))

    async def record(self, who: Person) -> DailyRecord:
        return await self._store.record(who.id, self.day)

    async def accuracy(self, day: int, who: Person) -> int | None:
        """It is worked out from the record, so it is always the one that their review gives."""
        room = await self._find(day, who)
        return await self._coach.accuracy(room, daily.SEAT) if room and room.ended else None

    async def room_id(self, day: int, who: Person) -> str:
        return daily.room_id(await self._kept_secret(), day, who.id)

    async def accuracy_if_quick(self, day: int, who: Person) -> int | None:
        """A result is worth showing without it, when the coach is busy."""
        with suppress(Refusal):
            return await self.accuracy(day, who)
        return None

    async def _find(self, day: int, who: Person) -> Room | None:
        return await self._keeper.find(await self.room_id(day, who))

    async def _begin(self, day: int, who: Person) -> Room:
        self._limits.check_capacity()
        secret, todays = await self._kept_secret(), await self._with_par(day)
        room = daily.begin(secret, todays, who, self._keeper.moment())
        with suppress(Conflict):  # The same person asked twice at once.
            await self._keeper.create(room, who)
        return await self._keeper.get(room.id)

    async def _with_par(self, day: int) -> Daily:
        async with self._playing_for_par:
            if self._today is None or self._today.day != day:
                secret, net = await self._kept_secret(), await self._store.is_net(day)
                self._today = await asyncio.to_thread(daily.with_par, secret, day, net=net)
            return self._today

    async def _kept_secret(self) -> str:
        if not self._secret:
            self._secret = await self._store.secret(new_seed(self._keeper.moment().chance))
        return self._secret
