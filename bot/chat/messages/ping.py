"""The one reminder that a table has up at a time, which goes when it has done its work."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

from bot.chat.messages.faults import FAILURES, describe
from bot.chat.messages.notice import DirectNotices
from bot.chat.messages.reminders import Reminders
from bot.chat.messages.table.message import TableMessage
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
        self,
        table: TableMessage,
        reminders: Reminders,
        direct: DirectNotices,
        people: People,
        notes: Notes,
        clock: Clock,
    ) -> None:
        self.message: int | None = None
        self.sent: str | None = None
        """The key of the latest reminder. It is stored, so that a restart repeats none."""
        self._channel, self._litter, self._reminders = table.channel, table.litter, reminders
        self._direct, self._people, self._notes, self._clock = direct, people, notes, clock
        self._timer: asyncio.TimerHandle | None = None

    def changed(self, before: RoomView | None, room: RoomView) -> None:
        self._reminders.changed(before, room)

    def set_timer(self, room: RoomView, ring: Callable[[], None]) -> None:
        self.close()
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
        current = self._reminders.current(room, self._clock())
        return current is None or current.key != self.sent

    def due(self, room: RoomView) -> Reminder | None:
        current = self._reminders.current(room, self._clock())
        return current if current and current.key != self.sent else None

    async def send(self, room: RoomView, reminder: Reminder, say: Words) -> None:
        """Tried once: a ping is not worth holding up the table for."""
        self.sent = reminder.key
        self._reminders.sent(reminder)
        with suppress(Unavailable):
            if (
                people := await self._not_told_directly(room, reminder)
            ) and self._channel.reachable:
                await self._post(room, reminder._replace(people=people), say)
            await self._note(room)

    async def delete(self, room: RoomView) -> None:
        self._litter.add(self.message)
        await self._litter.clear_one()
        self.message = self.sent = None
        await self._note(room)

    async def _not_told_directly(self, room: RoomView, reminder: Reminder) -> tuple[int, ...]:
        """Sends any direct messages, and returns those who want a ping."""
        people = []
        for who in (who for who in room.people if who.id in reminder.people):
            wishes = await self._people.preferences(who.id)
            direct = wishes.dm and reminder.about_a_turn
            told = direct and await self._direct.send(room.id, who, reminder, wishes)
            people += [who.id] if wishes.pings and not told else []
        return tuple(people)

    async def _post(self, room: RoomView, reminder: Reminder, say: Words) -> None:
        await self._channel.wait_turn(time.monotonic())
        try:
            screen, once = ping(room, reminder, self._clock(), say), (room.id, reminder, room.since)
            self.message = await self._channel.post(screen, *once, mentions=reminder.people)
        except FAILURES as error:
            log.info("A ping was not sent: %s", describe(error))

    async def _note(self, room: RoomView) -> None:
        await self._notes.set_ping(room.id, self._channel.place.channel, self.message, self.sent)
