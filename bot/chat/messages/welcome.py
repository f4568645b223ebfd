"""The one message that a server gets when it adds the bot."""

import discord

from bot.chat.faults import Fault
from bot.chat.messages.live.publisher import Publisher
from bot.chat.messages.live.subject import Allowed, Subject
from bot.chat.places import permissions
from bot.chat.places.languages import Languages
from bot.chat.screens.guides import welcome
from bot.chat.screens.screen import Screen
from bot.rooms.pace import DAY
from bot.rooms.venue import Place
from bot.service.servers import Servers

NEW_FOR = 7 * DAY
"""A server may have added the bot while it was off. After this long, a welcome would be odd."""


class Welcomes:
    def __init__(self, publisher: Publisher, servers: Servers, languages: Languages) -> None:
        self._publisher, self._servers, self._languages = publisher, servers, languages

    async def greet(self, server: discord.Guild) -> None:
        """Welcomes a server if it is new. That is stored first, since two are worse than none."""
        joined = server.me and server.me.joined_at
        if not joined or joined.timestamp() + NEW_FOR < self._publisher.shared.clock():
            return
        if await self._servers.note_welcome(server.id) and (channel := _channel_in(server)):
            place = Place(server.id, channel.id)
            _Welcome(welcome(await self._languages.of(place)), place, joined, self._publisher)


class _Welcome(Subject):
    def __init__(self, screen: Screen, place: Place, joined: object, publisher: Publisher) -> None:
        self._screen, self._place, self.key = screen, place, ("welcome", joined)
        self._message = publisher.public(self, place)
        self._message.refresh()

    def __str__(self) -> str:
        return f"The welcome of server {self._place.server}"

    async def screen(self, allowed: Allowed) -> Screen:
        return self._screen

    async def shown(self, fault: Fault | None) -> None:
        self._message.close()


def _channel_in(server: discord.Guild) -> discord.TextChannel | None:
    """Returns the system channel if the bot may post there, or else the first where it may."""
    for channel in filter(None, (server.system_channel, *server.text_channels)):
        granted = channel.permissions_for(server.me)
        if not permissions.missing(granted, permissions.for_a_table(channel)):
            return channel
    return None
