"""One message that keeps itself current, one request at a time.

Nothing is queued. Each try compares what the subject wants with what Discord is known to show, so
a burst of changes costs one edit, and a failure is mended by looking again. It keeps trying until
it is closed.
"""

import asyncio
import logging
import math
import random
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from bot.background import Background
from bot.chat.faults import FAILURES, Fault, describe, diagnose
from bot.chat.messages.command_links import CommandLinks
from bot.chat.messages.emojis import CardEmojis
from bot.chat.messages.ids import made_at
from bot.chat.messages.live import events
from bot.chat.messages.live.channel import Channel
from bot.chat.messages.live.copies import Copies
from bot.chat.messages.live.gate import Gate
from bot.chat.messages.live.routes import COMEBACKS, MAX_AGE, Route, Routes
from bot.chat.messages.live.subject import Context, Subject, Wanted
from bot.chat.messages.live.token import Token
from bot.chat.messages.pictures.painter import Painter
from bot.chat.messages.pictures.picture import MessagePicture
from bot.chat.messages.pictures.ration import Ration
from bot.chat.messages.retrying import SOON, Backoff
from bot.chat.screens.screen import Screen
from bot.clock import Clock
from bot.errors import Unavailable
from bot.scheduler import Scheduler

log = logging.getLogger(__name__)

BURIED = 8
"""With so many messages below it, a message has scrolled off a phone."""
UNBURIED_EVERY = 30
"""Where it cannot count what is written below it, a message moves down at most this often."""
PICTURE_AGAIN = 20, 40
"""A rationed picture is asked for again after some seconds in this range."""
HOPE_FOR = 7 * 24 * 3600
"""A last screen waits about this long for a lost permission to come back."""
_TIMERS = _RETRY, _PICTURE, _ASKED = "retry", "picture", "asked"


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


class Answer(NamedTuple):
    """One way to answer an interaction with a message."""

    send: Callable[[Screen], Awaitable[Token | None]]
    """Sends a screen, and returns its token, or None if it was too late for an answer."""
    files: bool
    defer: Callable[[], Awaitable[object]] | None = None
    """Buys the time to upload a picture. Without it, the picture follows the text."""
    in_place: bool = False


class LiveMessage:
    def __init__(self, subject: Subject, copies: Copies, shared: Shared) -> None:
        self._subject, self._copies, self._shared = subject, copies, shared
        self._routes, self._context = Routes(copies, shared.clock), Context()
        self._picture = MessagePicture(shared.painter, shared.ration)
        self._backoff, self._news_tried = Backoff(), ""
        self._fault: Fault | None = None
        self._shown: Screen | None = None
        """What Discord shows, or None when that is not known."""
        self._stale_since: float | None = None
        self._task: asyncio.Task[object] | None = None
        self._urgent = self._closed = self._sending = False
        self._messages_below, self._unburied_at = 0, -math.inf
        self._touches = 0
        """Rises at every write or outside change. If it rose during a write, that may not show."""

    @property
    def id(self) -> int | None:
        return self._copies.id

    @property
    def busy(self) -> bool:
        """Whether it has more to send, now or once a fault that may end is over."""
        hopeful = self._fault is Fault.FORBIDDEN and self._backoff.failing_for < HOPE_FOR
        waiting = self._stale_since is not None or self._fault is Fault.PASSING or hopeful
        return waiting or self._sending or self._picture.follows

    @property
    def has_token(self) -> bool:
        """Whether a token reaches it, or an answer is about to."""
        return bool(self._copies.holds or self._routes.token)

    def refresh(self, *, urgent: bool = False) -> None:
        """Says that what is wanted may have changed. An `urgent` message is sent before others."""
        self._stale_since = self._stale_since or time.monotonic()
        if urgent:
            self._urgent = True
            self._shared.gate.hurry(self)
        if not (self._task or self._copies.holds or self._closed):
            self._task = self._shared.background.start(self._keep_current())

    def move_down(self, *, below: int = 0, if_buried: bool = False) -> None:
        """Asks for a new copy at the foot of the channel.

        With `below`, only if it is above that message. With `if_buried`, only if it is `BURIED`.
        """
        if self._messages_below >= BURIED or not if_buried:
            self._routes.move_below(below or self.id or 0)
            if not (below or if_buried):
                self._routes.comebacks = self._routes.comebacks or 1
            self.refresh()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Sends nothing meanwhile, because an answer may be about to carry the change."""
        self._copies.holds += 1
        try:
            yield
        finally:
            self._copies.holds -= 1
            self._copies.tidy(self._disturb)
            if self._stale_since is not None:
                self.refresh()

    async def answer(self, way: Answer) -> bool:
        """Shows it as an interaction's answer, and raises any failure. False if it was too late."""
        self._context.files, before = way.files, self.id
        token: Token | None = None
        screen, done = None, False

        async def send(screen: Screen) -> bool:
            nonlocal token
            if self._copies.name:
                await self._copies.expect(screen)
            if token := await way.send(screen):
                self._routes.adopt(token, tapped=way.in_place)
            return token is not None

        self._backoff.hurry()
        try:
            with self.held():
                await self._copies.load()
                while not done and (screen := (await self._ask()).screen):
                    if screen.picture and way.defer:
                        await way.defer()
                    sent = screen if way.defer else screen.without_picture()
                    done = await self._write(screen, sent, send, None)
        finally:
            if self.id != before and self._copies.doomed:
                self._disturb()  # The copy that was tapped may have been deleted since.
            if not (done and way.in_place and self._shown == screen and self.id == before):
                self.refresh()
        self._messages_below = 0
        return token is not None

    async def tried(self) -> Fault | None:
        """Waits for any try that is under way, and returns what keeps the message from showing."""
        if self._task:
            await asyncio.wait([self._task])
        return self._fault

    def close(self) -> None:
        """Sends nothing more but deletions, and lets go of its subject."""
        self._closed, self._subject = True, Subject()
        self._picture.close()
        for timer in _TIMERS:
            self._shared.timers.cancel((self, timer))

    def hear(self, event: events.Event) -> None:
        copies, routes = self._copies, self._routes
        match event:
            case events.Visited():
                self._visited(event)
            case events.Tapped(owner) if copies.name and owner == copies.name.owner:
                self._tapped(event.message, event.token)
            case events.Answered(token) if copies.home and not copies.channel:
                if token:
                    routes.offer(token)
                self._backoff.hurry()
                self.refresh()
            case events.Deleted(messages):
                # An id above the current copy's may be of a post that is not answered yet.
                for message in (each for each in messages if each >= (self.id or 0)):
                    copies.lose(message)
                if self.id and self.id in messages:
                    if made_at(self.id) < self._shared.clock() - MAX_AGE:
                        routes.comebacks = COMEBACKS  # A copy that lasted met no deleting bot.
                    self._disturb()
            case events.Written():
                self._messages_below += 1
            case events.Unblocked():
                self._context.allow_names()
                self._context.files = routes.may_move = True
                self._backoff.hurry()
                self.refresh()
            case events.Disturbed():
                self._disturb()

    def _visited(self, visit: events.Visited) -> None:
        now, latest = self._shared.clock(), visit.latest or 0
        buried = self._copies.home and latest > (self.id or latest)
        if buried and now > self._unburied_at + UNBURIED_EVERY:
            self._unburied_at = now
            self.move_down()
        if visit.may_post:
            self._backoff.hurry(SOON)
            self._routes.comebacks = self._routes.comebacks or 1
        if (self._fault and visit.may_post) or visit.may_attach != self._context.files:
            self._context.files = visit.may_attach
            self.refresh()

    def _tapped(self, message: int, token: Token | None) -> None:
        self._routes.comebacks = COMEBACKS
        if message < (self.id or 0):
            self._copies.discard(message, token)
            self._copies.tidy(self._disturb)
            if not self._copies.channel:
                self._disturb()  # No deletion is heard of here, so the new one may be gone too.
        elif self.id and message > self.id:
            self._copies.become(message, token)
            self._disturb()
        elif token:
            self._routes.offer(token)
            self.refresh()

    def _disturb(self) -> None:
        self._shown, self._touches = None, self._touches + 1
        self.refresh()

    def _refresh_in(self, timer: str, seconds: float) -> None:
        if not self._closed:
            self._shared.timers.set(
                (self, timer), seconds, partial(self.refresh, urgent=timer == _ASKED)
            )

    async def _keep_current(self) -> None:
        try:
            while (since := self._stale_since) is not None:
                await self._shared.gate.wait(self, urgent=self._urgent)
                if self._copies.holds or self._closed:
                    return
                await self._try(since)
                self._copies.tidy(self._disturb)
        finally:
            self._task = None

    async def _try(self, since: float) -> None:
        self._stale_since, self._sending = None, True
        try:
            done = await self._catch_up(since)
            await self._copies.save()
            self._sending = False
            if not done:
                self._stale_since = since
                return
            await self._subject.shown(self._fault)
            if not self._fault:
                self._backoff.succeeded()
        except (Unavailable, *FAILURES) as error:
            self._fault, self._sending = (fault := diagnose(error)), False
            level = logging.INFO if fault is Fault.PASSING else logging.WARNING
            log.log(level, "%s is behind: %s", self._copies.name or "A message", describe(error))
            self._refresh_in(_RETRY, self._backoff.failed(fault))
            if fault is not Fault.PASSING:
                self._picture.close()
                self._context.allow_names()  # Doing without them did not help.
            with suppress(Unavailable):
                await self._copies.save()
                await self._subject.shown(fault)
        finally:
            self._sending = False

    async def _catch_up(self, since: float) -> bool:
        """Makes the next request that is needed. Returns False if another may be needed at once."""
        copies = self._copies
        await copies.load()
        wanted, route = await self._plan()
        channel = copies.channel
        if route or (channel and copies.doubt):
            # The pause after a failure holds back only a repeat. Other news is tried at once.
            if wanted.news == self._news_tried and (wait := self._backoff.wait):
                self._refresh_in(_RETRY, wait)
                return True
            self._news_tried = wanted.news
        if self._fault and (screen := wanted.screen) and (edit := self._routes.meanwhile(route)):
            await self._write(screen, screen, partial(self._routes.write, edit), edit)
        if channel and copies.doubt:
            await copies.look(channel, copies.doubt)
            self._shown = None
            wanted, route = await self._plan()
        if route:
            await copies.save()  # After an edit, a restart could not find the post by its mark.
        if route and isinstance(route.by, Channel):
            await route.by.wait_turn(since)
            wanted, route = await self._plan()  # It shows the latest move, however long the wait.
        if (screen := wanted.screen) and route:
            if not route.edits:
                self._messages_below = 0
            done = await self._write(screen, screen, partial(self._routes.write, route), route)
            self._fault = None if done else self._fault
            return done
        self._picture.close()
        current = not screen or self._shown in (screen, screen.without_picture())
        self._fault = (
            None if current or (wanted.news and wanted.news == copies.told) else Fault.NO_ROUTE
        )
        return True

    async def _plan(self) -> tuple[Wanted, Route | None]:
        wanted = await self._ask()
        if not (wanted.screen or self._copies.name):
            self._copies.doubt = None  # A single post that has expired is not looked for.
        left_as_it_is = wanted.news and wanted.news == self._copies.told
        if not (wanted.screen or left_as_it_is or self._closed):
            self._copies.remove(wanted.news)
            self._shown = None
        return wanted, self._routes.choose(wanted, self._shown)

    async def _ask(self) -> Wanted:
        self._stale_since, self._urgent = None, False
        if self._closed:
            return Wanted(None)
        context = self._context
        context.told = self._copies.told
        wanted = await self._subject.wanted(context)
        if wanted.again_at:
            self._refresh_in(_ASKED, wanted.again_at - self._shared.clock())
        if screen := wanted.screen:
            screen = screen.with_note(context.note) if context.note else screen
            return wanted._replace(screen=screen if context.files else screen.without_picture())
        return wanted

    async def _write(
        self,
        screen: Screen,
        sent: Screen,
        send: Callable[[Screen], Awaitable[bool]],
        route: Route | None,
    ) -> bool:
        """Sends `screen`, or its text alone. False if it needs writing again by some `route`."""
        before, whole = self._touches, sent is screen
        sent = await self._picture.prepare(sent, self.refresh)
        if self._picture.rationed:
            self._refresh_in(_PICTURE, random.uniform(*PICTURE_AGAIN))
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
        if sure and alone and self._copies.editable:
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
        if fault is Fault.AUTOMOD and self._context.refuse_names():
            return True
        if self._shared.emojis.drop_if_at_fault(error):
            return True
        if route and self._routes.give_up(route, fault, pictured=bool(pictured)):
            return True
        if pictured and fault is Fault.FORBIDDEN:
            self._context.files = False
        elif pictured:
            self._picture.refused(pictured)
        return pictured is not None
