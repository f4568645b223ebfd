"""What a failed request to Discord means for the message that it was about."""

import textwrap
from enum import Enum, auto

import aiohttp
import discord

from bot.errors import Unavailable
from render.words import Words, phrase

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
USUAL_BAN = 3600


class Fault(Enum):
    PASSING = auto()
    """The request is worth another try."""
    NO_ROUTE = auto()
    """The bot cannot post in the channel, and no token reaches the message."""
    TOKEN_DEAD = auto()
    MESSAGE_GONE = auto()
    MESSAGE_FROZEN = auto()
    """The message cannot be edited, but a new one can be posted."""
    CHANNEL_GONE = auto()
    DMS_CLOSED = auto()
    FORBIDDEN = auto()
    AUTOMOD = auto()
    REJECTED = auto()
    """The content is at fault."""


REFUSED = {
    Fault.AUTOMOD: phrase("This server's AutoMod blocked that. A moderator can exempt me from it."),
    Fault.FORBIDDEN: phrase(
        "Discord does not let me do that here. Ask a moderator to check my permissions."
    ),
}
"""A moderator can mend these."""

_BY_CODE = {
    10003: Fault.CHANNEL_GONE,
    10004: Fault.CHANNEL_GONE,  # The whole server is gone.
    160005: Fault.CHANNEL_GONE,  # Nobody can play in a locked thread.
    10008: Fault.MESSAGE_GONE,
    10015: Fault.TOKEN_DEAD,
    10062: Fault.TOKEN_DEAD,
    50027: Fault.TOKEN_DEAD,
    30046: Fault.MESSAGE_FROZEN,  # It is over an hour old, and five waits did not help.
    50083: Fault.MESSAGE_FROZEN,  # A new message reopens an archived thread.
    40003: Fault.PASSING,  # The bot is opening DMs too fast.
    50007: Fault.DMS_CLOSED,
    50278: Fault.DMS_CLOSED,
    200000: Fault.AUTOMOD,
    200001: Fault.AUTOMOD,
}
_BY_STATUS = {401: Fault.TOKEN_DEAD, 403: Fault.FORBIDDEN, 429: Fault.PASSING}


def diagnose(error: Exception) -> Fault:
    if not isinstance(error, discord.HTTPException):
        return Fault.PASSING
    otherwise = Fault.PASSING if error.status >= 500 else Fault.REJECTED
    return _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, otherwise)


def had_no_effect(error: Exception) -> bool:
    """Whether a request surely did nothing. After a 5xx or a lost connection, it may have."""
    if isinstance(error, discord.HTTPException):
        return error.status < 500
    return isinstance(error, Unavailable | discord.RateLimited | aiohttp.ClientConnectorError)


_EXPLANATIONS = {
    160005: phrase("This thread is locked. Play in another channel or thread."),
    160006: phrase("This server has too many active threads. Play in a channel instead."),
}


def explain(error: Exception, say: Words) -> str:
    """Returns what to tell the person whose request it was."""
    if isinstance(error, discord.RateLimited):
        wait = say.duration(error.retry_after)
        return say("Discord asks me to slow down. Try again in {time}.", time=wait)
    if not isinstance(error, discord.HTTPException) or diagnose(error) is Fault.PASSING:
        return say("Discord is having trouble just now. Try again in a moment.")
    if known := _EXPLANATIONS.get(error.code) or REFUSED.get(diagnose(error)):
        return say(known)
    return say("Discord refused that, with error {code}.", code=error.code or error.status)


def banned_for(error: Exception) -> float | None:
    """Returns the seconds of a ban by Cloudflare, whose 429 has not come through Discord."""
    if not (isinstance(error, discord.HTTPException) and error.status == 429):
        return None
    if "Via" in (headers := error.response.headers):
        return None
    seconds = headers.get("Retry-After", "")
    return max(int(seconds), 1) if seconds.isdecimal() else USUAL_BAN


def describe(error: Exception) -> str:
    """Words an error in one line. A connection error's own text may have a token in it."""
    if banned_for(error):
        return "429, a ban of this machine's address by Cloudflare"
    if isinstance(error, discord.HTTPException):
        # A refused form lists its faults on several lines, and a proxy may send a whole page.
        return textwrap.shorten(str(error), 400)
    return type(error).__name__
