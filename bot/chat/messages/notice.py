"""Turn notices by direct message, for those who have asked for them."""

import logging
from collections.abc import Iterable

import discord
from cachetools import LRUCache

from bot.chat.faults import FAILURES, Fault, describe, diagnose
from bot.chat.messages.live.publisher import Publisher
from bot.chat.places.places import REMEMBERED
from bot.chat.screens.hand import hand
from bot.chat.screens.hand_buttons import Reader
from bot.chat.screens.ping import Reminder, direct_notice
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.rooms.view import RoomView
from bot.service.people import People
from bot.service.rooms import Rooms
from render.words import words_for

log = logging.getLogger(__name__)


class Notices:
    def __init__(
        self, client: discord.Client, publisher: Publisher, rooms: Rooms, people: People
    ) -> None:
        self._client, self._publisher, self._rooms, self._people = client, publisher, rooms, people
        self.closed: LRUCache[int, bool] = LRUCache(REMEMBERED)
        """Those whose DMs are closed, and who have not been told so yet."""

    async def send(
        self, room: RoomView, reminder: Reminder, place: Place
    ) -> tuple[tuple[int, ...], bool]:
        """Returns those who are to be pinged in `place` instead, and whether for closed DMs."""
        people = []
        for who in (who for who in room.people if who.id in reminder.people):
            wishes = await self._people.preferences(who.id)
            pinged = wishes.pings and self._publisher.channel(place).reachable
            try:
                if wishes.dm and reminder.about_a_turn:
                    await self._send(room.id, who, reminder, text_only=wishes.text_only)
                    self.closed.pop(who.id, None)
                    continue
            except FAILURES as error:
                log.info("A direct message was not sent: %s", describe(error))
                if diagnose(error) is Fault.DMS_CLOSED:
                    self.closed[who.id] = True
                elif diagnose(error) is Fault.PASSING and not pinged:
                    raise  # Nothing else would reach them, so it is tried again.
            people += [who.id] if pinged else []
        return tuple(people), reminder.about_a_turn and any(who in self.closed for who in people)

    async def explained(self, people: Iterable[int]) -> None:
        """The preference is switched off only once that has been said."""
        for person in (person for person in people if person in self.closed):
            wishes = await self._people.preferences(person)
            await self._people.set_preferences(person, wishes._replace(dm=False))
            self.closed.pop(person, None)

    async def _send(self, room: str, who: Person, reminder: Reminder, *, text_only: bool) -> None:
        await self._publisher.wait_turn()
        private = await self._client.create_dm(discord.Object(who.id))
        channel, now = (
            self._publisher.channel(Place.direct(private.id)),
            self._publisher.shared.clock(),
        )
        view, say = (await self._rooms.views(room)).of(who.id), words_for(who.locale)
        # A hand alone would give an empty push notification, so a plain line goes before it.
        screens = direct_notice(view.room, who, now, say), hand(view, Reader(say, text_only))
        for number, screen in enumerate(screens):
            await self._publisher.wait_turn()
            await channel.post(screen, room, reminder, number)
