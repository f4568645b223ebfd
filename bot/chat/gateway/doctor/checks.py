"""The token, the clock, the application's settings and the bot's permissions."""

import asyncio
import logging

import discord

from bot.chat.faults import FAILURES
from bot.chat.gateway import network
from bot.chat.gateway.connecting import REJECTED, unreachable
from bot.chat.gateway.doctor.findings import Findings, named
from bot.chat.gateway.doctor.portal import check_portal
from bot.chat.gateway.doctor.trial import Trial
from bot.chat.library import listed_servers
from bot.chat.places import permissions
from bot.clock import LARGE_SKEW, Clock
from bot.settings import BadSetting, Settings

MOST_SERVERS = 200
NEAR_THE_CAP = 75
PATIENCE = 30.0
"""Seconds for one step at Discord. The library's own retries take 25."""

# With no handler, the clock's own warning would be printed among the findings.
logging.getLogger(Clock.__module__).addHandler(logging.NullHandler())


async def check_discord(settings: Settings, found: Findings, channel: int | None) -> None:
    try:
        await _check(settings.required_token(), found, channel)
    except BadSetting as error:
        found.fail(str(error))
    except discord.LoginFailure:
        found.fail(REJECTED)
    except FAILURES as error:
        found.fail(str(unreachable(error)))


async def _check(token: str, found: Findings, channel: int | None) -> None:
    clock = Clock()
    trace = network.trace(clock)
    trial = Trial(found, trace, PATIENCE)
    async with discord.Client(
        intents=discord.Intents(guilds=True),
        allowed_mentions=discord.AllowedMentions.none(),
        connector=network.Connector(),
        http_trace=trace,
    ) as client:
        await asyncio.wait_for(client.login(token), PATIENCE)
        assert client.application is not None
        found.ok(f"The token is {client.user}'s.")
        found.add(f"Invite link: {permissions.invite_link(client.application.id)}")
        _check_clock(clock.skew, found)
        check_portal(client.application, found)
        await asyncio.wait_for(_check_servers(client, found), PATIENCE)
        if channel is not None:
            await trial.run(client, channel)


def _check_clock(skew: float, found: Findings) -> None:
    if abs(skew) <= LARGE_SKEW:
        found.ok(f"This machine's clock is within {LARGE_SKEW:.0f} s of Discord's.")
    else:
        way = "ahead of" if skew > 0 else "behind"
        found.warn(f"This machine's clock is {abs(skew):.0f} s {way} Discord's.")
        found.add("Games keep Discord's time, but the log does not. Turn on network time (NTP).")


async def _check_servers(client: discord.Client, found: Findings) -> None:
    servers = await listed_servers(client, MOST_SERVERS)
    lacking = 0
    for server in servers:
        granted = discord.Permissions(int(server.get("permissions", 0)))
        if missing := permissions.missing(granted, permissions.INVITED_WITH):
            found.warn(f"In {server['name']!r} the bot's roles lack: {named(missing)}.")
            lacking += 1
    verified = client.user is not None and client.user.public_flags.verified_bot
    if len(servers) >= NEAR_THE_CAP and not verified:
        found.warn(f"The bot is in {len(servers)} servers. Until it is verified, it can join 100.")
        found.add("Apply under App Verification in the developer portal.")
    if not servers:
        found.warn("The bot is in no server yet. Open the invite link.")
    elif lacking < len(servers):
        count = f"{len(servers) - lacking} of {len(servers)} servers checked"
        found.ok(f"The bot's roles have every permission in {count}. A channel can override them.")
