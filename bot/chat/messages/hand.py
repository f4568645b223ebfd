"""One player's private message."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.chat.faults import Fault
from bot.chat.messages.answers.reply import Reply
from bot.chat.messages.live.subject import Context, Subject, Wanted
from bot.chat.messages.parts import Parts
from bot.chat.places.permissions import Obstacle
from bot.chat.screens import daily
from bot.chat.screens.hand import hand
from bot.chat.screens.ping import DMS_CLOSED
from bot.chat.screens.reader import Reader
from bot.chat.screens.screen import Screen
from bot.chat.screens.table import with_table
from bot.chat.screens.tournaments import heat
from bot.errors import Unavailable
from bot.rooms.aftermath import Aftermath
from bot.rooms.preferences import Preferences
from bot.rooms.stats import SoloResult
from bot.rooms.view import PlayerView, RoomView, Views
from cards.card import Card
from render.words import dotted


class Hand(Subject):
    def __init__(self, views: Views, reply: Reply, parts: Parts) -> None:
        self.who, self.message = reply.who, parts.publisher.as_answer(self)
        self.acting = 0
        """How many of their taps and commands are being answered."""
        self.choosing: Card | None = None
        self.notice = ""
        """A line on what they have just done or tried. It goes at the room's next move."""
        self.hint = ""
        self.has_code = False
        """Whether they have given the room's code, which their way in may need."""
        self._views, self._parts, self._say = views, parts, reply.say
        self._place, self._has_commands = reply.place, reply.has_commands
        self._wishes: Preferences | None = None
        """None until the person's preferences have been read."""
        self._solo_result: tuple[Views, SoloResult] | None = None
        self._withdrawn = self._told_of_closed_dms = False
        self._own_obstacle: Obstacle | None = None
        self._tables_obstacle: Obstacle | None = None

    @property
    def view(self) -> PlayerView:
        return self._views.of(self.who.id)

    def follow(self, views: Views) -> None:
        before, room = self._views.public, views.public
        if room.id == before.id and room.revision <= before.revision:
            return
        self._views = views
        to_play = room.turn is not None and room.turn == room.seat_of(self.who.id)
        if (room.id, room.entries) != (before.id, before.entries):
            self.notice = self.hint = ""
        if (room.id, room.step) != (before.id, before.step):
            self.choosing = None
            if to_play and self._wishes and self._wishes.text_only:
                self.message.move_down()  # A screen reader does not announce an edit.
            elif to_play and not self._by_table:  # One that is by its table moves with that.
                self.message.move_down(if_buried=True)
        self.message.refresh(urgent=to_play)

    def warn(self, obstacle: Obstacle | None) -> None:
        if obstacle != self._tables_obstacle:
            # The table has just been tried, so it knows better than an earlier tap.
            self._tables_obstacle, self._own_obstacle = obstacle, None
            self.message.refresh()

    def prefer(self, wishes: Preferences) -> None:
        self._wishes = wishes
        self.message.refresh()

    def withdraw(self) -> None:
        self._withdrawn = True
        self.message.refresh()

    @asynccontextmanager
    async def answering(self, reply: Reply) -> AsyncIterator[None]:
        """Takes in who is acting and where. Within, the hand is sent only as their answer."""
        parts, who = self._parts, reply.who
        self._place, self._has_commands = reply.place, reply.has_commands
        self.who, self._say, self._own_obstacle = who, reply.say, reply.obstacle
        parts.publisher.watch(self.message, reply.place)
        self.acting += 1
        try:
            with self.message.held():
                if self._wishes is None:
                    with suppress(Unavailable):
                        self._wishes = await parts.service.people.preferences(who.id)
                yield
        finally:
            self.acting -= 1
            if self._withdrawn:
                self.message.refresh()
        if self._told_of_closed_dms:
            self._told_of_closed_dms = False
            with suppress(Unavailable):
                await parts.notices.explained([who.id])

    async def wanted(self, context: Context) -> Wanted:
        return Wanted(None if self._withdrawn and not self.acting else await self._screen(context))

    async def shown(self, fault: Fault | None) -> None:
        if self._withdrawn and not (self.acting or self.message.id):
            self._parts.publisher.close(self.message)

    async def _screen(self, context: Context) -> Screen:
        if (
            self.acting
            and self.who.id in self._parts.notices.closed
            and not self._told_of_closed_dms
        ):
            self.notice, self._told_of_closed_dms = dotted(self.notice, self._say(DMS_CLOSED)), True
            self._wishes = self._wishes and self._wishes._replace(dm=False)
        solo_result, views, parts = await self._read_solo_result(), self._views, self._parts
        view, say, wishes = self.view, self._say, self._wishes or Preferences()
        offers = await parts.service.rooms.offers(
            views, self.who, has_commands=self._has_commands, has_code=self.has_code
        )
        view = view._replace(room=context.named(view.room, say))
        emojis, unreached = parts.publisher.shared.emojis.ready, await self._unreached(view.room)
        reader = Reader.of(wishes, say, by_table=self._by_table)
        reader = reader._replace(emojis=emojis, unreached=unreached)
        obstacle = self._own_obstacle or self._tables_obstacle
        notice = dotted(self.notice, obstacle and obstacle.advice(say))
        aftermath = Aftermath()
        if not reader.reads_table:
            with suppress(Unavailable):
                aftermath = await parts.aftermath(view.room, context)
        screen = hand(
            view, offers, reader, notice, self.choosing, solo_result, aftermath, self.hint
        )
        if whole := await parts.service.tournaments.after_table(view.room):
            open_to = await parts.service.tournaments.offers(whole, self.who)
            screen = heat.on_hand(screen, whole, open_to, view.room.id, self.who.id, say)
        if not self._has_table:
            return screen
        if daily.is_scored(view.room) and view.seat is not None:
            # A daily is played against par, so the table's own result would name the wrong winner.
            who = view.room.people[0]
            return screen._replace(picture=daily.card(view.room, who, 0, parts.avatars.get, say))
        return with_table(screen, view.room, offers, say, parts.avatars.get)

    @property
    def _has_table(self) -> bool:
        return bool((place := self.view.place) and place.is_private)

    @property
    def _by_table(self) -> bool:
        shown = not (self._has_table or self._tables_obstacle)
        return shown and self._place in self._views.public.tables

    async def _unreached(self, room: RoomView) -> frozenset[int]:
        """Returns those of the reader and the mover whom nothing can notify, in a slow match."""
        if room.options.pace != "slow" or not room.live:
            return frozenset()
        to_play = None if room.turn is None else room.seats[room.turn]
        people = (self.who.id, to_play and to_play.attended and to_play.sitter.person)
        with suppress(Unavailable):
            reaches = self._parts.notices.reaches
            return frozenset([w.id for w in room.people if w.id in people and not await reaches(w)])
        return frozenset()

    async def _read_solo_result(self) -> SoloResult:
        views, room = self._views, self._views.public
        if room.phase != "over" or [who.id for who in room.people] != [self.who.id]:
            return SoloResult()
        if self.acting or not (self._solo_result and self._solo_result[0] is views):
            solo_result = SoloResult()
            with suppress(Unavailable):
                solo_result = await self._parts.service.solo_results.of(room, self.who)
            self._solo_result = views, solo_result
        return self._solo_result[1] if views is self._views else SoloResult()
