"""Tells Discord about the slash commands, in every language, when they have changed."""

import json
import logging
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Where

from bot.chat.library import commands_json, registered_commands, replace_commands
from bot.chat.places.permissions import user_installable
from bot.service.front_end_state import FrontEndState
from render.words import words_for

log = logging.getLogger(__name__)

ENTRY_POINT = 4
"""The type of the command that launches an Activity. Discord refuses a list that leaves it out."""

SERVERS_ONLY = {"integration_types": [0], "contexts": [0], "dm_permission": False}

_DESCRIPTIONS = (Where.command_description, Where.group_description, Where.parameter_description)


class Catalogue(app_commands.Translator):
    """Translates descriptions and marked choices. Names are the same in every language."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContext[Any, Any],
    ) -> str | None:
        if context.location not in _DESCRIPTIONS and not string.extras.get("translate"):
            return None
        text = words_for(locale.value)(string.message)
        return None if text == string.message else text


async def register(
    tree: app_commands.CommandTree[discord.Client], state: FrontEndState
) -> list[Any]:
    """Registers the commands if they have changed. Returns those that Discord has, with ids."""
    catalogue = Catalogue()
    await tree.set_translator(catalogue)
    payload = await commands_json(tree, catalogue)
    for command in payload:
        # Discord refuses a user's install to an application that has it switched off.
        if not user_installable(tree.client) or command.get("default_member_permissions"):
            command.update(SERVERS_ONLY)
    digest = sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    name = f"commands of {tree.client.application_id or 0}"
    # Discord is asked too, in case another program has used this application since.
    registered = await registered_commands(tree.client)
    kept: list[Any] = [command for command in registered if command.get("type") == ENTRY_POINT]
    names = {command["name"] for command in registered if command not in kept}
    if await state.note(name) != digest or names != {command["name"] for command in payload}:
        registered = await replace_commands(tree.client, payload + kept)
        await state.set_note(name, digest)
        log.info("Registered the slash commands")
    return registered
