"""The bot's own messages in one channel. Each request here counts against the global limit."""

import secrets
from hashlib import blake2b

import discord

from bot.chat.messages import permissions
from bot.chat.messages.budget import GlobalLimit
from bot.chat.messages.faults import Fault, diagnose
from bot.chat.messages.permissions import Obstacle
from bot.chat.screens.screen import Screen
from bot.rooms.room import Place

SPARE_NONCES = 3


class Channel:
    def __init__(self, client: discord.Client, place: Place, limit: GlobalLimit) -> None:
        self.place = place
        self.private_thread = False
        """Known only once someone has acted there."""
        self._client, self._limit = client, limit
        self._messages = client.get_partial_messageable(place.channel, guild_id=place.server)

    @property
    def reachable(self) -> bool:
        """If not, only interactions' tokens work here."""
        server = self._client.get_guild(self.place.server)
        if server is None:
            return False
        return not self.private_thread or server.get_thread(self.place.channel) is not None

    @property
    def locale(self) -> str | None:
        server = self._client.get_guild(self.place.server)
        if server is None:
            return None
        # Only a Community chooses one. Discord says en-US for every other server.
        unset = server.preferred_locale is discord.Locale.american_english
        chosen = "COMMUNITY" in server.features or not unset
        return server.preferred_locale.value if chosen else None

    def obstacle(self) -> Obstacle:
        """After a refusal: what is known to be missing, or else all that could be."""
        server = self._client.get_guild(self.place.server)
        channel = server and server.get_channel_or_thread(self.place.channel)
        if not (server and server.me and channel):
            return Obstacle(private_thread=True)  # Discord tells of every other channel.
        needs = permissions.for_a_table(channel)
        return Obstacle(permissions.missing(channel.permissions_for(server.me), needs) or needs)

    async def wait_turn(self, stale_since: float) -> None:
        """Comes before each request, and before its picture is drawn."""
        await self._limit.wait_turn(stale_since)

    async def post(self, screen: Screen, *once: object, mention: int | None = None) -> int:
        """Repeated with the same `once` after a lost answer or a crash, it posts nothing new."""
        for attempt in range(SPARE_NONCES):
            try:
                return await self._post(screen, (*once, attempt), mention)
            except discord.NotFound as error:
                # For some minutes Discord refuses the nonce of a message that has been deleted.
                if diagnose(error) is not Fault.MESSAGE_GONE:
                    raise
        return await self._post(screen, secrets.token_hex(), mention)

    async def edit(self, message: int, screen: Screen) -> None:
        files = await screen.files()
        await self._limit.space()
        await self._messages.get_partial_message(message).edit(
            view=screen.view(), attachments=files, allowed_mentions=discord.AllowedMentions.none()
        )

    async def delete(self, message: int) -> None:
        await self._limit.space()
        await self._messages.get_partial_message(message).delete()

    async def _post(self, screen: Screen, once: object, mention: int | None) -> int:
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(mention)] if mention else False
        files = await screen.files()
        await self._limit.space()
        # The library's types allow no text beside a ready-made layout, but Discord does.
        message: discord.Message = await self._messages.send(  # type: ignore[call-overload]
            screen.text if screen.plain else None,
            view=screen.view(),
            files=files,
            nonce=blake2b(repr((self.place, once)).encode(), digest_size=12).hexdigest(),
            allowed_mentions=mentions,
        )
        return message.id
