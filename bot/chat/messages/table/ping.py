"""The one reminder that a slow player gets, which goes when they move."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from bot.chat.messages.channel import Channel
from bot.chat.messages.faults import FAILURES, describe
from bot.chat.messages.table.litter import Litter
from bot.chat.screens.ping import ping
from bot.clock import Clock
from bot.errors import Unavailable
from bot.rooms.seat import Person
from bot.rooms.view import RoomView
from bot.service.notes import Notes
from bot.service.people import People
from render.words import Words

log = logging.getLogger(__name__)

PING_AFTER = 15
NOTICE = 5
"""With a short turn time, the ping comes this long before it runs out."""


class Ping:
    def __init__(
        self, channel: Channel, litter: Litter, people: People, notes: Notes, clock: Clock
    ) -> None:
        self.message: int | None = None
        self._channel, self._litter, self._place = channel, litter, channel.place
        self._people, self._notes, self._clock = people, notes, clock
        self._sent_for: tuple[int, int] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def outdated(self, room: RoomView) -> bool:
        posted = self.message is not None and self._channel.reachable
        return posted and self._sent_for != self._awaited(room)

    def due(self, room: RoomView) -> bool:
        return self._awaited(room) not in (None, self._sent_for) and self._wait(room) <= 0

    def set_timer(self, room: RoomView, ring: Callable[[], None]) -> None:
        self.close()
        if self._awaited(room) not in (None, self._sent_for):
            self._timer = asyncio.get_running_loop().call_later(self._wait(room) + 0.01, ring)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    async def send(self, room: RoomView, say: Words) -> None:
        """Tried once: a ping is not worth holding up the table for."""
        person, self._sent_for = self._slow_player(room), self._awaited(room)
        assert person is not None
        with suppress(Unavailable):
            if not (self._channel.reachable and (await self._people.preferences(person.id)).pings):
                return
            await self._channel.wait_turn(time.monotonic())
            try:
                screen = ping(room, person, self._clock(), say)
                once = (room.id, room.step, room.since)
                self.message = await self._channel.post(screen, *once, mention=person.id)
            except FAILURES as error:
                log.info("A ping was not sent: %s", describe(error))
            await self._notes.set_ping(room.id, self._place.channel, self.message)

    async def delete(self, room: RoomView) -> None:
        self._litter.add(self.message)
        await self._litter.clear_one()
        self.message = None
        await self._notes.set_ping(room.id, self._place.channel, None)

    def _slow_player(self, room: RoomView) -> Person | None:
        if not room.live or room.turn is None or self._place not in room.tables:
            return None
        seat = room.seats[room.turn]
        here = seat.person and seat.person.place == self._place
        return seat.person if seat.attended and here else None

    def _awaited(self, room: RoomView) -> tuple[int, int] | None:
        person = self._slow_player(room)
        return person and (person.id, room.step)

    def _wait(self, room: RoomView) -> float:
        turn_time = room.options.turn_time if len(room.people) > 1 else None
        after = min(PING_AFTER, turn_time - NOTICE) if turn_time else PING_AFTER
        return room.since + after - self._clock()
