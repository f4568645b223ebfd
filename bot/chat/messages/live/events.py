"""What can happen to a live message from outside. Any of it may come in mid-request."""

from collections.abc import Collection
from typing import NamedTuple

from bot.chat.messages.live.token import Token


class Visited(NamedTuple):
    """An interaction has come from the message's channel, and says what the bot may do there."""

    may_post: bool
    may_attach: bool
    latest: int | None = None
    """Someone's newest message there, where the bot hears of none as they are written."""


class Tapped(NamedTuple):
    """A public message of a room or a tournament was tapped, which may reveal a stray copy."""

    owner: str
    message: int
    token: Token | None = None


class Answered(NamedTuple):
    """An interaction has been answered where the bot cannot post. Its token may be able to."""

    token: Token | None


class Deleted(NamedTuple):
    messages: Collection[int]


class Written:
    """Someone has written in the channel."""


class Unblocked:
    """Something has changed that may have been in the way, such as a permission."""


class Disturbed:
    """The message may no longer show what was last sent, as when a menu has been used."""


Event = Visited | Tapped | Answered | Deleted | Written | Unblocked | Disturbed
