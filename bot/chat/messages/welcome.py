"""The one message that a server gets when it adds the bot."""

from contextlib import suppress
from weakref import WeakValueDictionary

import discord

from bot.chat.messages.live.message import LiveMessage
from bot.chat.messages.live.subject import Fixed
from bot.chat.messages.parts import Parts
from bot.chat.places import permissions
from bot.chat.screens.guides import welcome
from bot.errors import Unavailable
from bot.rooms.pace import DAY
from bot.rooms.venue import Place

NEW_FOR = 7 * DAY
"""A server may have added the bot while it was off. After this long, a welcome would be odd."""


class Welcomes:
    def __init__(self, parts: Parts) -> None:
        self._publisher, self._languages = parts.publisher, parts.languages
        self._open = WeakValueDictionary[int, LiveMessage]()

    async def greet(self, server: discord.Guild) -> None:
        """Welcomes a server that is new, unless it has had its welcome."""
        joined = server.me and server.me.joined_at
        left = joined.timestamp() + NEW_FOR - self._publisher.shared.clock() if joined else 0
        if left > 0 and (channel := _channel_in(server)):
            place = Place(server.id, channel.id)
            with suppress(Unavailable):  # The next start has another try.
                subject = Fixed(welcome(await self._languages.of(place)), "once", left)
                if server.id not in self._open:
                    self._open[server.id] = message = self._publisher.for_server(
                        subject, "welcome", place
                    )
                    message.refresh()


def _channel_in(server: discord.Guild) -> discord.TextChannel | None:
    """Returns the system channel if the bot may post there, or else the first where it may."""
    for channel in filter(None, (server.system_channel, *server.text_channels)):
        granted = channel.permissions_for(server.me)
        if not permissions.missing(granted, permissions.for_a_table(channel)):
            return channel
    return None
