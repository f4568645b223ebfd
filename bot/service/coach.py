"""Hints and reviews. They are worked out in a thread, one at a time, so that no tap waits."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from cachetools import LRUCache

from bot.load import Load
from bot.rooms.checks import check_hint
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Room
from bot.rooms.seat import Person
from bot.rooms.view import RoomView
from bot.service.keeper import Keeper
from bot.service.limits import Limits
from bot.store.rooms import RoomStore
from cards.coach import Advice, Review, advise, covers, review
from cards.record.writing import write_record

MOST_WAITING = 20
MOST_KEPT = 200

T = TypeVar("T")


class Coach:
    def __init__(self, keeper: Keeper, rooms: RoomStore, limits: Limits, load: Load) -> None:
        self._keeper, self._rooms, self._limits, self._load = keeper, rooms, limits, load
        self._thinking = asyncio.Lock()
        self._waiting = 0
        self._reviews: LRUCache[tuple[int, int], Review] = LRUCache(MOST_KEPT)
        """They are kept so that turning a review's pages costs nothing."""
        self._accuracies: LRUCache[tuple[str, int], int | None] = LRUCache(MOST_KEPT)

    async def hint(self, room_id: str, who: Person) -> Advice:
        room = await self._keeper.get(room_id)
        seat = check_hint(room, who)
        self._limits.lookups.use(who.id)
        return await self._think(partial(advise, room.seat_view(seat)))

    async def review(self, room: RoomView, who: Person, record: str, name: str) -> Review:
        """`name` is the person's in the record, where others may have had their seat too."""
        if not covers(room.options.rules):
            raise Refusal(Why.NOT_COACHED)
        if (seat := room.last_seat_of(who.id)) is None:
            raise Refusal(Why.NOTHING_TO_REVIEW)
        key = hash(record), who.id  # The record changes when someone in it is forgotten.
        if known := self._reviews.get(key):
            return known
        self._limits.reviews.use(who.id)
        found = await self._think(partial(review, record, seat, name=name))
        self._reviews[key] = found
        return found

    async def accuracy(self, room: Room, seat: int) -> int | None:
        """It is for a seat that one person had throughout."""
        if (key := (room.id, seat)) not in self._accuracies:
            names = [f"Seat {number}" for number in range(len(room.seats))]
            entries = await self._rooms.entries(room.id)
            record = write_record(room.options.rules, room.options.length, names, entries)
            self._accuracies[key] = (await self._think(partial(review, record, seat))).accuracy
        return self._accuracies[key]

    async def _think(self, work: Callable[[], T]) -> T:
        if self._waiting >= MOST_WAITING or self._load.strained:
            raise Refusal(Why.COACH_BUSY)
        self._waiting += 1
        try:
            async with self._thinking:
                return await asyncio.to_thread(work)
        finally:
            self._waiting -= 1
