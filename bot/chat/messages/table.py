"""A room's public message in one place, and its reminders. A private table has only those."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.chat.faults import Fault
from bot.chat.messages.hands import Hands
from bot.chat.messages.live.publisher import Publisher
from bot.chat.messages.live.subject import Allowed, Subject
from bot.chat.messages.notice import Notices
from bot.chat.messages.pictures.avatars import Avatars
from bot.chat.messages.ping import Ping
from bot.chat.places.languages import Languages
from bot.chat.places.places import Places
from bot.chat.screens.names import NUMBERED, numbered
from bot.chat.screens.reminders import Reminders
from bot.chat.screens.screen import Screen
from bot.chat.screens.table import table
from bot.chat.screens.tournaments import heat
from bot.metrics import STALENESS
from bot.rooms.venue import Place
from bot.rooms.view import RoomView, Views
from bot.service.front_end_state import FrontEndState
from bot.service.rooms import Rooms
from bot.service.tournaments.commands import Tournaments
from bot.service.upkeep import Upkeep
from render.words import Words


class TableParts(NamedTuple):
    """What every table uses."""

    publisher: Publisher
    places: Places
    languages: Languages
    avatars: Avatars
    hands: Hands
    notices: Notices
    rooms: Rooms
    tournaments: Tournaments
    state: FrontEndState
    upkeep: Upkeep


class Table(Subject):
    def __init__(
        self, views: Views, place: Place, parts: TableParts, done: Callable[["Table"], None]
    ) -> None:
        """`done` is called once the last screen is up of a room that is not live here."""
        room = views.public
        self._views, self.place, self.key = views, place, room.id
        self.message = parts.publisher.public(self, place)
        self._parts, self._done, self._locale = parts, done, room.locale_at(place)
        self._reminders = Reminders(room, place, parts.hands)
        self._ping = Ping(
            self._reminders, parts.publisher, parts.notices, parts.state, self._finish
        )
        self._resumed = False
        self._fault: Fault | None = None
        self._behind_since: float | None = None
        parts.publisher.watch(self.message, place)

    def __str__(self) -> str:
        return f"The table of room {self.room.id}"

    @property
    def room(self) -> RoomView:
        return self._views.public

    def changed(self, views: Views) -> None:
        before, room, self._views = self.room, views.public, views
        self._reminders.changed(room)
        self._behind_since = self._behind_since or time.monotonic()
        if not set(before.people).issubset(room.people):
            self.message.allow_names()
        if room.step != before.step or room.phase == "lobby":
            self.message.move_down(if_buried=True)
        self.message.refresh()

    def close(self) -> None:
        self._parts.publisher.close(self.message)
        self._ping.close()

    async def screen(self, allowed: Allowed) -> Screen | None:
        if not self._resumed:
            posted = await self._parts.state.posted(self.room.id, self.place.channel)
            self.message.resume(posted.table)
            self._ping.resume(posted.ping, posted.reminder)
            self._locale = await self._parts.tournaments.locale_of(self.room) or self._locale
            self._resumed = True
        say, views, parts = await self._words(), self._views, self._parts
        if self.place not in (room := views.public).tables or self.place.is_private:
            return None
        has_commands = parts.places.has_bot(self.place)
        can_ping = has_commands and parts.places.for_role(self.place) is not None
        offers = await parts.rooms.public_offers(
            views, self.place, has_commands=has_commands, can_ping=can_ping
        )
        if not allowed.names:
            room = room.with_people(numbered(room.everyone, say))
        screen = table(room, offers, say, partial(parts.avatars.get, arrived=self.message.refresh))
        if whole := await parts.tournaments.after_table(room):
            whole = whole if allowed.names else whole.with_people(numbered(whole.people, say))
            screen = heat.on_table(screen, whole, room.id, say)
        if screen.picture and not allowed.files:
            note = say("Give me **Attach Files** in this channel, and I will draw the table.")
            screen = screen.with_note(note)
        return screen if allowed.names else screen.with_note(say(NUMBERED))

    async def moved(self, message: int | None) -> None:
        if message:
            await self._parts.state.set_table(self.room.id, self.place.channel, message)
            self._parts.hands.keep_below(self.room.id, self.place, message)

    async def shown(self, fault: Fault | None) -> None:
        parts, self._fault = self._parts, fault
        if self._behind_since and not fault:
            STALENESS.observe(time.monotonic() - self._behind_since)
            self._behind_since = time.monotonic() if self.message.busy else None
        if fault is Fault.CHANNEL_GONE:
            await parts.upkeep.lose_table(self.room.id, self.place)
        if self._live and not self.place.is_private:
            parts.places.table_shown(self.place, fault)
            parts.hands.warn(self.room.id, self.place, parts.places.blocked(self.place))
        if parts.places.known(self.place):
            self._ping.check(await self._words())
        await self._finish()

    @property
    def _live(self) -> bool:
        return self.room.live and self.place in self.room.tables

    async def _words(self) -> Words:
        return await self._parts.languages.of(self.place, self._locale)

    async def _finish(self) -> None:
        room, parts = self.room, self._parts
        may_yet_show = not parts.places.known(self.place) or (
            self._fault is Fault.NO_ROUTE and parts.publisher.is_answering(self.place)
        )
        if not (self._live or self.message.busy or self._ping.busy or may_yet_show):
            await parts.state.settle(room.id, self.place.channel, room.revision)
            if self.room is room:
                self._done(self)
