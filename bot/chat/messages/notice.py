"""Turn notices by direct message, for those who have asked for them."""

import logging
import time

import discord

from bot.chat.messages.faults import FAILURES, Fault, describe, diagnose
from bot.chat.messages.live.budget import GlobalLimit
from bot.chat.messages.live.channel import Channel
from bot.chat.screens.hand import hand
from bot.chat.screens.hand_buttons import Reader
from bot.chat.screens.ping import Reminder, direct_notice
from bot.clock import Clock
from bot.rooms.preferences import Preferences
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.service.people import People
from bot.service.rooms import Rooms
from render.words import words_for

log = logging.getLogger(__name__)


class DirectNotices:
    def __init__(
        self, client: discord.Client, rooms: Rooms, people: People, limit: GlobalLimit, clock: Clock
    ) -> None:
        self._client, self._rooms, self._people = client, rooms, people
        self._limit, self._clock = limit, clock

    async def send(
        self, room_id: str, who: Person, reminder: Reminder, wishes: Preferences
    ) -> bool:
        """False if it did not arrive. Closed DMs switch the preference off, so as not to retry."""
        try:
            await self._send(room_id, who, reminder, spoken=wishes.text_only)
        except FAILURES as error:
            log.info("A direct message was not sent: %s", describe(error))
            if diagnose(error) is not Fault.PASSING:
                await self._people.set_preferences(who.id, wishes._replace(dm=False))
            return False
        return True

    async def _send(self, room_id: str, who: Person, reminder: Reminder, *, spoken: bool) -> None:
        await self._limit.wait_turn(time.monotonic())
        private = await self._client.create_dm(discord.Object(who.id))
        channel = Channel(self._client, Place.direct(private.id), self._limit)
        view, say = (await self._rooms.views(room_id)).of(who.id), words_for(who.locale)
        # A hand alone would give an empty push notification, so a plain line goes before it.
        screens = direct_notice(view.room, who, self._clock(), say), hand(view, Reader(say, spoken))
        for number, screen in enumerate(screens):
            await channel.wait_turn(time.monotonic())
            await channel.post(screen, room_id, reminder, number)
