"""The library's client, set up as this bot needs it."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.gateway import ReconnectWebSocket
from yarl import URL

from bot.chat.gateway.health import GatewayHealth
from bot.chat.gateway.long_limits import use_long_limits
from bot.chat.gateway.network import Downloads, trace
from bot.chat.gateway.profile import STATUS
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
"""The library sits out a shorter one, and raises `RateLimited` for a longer."""

# The library would warn at every start that voice is not installed.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Client(discord.AutoShardedClient):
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
        use_long_limits(self.http)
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
        # The library has no public way to hold an interaction back before it is parsed.
        parsers = self._connection.parsers
        parsers["INTERACTION_CREATE"] = partial(self._queue, parsers["INTERACTION_CREATE"])
        # Discord echoes each edit of a table, and nothing here listens.
        parsers["MESSAGE_UPDATE"] = lambda message: None
        self.card_emojis = CardEmojis(painter)
        self.command_links = CommandLinks()
        self.downloads = Downloads()
        self.leads = settings.holds(0)
        """The process with shard 0 does what only one should."""
        self.before_connecting: list[Callable[[], Awaitable[None]]] = []

    async def setup_hook(self) -> None:
        for job in self.before_connecting:
            await job()

    async def close(self) -> None:
        await self.downloads.close()
        await super().close()

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        """The library closes for good if it is told to reconnect while it is reconnecting."""
        await super().launch_shard(gateway, shard_id, initial=initial)
        self.shards[shard_id]._parent._handled_exceptions += (ReconnectWebSocket,)

    def _queue(self, parse: Callable[[Any], None], interaction: Any) -> None:
        channel = interaction.get("channel", {})
        if latest := channel.get("last_message_id"):  # The library drops this in a DM.
            self.places.note_latest_message(int(channel["id"]), int(latest))
        # The library would build every button of the tapped message, and none is read.
        interaction.get("message", {}).pop("components", None)
        person = int(interaction.get("member", interaction)["user"]["id"])
        replied_to = interaction["type"] != discord.InteractionType.autocomplete.value
        begin = partial(parse, interaction)
        self.intake.receive(Arrival(int(interaction["id"]), person, begin, replied_to))


class _Tree(app_commands.CommandTree[discord.Client]):
    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        """The library would fail, unseen, on a kind of command that it has not heard of."""
        data = dict(interaction.data or {})
        if data.get("type", 1) != discord.AppCommandType.chat_input.value:
            raise app_commands.CommandNotFound(str(data.get("name")), [])
        return True
