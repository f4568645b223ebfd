"""Every use of discord.py's private or undocumented names.

Any release of discord.py may change these without notice, so look here first when upgrading it.
tests/bot/test_library.py fails if one of them has gone.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, Self

import aiohttp
import discord
from discord import app_commands
from discord.gateway import ReconnectWebSocket
from discord.http import Ratelimit
from yarl import URL

# Without this, discord.py warns at every start that voice is not installed.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class ShardedClient(discord.AutoShardedClient):
    """discord.py's client, with shards that survive being told to reconnect while reconnecting."""

    async def launch_shard(self, gateway: URL, shard_id: int, *, initial: bool = False) -> None:
        await super().launch_shard(gateway, shard_id, initial=initial)
        # A shard tries again after these exceptions. Any other closes the client for good.
        self.shards[shard_id]._parent._handled_exceptions += (ReconnectWebSocket,)


def event_parsers(client: discord.Client) -> dict[str, Callable[[Any], None]]:
    """Returns the function that takes each gateway event's JSON, by event. Any may be replaced."""
    return client._connection.parsers


class Pulse:
    """The heartbeat of one shard's present connection to the gateway."""

    def __init__(self, socket: Any) -> None:
        self._socket, self._keeper = socket, socket._keep_alive

    @classmethod
    def of(cls, client: discord.AutoShardedClient, shard: int) -> Self | None:
        """Returns None if the shard's connection has no heartbeat running."""
        socket = client._get_websocket(shard_id=shard)
        return cls(socket) if getattr(socket, "_keep_alive", None) else None

    @property
    def last_frame(self) -> float:
        """When Discord last sent anything, by `time.perf_counter`."""
        return float(self._keeper._last_recv)

    async def send(self) -> None:
        """Sends an extra heartbeat, which Discord answers with a frame."""
        await self._socket.send_heartbeat(self._keeper.beat())


def use_long_limits(client: discord.Client) -> None:
    """Lets the client use all of a rate limit that lasts minutes, as that on new threads does.

    discord.py refuses any request whose limit is far from its reset, however much is left, so it
    would make one thread in five minutes. This hides the reset while requests are left. That is
    safe because each answer gives the reset again.
    """
    http, find = client.http, client.http.get_ratelimit

    def find_usable(key: str) -> Ratelimit:
        bucket, longest = find(key), http.max_ratelimit_timeout
        long = longest is not None and bucket.reset_after > longest
        if long and bucket.remaining > 0 and not bucket.is_expired():
            bucket.expires = None
        return bucket

    http.get_ratelimit = find_usable  # type: ignore[method-assign]


def use_connector(client: discord.Client, connector: aiohttp.BaseConnector) -> None:
    """Sets the connector for the HTTP session that the client's next login opens."""
    client.http.connector = connector


async def close_session(client: discord.Client) -> None:
    """Closes the client's HTTP session and its connector. The client can still log in again."""
    await client.http.close()


async def commands_json(
    tree: app_commands.CommandTree[discord.Client], translator: app_commands.Translator
) -> list[Any]:
    """Returns the tree's commands, translated, as the JSON that Discord takes."""
    return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]


async def registered_commands(client: discord.Client) -> list[Any]:
    """Returns the JSON of the commands that Discord has, with their ids."""
    return list(await client.http.get_global_commands(client.application_id or 0))


async def replace_commands(client: discord.Client, commands: list[Any]) -> list[Any]:
    """Registers these commands in place of all others, and returns their JSON with their ids."""
    return await client.http.bulk_upsert_global_commands(client.application_id or 0, commands)


class _Sent(NamedTuple):
    id: int
    flags: discord.MessageFlags


class Webhook(discord.Webhook):
    """An interaction's webhook, whose sends and edits return only the message's id and flags.

    discord.py's own builds a whole message from each answer, and the bot reads no more than these.
    """

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Self:
        kind = discord.WebhookType.application.value
        data: Any = {"id": interaction.application_id, "type": kind, "token": interaction.token}
        return cls.from_state(data, interaction._state)

    def _create_message(self, data: Any, *, thread: object) -> _Sent:
        return _Sent(int(data["id"]), discord.MessageFlags._from_value(data.get("flags", 0)))


class Layout(discord.ui.LayoutView):
    """Ready-made components. It is stopped, so discord.py keeps nothing and routes nothing."""

    def __init__(self, components: list[dict[str, Any]], *, v2: bool = True) -> None:
        super().__init__(timeout=None)
        self.components, self._v2 = components, v2
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self.components

    def has_components_v2(self) -> bool:
        return self._v2


async def messages_after(client: discord.Client, channel: int, after: int) -> list[Any]:
    """Returns the JSON of the first hundred messages that follow an id."""
    return list(await client.http.logs_from(channel, 100, after=after))


async def make_thread(client: discord.Client, channel: int, name: str, *, news: bool) -> int:
    """Makes a public thread by its channel's id, and returns the thread's."""
    made = await client.http.start_thread_without_message(
        channel, name=name, auto_archive_duration=1440, type=10 if news else 11
    )
    return int(made["id"])


async def archive_thread(client: discord.Client, thread: int) -> None:
    await client.http.edit_channel(thread, archived=True)


async def listed_servers(client: discord.Client, most: int) -> list[Any]:
    """Returns the JSON of the bot's servers, which has its permissions in each."""
    return list(await client.http.get_guilds(most, with_counts=False))
