"""Passes the gateway's events on to whoever needs them."""

import logging
from collections.abc import Collection

import discord
from discord import InteractionType, app_commands

from bot.chat.commands.mentions import Mentions
from bot.chat.commands.taps import Taps
from bot.chat.gateway.client import Client
from bot.chat.messages.answers.replies import Replies
from bot.chat.messages.answers.reply import Objection
from bot.chat.messages.live.events import Deleted, Disturbed, Unblocked, Written
from bot.chat.messages.live.publisher import tell
from bot.chat.messages.parts import Parts
from bot.chat.messages.welcome import Welcomes
from bot.rooms.venue import Place

log = logging.getLogger(__name__)


class EventRelay:
    def __init__(self, client: Client, parts: Parts, taps: Taps, replies: Replies) -> None:
        self._client, self._taps, self._replies = client, taps, replies
        self._publisher, self._upkeep = parts.publisher, parts.service.upkeep
        self._mentions, self._welcomes = Mentions(parts), Welcomes(parts)

    def listen(self) -> None:
        for name in dir(self):
            if name.startswith("on_"):
                self._client.event(getattr(self, name))
        self._client.tree.error(self._command_failed)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (InteractionType.component, InteractionType.modal_submit):
            await self._taps.answer(interaction)

    async def on_message(self, message: discord.Message) -> None:
        # The bot's own messages do not bury one another, but Discord's notices of its threads do.
        if message.guild and (message.author != self._client.user or message.is_system()):
            tell(self._publisher.at(Place(message.guild.id, message.channel.id)), Written())
            await self._mentions.answer(message, message.guild)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted(Place(event.guild_id or 0, event.channel_id), [event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(Place(event.guild_id or 0, event.channel_id), event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._upkeep.lose_channel(Place(channel.guild.id, channel.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._upkeep.lose_channel(Place(event.guild_id, event.thread_id))

    async def on_guild_remove(self, server: discord.Guild) -> None:
        await self._upkeep.lose_server(server.id)

    async def on_guild_join(self, server: discord.Guild) -> None:
        await self._upkeep.gain_server(server.id)
        await self.on_guild_available(server)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        self._try_again(thread.guild.id)

    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        if before.preferred_locale != after.preferred_locale:
            self._try_again(after.id)

    async def on_guild_available(self, server: discord.Guild) -> None:
        self._try_again(server.id)
        # No event tells of what was deleted while the server could not be heard.
        tell(self._publisher.in_server(server.id), Disturbed())
        await self._welcomes.greet(server)

    async def on_guild_channel_update(
        self, before: object, after: discord.abc.GuildChannel
    ) -> None:
        self._try_again(after.guild.id)

    async def on_guild_role_update(self, before: object, after: discord.Role) -> None:
        self._try_again(after.guild.id)

    async def on_shard_connect(self, shard: int) -> None:
        self._client.health.opened(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self._client.health.opened(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._client.health.closed(shard)

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers", self._client.user, len(self._client.guilds))
        for message in self._publisher.everywhere():
            message.refresh()

    def _deleted(self, place: Place, messages: Collection[int]) -> None:
        tell(self._publisher.at(place), Deleted(messages))

    def _try_again(self, server: int) -> None:
        tell(self._publisher.in_server(server), Unblocked())

    async def _command_failed(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Reached only when a command could not begin, as when a client has an outdated list."""
        if interaction.type is InteractionType.application_command:
            async with self._replies.to(interaction) as reply:
                if isinstance(error, app_commands.CommandInvokeError):
                    raise error
                raise Objection(
                    reply.say("I do not know that command. Restart Discord to get my newest list.")
                )
