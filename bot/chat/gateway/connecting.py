"""Logging in, and staying connected until told to stop."""

import asyncio
import logging
from contextlib import suppress

import aiohttp
import discord

from bot.chat.gateway.events import Ochos
from bot.chat.messages.faults import FAILURES, describe
from bot.chat.messages.network import Connector
from bot.chat.messages.permissions import invite_link
from bot.settings import BadSetting

log = logging.getLogger(__name__)

SPARE_LOGINS = 200
"""Discord resets a token after 1,000 logins in a day. With fewer left, a start waits its turn."""
FACES_AGAIN = 10 * 60
ATTEMPTS = 5

REJECTED = (
    "Discord rejected DISCORD_TOKEN. Get a new one at "
    "https://discord.com/developers/applications (your application, Bot, Reset Token)."
)


async def connect(bot: Ochos, token: str) -> None:
    """Runs until cancelled. Raises `BadSetting`."""
    await _log_in(bot, token)
    log.info("Invite link: %s", invite_link(bot.application_id or 0))
    faces = asyncio.create_task(_keep_faces(bot))
    try:
        await _spare_the_token(bot)
        await bot.connect()
    except discord.ConnectionClosed as closed:
        if closed.code == 4004:
            raise BadSetting(REJECTED) from None
        hint = " Check SHARD_COUNT and SHARD_IDS." if closed.code in (4010, 4011) else ""
        raise BadSetting(f"Discord closed the connection with code {closed.code}.{hint}") from None
    except (*FAILURES, discord.GatewayNotFound) as error:
        raise unreachable(error) from None
    finally:
        faces.cancel()


async def hang_up(bot: Ochos) -> None:
    with suppress(AttributeError):  # The library's close() assumes that a login was begun.
        await bot.close()
    await bot.http.close()


async def _keep_faces(bot: Ochos) -> None:
    while True:
        await bot.app.faces.gather(bot, upload=bot.leads)
        await asyncio.sleep(FACES_AGAIN)


def unreachable(error: Exception) -> BadSetting:
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return BadSetting(
            "Discord's certificate could not be verified. Check this machine's date, and install "
            "its root certificates (on Linux, the package ca-certificates)."
        )
    return BadSetting(f"Cannot reach Discord ({describe(error)}). Check this machine's network.")


async def _log_in(bot: Ochos, token: str) -> None:
    for attempt in range(1, ATTEMPTS + 1):
        try:
            bot.http.connector = Connector()  # Each is closed with its session.
            return await bot.login(token)
        except discord.LoginFailure:
            raise BadSetting(REJECTED) from None
        except FAILURES as error:
            if attempt == ATTEMPTS:
                raise unreachable(error) from None
            await bot.http.close()
            await asyncio.sleep(attempt / 4)
    return None


async def _spare_the_token(bot: Ochos) -> None:
    try:
        limits = await bot.fetch_session_start_limits()
    except (*FAILURES, discord.GatewayNotFound):
        return
    if limits.remaining < SPARE_LOGINS:
        starts_left = max(limits.remaining // len(bot.shard_ids or range(bot.shard_count or 1)), 1)
        wait = limits.reset_after / 1000 / starts_left
        log.warning("Only %d logins are left today: waiting %d s", limits.remaining, wait)
        await asyncio.sleep(wait)
