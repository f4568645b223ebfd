"""The one reminder that a table has up at a time, which goes when it has done its work."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from bot.chat.messages.faults import FAILURES, describe
from bot.chat.messages.table.message import TableMessage
from bot.chat.messages.table.reminders import Reminders
from bot.chat.screens.ping import Reminder, ping
from bot.clock import Clock
from bot.errors import Unavailable
from bot.rooms.view import RoomView
from bot.service.notes import Notes
from bot.service.people import People
from render.words import Words

log = logging.getLogger(__name__)


class Ping:
    def __init__(
        self, table: TableMessage, reminders: Reminders, people: People, notes: Notes, clock: Clock
    ) -> None:
        self.message: int | None = None
        self._channel, self._litter, self._reminders = table.channel, table.litter, reminders
        self._people, self._notes, self._clock = people, notes, clock
        self._sent: list[Reminder] = []
        """Those that are still wanted, the latest last."""
        self._timer: asyncio.TimerHandle | None = None

    def changed(self, before: RoomView | None, room: RoomView, ring: Callable[[], None]) -> None:
        self.close()
        self._reminders.changed(before, room)
        now = self._clock()
        if later := [at for at in self._reminders.wanted(room).values() if at > now]:
            self._timer = asyncio.get_running_loop().call_later(min(later) - now + 0.01, ring)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def outdated(self, room: RoomView) -> bool:
        if self.message is None or not self._channel.reachable:
            return False
        current = self._sent and self._sent[-1] in self._reminders.wanted(room)
        return not current or self.due(room) is not None

    def due(self, room: RoomView) -> Reminder | None:
        wanted, now = self._reminders.wanted(room).items(), self._clock()
        return next((each for each, at in wanted if at <= now and each not in self._sent), None)

    async def send(self, room: RoomView, reminder: Reminder, say: Words) -> None:
        """Tried once: a ping is not worth holding up the table for."""
        wanted = self._reminders.wanted(room)
        self._sent = [*(each for each in self._sent if each in wanted), reminder]
        with suppress(Unavailable):
            willing = [p for p in reminder.people if (await self._people.preferences(p)).pings]
            if not (willing and self._channel.reachable):
                return
            await self._channel.wait_turn(time.monotonic())
            try:
                screen = ping(room, reminder._replace(people=tuple(willing)), self._clock(), say)
                once = (room.id, reminder, room.since)
                self.message = await self._channel.post(screen, *once, mentions=willing)
            except FAILURES as error:
                log.info("A ping was not sent: %s", describe(error))
            await self._notes.set_ping(room.id, self._channel.place.channel, self.message)

    async def delete(self, room: RoomView) -> None:
        self._litter.add(self.message)
        await self._litter.clear_one()
        self.message = None
        await self._notes.set_ping(room.id, self._channel.place.channel, None)
