"""The one reminder that a table has up at a time, which goes when it has done its work."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat.faults import Fault
from bot.chat.messages.live.publisher import Publisher
from bot.chat.messages.live.subject import Allowed, Subject
from bot.chat.messages.notice import Notices
from bot.chat.screens.ping import ping
from bot.chat.screens.reminders import Reminders
from bot.chat.screens.screen import Screen
from bot.service.front_end_state import FrontEndState
from render.words import Words


class Ping(Subject):
    def __init__(
        self,
        reminders: Reminders,
        publisher: Publisher,
        notices: Notices,
        state: FrontEndState,
        at_rest: Callable[[], Awaitable[None]],
    ) -> None:
        self._reminders, self._notices, self._state = reminders, notices, state
        self._at_rest: Callable[[], Awaitable[None]] | None = at_rest
        self._timers, self._clock = publisher.shared.timers, publisher.shared.clock
        self._message = publisher.public(self, reminders.place)
        self._screen: Screen | None = None
        self._sent: str | None = None
        """The key of the latest reminder. It is stored, so that a restart repeats none."""
        self._noticed: str | None = None
        """The key of a reminder whose direct messages may still be up."""
        self._stored: tuple[int | None, str | None] = None, None

    def __str__(self) -> str:
        return f"The ping of room {self._reminders.room.id}"

    @property
    def busy(self) -> bool:
        return self._message.busy

    def resume(self, message: int | None, sent: str | None) -> None:
        self._message.resume(message)
        self._sent, self._noticed, self._stored = sent, sent, (message, sent)

    def check(self, say: Words) -> None:
        """It is called when the table is up, so that a ping comes below it."""
        self._say, now = say, self._clock()
        due = self._reminders.current(now)
        if (due.key != self._sent if due else self._message.id) or self._outdated:
            self._message.try_again()  # Each reminder gets a try, whatever befell the last.
        if later := [at for at in self._reminders.wanted().values() if at > now]:
            self._timers.set(self, min(later) - now, partial(self.check, say))

    def close(self) -> None:
        self._at_rest = None
        self._message.close()
        self._timers.cancel(self)

    async def screen(self, allowed: Allowed) -> Screen | None:
        room, due = self._reminders.room, self._reminders.current(self._clock())
        if self._outdated:
            await self._notices.withdraw(room, self._reminders.place, self._true)
            self._noticed = None
        if due is None:
            if self._screen or self._message.id:  # It may be due again, if a turn is given back.
                self._sent = self._screen = None
        elif due.key != self._sent:
            people, closed = await self._notices.send(room, due, self._reminders.place)
            screen = ping(room, due._replace(people=people), self._clock(), self._say, closed)
            self._sent, self._noticed, self._screen = due.key, due.key, screen if people else None
            self.key = room.id, due, room.since
            self._reminders.sent(due)
        return self._screen

    @property
    def _true(self) -> set[str]:
        return {reminder.key for reminder in self._reminders.wanted()}

    @property
    def _outdated(self) -> bool:
        return self._noticed is not None and self._noticed not in self._true

    async def shown(self, fault: Fault | None) -> None:
        if (now := (self._message.id, self._sent)) != self._stored:
            room, place = self._reminders.room, self._reminders.place
            await self._state.set_ping(room.id, place.channel, *now)
            self._stored = now
        if self._screen and not fault:
            await self._notices.explained(self._screen.mentions)
        if self._at_rest:
            await self._at_rest()
