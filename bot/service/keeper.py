"""The one path of every change: lock the room, apply, commit, unlock, then tell."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

from bot.background import Background
from bot.clock import Clock
from bot.errors import Unavailable
from bot.rooms.presence import lose_table
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.service.listeners import Listeners
from bot.service.locks import Locks
from bot.service.outages import Outages
from bot.store.errors import ChannelTaken, Conflict, Unreadable
from bot.store.rooms import RoomStore
from cards.moves import IllegalMove

log = logging.getLogger(__name__)

Change = Callable[[Room, Moment], Room]

RETRY_AFTER = 2.0
MAX_CONFLICTS = 10


class Keeper:
    """Commits rooms, and keeps in memory the live ones that have a table here."""

    def __init__(
        self,
        store: RoomStore,
        holds: Callable[[int], bool],
        clock: Clock,
        chance: Random,
        background: Background,
    ) -> None:
        self.live: dict[str, Room] = {}
        self.outages = Outages(clock)
        """When commits were failing."""
        self._store, self._holds, self._background = store, holds, background
        self._clock, self._chance = clock, chance
        self._at_place: dict[Place, str] = {}
        self.listeners = Listeners[Room]()
        self._lock = Locks()
        self.on_commit: Callable[[Room | None, Room], None] = lambda before, after: None
        """It hears of this process's own commits, while their entries are still `unsaved`."""

    def moment(self) -> Moment:
        return Moment(self._clock(), self._chance)

    def live_at(self, place: Place) -> Room | None:
        return self.live.get(self._at_place.get(place, ""))

    async def find(self, room_id: str) -> Room | None:
        return self.live.get(room_id) or await self._load(room_id)

    async def get(self, room_id: str) -> Room:
        if room := await self.find(room_id):
            return room
        raise Refusal(Why.ENDED_LONG_AGO)

    async def create(self, room: Room, by: Person | None) -> Room:
        """Raises `Conflict` if its code or its rematch exists already."""
        async with self._lock(room.id):
            return await self._commit(None, room, by)

    async def change(self, room_id: str, change: Change, by: Person | None = None) -> Room:
        """Applies a pure change. On a conflict, reloads the room and judges the change again."""
        async with self._lock(room_id):
            for _ in range(MAX_CONFLICTS):
                before = await self.get(room_id)
                try:
                    after = change(before, self.moment())
                except (Refusal, IllegalMove):
                    if await self._caught_up(before):
                        continue
                    raise
                if after == before:
                    return before
                try:
                    return await self._commit(before, after, by)
                except Conflict:
                    await self._reload(room_id)
                except Unavailable:
                    self.outages.begin()
                    # The commit may have landed although its answer was lost.
                    self._background.later(RETRY_AFTER, partial(self.refresh, room_id))
                    raise
            raise Unavailable("the room keeps changing")

    async def refresh(self, room_id: str, revision: int | None = None) -> None:
        """Takes in what another process has committed."""
        async with self._lock(room_id):
            known = self.live.get(room_id)
            if known is None or revision is None or known.revision < revision:
                with suppress(Unavailable, Refusal):
                    await self._reload(room_id)

    def _shared(self, tables: tuple[Place, ...]) -> bool:
        return not all(self._holds(place.server) for place in tables)

    async def _caught_up(self, room: Room) -> bool:
        """A refusal may rest on a room that another process has since changed."""
        if not self._shared(room.tables) or await self._store.revision(room.id) == room.revision:
            return False
        await self._reload(room.id)
        return True

    async def _commit(self, before: Room | None, after: Room, by: Person | None) -> Room:
        after = after._replace(revision=after.revision + 1)
        announce = self._shared(after.tables + (before.tables if before else ()))
        while True:
            try:
                await self._store.save(before, after, announce=announce)
                break
            except ChannelTaken as taken:
                if by is None or taken.place == by.place:
                    why = Why.CHANNEL_LOST if before and before.paused else Why.CHANNEL_BUSY
                    why = Why.CHANNEL_KEPT if taken.by_tournament else why
                    raise Refusal(why, code=after.code) from None
                after = lose_table(after, taken.place, self.moment())
        self.outages.end()
        self.on_commit(before, after)
        after = after._replace(unsaved=())
        self._keep(after)
        return after

    async def _load(self, room_id: str) -> Room | None:
        try:
            return await self._store.load(room_id)
        except Unreadable as error:
            log.error("Room %s is set aside until it can be read", room_id, exc_info=error)
            self._drop(room_id)
            await self._store.shelve(room_id, self._clock())
            raise Refusal(Why.UNREADABLE) from None

    async def _reload(self, room_id: str) -> None:
        if room := await self._load(room_id):
            self._keep(room)
        else:
            self._drop(room_id)

    def _keep(self, room: Room) -> None:
        self._drop(room.id)
        if room.live and any(self._holds(place.server) for place in room.tables):
            self.live[room.id] = room
            self._at_place.update(dict.fromkeys(room.tables if room.holds_tables else (), room.id))
        self.listeners.tell(room)

    def _drop(self, room_id: str) -> None:
        if room := self.live.pop(room_id, None):
            for place in room.tables:
                if self._at_place.get(place) == room_id:
                    del self._at_place[place]
