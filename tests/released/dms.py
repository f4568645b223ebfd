"""DMs with the bot, which SimCord can simulate but the hall cannot make."""

from types import SimpleNamespace
from unittest.mock import patch

import discord

from tests.chat.hall import Visitor


class _Outsider:
    """SimCord's user, in the shape of the server's member that a visitor expects."""

    guild = SimpleNamespace(id=None)

    def __init__(self, user):
        self.user, self.id = user, user.id

    async def slash(self, channel, command, **options):
        return await self.user.slash(command, **options)


def user_install():
    """The commands reach DMs only with User Install on, and SimCord has no switch for it."""
    config = discord.IntegrationTypeConfig({})
    return patch.object(discord.AppInfo, "user_integration_config", config)


def dm_visitor(hall, user):
    return Visitor(hall, _Outsider(user), user.dm_channel)
