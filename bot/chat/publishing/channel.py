"""The bot's own messages in one channel. Each request here counts against the global limit."""

from hashlib import blake2b

import discord

from bot.chat import permissions
from bot.chat.publishing.budget import Budget
from bot.chat.screen import Screen
from bot.rooms.room import Place


class Channel:
    def __init__(self, client: discord.Client, place: Place, spacing: Budget | None = None) -> None:
        self._client = client
        self._spacing = spacing
        self._place = place
        self._messages = client.get_partial_messageable(place.channel, guild_id=place.server)

    async def post(self, screen: Screen, *once: object, mention: int | None = None) -> int:
        """Repeated with the same `once` after a lost answer or a crash, it posts nothing new."""
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(mention)] if mention else False
        files = await screen.files()
        await self._space()
        message = await self._messages.send(
            view=screen.view(),
            files=files,
            nonce=blake2b(repr((self._place, *once)).encode(), digest_size=12).hexdigest(),
            allowed_mentions=mentions,
        )
        return message.id

    async def edit(self, message: int, screen: Screen) -> None:
        files = await screen.files()
        await self._space()
        await self._messages.get_partial_message(message).edit(
            view=screen.view(), attachments=files
        )

    async def delete(self, message: int) -> None:
        await self._space()
        await self._messages.get_partial_message(message).delete()

    def locale(self) -> str | None:
        server = self._client.get_guild(self._place.server)
        return server.preferred_locale.value if server else None

    def missing(self) -> permissions.Needs:
        """After a refusal: what is known to be missing, or else all that could be."""
        server = self._client.get_guild(self._place.server)
        channel = server and server.get_channel_or_thread(self._place.channel)
        needs = permissions.for_a_table(channel)
        if server and server.me and channel:
            return permissions.missing(channel.permissions_for(server.me), needs) or needs
        return needs

    async def _space(self) -> None:
        if self._spacing:
            await self._spacing.spend(0)
