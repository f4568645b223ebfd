"""What each request does. A handler returns JSON, or None for a 204."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import inf
from typing import Any, NamedTuple

from testbed.standin import installs, payloads
from testbed.standin.state import Discord
from testbed.standin.world import (
    AUTOCOMPLETE,
    ENTRY_POINT,
    EPHEMERAL,
    LOADING,
    THREAD_NOTICE,
    ApiError,
    Channel,
    Interaction,
    Json,
    Message,
    made_at,
    snowflake,
)

REPLY, THINK, ACKNOWLEDGE, UPDATE = 4, 5, 6, 7
SUGGEST = 8
NONCE_LIFE = 5 * 60


class Call(NamedTuple):
    discord: Discord
    host: str
    path: Mapping[str, str]
    query: Mapping[str, str]
    body: Any
    files: dict[str, bytes]

    def channel(self) -> Channel:
        channel = self.discord.channels.get(int(self.path["channel"]))
        if channel is None:
            raise ApiError(404, 10003, "Unknown Channel")
        if not channel.has_bot:
            raise ApiError(403, 50001, "Missing Access")
        return channel

    def interaction(self) -> Interaction:
        interaction = self.discord.interaction(self.path["token"])
        if interaction is None:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        if not interaction.messages:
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
    return payloads.user(call.discord.bot) | {"avatar": call.discord.avatar}


def edit_user(call: Call) -> Json:
    call.discord.avatar = call.body.get("avatar", call.discord.avatar)
    return get_user(call)


def get_application(call: Call) -> Json:
    servers = {"approximate_guild_count": len(call.discord.servers)}
    return payloads.application(call.discord.bot) | call.discord.install_settings | servers


def edit_application(call: Call) -> Json:
    if len(call.body.get("description") or "") > 400:
        raise ApiError(400, 50035, "Invalid Form Body: a description over 400 characters")
    call.discord.install_settings |= call.body
    return get_application(call)


def get_gateway(call: Call) -> Json:
    left = 1000 - call.discord.gateway.identifies
    starts = {"total": 1000, "remaining": left, "reset_after": 86_400_000, "max_concurrency": 1}
    shards = call.discord.advised_shards
    return {"url": f"wss://{call.host}/gateway", "shards": shards, "session_start_limit": starts}


def get_servers(call: Call) -> list[Json]:
    after, most = int(call.query.get("after", 0)), int(call.query.get("limit", 200))
    page = [server for key, server in sorted(call.discord.servers.items()) if key > after][:most]
    return [payloads.listed_server(server) for server in page]


def get_commands(call: Call) -> list[Json]:
    localizations = call.query.get("with_localizations") in ("1", "true", "True")
    return [payloads.as_listed(each, localizations=localizations) for each in call.discord.commands]


def put_commands(call: Call) -> list[Json]:
    had, has = (
        any(each.get("type") == ENTRY_POINT for each in commands)
        for commands in (call.discord.commands, call.body)
    )
    if had and not has:
        raise ApiError(400, 50240, "A bulk update cannot remove the Entry Point command")
    allowed = call.discord.install_settings.get("integration_types_config", {})
    ours = (each for each in call.body if each.get("type") != ENTRY_POINT)
    for_users = any(int(installs.BY_USER) in (each.get("integration_types") or ()) for each in ours)
    if for_users and installs.BY_USER not in allowed:
        raise ApiError(400, 50035, "Invalid Form Body: the application has no User Install")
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
    if interaction is None or interaction.finished.is_set():
        raise ApiError(404, 10062, "Unknown interaction")
    kind, body = call.body["type"], call.body.get("data") or {}
    if (kind == SUGGEST) != (interaction.kind == AUTOCOMPLETE):
        raise ApiError(400, 50035, f"Invalid Form Body: an answer of type {kind}")
    if kind == SUGGEST:
        interaction.finish()
        return None
    if kind in (REPLY, THINK):
        message = _reply(call, interaction, body, LOADING if kind == THINK else 0)
    elif kind == UPDATE and interaction.tapped:
        message = call.discord.edit(interaction.tapped, body, call.files)
    elif kind == ACKNOWLEDGE and interaction.tapped:
        message = interaction.tapped
    else:
        raise ApiError(400, 50035, f"Invalid Form Body: an answer of type {kind}")
    interaction.messages.append(message)
    interaction.answer = None if kind == ACKNOWLEDGE else replace(message)
    interaction.finish()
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
    if installs.by_user_alone(interaction) and interaction.follow_ups >= installs.FOLLOW_UPS:
        raise ApiError(400, 40094, "This interaction has had all of its follow-up messages")
    hidden = EPHEMERAL if interaction.user in call.discord.private_follow_ups else 0
    interaction.messages.append(_reply(call, interaction, call.body, hidden))
    interaction.follow_ups += 1
    return payloads.message(interaction.messages[-1])


def create_message(call: Call) -> Json:
    channel, nonce = call.channel(), call.body.get("nonce")
    if channel.is_dm and not call.discord.closed_dms.isdisjoint(channel.members or ()):
        raise ApiError(403, 50007, "Cannot send messages to this user")
    if channel.read_only:
        raise ApiError(403, 50013, "Missing Permissions")
    if call.body.get("enforce_nonce"):
        if time.monotonic() < channel.deleted_nonces.get(nonce, -inf) + NONCE_LIFE:
            raise ApiError(404, 10008, "Unknown Message")
        for message in channel.seen_by(None):
            if message.nonce == nonce and call.discord.now() < made_at(message.id) + NONCE_LIFE:
                return payloads.message(message)
    message = Message(channel, call.discord.bot, nonce=nonce)
    return payloads.message(call.discord.post(message, call.body, call.files))


def get_messages(call: Call) -> list[Json]:
    """Lists the first messages after an id, newest first."""
    later = [each for each in call.channel().seen_by(None) if each.id > int(call.query["after"])]
    return [payloads.message(each) for each in later[-int(call.query["limit"]) :]]


def get_message(call: Call) -> Json:
    return payloads.message(call.message())


def edit_message(call: Call) -> Json:
    return payloads.message(call.discord.edit(call.message(), call.body, call.files))


def delete_message(call: Call) -> None:
    call.discord.delete(call.message())


def get_channel(call: Call) -> Json:
    return payloads.channel(call.channel())


def edit_channel(call: Call) -> Json:
    """Without Manage Threads, the bot can only archive its own threads and reopen unlocked ones."""
    thread, archived = call.channel(), call.body.get("archived")
    own = thread.owner == call.discord.bot
    if not thread.parent or thread.locked or call.body.get("locked") or (archived and not own):
        raise ApiError(403, 50013, "Missing Permissions")
    if archived is not None:
        call.discord.set_archived(thread, archived)
    return payloads.channel(thread)


def open_dm(call: Call) -> Json:
    """It opens even if the user takes no DMs. Only a message finds that out."""
    if call.discord.dms_too_fast:
        call.discord.dms_too_fast -= 1
        raise ApiError(400, 40003, "You are opening direct messages too fast")
    user = call.discord.users.get(int(call.body["recipient_id"]))
    if user is None:
        raise ApiError(400, 50033, "Invalid Recipient(s)")
    return payloads.channel(call.discord.dm(call.discord.bot, user))


def create_thread(call: Call) -> Json:
    parent = call.channel()
    thread = Channel(parent.server, call.body["name"], parent, owner=call.discord.bot)
    if call.body.get("type") == payloads.PRIVATE_THREAD:
        thread.members = [call.discord.bot]
    if "message" in call.path:
        thread.id = call.message().id
    else:
        thread.id = call.discord.new_id()
    call.discord.add_channel(thread)
    if "message" not in call.path and thread.members is None:
        notice = Message(parent, call.discord.bot, type=THREAD_NOTICE)
        call.discord.post(notice, {"content": thread.name}, {})
    return payloads.channel(thread)


def _with_id(messages: Iterable[Message], wanted: int) -> Message | None:
    return next((message for message in messages if message.id == wanted), None)


def _reply(call: Call, interaction: Interaction, body: Json, flags: int = 0) -> Message:
    flags |= (body.get("flags") or 0) & EPHEMERAL
    if installs.forced_ephemeral(interaction):
        flags |= EPHEMERAL
    reader = interaction.user if flags & EPHEMERAL else None
    message = Message(interaction.channel, call.discord.bot, reader, flags=flags)
    message.installer = interaction.installer
    return call.discord.post(message, body, call.files)
