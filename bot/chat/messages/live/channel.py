"""The bot's own messages in one channel. Each request here counts against the global limit."""

import secrets
from collections.abc import Callable
from hashlib import blake2b

import discord

from bot.chat.faults import Fault, diagnose
from bot.chat.messages.command_links import CommandLinks
from bot.chat.messages.components import attachments, layout
from bot.chat.messages.live.budget import GlobalLimit
from bot.chat.screens.screen import Screen
from bot.rooms.venue import CHANNEL, Place, Venue

SPARE_NONCES = 3


class Channel:
    def __init__(
        self,
        client: discord.Client,
        place: Place,
        limit: GlobalLimit,
        links: CommandLinks,
        venue: Callable[[Place], Venue] = lambda place: CHANNEL,
    ) -> None:
        self.place, self._limit, self._links, self._venue = place, limit, links, venue
        self._messages = client.get_partial_messageable(place.channel, guild_id=place.server)

    @property
    def reachable(self) -> bool:
        """If it is not, only interactions' tokens work here."""
        return not self.place.is_private and self._venue(self.place).bot_posts

    async def wait_turn(self, stale_since: float) -> None:
        """It comes before each request, and before its picture is drawn."""
        await self._limit.wait_turn(stale_since)

    async def post(self, screen: Screen, *once: object) -> int:
        """Repeated with the same `once` after a lost answer or a crash, it posts nothing new."""
        for attempt in range(SPARE_NONCES):
            try:
                return await self._post(screen, (*once, attempt))
            except discord.NotFound as error:
                # For some minutes Discord refuses the nonce of a message that has been deleted.
                if diagnose(error) is not Fault.MESSAGE_GONE:
                    raise
        return await self._post(screen, secrets.token_hex())

    async def edit(self, message: int, screen: Screen) -> None:
        await self._limit.space()
        view, files = layout(screen, self._links), attachments(screen)
        await self._messages.get_partial_message(message).edit(view=view, attachments=files)

    async def delete(self, message: int) -> None:
        await self._limit.space()
        await self._messages.get_partial_message(message).delete()

    async def _post(self, screen: Screen, once: object) -> int:
        mentions = discord.AllowedMentions.none()
        mentions.users = list(map(discord.Object, screen.mentions)) or False
        mentions.roles = [discord.Object(screen.role)] if screen.role else False
        await self._limit.space()
        # The library's types allow no text beside a ready-made layout, but Discord does.
        message: discord.Message = await self._messages.send(  # type: ignore[call-overload]
            self._links.linked(screen.text) if screen.plain else None,
            view=layout(screen, self._links),
            files=attachments(screen),
            nonce=blake2b(repr((self.place, once)).encode(), digest_size=12).hexdigest(),
            allowed_mentions=mentions,
        )
        return message.id
