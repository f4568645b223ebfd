"""The one message that a server gets when it adds the bot."""

from contextlib import suppress
from weakref import WeakValueDictionary

import discord

from bot.chat.messages.live.message import LiveMessage
from bot.chat.messages.live.subject import Fixed
from bot.chat.messages.parts import Parts
from bot.chat.screens.guides import welcome
from bot.errors import Unavailable
from bot.rooms.pace import DAY
from bot.rooms.venue import Place

NEW_FOR = 7 * DAY
"""A server may have added the bot while it was off. After this long, a welcome would be odd."""


class Welcomes:
    def __init__(self, parts: Parts) -> None:
        self._publisher, self._languages = parts.publisher, parts.languages
        self._places = parts.places
        self._open = WeakValueDictionary[int, LiveMessage]()

    async def greet(self, server: discord.Guild) -> None:
        """Welcomes a server that is new, unless it has had its welcome."""
        joined = server.me and server.me.joined_at
        left = joined.timestamp() + NEW_FOR - self._publisher.shared.clock() if joined else 0
        if left > 0 and (place := self._place_in(server)):
            with suppress(Unavailable):  # The next start has another try.
                subject = Fixed(welcome(await self._languages.of(place)), "once", left)
                if server.id not in self._open:
                    self._open[server.id] = message = self._publisher.for_server(
                        subject, "welcome", place
                    )
                    message.refresh()

    def _place_in(self, server: discord.Guild) -> Place | None:
        """Returns the system channel if the bot may post there, or else the first where it may."""
        channels = filter(None, (server.system_channel, *server.text_channels))
        places = (Place(server.id, channel.id) for channel in channels)
        return next((place for place in places if not self._places.lacks_to_post(place)), None)
