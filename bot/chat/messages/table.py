"""A room's public message in one place, and its reminders. A private table has only those."""

import time
from collections.abc import Callable
from functools import partial

from bot.chat.faults import Fault
from bot.chat.messages.hands import Hands
from bot.chat.messages.live.subject import Context, Subject, Wanted
from bot.chat.messages.news import TableNews
from bot.chat.messages.notifier import Notifier
from bot.chat.messages.parts import Parts
from bot.chat.screens.reminders import Reminders
from bot.chat.screens.table import table
from bot.chat.screens.tournaments import heat
from bot.metrics import STALENESS
from bot.rooms.offers import Offers
from bot.rooms.venue import Place
from bot.rooms.view import RoomView, Views
from bot.service.front_end_state import MessageName

LONG_OVER = 10 * 60
"""A table that is loaded so long after its match ended is edited, but never posted again."""


class Table(Subject):
    def __init__(
        self,
        views: Views,
        place: Place,
        parts: Parts,
        hands: Hands,
        done: Callable[["Table"], None],
    ) -> None:
        """`done` is called once the last screen is up of a room that is not live here."""
        room, publisher = views.public, parts.publisher
        self._views, self.place, self._parts, self._done = views, place, parts, done
        self._hands, self.message = (
            hands,
            publisher.stored(self, MessageName(room.id, "table", place)),
        )
        self._reminders = Reminders(room, place, hands)
        self._news = TableNews(self._reminders, parts.service.rooms, hands, publisher.shared.clock)
        self._notifier = Notifier(self._news, room.id, place, parts, self._finish)
        self._locale: str | None = None
        self._hands_below: int | None = None
        self._fault: Fault | None = None
        self._behind_since: float | None = None
        self._first_locale = room.locale_at(place)
        self._long_over = room.ended and publisher.shared.clock() > room.since + LONG_OVER
        publisher.watch(self.message, place)

    @property
    def room(self) -> RoomView:
        return self._views.public

    def changed(self, views: Views) -> None:
        before, room, self._views = self.room, views.public, views
        self._reminders.changed(room)
        self._behind_since = self._behind_since or time.monotonic()
        if room.step != before.step or room.phase == "lobby":
            self.message.move_down(if_buried=True)
        self.message.refresh()

    def close(self) -> None:
        self._parts.publisher.close(self.message)
        self._notifier.close()

    async def wanted(self, context: Context) -> Wanted:
        parts, place = self._parts, self.place
        if self._locale is None:
            self._locale = (
                await parts.service.tournaments.locale_of(self.room) or self._first_locale or ""
            )
        self._news.say = say = await parts.languages.of(place, self._locale)
        views = self._views
        if place not in views.public.tables or place.is_private:
            return Wanted(None)
        offers, room = await self._offers(views), context.named(views.public, say)
        avatars = partial(parts.avatars.get, arrived=self.message.refresh)
        screen = table(room, offers, say, avatars, await parts.aftermath(room, context))
        if whole := await parts.service.tournaments.after_table(room):
            screen = heat.on_table(screen, context.named(whole, say), room.id, say)
        if screen.picture and not context.files:
            note = say("Give me **Attach Files** in this channel, and I will draw the table.")
            screen = screen.with_note(note)
        return Wanted(screen, comes_back=not self._long_over)

    async def _offers(self, views: Views) -> Offers:
        service, room, place = self._parts.service, views.public, self.place
        has_commands = self._parts.places.has_bot(place)
        can_ping = bool(
            room.phase == "lobby"
            and has_commands
            and self._parts.places.for_role(place)
            and await service.game_pings.has_anyone_for(room)
        )
        may_ask = room.ended and await service.game_pings.offered_at(place)
        return await service.rooms.public_offers(
            views,
            place,
            has_commands=has_commands,
            can_ping=can_ping,
            game_pings=False if may_ask else None,
        )

    async def shown(self, fault: Fault | None) -> None:
        parts, self._fault = self._parts, fault
        if self._behind_since and not fault:
            STALENESS.observe(time.monotonic() - self._behind_since)
            self._behind_since = time.monotonic() if self.message.busy else None
        if (message := self.message.id) and message != self._hands_below:
            self._hands_below = message
            self._hands.keep_below(self.room.id, self.place, message)
        if fault is Fault.CHANNEL_GONE:
            await parts.service.upkeep.lose_table(self.room.id, self.place)
        if self._live and not self.place.is_private and fault is not Fault.PASSING:
            parts.places.table_shown(self.place, fault)
            self._hands.warn(self.room.id, self.place, parts.places.blocked(self.place))
        if parts.places.known(self.place):
            self._notifier.refresh()
        await self._finish()

    @property
    def _live(self) -> bool:
        return self.room.live and self.place in self.room.tables

    async def _finish(self) -> None:
        room, parts = self.room, self._parts
        may_yet_show = not parts.places.known(self.place) or (
            self._fault is Fault.NO_ROUTE and parts.publisher.is_answering(self.place)
        )
        if not (self._live or self.message.busy or self._notifier.busy or may_yet_show):
            await parts.service.state.settle(room.id, self.place.channel, room.revision)
            if self.room is room:
                self._done(self)
