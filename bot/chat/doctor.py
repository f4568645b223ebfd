"""`ochos doctor`: finds what would stop the bot, without starting it or changing anything."""

from collections.abc import Callable

import discord

from bot.chat import permissions
from bot.chat.connecting import REJECTED, unreachable
from bot.chat.faults import FAILURES
from bot.settings import BadSetting, Settings
from bot.store.checkup import check_database
from bot.store.errors import Unusable

MOST_SERVERS = 200


async def examine(
    settings: Settings, tell: Callable[[str], None], channel: int | None = None
) -> bool:
    """Tells a line for each check. True if the bot can run."""
    well = True
    for check in (_database, _discord):
        try:
            await check(settings, tell)
        except (BadSetting, Unusable) as error:
            tell(f"FAIL  {error}")
            well = False
    return well


async def _database(settings: Settings, tell: Callable[[str], None]) -> None:
    tell(f"ok    {await check_database(settings.database)}")


async def _discord(settings: Settings, tell: Callable[[str], None]) -> None:
    token = settings.required_token()
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        try:
            await client.login(token)
            tell(f"ok    The token is {client.user}'s.")
            tell(f"      Invite link: {permissions.invite_link(client.application_id or 0)}")
            servers = await client.http.get_guilds(MOST_SERVERS, with_counts=False)
        except discord.LoginFailure:
            raise BadSetting(REJECTED) from None
        except FAILURES as error:
            raise unreachable(error) from None
        if client.application and client.application.interactions_endpoint_url:
            raise BadSetting("Clear the Interactions Endpoint URL in the developer portal.")
    lacking = 0
    for server in servers:
        granted = discord.Permissions(int(server.get("permissions", 0)))
        if missing := permissions.missing(granted, tuple(permissions.NAMES)):
            names = ", ".join(permissions.NAMES[need] for need in missing)
            tell(f"warn  In {server['name']!r} the bot's roles lack: {names}.")
            lacking += 1
    if not servers:
        tell("warn  The bot is in no server yet. Open the invite link.")
    elif lacking < len(servers):
        count = f"{len(servers) - lacking} of {len(servers)} servers checked"
        tell(
            f"ok    The bot's roles have every permission in {count}. A channel can override them."
        )
