"""Taking up the stored rooms: at start, after an outage, and from other processes."""

import logging
import math
from collections.abc import Callable
from contextlib import suppress

from bot.clock import Clock
from bot.errors import Unavailable, Unusable
from bot.rooms.presence import resume
from bot.rooms.refusals import Refusal
from bot.service.keeper import Keeper
from bot.service.timers import Timers
from bot.store.errors import Conflict, Unreadable
from bot.store.rooms import RoomStore

log = logging.getLogger(__name__)

MANY_UNREADABLE = 3
"""If they are also a fifth of all, the fault is likelier in this release than in the rooms."""


class Restorer:
    def __init__(
        self,
        store: RoomStore,
        keeper: Keeper,
        timers: Timers,
        holds: Callable[[int], bool],
        clock: Clock,
    ) -> None:
        self._store, self._keeper, self._timers = store, keeper, timers
        self._holds, self._clock = holds, clock

    async def check(self, *, set_aside: bool) -> None:
        """Raises `Unusable` if many rooms are unreadable. Brings back those that are mended."""
        rooms, unreadable = await self._store.unsettled(self._holds), 0
        for room_id in rooms:
            try:
                await self._store.load(room_id)
            except Unreadable as error:
                # One traceback is enough to show a fault that many rooms share.
                log.error("Room %s cannot be read", room_id, exc_info=not unreadable and error)
                unreadable += 1
        if unreadable >= max(MANY_UNREADABLE, len(rooms) / 5) and not set_aside:
            raise Unusable(
                f"{unreadable} of {len(rooms)} stored rooms cannot be read, and all were left "
                "untouched. Mend the cause, or start with `ochos run --set-aside`."
            )
        for room_id in await self._store.shelved(self._holds):
            with suppress(Unreadable, Conflict):
                await self._store.unshelve(room_id, self._clock())
                with suppress(Refusal):  # With its channel taken, it stays paused.
                    await self._keeper.change(room_id, resume)

    async def restore(self, unheard: float = math.inf) -> None:
        """After a time in which players could not be heard: `unheard` seconds."""
        for room_id in await self._store.unsettled(self._holds):
            try:
                await self._keeper.refresh(room_id)
                await self._timers.give_back(room_id, unheard)
            except (Unavailable, Refusal) as error:
                log.warning("Room %s was not given more time: %s", room_id, error)
            except Exception:
                log.exception("Room %s could not be restored", room_id)

    async def catch_up(self) -> None:
        """Finds changes whose notice was lost, and last screens that were never shown."""
        with suppress(Unavailable):
            unsettled = await self._store.unsettled(self._holds)
            for room_id in self._keeper.live.keys() | unsettled.keys():
                await self._keeper.refresh(room_id, unsettled.get(room_id))
