"""Taking up the stored rooms: at start, after an outage, and from other processes."""

import logging
import random
from collections.abc import Callable
from contextlib import suppress

from bot.clock import Clock
from bot.errors import Unavailable, Unusable
from bot.rooms.presence import resume
from bot.rooms.refusals import Refusal
from bot.rooms.venue import Place
from bot.service.keeper import Keeper
from bot.service.locks import Locks
from bot.service.timers import Timers
from bot.store.errors import Conflict, Unreadable
from bot.store.rooms import RoomStore

log = logging.getLogger(__name__)

MANY_UNREADABLE = 3
"""If they are also a fifth of all, the fault is likelier in this release than in the rooms."""
SAMPLE = 50
"""If so many can be read, the rest are not checked. A bad fifth slips by one start in 70,000."""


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
        self._owed: dict[str, float] = {}
        """The rooms still to restore, and the seconds that each has lost."""
        self.downtime = 0.0
        """How long nobody could be heard before the rooms were last listed."""
        self._lock = Locks()

    async def check(self, *, set_aside: bool) -> None:
        """Raises `Unusable` if many rooms are unreadable. Brings back those that are mended."""
        rooms = list(await self._store.unsettled(self._holds))
        errors = await self._errors(random.sample(rooms, min(len(rooms), SAMPLE)))
        if errors and len(rooms) > SAMPLE:
            errors = await self._errors(rooms)
        for number, (room_id, error) in enumerate(errors.items()):
            # One traceback is enough to show a fault that many rooms share.
            log.error("Room %s cannot be read", room_id, exc_info=not number and error)
        if len(errors) >= max(MANY_UNREADABLE, len(rooms) / 5) and not set_aside:
            raise Unusable(
                f"{len(errors)} of {len(rooms)} stored rooms cannot be read, and all were left "
                "untouched. Mend the cause, or start with `ochos run --set-aside`."
            )
        for room_id in await self._store.shelved(self._holds):
            with suppress(Unreadable, Conflict):
                await self._store.unshelve(room_id, self._clock())
                with suppress(Refusal):  # With its channel taken, it stays paused.
                    await self._keeper.change(room_id, resume)

    async def list_rooms(self, unheard: float) -> None:
        """Notes which rooms to restore, after `unheard` seconds in which nobody could be heard."""
        self.downtime = unheard
        self._owed |= dict.fromkeys(await self._store.unsettled(self._holds), unheard)

    async def restore(self) -> None:
        """Takes up the listed rooms one by one. Taps are answered meanwhile."""
        while self._owed:
            await self._restore(next(iter(self._owed)))

    async def restore_at(self, place: Place) -> None:
        """A room whose players are already tapping goes first."""
        with suppress(Unavailable):
            if self._owed and (room_id := await self._store.holding(place.channel)):
                await self._restore(room_id)

    async def catch_up(self) -> None:
        """Finds changes whose notice was lost, and last screens that were never shown."""
        with suppress(Unavailable):
            unsettled = await self._store.unsettled(self._holds)
            for room_id in self._keeper.live.keys() | unsettled.keys():
                await self._keeper.refresh(room_id, unsettled.get(room_id))

    async def _restore(self, room_id: str) -> None:
        """A room stays owed until it is back, so that whoever asks meanwhile waits for it."""
        async with self._lock(room_id):
            if (unheard := self._owed.get(room_id)) is None:
                return
            try:
                await self._keeper.refresh(room_id)
                await self._timers.give_back(room_id, unheard)
            except (Unavailable, Refusal) as error:
                log.warning("Room %s was not given more time: %s", room_id, error)
            except Exception:
                log.exception("Room %s could not be restored", room_id)
            del self._owed[room_id]

    async def _errors(self, rooms: list[str]) -> dict[str, Unreadable]:
        errors = {}
        for room_id in rooms:
            try:
                await self._store.load(room_id)
            except Unreadable as error:
                errors[room_id] = error
        return errors
