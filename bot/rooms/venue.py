"""Where a table lives, and what can be done there."""

from typing import NamedTuple


class Place(NamedTuple):
    server: int
    channel: int


class Venue(NamedTuple):
    timed: bool = True
    """Whether a turn can run out."""
    moderated: bool = True
    """Whether bans, settings and the limits on flooding apply."""
    bot_posts: bool = True
    """Whether the bot can post unasked. If not, it can only answer what people do."""


CHANNEL = Venue()
"""A server's channel, with the bot in it."""
INTERACTIONS = Venue(bot_posts=False)
"""A place that is reached through interactions alone."""
KEYBOARD = Venue(timed=False, moderated=False)
