"""A model of one Discord channel, and the real publisher on it, in time that passes at once."""

import asyncio
import selectors
import sqlite3
import time
from collections import Counter
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

import discord

from bot.background import Background
from bot.chat.messages.command_links import CommandLinks
from bot.chat.messages.emojis import CardEmojis
from bot.chat.messages.live.budget import GlobalLimit
from bot.chat.messages.live.events import Deleted
from bot.chat.messages.live.gate import Gate
from bot.chat.messages.live.message import Shared
from bot.chat.messages.live.publisher import Publisher, tell
from bot.chat.messages.live.token import LIFE, Token
from bot.clock import Clock
from bot.errors import Unavailable
from bot.rooms.venue import Place
from bot.scheduler import Scheduler
from bot.store.messages import MessageStore
from bot.store.migrating import migrate
from bot.store.sqlite import Direct

PLACE, BOT = Place(1, 2), 3
START = 1_800_000_000.0
NONCE_LIFE = 300


def run(story):
    """Runs a story on an event loop that jumps to its next timer instead of waiting for it."""
    now = [1000.0]

    class Jumping(selectors.SelectSelector):
        def select(self, timeout=None):
            now[0] += timeout
            return []

    with (
        patch.object(time, "monotonic", lambda: now[0]),
        asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(Jumping())) as runner,
    ):
        return runner.run(story)


def clock():
    return START + time.monotonic()


def refusal(status, code=0):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code})


class InMemory(Direct):
    """The real schema in a SQLite that needs no thread, which the jumping loop could not await."""

    failing = False

    async def look_up(self, sql, *values):
        await asyncio.sleep(0.001)
        return await self.rows(sql, *values)

    @asynccontextmanager
    async def transaction(self):
        await asyncio.sleep(0.001)
        if self.failing:
            raise Unavailable("the disk is full")
        with self._file:
            yield self
        await asyncio.sleep(0.001)

    migrating = transaction


@dataclass
class Copy:
    id: int
    text: str
    buttons: list
    content: str


class Discord:
    """The channel. It has the few calls that the bot makes of discord.py's client and webhooks."""

    def __init__(self, chance, *, history=True):
        self.chance, self.history = chance, history
        self.copies, self.posts, self.requests = {}, Counter(), Counter()
        """`posts` counts how often each text has been posted."""
        self.trouble = {}
        """How each kind of request fails for now: refused, down, unanswered or flaky."""
        self.listener = None
        self.id, self.user, self.http = PLACE.channel, SimpleNamespace(id=BOT), self
        self._nonces, self._serial = {}, count()

    def texts(self, start):
        return [copy.text for copy in self.copies.values() if copy.text.startswith(start)]

    def remove(self, message):
        """Deletes a message. The event may overtake the answer to any request."""
        if self.copies.pop(message, None) is None:
            raise refusal(404, 10008)
        asyncio.get_running_loop().call_later(self.chance.uniform(0, 0.3), self._tell, message)

    def token(self, message):
        return Token(self, message, time.monotonic() + LIFE, [], lambda: None, CommandLinks())

    def add(self, view, content=None):
        message = int(clock() * 1000 - discord.utils.DISCORD_EPOCH) << 22 | next(self._serial)
        self.copies[message] = Copy(message, "", [], content or "")
        self.write(message, view)
        self.posts[self.copies[message].text] += 1
        return message

    def write(self, message, view):
        if (copy := self.copies.get(message)) is None:
            raise refusal(404, 10008)
        copy.buttons = view.components
        copy.text = copy.content or view.components[0]["components"][0]["content"]

    async def request(self, kind, effect):
        """The effect comes even if the bot is killed meanwhile, and the answer some time later."""
        self.requests[kind] += 1
        trouble = self.trouble.get(kind)
        if trouble == "flaky":
            trouble = self.chance.choice([None, "down", "unanswered"])

        async def serve():
            await asyncio.sleep(self.chance.uniform(0, 0.4))
            try:
                if trouble in ("refused", "down"):
                    return refusal(403, 50013) if trouble == "refused" else refusal(503)
                outcome = effect()
            except discord.HTTPException as error:
                outcome = error
            await asyncio.sleep(self.chance.uniform(0, 0.4))
            return self.chance.choice([refusal(503), OSError()]) if trouble else outcome

        if isinstance(outcome := await asyncio.shield(asyncio.create_task(serve())), Exception):
            raise outcome
        return outcome

    # What the bot knows of the place.

    def bot_posts(self, place):
        return True

    def holds(self, server):
        return True

    def shows_history(self, place):
        return self.history

    # What the bot calls.

    def get_partial_messageable(self, channel):
        return self

    def get_partial_message(self, message):
        return SimpleNamespace(
            edit=lambda **body: self.edit_message(message, **body),
            delete=lambda: self.delete_message(message),
        )

    async def send(self, content=None, *, view, nonce=None, **_):
        def post():
            message, at = self._nonces.get(nonce, (None, 0))
            if not (nonce and clock() < at + NONCE_LIFE):
                self._nonces[nonce] = message, _ = self.add(view, content), clock()
            elif message not in self.copies:
                raise refusal(404, 10008)
            return SimpleNamespace(id=message, flags=SimpleNamespace(ephemeral=False))

        return await self.request("post", post)

    async def edit_message(self, message, *, view, **_):
        await self.request("edit", lambda: self.write(message, view))

    async def delete_message(self, message):
        await self.request("delete", lambda: self.remove(message))

    async def logs_from(self, channel, limit, after):
        def listed():
            return [
                {
                    "id": id_,
                    "author": {"id": str(BOT)},
                    "content": c.content,
                    "components": c.buttons,
                }
                for id_, c in self.copies.items()
                if id_ > after
            ]

        return await self.request("list", listed)

    def _tell(self, message):
        if self.listener:
            tell(self.listener.at(PLACE), Deleted([message]))


class Process:
    """One run of the bot."""

    def __init__(self, world, database):
        self.world, self.background = world, Background()
        timers, parts = Scheduler(self.background), (None, None, CardEmojis(None), CommandLinks())
        shared = Shared(Gate(), *parts, timers, self.background, Clock(clock))
        self.publisher = Publisher(world, world, MessageStore(database), GlobalLimit(), shared)
        world.listener, database.process = self.publisher, self
        self.background.every(60, self.publisher.clear_litter)

    async def kill(self):
        self.world.listener = None
        await self.background.stop(0)


@asynccontextmanager
async def new_database():
    with closing(sqlite3.connect(":memory:")) as file:
        await migrate(database := InMemory(file))
        try:
            yield database
        finally:
            await database.process.kill()
