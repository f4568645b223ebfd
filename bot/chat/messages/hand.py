"""One player's private message: what it should show, and writing it."""

from collections.abc import Awaitable, Callable

from bot.chat.messages.answers.reply import Reply
from bot.chat.messages.emojis import CardEmojis
from bot.chat.messages.faults import FAILURES, Fault, diagnose
from bot.chat.messages.latest import Latest
from bot.chat.messages.live.token import Token
from bot.chat.messages.permissions import Obstacle
from bot.chat.screens.hand import hand
from bot.chat.screens.hand_buttons import Reader
from bot.chat.screens.screen import Screen
from bot.chat.screens.table import Avatars, with_table
from bot.rooms.results import Epilogue
from bot.rooms.view import PlayerView, Views
from cards.card import Card
from render.words import dotted

BURIED = 8
"""With so many messages below it, a message has scrolled off a phone."""

Send = Callable[[Screen], Awaitable[Token]]


class Hand:
    def __init__(
        self, view: PlayerView, reply: Reply, emojis: CardEmojis, avatars: Avatars
    ) -> None:
        self.view, self.who = view, reply.who
        self.spoken: bool | None = None
        """None until the person's preferences have been read."""
        self.epilogue: Epilogue | None = None
        """None until it has been read."""
        self.token: Token | None = None
        self.obstacle: Obstacle | None = None
        self.messages_below = 0
        self.taps = 0
        """Those being answered now. The answer will carry any change, so no edit is needed."""
        self.editing = False
        self.carried_over = False
        self.under = 0
        """A message that it should be below."""
        self._say, self._emojis = reply.say, emojis
        self._avatars: Avatars | None = avatars
        """None once Discord has refused a picture in this hand."""
        self._notice = ""
        self.choosing: Card | None = None
        self._turn_began = False
        self._shown: Screen | None = None
        """None when it is not known what Discord shows."""
        self._writes_begun = self._writes_in_flight = 0
        self._compose = Latest(hand)

    @property
    def outdated(self) -> bool:
        return self._screen() != self._shown

    @property
    def wants_epilogue(self) -> bool:
        room = self.view.room
        alone = room.phase == "over" and self.view.seat is not None and len(room.people) == 1
        return alone and self.epilogue is None

    @property
    def wanted_below(self) -> bool:
        """Whether it is above its table, or a turn has begun that an edit would not announce."""
        if self.token and self.token.message < self.under:
            return True
        return self._turn_began and bool(self.spoken or self.messages_below >= BURIED)

    def follow(self, views: Views) -> None:
        before, room = self.view.room, views.public
        if room.id == before.id and room.revision <= before.revision:
            return
        self.view, self.epilogue = views.of(self.who.id), None
        if (room.id, room.entries) != (before.id, before.entries):
            self._notice = ""
        if (room.id, room.step) != (before.id, before.step):
            self.choosing = None
            self._turn_began = room.turn is not None and room.turn == self.view.seat

    def answer_with(self, reply: Reply, notice: str, choosing: Card | None) -> None:
        self.who, self._say, self.obstacle = reply.who, reply.say, reply.obstacle
        self._notice, self.choosing, self.epilogue = notice, choosing, None
        self.in_sight()

    def in_sight(self) -> None:
        self.messages_below, self._turn_began = 0, False

    async def write(self, send: Send) -> Token:
        screen, crossed = self._screen(), self._writes_in_flight > 0
        self._writes_begun += 1
        self._writes_in_flight += 1
        self._shown, number = None, self._writes_begun
        try:
            token = await send(screen)
        except FAILURES as error:
            if screen.picture and diagnose(error) in (Fault.REJECTED, Fault.FORBIDDEN):
                self._avatars = None
            elif not self._emojis.drop_if_at_fault(error):
                raise
            token = await send(screen := self._screen())
        finally:
            self._writes_in_flight -= 1
        # Of two writes that crossed, either may have landed last, so a third follows.
        if not crossed and number == self._writes_begun:
            self._shown = screen
        return token

    def _screen(self) -> Screen:
        reader = Reader(self._say, bool(self.spoken), self._emojis.ready)
        warning = self.obstacle and self.obstacle.advice(self._say)
        notice = dotted(self._notice, warning)
        screen = self._compose(self.view, reader, notice, self.choosing, self.epilogue)
        if not (self.view.place and self.view.place.is_private):
            return screen
        return with_table(screen, self.view.room, self._say, self._avatars)
