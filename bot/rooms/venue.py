"""Where a table lives, and what can be done there."""

from typing import NamedTuple, Self


class Place(NamedTuple):
    """Discord's ids are positive, so negative ones can stand for places that have no id."""

    server: int
    channel: int

    @classmethod
    def direct(cls, channel: int) -> Self:
        """A DM or a group DM. It is a server of its own, with its own results."""
        return cls(-channel, channel)

    @classmethod
    def private(cls, server: int, person: int) -> Self:
        """One person's private message, which holds their table too. It takes no channel."""
        return cls(server, -person)

    @property
    def is_direct(self) -> bool:
        return self.server < 0

    @property
    def is_private(self) -> bool:
        return self.channel < 0

    @property
    def reader(self) -> int | None:
        """The one person who sees a private table."""
        return -self.channel if self.is_private else None


def shard_of(server: int, shards: int) -> int:
    """Discord sends what happens outside servers to shard 0."""
    return (max(server, 0) >> 22) % shards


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
