"""discord.py's client, set up as this bot needs it."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat.gateway.health import GatewayHealth
from bot.chat.gateway.network import Downloads, trace
from bot.chat.gateway.profile import STATUS
from bot.chat.library import ShardedClient, event_parsers, use_long_limits
from bot.chat.messages.answers.intake import Arrival, Intake
from bot.chat.messages.command_links import CommandLinks
from bot.chat.messages.emojis import CardEmojis
from bot.chat.messages.live.gate import Gate
from bot.chat.messages.pictures.painter import Painter
from bot.chat.places.places import Places
from bot.clock import Clock
from bot.load import Load
from bot.settings import Settings

LONGEST_RATE_LIMIT = 30
"""In seconds. discord.py waits out a shorter rate limit, and raises `RateLimited` for a longer."""


class Client(ShardedClient):
    def __init__(self, settings: Settings, clock: Clock, load: Load, painter: Painter) -> None:
        shards = {"shard_count": settings.shard_count, "shard_ids": settings.shard_ids}
        super().__init__(
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            activity=discord.CustomActivity(STATUS),
            max_messages=None,
            http_trace=trace(clock),
            max_ratelimit_timeout=LONGEST_RATE_LIMIT,
            **{name: value for name, value in shards.items() if value},  # type: ignore[arg-type]
        )
        use_long_limits(self)
        self.tree = _Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        self.health = GatewayHealth(self, clock)
        self.gate = Gate()
        self.intake = intake = Intake(self.gate, load, clock)
        self.places = Places(self, settings.holds, self.health.outages, intake.last_unheard, clock)
        parsers = event_parsers(self)
        # An interaction waits for its turn in the intake before any work is spent on parsing it.
        parsers["INTERACTION_CREATE"] = partial(self._queue, parsers["INTERACTION_CREATE"])
        # Edits are not parsed: Discord echoes each edit of a table, and nothing listens for them.
        parsers["MESSAGE_UPDATE"] = lambda message: None
        self.card_emojis = CardEmojis(painter)
        self.command_links = CommandLinks()
        self.downloads = Downloads()
        self.leads = settings.holds(0)
        """Whether this process holds shard 0, and so does the jobs that only one process should."""
        self.before_connecting: list[Callable[[], Awaitable[None]]] = []

    async def setup_hook(self) -> None:
        for job in self.before_connecting:
            await job()

    async def close(self) -> None:
        await self.downloads.close()
        await super().close()

    def _queue(self, parse: Callable[[Any], None], interaction: Any) -> None:
        channel = interaction.get("channel", {})
        if latest := channel.get("last_message_id"):  # discord.py drops this in a DM.
            self.places.note_latest_message(int(channel["id"]), int(latest))
        # The tapped message's buttons are dropped: discord.py would build each, and none is read.
        interaction.get("message", {}).pop("components", None)
        person = int(interaction.get("member", interaction)["user"]["id"])
        replied_to = interaction["type"] != discord.InteractionType.autocomplete.value
        begin = partial(parse, interaction)
        self.intake.receive(Arrival(int(interaction["id"]), person, begin, replied_to))


class _Tree(app_commands.CommandTree[discord.Client]):
    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        """Refuses all but slash commands, since discord.py fails silently on an unknown kind."""
        data = dict(interaction.data or {})
        if data.get("type", 1) != discord.AppCommandType.chat_input.value:
            raise app_commands.CommandNotFound(str(data.get("name")), [])
        return True
