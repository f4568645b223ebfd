"""Logging in, and staying connected until told to stop."""

import asyncio
import logging
from contextlib import suppress

import aiohttp
import discord

from bot.chat.faults import FAILURES, banned_for, describe
from bot.chat.gateway.client import Client
from bot.chat.gateway.network import Connector
from bot.chat.gateway.profile import fill_in_profile
from bot.chat.library import close_session, use_connector
from bot.chat.messages.pictures.painter import Painter
from bot.chat.places.permissions import invite_link
from bot.settings import BadSetting

log = logging.getLogger(__name__)

SPARE_LOGINS = 200
"""With fewer logins left than this, a start waits: Discord resets a token after 1,000 in a day."""
UPLOADS_AGAIN = 10 * 60
ATTEMPTS = 5

REJECTED = (
    "Discord rejected DISCORD_TOKEN. Get a new one at "
    "https://discord.com/developers/applications (your application, Bot, Reset Token)."
)


async def connect(client: Client, token: str, painter: Painter) -> None:
    """Runs until cancelled. Raises `BadSetting`."""
    await _log_in(client, token)
    log.info("Invite link: %s", invite_link(client.application_id or 0))
    uploads = asyncio.create_task(_keep_uploads(client, painter))
    try:
        await _spare_the_token(client)
        await client.connect()
    except discord.ConnectionClosed as closed:
        if closed.code == 4004:
            raise BadSetting(REJECTED) from None
        hint = " Check SHARD_COUNT and SHARD_IDS." if closed.code in (4010, 4011) else ""
        raise BadSetting(f"Discord closed the connection with code {closed.code}.{hint}") from None
    except (*FAILURES, discord.GatewayNotFound) as error:
        raise unreachable(error) from None
    finally:
        uploads.cancel()


async def hang_up(client: Client) -> None:
    with suppress(AttributeError):  # discord.py's close() assumes that a login was begun.
        await client.close()
    await close_session(client)


async def _keep_uploads(client: Client, painter: Painter) -> None:
    if client.leads:
        await fill_in_profile(client, painter)
    while True:
        await client.card_emojis.gather(client, upload=client.leads)
        await asyncio.sleep(UPLOADS_AGAIN)


def unreachable(error: Exception) -> BadSetting:
    if (seconds := banned_for(error)) is not None:
        return BadSetting(
            f"Discord's Cloudflare has banned this machine's address for {seconds:.0f} s. "
            "On a shared host, another bot may be the cause."
        )
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return BadSetting(
            "Discord's certificate could not be verified. Check this machine's date, and install "
            "its root certificates (on Linux, the package ca-certificates)."
        )
    return BadSetting(f"Cannot reach Discord ({describe(error)}). Check this machine's network.")


async def _log_in(client: Client, token: str) -> None:
    failures = 0
    while True:
        try:
            use_connector(client, Connector())  # A failed attempt closes its connector.
            return await client.login(token)
        except discord.LoginFailure:
            raise BadSetting(REJECTED) from None
        except FAILURES as error:
            # A ban is waited out. If the bot exited, its supervisor would only log in again.
            if (wait := banned_for(error)) is not None:
                log.warning("%s Waiting until it is over.", unreachable(error))
            elif (failures := failures + 1) == ATTEMPTS:
                raise unreachable(error) from None
            await close_session(client)
            await asyncio.sleep(failures / 4 if wait is None else wait)


async def _spare_the_token(client: Client) -> None:
    try:
        limits = await client.fetch_session_start_limits()
    except (*FAILURES, discord.GatewayNotFound):
        return
    if limits.remaining < SPARE_LOGINS:
        starts_left = max(
            limits.remaining // len(client.shard_ids or range(client.shard_count or 1)), 1
        )
        wait = limits.reset_after / 1000 / starts_left
        log.warning("Only %d logins are left today: waiting %d s", limits.remaining, wait)
        await asyncio.sleep(wait)
