"""What Discord keeps: people, servers, channels, messages and interactions."""

import asyncio
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

Json = dict[str, Any]

EPOCH_MS = 1_420_070_400_000
EPHEMERAL = 1 << 6
LOADING = 1 << 7
COMPONENTS_V2 = 1 << 15
ANSWER_WITHIN = 3.0

_increments = count()


def snowflake(ago_ms: int = 0) -> int:
    return (time.time_ns() // 1_000_000 - EPOCH_MS - ago_ms) << 22 | next(_increments) % (1 << 22)


class ApiError(Exception):
    """One of Discord's error replies."""

    def __init__(self, status: int, code: int, message: str) -> None:
        super().__init__(message)
        self.status, self.code, self.message = status, code, message


class User(NamedTuple):
    id: int
    name: str
    bot: bool = False


@dataclass(eq=False)
class Server:
    id: int
    channels: list["Channel"] = field(default_factory=list)

    def shard(self, shards: int) -> int:
        return (self.id >> 22) % shards


@dataclass(eq=False)
class Channel:
    server: Server
    name: str
    parent: "Channel | None" = None
    """Set for a thread."""
    id: int = field(default_factory=snowflake)
    messages: dict[int, "Message"] = field(default_factory=dict, repr=False)
    """Oldest first, ephemeral ones included."""

    def seen_by(self, user: User | None) -> Iterator["Message"]:
        """Newest first. With no user, the public messages."""
        return (m for m in reversed(self.messages.values()) if m.reader in (None, user))


@dataclass(eq=False)
class Message:
    channel: Channel = field(repr=False)
    author: User
    reader: User | None = None
    """The only one who sees it, if it is ephemeral."""
    content: str = ""
    components: list[Json] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict, repr=False)
    flags: int = 0
    nonce: str | None = None
    id: int = field(default_factory=snowflake)

    @property
    def parts(self) -> list[Json]:
        return list(flatten(self.components))

    @property
    def text(self) -> str:
        lines = [self.content, *(part.get("content") for part in self.parts)]
        return "\n".join(line for line in lines if line)


@dataclass(eq=False)
class Interaction:
    user: User
    channel: Channel = field(repr=False)
    token: str = field(repr=False)
    tapped: Message | None = field(default=None, repr=False)
    """The message whose button it was. None for a command."""
    id: int = field(default_factory=snowflake)
    sent: float = field(default_factory=time.monotonic)
    settled: asyncio.Event = field(default_factory=asyncio.Event, repr=False)
    """Set once it is answered, or too late to be."""
    took: float | None = None
    """Seconds until the answer. None if there was none."""
    messages: list[Message] = field(default_factory=list, repr=False)
    """What its token reaches: the message that the answer made or updated, then any follow-ups."""
    answer: Message | None = None
    """A copy of the first of those, as the answer left it."""

    @property
    def answered(self) -> bool:
        return self.took is not None


def flatten(components: list[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        yield from flatten(component.get("components", []))
        if accessory := component.get("accessory"):
            yield accessory
