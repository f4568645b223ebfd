"""Whoever mentions the bot is told how to play."""

from contextlib import suppress

import discord

from bot.chat.messages.parts import Parts
from bot.chat.places import permissions
from bot.chat.screens.names import channel_link
from bot.chat.screens.screen import Screen
from bot.errors import Unavailable
from bot.rooms.refusals import Refusal, Why
from bot.rooms.venue import Place
from bot.service.cooldown import Allowance
from render.refusals import refusal_text

QUIET_FOR = 60


class Mentions:
    def __init__(self, parts: Parts) -> None:
        self._publisher, self._servers = parts.publisher, parts.service.servers
        self._places, self._languages = parts.places, parts.languages
        self._answers = Allowance(parts.publisher.shared.clock, 1, QUIET_FOR)

    async def answer(self, message: discord.Message, server: discord.Guild) -> None:
        """Answers a mention, unless tables are waiting for their turn to be sent."""
        pressed = self._publisher.limit.pressed
        if not _asks(message, server) or pressed or not _may_post(message, server):
            return
        place = Place(server.id, message.channel.id)
        if not (self._answers.try_use(message.author.id) and self._answers.try_use(place)):
            return
        with suppress(Unavailable):
            self._publisher.post(Screen(await self._line(place), plain=True), place)

    async def _line(self, place: Place) -> str:
        server = await self._servers.get(place.server)
        say = await self._languages.of(place)
        here = (place.channel, self._places.parent_of(place))
        if server.channels and server.channels.isdisjoint(here):
            elsewhere = Refusal(Why.OTHER_CHANNELS, channels=sorted(server.channels))
            return refusal_text(elsewhere, say, channel_link)
        return say("Type `/ocho` or `/locos` to play, or `/cards help` to learn more.")


def _asks(message: discord.Message, server: discord.Guild) -> bool:
    """Discord counts a reply as a mention, and offers the bot's own role under the same name."""
    if message.author.bot or message.mention_everyone or message.is_system():
        return False
    if server.me not in message.mentions and not any(
        role == server.self_role for role in message.role_mentions
    ):
        return False
    replied_to = message.reference and message.reference.resolved
    return not (isinstance(replied_to, discord.Message) and replied_to.author == server.me)


def _may_post(message: discord.Message, server: discord.Guild) -> bool:
    granted = message.channel.permissions_for(server.me)
    return not permissions.missing(granted, permissions.for_a_table(message.channel))
