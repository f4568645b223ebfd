"""Which message a live message is, and how to reach it: by a token, or through its channel."""

import math
import time
from typing import NamedTuple

from bot.chat.faults import FAILURES, Fault, diagnose
from bot.chat.messages.ids import made_at
from bot.chat.messages.live.channel import Channel
from bot.chat.messages.live.token import KeptPrivate, Token
from bot.chat.screens.screen import Screen
from bot.clock import Clock

MAX_AGE = 55 * 60
"""Discord rations edits to messages over an hour old, so a busy one is posted anew at this age."""
BUSY_EDITS, BUSY_WITHIN = 10, 60
"""So many edits in so many seconds make a message busy. Any other keeps its pins and links."""
CLOCK_SLACK = 2.0
MOST_SPARES = 3


class Route(NamedTuple):
    """One way to write a message."""

    by: Token | Channel
    edits: int | None
    """It is None for a route that posts a new message."""


class Routes:
    def __init__(self, channel: Channel | None, clock: Clock) -> None:
        """A message with no channel is private, and only its own token can replace it."""
        self.id: int | None = None
        self._channel, self._clock = channel, clock
        self._token: Token | None = None
        self._spares: list[Token] = []
        """These are other messages' tokens, which can post where the channel is shut."""
        self._discarded: dict[int, Token | None] = {}
        self._below, self._old_at = 0, math.inf
        self._editable, self._post_in_doubt = True, False
        self._may_move = True
        self._edited_at: list[float] = []

    @property
    def channel(self) -> Channel | None:
        """None while the bot cannot post there."""
        return self._channel if self._channel and self._channel.reachable else None

    @property
    def token(self) -> Token | None:
        return self._token if self._token and self._token.live else None

    def resume(self, message: int | None) -> None:
        if message and not self.id:
            self.id, self._old_at = message, made_at(message) + MAX_AGE
            self._token = next((each for each in self._spares if each.message == message), None)

    def adopt(self, token: Token, *, tapped: bool = False) -> None:
        """Of a double tap's two new messages the lower is kept, but a `tapped` one always is."""
        if not tapped and self.token and token.message < self.token.message:
            self.discard(token.message, token)
        else:
            self.become(token.message, token)

    def become(self, message: int, token: Token | None) -> None:
        if message != self.id:
            if (self.id or 0) < message:
                self.discard(self.id, self._token)
            # It is counted by one clock alone, so that no wrong clock can make it look old.
            self._old_at = self._clock() + MAX_AGE
        if self._below == self.id:
            self._below = 0
        self.id, self._token = message, token
        self._editable, self._post_in_doubt = True, False

    def offer(self, token: Token) -> None:
        if token.message == self.id:
            self._token = token
        elif token.message or not self.channel:
            self._spares = [token, *self._spares][:MOST_SPARES]

    def move_below(self, message: int) -> None:
        self._below = max(self._below, message)

    def allow_moving(self) -> None:
        self._may_move = True

    def lose(self) -> None:
        """The message can no longer be edited."""
        self._token, self._editable = None, False

    def discard(self, message: int | None, token: Token | None = None) -> None:
        """It will be deleted. `token` is one that reaches it."""
        if message:
            self._discarded[message] = token or self._discarded.get(message)

    def remove(self) -> None:
        self.discard(self.id, self._token)
        self.id = self._token = None

    def choose(self, screen: Screen, shown: Screen | None) -> Route | None:
        """None if the screen is up already, or if there is no way to write it for now."""
        outdated, token, channel, spare = screen != shown, self.token, self.channel, self._spare
        if screen.plain:  # It is there to notify, which an edit does not.
            return Route(channel, None) if outdated and channel else None
        # A token is preferred, since it does not count against the global limit.
        editor = (token or channel) if self.id and self._editable else None
        too_old = outdated and self._clock() > self._old_at and self._busy
        # It is handed over to a new token while its own can still delete it.
        fading = not channel and token and token.dying and spare and spare.fresh
        should_move = (self.id or 0) <= self._below or too_old or fading
        must_move = (should_move and self._may_move) or (outdated and not editor)
        # A screen with nothing to tap is not worth a second message.
        if (poster := channel or spare) and (not self.id or (screen.rows and must_move)):
            return Route(poster, None)
        return Route(editor, self.id) if outdated and editor else None

    async def write(self, route: Route, key: object, screen: Screen) -> bool:
        """False if the message may show something else, such as the post of an earlier try."""
        if route.edits:
            self._edited_at = [*self._edited_at[1 - BUSY_EDITS :], self._clock()]
        match route:
            case Route(Token() as token, None):
                return await self._follow_up(token, screen)
            case Route(Token() as token):
                await token.edit(screen)
            case Route(Channel() as channel, None):
                began, doubted, self._post_in_doubt = self._clock(), self._post_in_doubt, True
                self.become(message := await channel.post(screen, key, self.id), None)
                return screen.plain or not (doubted or made_at(message) < began - CLOCK_SLACK)
            case Route(Channel() as channel, int(message)):
                await channel.edit(message, screen)
        return True

    def give_up(self, route: Route, fault: Fault, *, pictured: bool) -> bool:
        """Does without the message or the token that Discord refused, if that may help."""
        if route.edits and fault in (Fault.MESSAGE_GONE, Fault.MESSAGE_FROZEN):
            if route.edits == self.id:
                self.lose()
            return True
        if fault is Fault.FORBIDDEN and not route.edits and self.id and self._may_move:
            self._may_move = False  # It can still be edited where it is.
            return True
        content_at_fault = fault is Fault.AUTOMOD or (pictured and fault is not Fault.TOKEN_DEAD)
        if isinstance(route.by, Channel) or (content_at_fault and not self.channel):
            return False
        if not route.edits:
            route.by.spend()
        elif route.by is self._token:
            self._token = None
        return True

    async def delete_discarded(self) -> None:
        """Any that is out of reach waits. Only a fault that is worth another try is raised."""
        for message, token in list(self._discarded.items()):
            try:
                if channel := self.channel:
                    await channel.wait_turn(time.monotonic())
                    await channel.delete(message)
                elif token and token.live:
                    await token.delete()
                elif self._channel and not token:
                    continue
            except FAILURES as error:
                if diagnose(error) is Fault.PASSING:
                    raise
            del self._discarded[message]

    @property
    def _busy(self) -> bool:
        edits = self._edited_at
        return len(edits) == BUSY_EDITS and edits[0] > self._clock() - BUSY_WITHIN

    @property
    def _spare(self) -> Token | None:
        tokens = self._spares if self._channel else filter(None, [self._token])
        return next((token for token in tokens if token.may_follow_up), None)

    async def _follow_up(self, spare: Token, screen: Screen) -> bool:
        if not self._channel:  # It is tried once, since a repeat could leave a dead second copy.
            self._below = 0
        try:
            self.adopt(await spare.follow_up(screen, public=self._channel is not None))
        except KeptPrivate as hidden:
            spare.spend()
            self.discard(hidden.token.message, hidden.token)
            return False
        return True
