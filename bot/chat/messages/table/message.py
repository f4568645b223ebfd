"""Which message is the table, and the way to write it: by a token, or through the channel."""

import math
from collections import deque
from enum import Enum, auto

import discord

from bot.chat.messages.faults import Fault
from bot.chat.messages.live.channel import Channel
from bot.chat.messages.live.token import Token
from bot.chat.messages.table.litter import Litter
from bot.chat.screens.screen import Screen
from bot.clock import Clock
from bot.service.notes import Notes

MAX_AGE = 55 * 60
"""Discord rations edits to messages over an hour old."""
CLOCK_SLACK = 2.0
MOST_DELETIONS_A_MINUTE = 4
"""At this rate something is deleting every table, such as another bot."""


class Way(Enum):
    EDIT_BY_TOKEN = auto()
    POST_BY_TOKEN = auto()
    EDIT_IN_CHANNEL = auto()
    POST_IN_CHANNEL = auto()

    @property
    def by_token(self) -> bool:
        return self in (Way.EDIT_BY_TOKEN, Way.POST_BY_TOKEN)

    @property
    def posts(self) -> bool:
        return self in (Way.POST_BY_TOKEN, Way.POST_IN_CHANNEL)


class TableMessage:
    def __init__(self, room_id: str, channel: Channel, notes: Notes, clock: Clock) -> None:
        self.channel, self.litter = channel, Litter(channel)
        self.id: int | None = None
        self.shown: Screen | None = None
        """None when it is not known what Discord shows."""
        self.loaded = False
        self.messages_below = 0
        self._room_id, self._notes, self._clock = room_id, notes, clock
        self._saved: int | None = None
        self._deletions: deque[float] = deque(maxlen=MOST_DELETIONS_A_MINUTE)
        self._token: Token | None = None
        self._spare: Token | None = None
        """Some other message's token, which can post a new table where the channel is shut."""
        self._early: Token | None = None
        """That of a tap which came before it was known which message is the table."""
        self._to_replace = False
        self._old_at = math.inf

    @property
    def unsaved(self) -> bool:
        return self.id not in (None, self._saved)

    async def load(self) -> tuple[int | None, str | None]:
        """Carries on with the message that an earlier run posted. Returns that run's ping."""
        self._saved, ping, reminder = await self._notes.posted(
            self._room_id, self.channel.place.channel
        )
        if self._saved and not self.id:
            self.id, self._old_at = self._saved, _posted_at(self._saved) + MAX_AGE
        self.loaded = True
        if self._early:
            self.offer(self._early)
        return ping, reminder

    async def save(self) -> None:
        if saving := self.id:
            await self._notes.set_table(self._room_id, self.channel.place.channel, saving)
            self._saved = saving

    def deleted_too_often(self) -> bool:
        """Counts one more deletion."""
        self._deletions.append(self._clock())
        full = len(self._deletions) == MOST_DELETIONS_A_MINUTE
        return full and self._deletions[-1] - self._deletions[0] < 60

    def adopt(self, token: Token) -> None:
        """Makes a command's public answer the table."""
        self._become(token.message, token)

    def offer(self, token: Token) -> None:
        if token.message == self.id:
            self._token = token
        elif token.message and not self.loaded:
            self._early = token
        elif not self.channel.reachable:
            self._spare = token

    def replace(self) -> None:
        self._to_replace = True

    def remove(self) -> None:
        self.litter.add(self.id, self._token)
        self.id = self._token = None

    def way(self, screen: Screen, *, live: bool) -> Way | None:
        """None if the screen is up already, or if there is no way to write it for now."""
        outdated = screen != self.shown
        anew = self._to_replace or not self.id or (outdated and live and self._too_old)
        token = self._token if self._token and self._token.live else None
        if self.channel.reachable:
            if anew:
                return Way.POST_IN_CHANNEL
            return (Way.EDIT_BY_TOKEN if token else Way.EDIT_IN_CHANNEL) if outdated else None
        if self._spare and self._spare.may_follow_up:
            # A table is handed over while its own token can still delete it.
            fading = live and token and token.dying and not self._spare.dying
            if anew or fading or (outdated and not token):
                return Way.POST_BY_TOKEN
        return Way.EDIT_BY_TOKEN if token and outdated else None

    async def write(self, way: Way, screen: Screen) -> bool:
        """False if Discord may have answered with the message of an earlier try."""
        began, self.shown = self._clock(), None
        if way is Way.POST_IN_CHANNEL:
            message = await self.channel.post(screen, self._room_id, self.id)
            self._become(message, None)
            return _posted_at(message) >= began - CLOCK_SLACK
        if way is Way.POST_BY_TOKEN and self._spare:
            token = await self._spare.follow_up(screen, public=True)
            self._become(token.message, token)
        elif way is Way.EDIT_BY_TOKEN and self._token:
            await self._token.edit(screen)
        elif self.id:
            await self.channel.edit(self.id, screen)
        return True

    def give_up_token(self, way: Way, fault: Fault, *, pictured: bool) -> bool:
        """False if the token is kept, as the only way here, to try again without the picture."""
        if pictured and fault is not Fault.TOKEN_DEAD and not self.channel.reachable:
            return False
        if way is Way.POST_BY_TOKEN:
            self._spare = None
        else:
            self._token = None
        return True

    @property
    def _too_old(self) -> bool:
        return self._clock() > self._old_at

    def _become(self, message: int, token: Token | None) -> None:
        if message != self.id:
            self.litter.add(self.id, self._token)
        self.id, self._token, self.shown = message, token, None
        self.messages_below, self._to_replace = 0, False
        # Counted by one clock alone, so that no wrong clock can make a new table look old.
        self._old_at = self._clock() + MAX_AGE


def _posted_at(message: int) -> float:
    return discord.utils.snowflake_time(message).timestamp()
