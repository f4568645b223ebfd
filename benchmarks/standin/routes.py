"""The part of Discord's HTTP API that the bot uses. A handler returns JSON, or None for a 204."""

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from benchmarks.standin import payloads
from benchmarks.standin.conditions import Limit
from benchmarks.standin.state import Discord
from benchmarks.standin.world import (
    EPHEMERAL,
    LOADING,
    ApiError,
    Channel,
    Interaction,
    Json,
    Message,
    snowflake,
)

REPLY, THINK, ACKNOWLEDGE, UPDATE = 4, 5, 6, 7


class Call(NamedTuple):
    discord: Discord
    host: str
    path: Mapping[str, str]
    query: Mapping[str, str]
    body: Any
    files: dict[str, bytes]

    def channel(self) -> Channel:
        if channel := self.discord.channels.get(int(self.path["channel"])):
            return channel
        raise ApiError(404, 10003, "Unknown Channel")

    def interaction(self) -> Interaction:
        interaction = self.discord.interaction(self.path["token"])
        if interaction is None:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        if not interaction.answered:
            raise ApiError(404, 10015, "Unknown Webhook")
        return interaction

    def message(self) -> Message:
        """A token reaches its own messages, and the channel's route the public ones."""
        wanted = self.path["message"]
        if "token" in self.path:
            own = self.interaction().messages
            message = own[0] if wanted == "@original" else _with_id(own, int(wanted))
        else:
            message = _with_id(self.channel().seen_by(None), int(wanted))
        if message and message.exists:
            return message
        raise ApiError(404, 10008, "Unknown Message")


def get_user(call: Call) -> Json:
    return payloads.user(call.discord.bot)


def get_application(call: Call) -> Json:
    servers = {"approximate_guild_count": len(call.discord.servers)}
    return payloads.application(call.discord.bot) | call.discord.install_settings | servers


def get_gateway(call: Call) -> Json:
    left = 1000 - call.discord.gateway.identifies
    starts = {"total": 1000, "remaining": left, "reset_after": 86_400_000, "max_concurrency": 1}
    shards = call.discord.advised_shards
    return {"url": f"ws://{call.host}/gateway", "shards": shards, "session_start_limit": starts}


def get_servers(call: Call) -> list[Json]:
    after, most = int(call.query.get("after", 0)), int(call.query.get("limit", 200))
    page = [server for key, server in sorted(call.discord.servers.items()) if key > after][:most]
    return [payloads.listed_server(server) for server in page]


def get_commands(call: Call) -> list[Json]:
    localizations = call.query.get("with_localizations") in ("1", "true", "True")
    return [payloads.as_listed(each, localizations=localizations) for each in call.discord.commands]


def put_commands(call: Call) -> list[Json]:
    owner = {"application_id": str(call.discord.bot.id), "version": str(snowflake())}
    call.discord.commands = [each | owner | {"id": str(snowflake())} for each in call.body]
    return [payloads.as_listed(each, localizations=True) for each in call.discord.commands]


def get_emojis(call: Call) -> Json:
    return {"items": call.discord.emojis}


def create_emoji(call: Call) -> Json:
    if any(emoji["name"] == call.body["name"] for emoji in call.discord.emojis):
        raise ApiError(400, 50035, "Invalid Form Body: that emoji name is taken")
    call.discord.emojis.append({"id": str(snowflake()), "name": call.body["name"]})
    return call.discord.emojis[-1]


def delete_emoji(call: Call) -> None:
    call.discord.emojis = [each for each in call.discord.emojis if each["id"] != call.path["emoji"]]


def answer(call: Call) -> Json | None:
    interaction = call.discord.interaction(call.path["token"])
    if interaction and interaction.answered:
        raise ApiError(400, 40060, "Interaction has already been acknowledged.")
    if interaction is None or interaction.settled.is_set():
        raise ApiError(404, 10062, "Unknown interaction")
    kind, body = call.body["type"], call.body.get("data") or {}
    if kind in (REPLY, THINK):
        message = _reply(call, interaction, body, LOADING if kind == THINK else 0)
    elif kind == UPDATE and interaction.tapped:
        message = call.discord.edit(interaction.tapped, body, call.files)
    elif kind == ACKNOWLEDGE and interaction.tapped:
        message = interaction.tapped
    else:
        raise ApiError(400, 50035, f"Invalid Form Body: an answer of type {kind}")
    interaction.took = time.monotonic() - interaction.sent
    interaction.messages.append(message)
    interaction.answer = None if kind == ACKNOWLEDGE else replace(message)
    interaction.settled.set()
    if call.query.get("with_response") not in ("1", "true"):
        return None
    about = {
        "id": str(interaction.id),
        "response_message_id": str(message.id),
        "response_message_loading": kind == THINK,
        "response_message_ephemeral": message.reader is not None,
    }
    shown = {"message": payloads.message(message)} if kind in (REPLY, UPDATE) else {}
    return {"interaction": about, "resource": {"type": kind, **shown}}


def follow_up(call: Call) -> Json:
    interaction = call.interaction()
    original = interaction.messages[0]
    if original.flags & LOADING:
        # The first follow-up takes the place of "thinking", and keeps its readers.
        return payloads.message(call.discord.edit(original, call.body, call.files))
    interaction.messages.append(_reply(call, interaction, call.body))
    return payloads.message(interaction.messages[-1])


def create_message(call: Call) -> Json:
    channel, nonce = call.channel(), call.body.get("nonce")
    if call.body.get("enforce_nonce"):
        for message in channel.seen_by(None):
            if message.nonce == nonce:
                return payloads.message(message)
    message = Message(channel, call.discord.bot, nonce=nonce)
    return payloads.message(call.discord.post(message, call.body, call.files))


def get_message(call: Call) -> Json:
    return payloads.message(call.message())


def edit_message(call: Call) -> Json:
    return payloads.message(call.discord.edit(call.message(), call.body, call.files))


def delete_message(call: Call) -> None:
    call.discord.delete(call.message())


def get_channel(call: Call) -> Json:
    return payloads.channel(call.channel())


def create_thread(call: Call) -> Json:
    parent = call.channel()
    thread = Channel(parent.server, call.body["name"], parent)
    if "message" in call.path:
        thread.id = call.message().id
    return payloads.channel(call.discord.add_channel(thread))


def _with_id(messages: Iterable[Message], wanted: int) -> Message | None:
    return next((message for message in messages if message.id == wanted), None)


def _reply(call: Call, interaction: Interaction, body: Json, flags: int = 0) -> Message:
    flags |= (body.get("flags") or 0) & EPHEMERAL
    reader = interaction.user if flags & EPHEMERAL else None
    message = Message(interaction.channel, call.discord.bot, reader, flags=flags)
    return call.discord.post(message, body, call.files)


class Route(NamedTuple):
    method: str
    path: str
    handler: Callable[[Call], Json | list[Json] | None]
    limit: Limit | None = None
    """Counted for each channel or token."""

    @property
    def by_token(self) -> bool:
        """These need no bot token, and are exempt from the global limit."""
        return "{token}" in self.path

    @property
    def name(self) -> str:
        return self.handler.__name__ + ("_by_token" if self.path.startswith(_WEBHOOK) else "")


_APPLICATION = "/applications/{application}"
_WEBHOOK = "/webhooks/{application}/{token}"
_CHANNEL = "/channels/{channel}"
_MESSAGE = "/messages/{message}"
# Discord does not publish its per-route limits. These are the commonly reported ones, except for
# emojis, which is a guess.
_PER_TOKEN = Limit("webhook", 5, 2)
_THREADS = Limit("threads", 50, 300)

ROUTES = (
    Route("GET", "/users/@me", get_user),
    Route("GET", "/users/@me/guilds", get_servers),
    Route("GET", "/oauth2/applications/@me", get_application),
    Route("GET", "/applications/@me", get_application),
    Route("GET", "/gateway/bot", get_gateway),
    Route("GET", _APPLICATION + "/commands", get_commands),
    Route("PUT", _APPLICATION + "/commands", put_commands, Limit("commands", 2, 60)),
    Route("GET", _APPLICATION + "/emojis", get_emojis),
    Route("POST", _APPLICATION + "/emojis", create_emoji, Limit("emojis", 10, 1)),
    Route("DELETE", _APPLICATION + "/emojis/{emoji}", delete_emoji),
    Route("POST", "/interactions/{interaction}/{token}/callback", answer),
    Route("POST", _WEBHOOK, follow_up, _PER_TOKEN),
    Route("GET", _WEBHOOK + _MESSAGE, get_message, _PER_TOKEN),
    Route("PATCH", _WEBHOOK + _MESSAGE, edit_message, _PER_TOKEN),
    Route("DELETE", _WEBHOOK + _MESSAGE, delete_message, _PER_TOKEN),
    Route("GET", _CHANNEL, get_channel),
    Route("POST", _CHANNEL + "/messages", create_message, Limit("create", 5, 5)),
    Route("GET", _CHANNEL + _MESSAGE, get_message),
    Route("PATCH", _CHANNEL + _MESSAGE, edit_message, Limit("edit", 5, 5)),
    Route("DELETE", _CHANNEL + _MESSAGE, delete_message, Limit("delete", 5, 1)),
    Route("POST", _CHANNEL + "/threads", create_thread, _THREADS),
    Route("POST", _CHANNEL + _MESSAGE + "/threads", create_thread, _THREADS),
)
