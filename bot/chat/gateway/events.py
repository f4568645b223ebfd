"""The Discord client: it turns the gateway's events into calls on the rest of the bot."""

import logging
import math
from collections.abc import Collection
from contextlib import suppress
from random import Random

import discord
from discord import app_commands

from bot.chat.commands import add_commands
from bot.chat.commands.room_buttons import unknown_button
from bot.chat.commands.taps import answer_tap
from bot.chat.gateway.assembly import App
from bot.chat.gateway.hearing import Hearing
from bot.chat.gateway.registering import register
from bot.chat.messages.faults import FAILURES, Fault, describe, diagnose
from bot.chat.messages.network import trace
from bot.clock import Clock
from bot.rooms.refusals import Refusal
from bot.rooms.room import Place
from bot.service import upkeep
from bot.service.keeper import Rooms
from bot.settings import Settings
from bot.store import Store
from bot.store.errors import Unavailable
from render.words import phrase

log = logging.getLogger(__name__)

HOUR = 3600
REGISTER_AGAIN = 15
LONGEST_RATE_LIMIT = 30
"""The library sits out a shorter one, and raises `RateLimited` for a longer."""

# The library would warn at every start that voice is not installed.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Ochos(discord.AutoShardedClient):
    def __init__(
        self,
        store: Store,
        settings: Settings,
        clock: Clock,
        chance: Random | None = None,
    ) -> None:
        shards = {"shard_count": settings.shard_count, "shard_ids": settings.shard_ids}
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=trace(clock),
            max_ratelimit_timeout=LONGEST_RATE_LIMIT,
            **{name: value for name, value in shards.items() if value},  # type: ignore[arg-type]
        )
        self.rooms = Rooms(store, clock, holds=settings.holds, chance=chance)
        self.hearing = Hearing(self, clock)
        self.rooms.outages_at = self.hearing.outages
        self.app = App(self, self.rooms, settings.share)
        self.tree: app_commands.CommandTree[discord.Client] = app_commands.CommandTree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.tree.error(self._on_command_error)
        add_commands(self.tree, self.app)
        self.leads = settings.holds(0)
        """The process with shard 0 does what only one should."""
        self._set_aside = settings.set_aside
        self._heard_note = f"heard {settings.shard_ids or 'all'}"

    @property
    def connected(self) -> bool:
        return self.hearing.connected

    async def setup_hook(self) -> None:
        background = self.rooms.background
        if self.leads:
            background.start(self._register())
        await self.rooms.check_stored(set_aside=self._set_aside)
        await self.restore()
        background.every(60, self._note_heard)
        background.every(60, self.app.hands.sweep)
        background.every(HOUR, self._keep_house, first=60)

    async def restore(self) -> None:
        unheard = math.inf
        with suppress(ValueError):
            unheard = self.rooms.clock() - float(await self.rooms.store.note(self._heard_note) or 0)
        await self.rooms.restore(max(0, unheard))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            async with self.app.replying(interaction) as reply:
                await answer_tap(self.app, reply, str(dict(interaction.data or {})["custom_id"]))
        elif interaction.type is discord.InteractionType.modal_submit:
            async with self.app.replying(interaction):
                raise unknown_button()

    async def on_message(self, message: discord.Message) -> None:
        table = self.app.tables.live_in(message.channel.id)
        if table and message.author != self.user:
            table.message.messages_below += 1
            self.app.hands.bury(table.room.id, message.channel.id)

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, [event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await upkeep.lose_channel(self.rooms, Place(channel.guild.id, channel.id))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await upkeep.lose_channel(self.rooms, Place(event.guild_id, event.thread_id))

    async def on_guild_remove(self, server: discord.Guild) -> None:
        await upkeep.lose_server(self.rooms, server.id)

    async def on_guild_join(self, server: discord.Guild) -> None:
        await self.rooms.store.servers.set_removed(server.id, None)
        self.app.tables.try_again(server.id)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        self.app.tables.try_again(thread.guild.id)

    async def on_guild_update(self, before: discord.Guild, after: discord.Guild) -> None:
        if before.preferred_locale != after.preferred_locale:
            self.app.tables.retranslate(after.id)

    async def on_guild_available(self, server: discord.Guild) -> None:
        self.app.tables.retranslate(server.id)

    async def on_guild_channel_update(
        self, before: object, after: discord.abc.GuildChannel
    ) -> None:
        self.app.tables.try_again(after.guild.id)

    async def on_guild_role_update(self, before: object, after: discord.Role) -> None:
        self.app.tables.try_again(after.guild.id)

    async def on_shard_connect(self, shard: int) -> None:
        self.hearing.opened(shard)

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard: int) -> None:
        self.hearing.closed(shard)

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers", self.user, len(self.guilds))
        self.app.tables.refresh_all()

    def _deleted(self, channel: int, messages: Collection[int]) -> None:
        if (table := self.app.tables.live_in(channel)) and table.message.id in messages:
            table.deleted()

    async def _register(self) -> None:
        try:
            await register(self.tree, self.rooms.store)
        except (*FAILURES, Unavailable) as error:
            log.warning("The slash commands could not be registered: %s", describe(error))
            refused = diagnose(error) is not Fault.PASSING
            self.rooms.background.later(HOUR if refused else REGISTER_AGAIN, self._register)

    async def _note_heard(self) -> None:
        if self.connected:
            with suppress(Unavailable):
                await self.rooms.store.set_note(self._heard_note, str(self.rooms.clock()))

    async def _keep_house(self) -> None:
        if self.is_ready() and self.connected:
            await upkeep.check_servers(self.rooms, {server.id for server in self.guilds})
        if self.leads:
            await upkeep.retire_rooms(self.rooms)

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Reached only when a command could not begin, as when a client has an outdated list."""
        if interaction.type is discord.InteractionType.application_command:
            async with self.app.replying(interaction):
                if isinstance(error, app_commands.CommandInvokeError):
                    raise error
                raise Refusal(
                    phrase("I do not know that command. Restart Discord to get my newest list.")
                )
