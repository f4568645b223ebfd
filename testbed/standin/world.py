"""What Discord keeps: people, servers, channels, messages and interactions."""

import asyncio
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

Json = dict[str, Any]

EPOCH_MS = 1_420_070_400_000
EPHEMERAL = 1 << 6
LOADING = 1 << 7
COMPONENTS_V2 = 1 << 15
ANSWER_WITHIN = 3.0
BUTTON, PRIMARY = 2, 1
COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
ENTRY_POINT = 4
THREAD_NOTICE = 18
TABLE, HAND = "t", "h"

_increments = count()


def snowflake(ago_ms: int = 0) -> int:
    return (time.time_ns() // 1_000_000 - EPOCH_MS - ago_ms) << 22 | next(_increments) % (1 << 22)


def made_at(id_: int) -> float:
    return ((id_ >> 22) + EPOCH_MS) / 1000


class ApiError(Exception):
    """One of Discord's error replies."""

    def __init__(self, status: int, code: int, message: str) -> None:
        super().__init__(message)
        self.status, self.code, self.message = status, code, message


class User(NamedTuple):
    id: int
    name: str
    bot: bool = False
    locale: str = "en-US"


class Install(Enum):
    """What a server has of the application."""

    BOT = auto()
    COMMANDS = auto()
    """Its commands without its bot, as its own Add App link gives."""
    NONE = auto()


@dataclass(eq=False)
class Server:
    """DMs are in one whose id is 0, which puts them on shard 0 as Discord does."""

    id: int
    install: Install = Install.BOT
    community_locale: str | None = None
    """Set for a Community server. Every other says that it speaks English."""
    external_apps: bool = True
    """Whether its members have Use External Apps."""
    offers_commands: bool = True
    """False once its moderators have switched the application's commands off."""
    blocked_words: set[str] = field(default_factory=set)
    """AutoMod refuses a public message that holds one."""
    channels: list["Channel"] = field(default_factory=list)
    system_channel: "Channel | None" = None
    joined_at: float = 0
    """When the bot was added."""
    roles: list[int] = field(default_factory=list)
    """Anyone may mention these."""

    @property
    def locale(self) -> str:
        return self.community_locale or "en-US"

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
    members: list[User] | None = None
    """Set for a private thread or a DM."""
    owner: User | None = None
    read_only: bool = False
    """Nobody may send messages there, and neither may the bot."""
    archived: bool = False
    locked: bool = False
    deleted_nonces: dict[str, float] = field(default_factory=dict, repr=False)
    """When the message that had each was deleted."""

    @property
    def is_dm(self) -> bool:
        return self.server.id == 0

    @property
    def has_bot(self) -> bool:
        """Whether the bot hears its events and may use its routes."""
        let_in = self.members is None or any(member.bot for member in self.members)
        return let_in and (self.is_dm or self.server.install is Install.BOT)

    def seen_by(self, user: User | None) -> Iterator["Message"]:
        """Newest first. With no user, the public messages."""
        return (m for m in reversed(self.messages.values()) if m.reader in (None, user))

    @property
    def tables(self) -> list["Message"]:
        return [m for m in self.seen_by(None) if m.buttons and m.buttons[0].place == TABLE]


class Button(NamedTuple):
    """One of a room's buttons, whose id is `1:ROOM:STEP:PLACE:ACTION[:ARGUMENT]`."""

    message: "Message"
    custom_id: str
    primary: bool
    room: str
    step: int
    place: str
    action: str
    argument: str

    @property
    def moves_on(self) -> bool:
        """Whether it asks for the next step: a deal, or any move but a call or a catch."""
        if self.action == "move":
            return self.argument not in ("call", "catch")
        return self.action in ("start", "next")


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
    pinged: frozenset[int] = frozenset()
    """The people whom its posting notified."""
    installer: User | None = None
    """That of the interaction that it answers."""
    type: int = 0

    @property
    def notification(self) -> str:
        """What a phone shows of it, which for Components V2 is nothing."""
        return "" if self.flags & COMPONENTS_V2 else self.content

    @property
    def exists(self) -> bool:
        return self.id in self.channel.messages

    @cached_property
    def parts(self) -> list[Json]:
        return list(_flatten(self.components))

    @cached_property
    def buttons(self) -> list[Button]:
        """Any one of them tells which room, step and place the message shows."""
        found = []
        for part in self.parts:
            if part["type"] == BUTTON and not part.get("disabled"):
                match part.get("custom_id", "").split(":", 5):
                    case ["1", room, step, place, action, *argument]:
                        meaning = room, int(step), place, action, "".join(argument)
                        primary = part["style"] == PRIMARY
                        found.append(Button(self, part["custom_id"], primary, *meaning))
        return found

    def button(self, action: str, argument: str = "") -> Button | None:
        return next((b for b in self.buttons if (b.action, b.argument) == (action, argument)), None)

    def become(self, draft: "Message") -> None:
        vars(self).update(vars(draft), parts=draft.parts)
        vars(self).pop("buttons", None)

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
    kind: int = COMMAND
    installer: User | None = None
    """Whose user install it comes through. For a tap, that may be someone else."""
    follow_ups: int = 0
    sent: float = field(default_factory=time.monotonic)
    finished: asyncio.Event = field(default_factory=asyncio.Event, repr=False)
    """Set once it is answered, or too late to be."""
    took: float | None = None
    """Seconds until the answer. None if there was none."""
    messages: list[Message] = field(default_factory=list, repr=False)
    """What its token reaches: the message that the answer made or updated, then any follow-ups."""
    answer: Message | None = None
    """A copy of the first of those, as the answer left it. None if it only acknowledged."""

    @property
    def answered(self) -> bool:
        return self.took is not None

    def finish(self) -> None:
        self.took = time.monotonic() - self.sent
        self.finished.set()


def _flatten(components: list[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        yield from _flatten(component.get("components", []))
        if accessory := component.get("accessory"):
            yield accessory
