"""What a failed request to Discord means for the message that it was about."""

from enum import Enum, auto

import aiohttp
import discord

from bot.chat.screen import Undrawable

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, Undrawable)


class Fault(Enum):
    PASSING = auto()
    """Worth another try."""
    TOKEN_DEAD = auto()
    MESSAGE_GONE = auto()
    MESSAGE_FROZEN = auto()
    """It cannot be edited, but a new one can be posted."""
    CHANNEL_GONE = auto()
    FORBIDDEN = auto()
    REJECTED = auto()
    """The content is at fault."""


_BY_CODE = {
    10003: Fault.CHANNEL_GONE,
    10004: Fault.CHANNEL_GONE,  # The whole server.
    160005: Fault.CHANNEL_GONE,  # A locked thread, where nobody can play.
    10008: Fault.MESSAGE_GONE,
    10015: Fault.TOKEN_DEAD,
    10062: Fault.TOKEN_DEAD,
    50027: Fault.TOKEN_DEAD,
    30046: Fault.MESSAGE_FROZEN,  # Over an hour old.
    50083: Fault.MESSAGE_FROZEN,  # An archived thread, which a new message reopens.
}
_BY_STATUS = {401: Fault.TOKEN_DEAD, 403: Fault.FORBIDDEN, 429: Fault.PASSING}


def diagnose(error: Exception) -> Fault:
    if not isinstance(error, discord.HTTPException):
        return Fault.REJECTED if isinstance(error, Undrawable) else Fault.PASSING
    otherwise = Fault.PASSING if error.status >= 500 else Fault.REJECTED
    return _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, otherwise)


def describe(error: Exception) -> str:
    """For the log. A connection error's own text may hold an address with a token in it."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
