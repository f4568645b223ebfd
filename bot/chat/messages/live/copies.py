"""The copies of one live message: which is current, which may exist, and which are to go."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

import discord

from bot.background import Background
from bot.chat.faults import FAILURES, Fault, describe, diagnose, had_no_effect
from bot.chat.messages.live.channel import Channel
from bot.chat.messages.live.token import Token
from bot.chat.messages.retrying import Backoff
from bot.chat.screens.screen import Screen
from bot.clock import Clock
from bot.errors import Unavailable
from bot.scheduler import Scheduler
from bot.service.front_end_state import Doubt, FrontEndState, MessageName, Posted

log = logging.getLogger(__name__)

NONCE_LIFE = 120
"""For at least this many seconds, Discord knows a repeated post for the same one."""
CLOCK_SLACK = 10
REMEMBERED = 100
_OUT_OF_REACH = (Fault.MESSAGE_GONE, Fault.CHANNEL_GONE, Fault.TOKEN_DEAD, Fault.DMS_CLOSED)


class Copies:
    """With a `name`, everything but the tokens is stored, and each post is noted beforehand."""

    def __init__(
        self,
        name: MessageName | None,
        state: FrontEndState,
        timers: Scheduler,
        background: Background,
        clock: Clock,
    ) -> None:
        self.name = name
        self.home: Channel | None = None
        """None for a message that only its own token reaches."""
        self.keeps_earlier = False
        """Whether a new post leaves the one before it in place."""
        self.id: int | None = None
        self.token: Token | None = None
        self.told = ""
        self.doubt: Doubt | None = None
        self.holds = 0
        """While it is above 0, no deletion begins, since a tap may be about to keep that copy."""
        self._state, self._timers, self._background, self._clock = state, timers, background, clock
        self._litter: dict[int, Token | None] = {}
        self._gone: tuple[int, ...] = ()
        self._doomed: tuple[int, ...] = ()
        """The latest copies whose deletion was asked for, whatever came of that."""
        self._nonce: tuple[str, str] | None = None
        self._stored: Posted | None = None
        self._storing, self._tidying, self._backoff = asyncio.Lock(), False, Backoff()

    @property
    def channel(self) -> Channel | None:
        """None while the bot cannot post there."""
        return self.home if self.home and self.home.reachable else None

    @property
    def editable(self) -> bool:
        return self.id is not None and self.id not in self._gone

    @property
    def doomed(self) -> bool:
        """Whether the current copy's deletion was asked for before a tap made it current."""
        return self.id in self._doomed

    def become(self, message: int, token: Token | None = None) -> None:
        """Makes a copy the current one, even if it was waiting to be deleted."""
        if message != self.id:
            self.discard(self.id, self.token)
            self._litter.pop(message, None)
            self.doubt = self._nonce = None
        self.id, self.token = message, token

    def discard(self, message: int | None, token: Token | None = None) -> None:
        """Has a copy deleted. `token` is one that reaches it."""
        if message and not self.keeps_earlier:
            self._litter[message] = token or self._litter.get(message)

    def remove(self, told: str) -> None:
        self.discard(self.id, self.token)
        self.id, self.token, self.told = None, None, told

    def lose(self, message: int) -> None:
        """Notes that a copy can no longer be edited. It may be one whose post is unanswered."""
        self._gone = (*self._gone, message)[-REMEMBERED:]
        if message == self.id and not self.doomed:
            self.token = None  # Someone else removed it, so its token does not send it again.

    async def load(self) -> None:
        if self.name and self._stored is None:
            async with self._storing:
                if self._stored is None:
                    self._stored = await self._state.get(self.name)
                    self.id, self.told, litter, self.doubt = self._stored
                    self._litter |= dict.fromkeys(litter)
                    self._nonce = self.doubt and (self.doubt.news, self.doubt.nonce)

    async def save(self) -> None:
        if self.name and self._stored not in (None, self._posted):
            async with self._storing:
                # Until the save succeeds, what is stored is unknown, and -1 matches nothing.
                posted, self._stored = self._posted, Posted(-1)
                await self._state.save(self.name, posted)
                self._stored = posted

    async def expect(self, screen: Screen, news: str = "") -> str:
        """Notes that a post is about to be made, so that a crash cannot lose track of it.

        Returns its nonce, which stays the same until a post of that news is known to be up.
        """
        if not (self._nonce and self._nonce[0] == news):
            self._nonce, self.doubt = (news, secrets.token_hex(12)), None
        if self.channel:
            self.doubt = self.doubt or Doubt(self._clock(), *self._nonce, self.channel.mark(screen))
        nonce = self._nonce[1]
        await self.save()
        return nonce

    async def post(self, channel: Channel, screen: Screen, news: str) -> bool:
        """Returns False if what is up may be an earlier try's screen, or has been deleted since."""
        repeated, doubted = self._nonce is not None, self.doubt and self.doubt.news == news
        try:
            self.become(await channel.post(screen, await self.expect(screen, news)))
        except (Unavailable, *FAILURES) as error:
            # For some minutes Discord refuses the nonce of a message that has been deleted.
            if diagnose(error) is not Fault.MESSAGE_GONE:
                self.doubt = None if had_no_effect(error) and not doubted else self.doubt
                raise
            self._presume_posted(news)
            return False
        self.told, self.doubt, self._nonce = news, None, None
        return not repeated

    async def look(self, channel: Channel, doubt: Doubt) -> None:
        """Finds out what became of a post that was never answered, as far as Discord lets it.

        Where the channel cannot be searched, the doubt stays for as long as a repeat is safe.
        After that, news counts as told, since two pings are worse than none.
        """
        if doubt.mark and channel.shows_history:
            since = discord.utils.time_snowflake(
                datetime.fromtimestamp(doubt.at - CLOCK_SLACK, UTC)
            )
            await channel.wait_turn()
            for found in sorted(await channel.find(doubt.mark, max(since, self.id or 0))):
                if found not in self._litter and found > (self.id or 0):
                    self.become(found)
                    self.told = doubt.news
            self.doubt = None
        elif self._clock() > doubt.at + NONCE_LIFE:
            self._presume_posted(doubt.news)

    def tidy(self, disturbed: Callable[[], None] = lambda: None) -> None:
        """Deletes the discarded copies in the background, so that it never holds up showing.

        It calls `disturbed` if a tap made one of them current while its deletion was under way.
        """
        if self._litter and not (self._tidying or self.holds):
            if wait := self._backoff.wait:
                self._timers.set(self, wait, partial(self.tidy, disturbed))
            else:
                self._tidying = True
                self._background.start(self._delete_all(disturbed))

    @property
    def _posted(self) -> Posted:
        return Posted(self.id, self.told, tuple(self._litter)[-REMEMBERED:], self.doubt)

    def _presume_posted(self, news: str) -> None:
        """Treats an unanswered post as made. If it had news, the earlier copy is deleted."""
        self.doubt = self._nonce = None
        if news:
            self.remove(news)

    async def _delete_all(self, disturbed: Callable[[], None]) -> None:
        tried, fault = set[int](), None
        try:
            await self.save()  # A restart must not take up a copy that has been deleted.
            while not self.holds and (left := self._litter.keys() - tried):
                tried.add(message := min(left))
                fault = await self._delete(message) or fault
                if message == self.id and self.doomed:
                    disturbed()
            await self.save()
        except Unavailable:
            fault = Fault.PASSING
        finally:
            self._tidying = False
        if fault:
            self._timers.set(self, self._backoff.failed(fault), partial(self.tidy, disturbed))
        else:
            self._backoff.succeeded()

    async def _delete(self, message: int) -> Fault | None:
        """Returns why it must be tried again, if so. A copy that nothing reaches yet just waits."""
        if channel := self.channel:
            await channel.wait_turn()
        token = self._litter.get(message)
        if message not in self._litter or (self.home and not (channel or token)):
            return None
        self._doomed = (*self._doomed, message)[-REMEMBERED:]
        try:
            if channel:
                await channel.delete(message)
            elif token and token.live:
                await token.delete()
        except FAILURES as error:
            if diagnose(error) not in _OUT_OF_REACH:
                log.info("An old message was not deleted: %s", describe(error))
                return diagnose(error)
        self._litter.pop(message, None)
        self.lose(message)
        return None
