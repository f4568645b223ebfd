"""discord.py still has the private names that bot/chat/library.py uses, and it alone uses them."""

import ast
import inspect
import re
from functools import cache
from pathlib import Path

import discord
import pytest
from discord import app_commands, gateway, http, shard, state

from bot.chat import library

ROOT = Path(__file__).parents[2]
LIBRARY = Path(library.__file__)

USED = {
    discord.VoiceClient: "warn_nacl warn_dave",
    discord.Client: "_connection http",
    discord.AutoShardedClient: "launch_shard _get_websocket",
    discord.ShardInfo: "_parent",
    discord.Interaction: "_state",
    discord.Webhook: "from_state _create_message",
    discord.MessageFlags: "_from_value",
    discord.ui.LayoutView: "to_components has_components_v2",
    app_commands.Command: "get_translated_payload",
    app_commands.Group: "get_translated_payload",
    shard.Shard: "_handled_exceptions",
    state.ConnectionState: "parsers parse_interaction_create parse_message_update",
    gateway.DiscordWebSocket: "_keep_alive send_heartbeat",
    gateway.KeepAliveHandler: "_last_recv beat",
    http.HTTPClient: "get_ratelimit max_ratelimit_timeout connector close get_global_commands "
    "bulk_upsert_global_commands get_guilds edit_channel start_thread_without_message logs_from",
    http.Ratelimit: "reset_after remaining is_expired expires",
}
NAMES = {name for names in USED.values() for name in names.split()}
EVERYDAY = {"close", "connector", "expires", "remaining", "reset_after", "is_expired", "beat"}
"""Other classes have these too. discord.py's are only reached through a name that is checked."""
OVERRIDDEN = {"launch_shard", "_create_message", "to_components", "has_components_v2"}
OURS = {"_replace", "_asdict", "_fields", "_make"}
PUBLIC_MODULES = {"discord", "discord.abc", "discord.app_commands", "discord.ui", "discord.utils"}

source_of = cache(inspect.getsource)


@pytest.mark.parametrize(
    ("owner", "name"), [(owner, name) for owner, names in USED.items() for name in names.split()]
)
def test_the_installed_library_has_each_name(owner, name):
    # An instance's attribute is looked for in the source, as most need a connection to exist.
    assigned = rf"self\.{name}\b(: [^=\n]+)? = "
    assert hasattr(owner, name) or re.search(assigned, source_of(owner))


def private_names(source):
    """Yields the names in `source` that are, or may be, private to discord.py."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(ast.Name("self" | "cls"), name) if name not in {
                "_connection",
                "http",
            }:
                pass
            case ast.Attribute(_, name) | ast.Call(
                ast.Name("getattr"), [_, ast.Constant(name), *_]
            ):
                if name in NAMES - EVERYDAY or (re.match("_[a-z]", name) and name not in OURS):
                    yield name
            case ast.ClassDef(body=body):
                yield from {getattr(method, "name", "") for method in body} & OVERRIDDEN
            case ast.ImportFrom(str(name)) | ast.Import([ast.alias(name)]):
                if name.startswith("discord.") and name not in PUBLIC_MODULES:
                    yield name


def test_every_private_name_that_the_module_uses_is_checked():
    assert set(private_names(LIBRARY.read_text("utf-8"))) - NAMES == {
        "discord.gateway",
        "discord.http",
    }


def test_no_other_module_uses_a_private_name():
    # The import contracts keep discord.py out of the product, but for bot.chat and bot.demo.
    found = {}
    for file in {*(ROOT / "bot" / "chat").rglob("*.py")} - {LIBRARY}:
        path = file.relative_to(ROOT).as_posix()
        if names := set(private_names(file.read_text("utf-8"))):
            found[path] = names
    assert found == {}


@pytest.mark.parametrize(
    "use",
    [
        "interaction._baton",
        "self._connection.parsers",
        "self._client.http.pin_message()",
        "getattr(socket, '_keep_alive', None)",
        "from discord.http import Route",
        "class Hook(Webhook):\n def _create_message(self): ...",
    ],
)
def test_each_kind_of_use_is_noticed(use):
    assert list(private_names(use))
