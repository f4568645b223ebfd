"""The one reminder that a slow player gets, which goes when they move."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from bot.chat.messages.channel import Channel
from bot.chat.messages.faults import FAILURES, describe
from bot.chat.messages.table.outlet import Outlet
from bot.chat.screens.table import ping
from bot.rooms.room import Person, Place, Room
from bot.store.errors import Unavailable
from render.words import Words

log = logging.getLogger(__name__)

PING_AFTER = 15
NOTICE = 5
"""With a short turn time, the ping comes this long before it runs out."""


class Ping:
    def __init__(self, outlet: Outlet, channel: Channel, place: Place) -> None:
        self._outlet, self._channel, self._place = outlet, channel, place
        self.message: int | None = None
        self._sent_for: tuple[int, int] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def outdated(self, room: Room) -> bool:
        return self.message is not None and self._sent_for != self._awaited(room)

    def due(self, room: Room) -> bool:
        awaited = self._awaited(room)
        return awaited not in (None, self._sent_for) and self._wait(room) <= 0

    def set_timer(self, room: Room, ring: Callable[[], None]) -> None:
        self.close()
        if self._awaited(room) not in (None, self._sent_for):
            self._timer = asyncio.get_running_loop().call_later(self._wait(room) + 0.01, ring)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def send(self, room: Room, say: Words) -> None:
        """Tried once: a ping is not worth holding up the table for."""
        person, self._sent_for = self._slow_player(room), self._awaited(room)
        assert person is not None
        store = self._outlet.rooms.store
        with suppress(Unavailable):
            if not (self._channel.reachable and (await store.people.preferences(person.id)).pings):
                return
            await self._channel.wait_turn(time.monotonic())
            try:
                screen = ping(room, person, self._outlet.rooms.clock(), say)
                once = (room.id, room.step, room.since)
                self.message = await self._channel.post(screen, *once, mention=person.id)
            except FAILURES as error:
                log.info("A ping was not sent: %s", describe(error))
            await store.messages.set_ping(room.id, self._place.channel, self.message)

    async def deleted(self, room: Room) -> None:
        self.message = None
        await self._outlet.rooms.store.messages.set_ping(room.id, self._place.channel, None)

    def _slow_player(self, room: Room) -> Person | None:
        if not room.live or room.turn is None or self._place not in room.tables:
            return None
        seat = room.seats[room.turn]
        return (
            seat.person
            if seat.attended and seat.person and seat.person.place == self._place
            else None
        )

    def _awaited(self, room: Room) -> tuple[int, int] | None:
        person = self._slow_player(room)
        return person and (person.id, room.step)

    def _wait(self, room: Room) -> float:
        turn_time = room.options.turn_time if len(room.people) > 1 else None
        after = min(PING_AFTER, turn_time - NOTICE) if turn_time else PING_AFTER
        return room.since + after - self._outlet.rooms.clock()
