"""Discord's state, and every change to it: each is told to the gateway and to the meter."""

import asyncio
import secrets
import time
from collections import OrderedDict
from dataclasses import replace
from itertools import count

from bot.chat.messages.emojis import CARDS
from testbed.standin import installs, payloads
from testbed.standin.bodies import check_message, pinged
from testbed.standin.conditions import Conditions
from testbed.standin.gateway import Gateway
from testbed.standin.meter import Freshness, Meter
from testbed.standin.world import (
    ANSWER_WITHIN,
    COMMAND,
    COMPONENT,
    COMPONENTS_V2,
    ENTRY_POINT,
    EPHEMERAL,
    LOADING,
    ApiError,
    Channel,
    Install,
    Interaction,
    Json,
    Message,
    Server,
    User,
    snowflake,
)

TOKEN_LIFE = 15 * 60
YEAR = 365 * 24 * 3600


class Discord:
    def __init__(self, conditions: Conditions | None = None) -> None:
        self.conditions = conditions or Conditions()
        self.token = f"stand-in.{secrets.token_urlsafe(24)}"
        self.bot = User(snowflake(), "Ochos", bot=True)
        self.avatar: str | None = None
        """The bot's own."""
        self.clock_offset = 0.0
        """Seconds by which its clock, in `Date` headers and new ids, is ahead of this host's."""
        self.install_settings = payloads.install_settings()
        """What has been set of the application, such as its `install_params` and its `icon`."""
        self.advised_shards = 1
        self.servers: dict[int, Server] = {}
        """Those that the bot is in."""
        self.channels: dict[int, Channel] = {}
        self.users: dict[int, User] = {}
        self.installers: set[User] = set()
        """Those who have added the application to their own account."""
        self.closed_dms: set[User] = set()
        """Those who take no DMs from the bot."""
        self.dms_too_fast = 0
        """So many more requests to open a DM are refused for the bot's own rate of them."""
        self.private_follow_ups: set[User] = set()
        """Their follow-ups are shown to them alone, though nothing foretells it."""
        self.huge_avatars: dict[int, int] = {}
        """Their sizes in bytes, by user id."""
        self.commands: list[Json] = []
        self.emojis: list[Json] = []
        self.gateway = Gateway(self.token, self.bot, self.servers.values(), self.conditions)
        self.meter = Meter()
        """Assign a new one to start measuring afresh."""
        self.freshness = Freshness()
        self._dms = Server(0, Install.NONE)
        self._interactions: OrderedDict[str, Interaction] = OrderedDict()

    @property
    def registered(self) -> bool:
        """Whether the bot has given it any commands."""
        return any(command.get("type") != ENTRY_POINT for command in self.commands)

    def enable_activities(self) -> None:
        self.commands.append(payloads.entry_point(self.bot, self.new_id()))

    def add_card_emojis(self) -> None:
        """Only a bot's very first start uploads these."""
        self.emojis = [{"id": str(snowflake()), "name": name} for name in CARDS]

    def enable_user_install(self) -> None:
        self.install_settings["integration_types_config"][installs.BY_USER] = {}

    def skip(self, seconds: float) -> None:
        """Its clock moves on and tokens age. An event wakes shard 0, to see the new time."""
        self.clock_offset += seconds
        for interaction in self._interactions.values():
            interaction.sent -= seconds
        self.gateway.dispatch(self._dms, "TIME_PASSED", {})

    def now(self) -> float:
        return time.time() + self.clock_offset

    def new_id(self) -> int:
        return snowflake(ago_ms=round(-1000 * self.clock_offset))

    def add_server(
        self,
        shard: int = 0,
        shards: int = 1,
        *,
        install: Install = Install.BOT,
        community_locale: str | None = None,
    ) -> Server:
        """Adds a server with one channel, which has long had what `install` says.

        It is on that shard, if there are that many.
        """
        candidates = (Server(snowflake(ago_ms), install, community_locale) for ago_ms in count())
        server = next(each for each in candidates if each.shard(shards) == shard)
        self._keep(Channel(server, "general"))
        if install is Install.BOT:
            self.invite_bot(server, ago=YEAR)
        return server

    def invite_bot(self, server: Server, ago: float = 0) -> None:
        server.install, server.joined_at = Install.BOT, self.now() - ago
        self.servers[server.id] = server
        joined = payloads.server(server, self.bot)
        del joined["unavailable"]
        self.gateway.dispatch(server, "GUILD_CREATE", joined)

    def remove_server(self, server: Server) -> None:
        """The bot is thrown out."""
        del self.servers[server.id]
        for channel in server.channels:
            del self.channels[channel.id]
        self.gateway.dispatch(server, "GUILD_DELETE", {"id": str(server.id)})

    def add_channel(self, channel: Channel) -> Channel:
        self._keep(channel)
        event = "THREAD_CREATE" if channel.parent else "CHANNEL_CREATE"
        self._tell(channel, event, payloads.channel(channel))
        return channel

    def add_private_thread(self, parent: Channel) -> Channel:
        """The bot is not in it until someone mentions it there."""
        return self.add_channel(Channel(parent.server, "private", parent, members=[]))

    def dm(self, *members: User) -> Channel:
        """The one DM of these people, of whom the bot may be one. Three or more make a group."""
        for channel in self._dms.channels:
            if set(channel.members or ()) == set(members):
                return channel
        self._keep(channel := Channel(self._dms, "", members=list(members)))
        return channel

    def set_archived(self, thread: Channel, archived: bool) -> None:
        thread.archived = archived
        self._tell(thread, "THREAD_UPDATE", payloads.channel(thread))

    def delete_channel(self, channel: Channel) -> None:
        del self.channels[channel.id]
        channel.server.channels.remove(channel)
        channel.messages.clear()
        event = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
        self._tell(channel, event, payloads.channel(channel))

    def post(self, message: Message, body: Json, files: dict[str, bytes]) -> Message:
        if message.channel.id not in self.channels:
            raise ApiError(404, 10003, "Unknown Channel")
        if message.channel.locked and not message.reader:
            raise ApiError(403, 160005, "Thread is locked")
        message.id = self.new_id()
        self._write(message, body, files)
        message.channel.messages[message.id] = message
        if message.channel.archived and not message.reader:
            self.set_archived(message.channel, False)
        self._notify(message, body)
        self._announce("MESSAGE_CREATE", message, payloads.message(message))
        self.freshness.shown(message, self.meter)
        return message

    def edit(self, message: Message, body: Json, files: dict[str, bytes]) -> Message:
        self._check_exists(message)
        if message.channel.archived and not message.reader:
            raise ApiError(400, 50083, "Thread is archived")
        self._write(message, body, files)
        message.flags &= ~LOADING
        self._announce("MESSAGE_UPDATE", message, payloads.message(message))
        self.freshness.shown(message, self.meter)
        return message

    def delete(self, message: Message) -> None:
        self._check_exists(message)
        del message.channel.messages[message.id]
        if message.nonce:
            message.channel.deleted_nonces[message.nonce] = time.monotonic()
        gone = {"id": str(message.id), "channel_id": str(message.channel.id)}
        self._announce("MESSAGE_DELETE", message, gone)

    async def interact(
        self,
        user: User,
        channel: Channel,
        data: Json,
        tapped: Message | None = None,
        kind: int | None = None,
        held_up: float = 0,
    ) -> Interaction:
        """Sends a command or a tap, and returns once it is answered or too late to be.

        `kind` is for any other type of interaction, and one that is `held_up` for so many seconds
        arrives that late. Raises `LookupError` for a command that is not offered in that place.
        """
        token = secrets.token_urlsafe(48)
        kind = kind or (COMPONENT if tapped else COMMAND)
        installer = user if user in self.installers else None
        installer = tapped.installer if tapped else installer
        interaction = Interaction(user, channel, token, tapped, self.new_id(), kind, installer)
        for command in self.commands:
            if command["id"] == data.get("id") and not installs.offers(command, interaction):
                raise LookupError(f"/{command['name']} is not offered there")
        self._interactions[token] = interaction
        while self._expired(next(iter(self._interactions.values()))):
            self._interactions.popitem(last=False)
        payload = payloads.interaction(interaction, self.bot, data)
        timer = asyncio.get_running_loop().call_later(ANSWER_WITHIN, interaction.finished.set)
        if held_up:
            await asyncio.sleep(held_up)
        self.gateway.dispatch(channel.server, "INTERACTION_CREATE", payload)
        await interaction.finished.wait()
        timer.cancel()
        if token in self._interactions:  # Fifteen minutes of answers would fill a gigabyte.
            self._interactions[token] = replace(interaction, answer=None)
        if interaction.took is None:
            self.meter.unanswered += 1
        else:
            self.meter.answers.append(interaction.took)
        return interaction

    def interaction(self, token: str) -> Interaction | None:
        """None once the token has expired."""
        found = self._interactions.get(token)
        return None if found is None or self._expired(found) else found

    def expire_tokens(self) -> None:
        self._interactions.clear()

    def expire_table_tokens(self) -> None:
        """As time does: players renew their hands' tokens at every move, but seldom a table's."""
        for token, interaction in list(self._interactions.items()):
            if any(message.reader is None for message in interaction.messages):
                del self._interactions[token]

    def _expired(self, interaction: Interaction) -> bool:
        return time.monotonic() > interaction.sent + TOKEN_LIFE

    def _keep(self, channel: Channel) -> None:
        self.channels[channel.id] = channel
        channel.server.channels.append(channel)

    def _check_exists(self, message: Message) -> None:
        if not message.exists:
            raise ApiError(404, 10008, "Unknown Message")

    def _write(self, message: Message, body: Json, files: dict[str, bytes]) -> None:
        """What the body leaves out stays as it was, and a refused body changes nothing."""
        draft = replace(
            message,
            content=body.get("content", message.content) or "",
            components=body.get("components", message.components),
            files=files if "attachments" in body else message.files | files,
            flags=message.flags | (body.get("flags") or 0) & COMPONENTS_V2,
        )
        check_message(draft)
        said = f"{draft.content} {draft.components}"
        if not message.reader and any(w in said for w in message.channel.server.blocked_words):
            raise ApiError(400, 200000, "Message was blocked by automatic moderation")
        message.become(draft)
        self.meter.uploads += map(len, files.values())

    def _notify(self, message: Message, body: Json) -> None:
        """A mention notifies people, and brings the bot into a private thread."""
        message.pinged, channel = pinged(message, body), message.channel
        if message.pinged and not message.notification:
            self.meter.empty_notifications += 1
        if self.bot.id in message.pinged and channel.parent and not channel.has_bot:
            channel.members = [*(channel.members or ()), self.bot]
            self._tell(channel, "THREAD_CREATE", payloads.channel(channel))

    def _announce(self, event: str, message: Message, payload: Json) -> None:
        if not message.flags & EPHEMERAL:
            server = str(message.channel.server.id)
            self._tell(message.channel, event, payload | {"guild_id": server})

    def _tell(self, channel: Channel, event: str, payload: Json) -> None:
        """DMs' events would need an intent that the bot does not ask for."""
        if channel.has_bot and not channel.is_dm:
            self.gateway.dispatch(channel.server, event, payload)
