"""The stand-in's things, as Discord's API writes them."""

from datetime import UTC, datetime

from discord import Permissions

from testbed.standin import installs
from testbed.standin.installs import EVERYONE
from testbed.standin.world import (
    ENTRY_POINT,
    Channel,
    Interaction,
    Json,
    Message,
    Server,
    User,
    made_at,
)

_LONG_AGO = "2020-01-01T00:00:00+00:00"
_MODERATOR = EVERYONE | Permissions(manage_guild=True).value
_TEXT, _DM, _GROUP_DM, _THREAD, PRIVATE_THREAD = 0, 1, 3, 11, 12
_SUBCOMMAND, _ROLE = 1, 8


def user(user: User) -> Json:
    return {
        "id": str(user.id),
        "username": user.name.lower(),
        "global_name": user.name,
        "discriminator": "0",
        "avatar": None if user.bot else f"{user.id:032x}",
        "bot": user.bot,
    }


def member(who: User, joined_at: float = 0) -> Json:
    joined = datetime.fromtimestamp(joined_at, UTC).isoformat()
    return {"user": user(who), "roles": [], "joined_at": joined, "flags": 0}


def role(id_: int) -> Json:
    return {"id": str(id_), "name": "players", "permissions": "0", "mentionable": True}


def application(bot: User) -> Json:
    return {
        "id": str(bot.id),
        "name": bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(bot),
        "verify_key": "",
        "flags": 0,
    }


def install_settings() -> Json:
    """As a careful host leaves them. A new application's scopes lack `bot`."""
    params = {"scopes": ["applications.commands", "bot"], "permissions": str(EVERYONE)}
    return {
        "integration_types_config": {"0": {"oauth2_install_params": params}},
        "install_params": params,
    }


def channel(channel: Channel) -> Json:
    if channel.is_dm:
        return _dm(channel)
    deny = str(Permissions(send_messages=True).value)
    silenced = {"id": str(channel.server.id), "type": 0, "allow": "0", "deny": deny}
    payload = {
        "id": str(channel.id),
        "guild_id": str(channel.server.id),
        "name": channel.name,
        "type": _TEXT,
        "position": 0,
        "permission_overwrites": [silenced] if channel.read_only else [],
    }
    if channel.parent is None:
        return payload
    return payload | {
        "type": _THREAD if channel.members is None else PRIVATE_THREAD,
        "parent_id": str(channel.parent.id),
        "owner_id": str(channel.owner.id if channel.owner else 0),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": channel.archived,
            "locked": channel.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": _LONG_AGO,
        },
    }


def _last_message(channel: Channel) -> str | None:
    public = (each for each in reversed(channel.messages.values()) if each.reader is None)
    return next((str(each.id) for each in public), None)


def _dm(channel: Channel) -> Json:
    members = channel.members or []
    payload = {"id": str(channel.id), "recipients": [user(m) for m in members if not m.bot]}
    if len(members) <= 2:
        return payload | {"type": _DM}
    return payload | {"type": _GROUP_DM, "name": None, "icon": None, "owner_id": str(members[0].id)}


def server(server: Server, bot: User) -> Json:
    known = [each for each in server.channels if each.has_bot and not each.archived]
    everyone = {"id": str(server.id), "name": "@everyone", "permissions": str(EVERYONE)}
    return {
        "id": str(server.id),
        "name": f"Server {server.id}",
        "owner_id": "0",
        "unavailable": False,
        "preferred_locale": server.locale,
        "features": _features(server),
        "member_count": 1,
        "members": [member(bot, server.joined_at)],
        "roles": [everyone, *map(role, server.roles)],
        "system_channel_id": server.system_channel and str(server.system_channel.id),
        "channels": [channel(each) for each in known if not each.parent],
        "threads": [channel(each) for each in known if each.parent],
    }


def listed_server(server: Server) -> Json:
    return {"id": str(server.id), "name": f"Server {server.id}", "permissions": str(EVERYONE)}


def message(message: Message) -> Json:
    posted = datetime.fromtimestamp(made_at(message.id), UTC)
    return {
        "id": str(message.id),
        "channel_id": str(message.channel.id),
        "type": message.type,
        "author": user(message.author),
        "content": message.content,
        "components": message.components,
        "flags": message.flags,
        "timestamp": posted.isoformat(),
        "edited_timestamp": None,
        # Discord leaves out the files that components use.
        "attachments": [],
        "embeds": [],
        "mentions": [user(m) for m in message.channel.members or () if m.id in message.pinged],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }


def interaction(interaction: Interaction, bot: User, data: Json) -> Json:
    place = interaction.channel
    payload = {
        "id": str(interaction.id),
        "application_id": str(bot.id),
        "type": interaction.kind,
        "data": data,
        "token": interaction.token,
        "version": 1,
        "channel_id": str(place.id),
        "channel": channel(place) | {"last_message_id": _last_message(place)},
        "app_permissions": str(installs.permissions(place)),
        "locale": interaction.user.locale,
        "context": installs.context(place),
        "authorizing_integration_owners": installs.owners(interaction),
        "attachment_size_limit": 10 << 20,
    }
    payload |= {"user": user(interaction.user)} if place.is_dm else _in_server(interaction)
    return payload | {"message": message(interaction.tapped)} if interaction.tapped else payload


def _in_server(interaction: Interaction) -> Json:
    """Everyone may manage the server, so any player can use the moderators' commands."""
    server = interaction.channel.server
    granted = _MODERATOR | Permissions(use_external_apps=server.external_apps).value
    return {
        "guild_id": str(server.id),
        "guild": {"id": str(server.id), "locale": server.locale, "features": _features(server)},
        "guild_locale": server.locale,
        "member": member(interaction.user) | {"permissions": str(granted)},
    }


def _features(server: Server) -> list[str]:
    return ["COMMUNITY"] if server.community_locale else []


def entry_point(bot: User, command_id: int) -> Json:
    """The command that Discord makes for an application with Activities."""
    return {
        "id": str(command_id),
        "application_id": str(bot.id),
        "version": str(command_id),
        "type": ENTRY_POINT,
        "name": "launch",
        "description": "Launch an activity",
        "handler": 2,
        "integration_types": [0, 1],
        "contexts": [0, 1, 2],
    }


def command_data(registered: list[Json], name: str, options: Json) -> Json:
    """Raises `KeyError` for a command or option that the bot has not registered."""
    first, _, second = name.partition(" ")
    command = _by_name(registered)[first]
    leaf = _by_name(command["options"])[second] if second else command
    offered = _by_name(leaf.get("options", []))
    people = {key: value for key, value in options.items() if isinstance(value, User)}
    places = {key: value for key, value in options.items() if isinstance(value, Channel)}
    roles = {key: value for key, value in options.items() if offered[key]["type"] == _ROLE}
    values = options | {key: str(each.id) for key, each in (people | places).items()}
    values |= {key: str(each) for key, each in roles.items()}
    given = [
        {"name": key, "type": offered[key]["type"], "value": value} for key, value in values.items()
    ]
    if second:
        given = [{"name": second, "type": _SUBCOMMAND, "options": given}]
    resolved = {
        "users": {str(person.id): user(person) for person in people.values()},
        "channels": {
            str(each.id): channel(each) | {"permissions": "0"} for each in places.values()
        },
        "roles": {str(each): role(each) for each in roles.values()},
    }
    return {"id": command["id"], "name": first, "type": 1, "options": given, "resolved": resolved}


def as_listed(command: Json, *, localizations: bool) -> Json:
    """Discord does not list a command as it was sent, which trips a naive comparison."""
    listed = {}
    for key, value in command.items():
        if key in ("options", "choices"):
            value = [as_listed(each, localizations=localizations) for each in value]
        if key == "default_member_permissions" and value is not None:
            value = str(value)
        is_default = value == [] or (key in ("required", "autocomplete") and not value)
        if not is_default and (localizations or not key.endswith("_localizations")):
            listed[key] = value
    return listed


def _by_name(items: list[Json]) -> dict[str, Json]:
    return {item["name"]: item for item in items}
