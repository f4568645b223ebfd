"""One message that keeps itself current, one request at a time.

Nothing is queued. Each pass compares its subject's screen with what Discord is known to show, so
a burst of changes costs one edit, and a failure is mended by simply looking again.
"""

import logging
import math
import random
import time
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from bot.background import Background
from bot.chat.faults import FAILURES, Fault, describe, diagnose
from bot.chat.messages.command_links import CommandLinks
from bot.chat.messages.emojis import CardEmojis
from bot.chat.messages.live.channel import Channel
from bot.chat.messages.live.gate import Gate
from bot.chat.messages.live.retries import BLOCKED_FOR, SOON, Retries
from bot.chat.messages.live.routes import Route, Routes
from bot.chat.messages.live.subject import Allowed, Subject
from bot.chat.messages.live.token import Token
from bot.chat.messages.pictures.painter import Painter
from bot.chat.messages.pictures.picture import MessagePicture
from bot.chat.messages.pictures.ration import Ration
from bot.chat.screens.screen import Screen
from bot.clock import Clock
from bot.errors import Unavailable
from bot.scheduler import Scheduler

log = logging.getLogger(__name__)

BURIED = 8
"""With so many messages below it, a message has scrolled off a phone."""
UNBURIED_EVERY = 30
"""Where it cannot count what is written below it, a message moves down at most this often."""
MOST_DELETIONS_A_MINUTE = 4
"""At this rate something is deleting every copy, such as another bot."""

PICTURE_AGAIN = 20, 40
"""A rationed picture is asked for again after some seconds in this range."""

Answer = Callable[[Screen], Awaitable[Token | None]]
"""It sends a screen in answer to an interaction. None means that it was too late to."""


class Shared(NamedTuple):
    """What all the live messages of a process share."""

    gate: Gate
    painter: Painter
    ration: Ration
    emojis: CardEmojis
    links: CommandLinks
    timers: Scheduler
    background: Background
    clock: Clock


class LiveMessage:
    def __init__(self, subject: Subject, channel: Channel | None, shared: Shared) -> None:
        """With no channel it is private, and begins as an answer."""
        self.public = channel is not None
        self._subject, self._shared = subject, shared
        self._routes = Routes(channel, shared.clock)
        self._picture = MessagePicture(shared.painter, shared.ration)
        self._retries = Retries(shared.background, shared.timers)
        self._allowed = Allowed()
        self._shown: Screen | None = None
        """None when it is not known what Discord shows."""
        self._stale_since: float | None = None
        self._told_id: int | None = None
        self._urgent = self._closed = False
        self._holds = self._messages_below = 0
        self._unburied_at = -math.inf
        self._touches = 0
        """It counts whatever may have changed the message, so that a write knows it was alone."""
        self._deletions: deque[float] = deque(maxlen=MOST_DELETIONS_A_MINUTE)

    @property
    def id(self) -> int | None:
        return self._routes.id

    @property
    def is_held(self) -> bool:
        return self._holds > 0

    @property
    def busy(self) -> bool:
        """Whether it has more to do."""
        return self._stale_since is not None or self._picture.follows

    @property
    def editable(self) -> bool:
        """Whether a token reaches it, or an answer is about to."""
        return bool(self._holds or self._routes.token)

    # What its subject tells it.

    def refresh(self, *, urgent: bool = False) -> None:
        """The screen may have changed. An `urgent` one is sent before any other."""
        if self._stale_since is None:
            self._stale_since = time.monotonic()
        if urgent:
            self._urgent = True
            self._shared.gate.hurry(self)
        if not (self._holds or self._closed):
            self._retries.start(self._attempt)

    def resume(self, message: int | None) -> None:
        """Carries on with the message that an earlier run posted."""
        self._routes.resume(message)
        self._told_id = self._told_id or message

    def rewrite(self) -> None:
        """A menu goes on showing a refused choice until its message is written again."""
        self._shown, self._touches = None, self._touches + 1
        self.refresh()

    def allow_names(self) -> None:
        """Whoever's name was refused may have gone."""
        self._allowed = self._allowed._replace(names=True)

    def move_down(self, *, below: int = 0, if_buried: bool = False) -> None:
        """It is posted anew, unless it is `below` that message already."""
        if self._messages_below >= BURIED or not if_buried:
            self._routes.move_below(below or self.id or 0)
            self.refresh()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Nothing is sent meanwhile, because an answer may be about to carry the change."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            if self._stale_since is not None:
                self.refresh()

    async def answer(self, send: Answer, *, files: bool, now: bool, tapped: bool = False) -> bool:
        """Shows it as an answer, and raises any failure. Its picture follows, unless sent `now`."""
        self._allowed = self._allowed._replace(files=files)
        token: Token | None = None
        done = False

        async def adopt(screen: Screen) -> bool:
            nonlocal token
            if token := await send(screen):
                self._routes.adopt(token, tapped=tapped)
            return token is not None

        self._retries.hold_off(0)
        try:
            with self.held():
                while not done and (screen := await self._compose()):
                    sent = screen if now else screen.without_picture()
                    done = await self._write(screen, sent, adopt, None)
        finally:
            if not (done and tapped and self._shown == screen and self.id == self._told_id):
                self.refresh()
        self._messages_below = 0
        return token is not None

    def close(self) -> None:
        """Nothing more is sent, and its subject can be freed at once."""
        self._closed, self._subject = True, Subject()
        self._retries.close()
        self._picture.close()
        self._shared.timers.cancel(self)

    # What happens in its channel.

    def offer(self, token: Token | None) -> None:
        """An interaction has been answered here. Its token may be the only way to post."""
        if self.public and not self._routes.channel:
            if token:
                self._routes.offer(token)
            self._retries.hold_off(0)
            self.refresh()

    def tapped(self, key: str, message: int, token: Token | None = None) -> None:
        """A crash or a lost answer can leave a second copy, which a tap on it reveals."""
        if key != self._subject.key or not (token or message != (self.id or message)):
            return
        if message < (self.id or 0):
            self._routes.discard(message, token)
            if not self._routes.channel:
                self.rewrite()  # No deletion is heard of here, so the new one may be gone too.
        elif self.id and message > self.id:
            self._routes.become(message, token)
            self.rewrite()
        elif token:
            self._routes.offer(token)
        self.refresh()

    def message_posted(self) -> None:
        self._messages_below += 1

    def written_below(self, latest: int) -> None:
        """Where no message is heard of, an interaction tells only the channel's latest."""
        now = self._shared.clock()
        if (
            self.public
            and latest > (self.id or latest)
            and now > self._unburied_at + UNBURIED_EVERY
        ):
            self._unburied_at = now
            self.move_down()

    def deleted(self, messages: Collection[int]) -> None:
        """It comes back at once, unless something deletes it as fast as it is posted."""
        if self._routes.id in messages:
            self._deletions.append(now := self._shared.clock())
            if len(self._deletions) == MOST_DELETIONS_A_MINUTE and now - self._deletions[0] < 60:
                self._retries.hold_off(BLOCKED_FOR)
            self._routes.lose()
            self.rewrite()

    def permitted(self, *, post: bool, attach: bool) -> None:
        """Each interaction says what the bot may do in its channel."""
        if self._retries.blocked and post:
            self._retries.hold_off(SOON)
        elif attach == self._allowed.files:
            return
        self._allowed = self._allowed._replace(files=attach)
        self.refresh()

    def try_again(self) -> None:
        """Something has changed that may have been in the way, such as a permission."""
        self._allowed = Allowed()
        self._routes.allow_moving()
        self._retries.hold_off(0)
        self.refresh()

    # One pass.

    async def _attempt(self) -> bool:
        """False when there is nothing more to do for now."""
        await self._shared.gate.wait(self, urgent=self._urgent)
        if self._holds or self._closed:
            return False
        since = time.monotonic() if self._stale_since is None else self._stale_since
        try:
            await self._catch_up(since)
        except (Unavailable, *FAILURES) as error:
            log.info("%s is behind: %s", self._subject, describe(error))
            if diagnose(error) is Fault.PASSING and self._retries.back_off(self._attempt):
                self._stale_since = since
                return False
            await self._give_up(diagnose(error))
        return self._stale_since is not None

    async def _catch_up(self, since: float) -> None:
        screen, route = await self._plan()
        if route and isinstance(route.by, Channel):
            await route.by.wait_turn(since)
            screen, route = await self._plan()  # It shows the latest move, however long the wait.
        done = True
        if screen and route:
            send = partial(self._routes.write, route, self._subject.key)
            done = await self._write(screen, screen, send, route)
        else:
            self._picture.close()
        if (message := self._routes.id) != self._told_id:
            await self._subject.moved(message)
            self._told_id, self._messages_below = message, 0
        await self._routes.delete_discarded()
        if not done:
            self._stale_since = since
            return
        current = route or not screen or self._shown in (screen, screen.without_picture())
        await self._subject.shown(None if current else Fault.NO_ROUTE)
        self._retries.succeeded()

    async def _plan(self) -> tuple[Screen | None, Route | None]:
        if screen := await self._compose():
            return screen, self._routes.choose(screen, self._shown)
        if not self._closed:
            self._routes.remove()
        self._shown = None
        return None, None

    async def _compose(self) -> Screen | None:
        self._stale_since, self._urgent = None, False
        screen = None if self._closed else await self._subject.screen(self._allowed)
        return screen if self._allowed.files or not screen else screen.without_picture()

    async def _write(
        self,
        screen: Screen,
        sent: Screen,
        send: Callable[[Screen], Awaitable[bool]],
        route: Route | None,
    ) -> bool:
        """False if it must be written again. An answer has no `route`, and is written only once."""
        before, whole = self._touches, sent is screen
        sent = await self._picture.prepare(sent, self.refresh)
        if self._picture.rationed:
            self._shared.timers.set(self, random.uniform(*PICTURE_AGAIN), self.refresh)
        if route and (self._closed or self._touches != before):
            return False
        if route and route.edits and sent == self._shown:
            return True
        self._shown = None
        self._touches = began = self._touches + 1
        try:
            sure = await send(sent)
        except FAILURES as error:
            if not self._manages_without(error, screen if sent.picture else None, route):
                raise
            return False
        finally:
            # Of two writes that crossed, either may have landed last, so a third follows.
            alone, self._shown, self._touches = self._touches == began, None, self._touches + 1
        if sure and alone:
            pending = not whole or self._picture.follows or self._picture.rationed
            self._shown = sent if pending else screen
        return self._shown is not None or route is None

    def _manages_without(
        self, error: Exception, pictured: Screen | None, route: Route | None
    ) -> bool:
        """Gives up the next thing that Discord may have refused. False if nothing is left."""
        fault = diagnose(error)
        if fault in (Fault.PASSING, Fault.CHANNEL_GONE):
            return False
        if fault is Fault.AUTOMOD and self._allowed.names:
            self._allowed = self._allowed._replace(names=False)
            return True
        if self._shared.emojis.drop_if_at_fault(error):
            return True
        if route and self._routes.give_up(route, fault, pictured=bool(pictured)):
            return True
        if pictured and fault is Fault.FORBIDDEN:
            self._allowed = self._allowed._replace(files=False)
        elif pictured:
            self._picture.refused(pictured)
        return pictured is not None

    async def _give_up(self, fault: Fault) -> None:
        """Only a change brings another try."""
        log.warning("%s cannot be shown: %s", self._subject, fault.name)
        self._retries.hold_off(BLOCKED_FOR if fault in (Fault.FORBIDDEN, Fault.AUTOMOD) else SOON)
        self._picture.close()
        self.allow_names()  # Doing without them did not help.
        with suppress(Unavailable):
            await self._subject.shown(fault)
