"""Keeps each player's private message up to date, for as long as its token lives."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

from bot.background import Background
from bot.chat.messages.emojis import Faces
from bot.chat.messages.faults import FAILURES, Fault, describe, diagnose
from bot.chat.messages.latest import Latest
from bot.chat.messages.permissions import Obstacle
from bot.chat.messages.reply import Reply
from bot.chat.messages.token import Token
from bot.chat.screens.hand import Reader, hand
from bot.chat.screens.screen import Screen
from bot.rooms.room import Person, Room
from bot.store.errors import Unavailable
from bot.store.people import PeopleStore
from cards.card import Card
from render.words import Words, dotted

log = logging.getLogger(__name__)

BURIED = 8
RETRIES = 4

Send = Callable[[Screen], Awaitable[Token]]


@dataclass(slots=True)
class Hand:
    room: Room
    who: Person
    say: Words
    spoken: bool | None = None
    """None until the person's preferences have been read."""
    token: Token | None = None
    shown: Screen | None = None
    """None when it is not known what Discord shows."""
    notice: str = ""
    wild: Card | None = None
    obstacle: Obstacle | None = None
    messages_below: int = 0
    turn_began: bool = False
    taps: int = 0
    """Being answered now. The answer will carry any change, so no edit is needed."""
    editing: bool = False
    writes_begun: int = 0
    writes_in_flight: int = 0
    compose: Latest[Room, Reader, str, Card | None] = field(default_factory=lambda: Latest(hand))

    def follow(self, room: Room) -> None:
        before = self.room
        if room.id == before.id and room.revision <= before.revision:
            return
        self.room = room
        if (room.id, room.entries) != (before.id, before.entries):
            self.notice = ""
        if (room.id, room.step) != (before.id, before.step):
            self.wild = None
            self.turn_began = room.turn is not None and room.turn == room.seat_of(self.who.id)


class Hands:
    def __init__(self, people: PeopleStore, faces: Faces, background: Background) -> None:
        self._people, self._faces, self._background = people, faces, background
        self._by_room: dict[str, dict[int, Hand]] = {}

    def changed(self, room: Room) -> None:
        if room.follows:
            self._carry_over(self._by_room.pop(room.follows, {}), room)
        for held in self._by_room.get(room.id, {}).values():
            held.follow(room)
            self._refresh(held)

    @contextmanager
    def tapped(self, room: Room, reply: Reply) -> Iterator[Hand]:
        """The hand of whoever is acting. It waits for their answer instead of editing itself."""
        hands = self._by_room.setdefault(room.id, {})
        held = hands.get(reply.who.id) or Hand(room, reply.who, reply.say)
        hands[reply.who.id] = held
        held.follow(room)
        held.taps += 1
        try:
            yield held
        finally:
            held.taps -= 1
            self._refresh(held)

    async def update(self, held: Hand, reply: Reply) -> None:
        """Answers a tap on the hand itself."""
        self._move_to(held, await self._answer(held, reply, reply.update))

    async def send(self, held: Hand, reply: Reply) -> None:
        """Answers with a new hand message, in place of any older one."""
        token = await self._answer(held, reply, reply.private)
        if held.token and held.token.message > token.message:
            self._background.start(_delete(token))  # The other half of a double tap is below it.
        else:
            self._move_to(held, token)

    def answering(self, room_id: str) -> bool:
        return any(held.taps for held in self._by_room.get(room_id, {}).values())

    def bury(self, room_id: str, channel: int) -> None:
        for held in self._in_channel(room_id, channel):
            held.messages_below += 1

    def warn(self, room_id: str, channel: int, obstacle: Obstacle) -> None:
        """The table cannot say that it is blocked, so the hands do."""
        for held in self._in_channel(room_id, channel):
            held.obstacle = obstacle
            self._refresh(held)

    def set_spoken(self, person_id: int, spoken: bool) -> None:
        for hands in self._by_room.values():
            if held := hands.get(person_id):
                held.spoken = spoken
                self._refresh(held)

    async def sweep(self) -> None:
        """Forgets hands that can no longer be edited. A tap brings one back."""
        for room_id, hands in list(self._by_room.items()):
            for person_id, held in list(hands.items()):
                if not (held.taps or (held.token and held.token.live)):
                    del hands[person_id]
            if not hands:
                del self._by_room[room_id]

    def _carry_over(self, earlier: dict[int, Hand], rematch: Room) -> None:
        """Hands follow a match into its rematch. The one last tapped takes any other's place."""
        for person_id, held in earlier.items():
            if held.token or held.taps:
                hands = self._by_room.setdefault(rematch.id, {})
                if other := hands.get(person_id):
                    held.token, other.token = held.token or other.token, None
                hands[person_id] = held

    def _in_channel(self, room_id: str, channel: int) -> list[Hand]:
        hands = self._by_room.get(room_id, {}).values()
        return [held for held in hands if held.who.place.channel == channel]

    def _screen(self, held: Hand) -> Screen:
        reader = Reader(held.who, held.say, bool(held.spoken), self._faces.ready)
        warning = held.obstacle and held.obstacle.advice(held.say)
        return held.compose(held.room, reader, dotted(held.notice, warning), held.wild)

    async def _answer(self, held: Hand, reply: Reply, send: Send) -> Token:
        if held.spoken is None:
            with suppress(Unavailable):
                held.spoken = (await self._people.preferences(held.who.id)).text_only
        held.who, held.say, held.obstacle = reply.who, reply.say, reply.obstacle
        held.messages_below, held.turn_began = 0, False
        return await self._write(held, send)

    async def _write(self, held: Hand, send: Send) -> Token:
        screen, crossed = self._screen(held), held.writes_in_flight > 0
        held.writes_begun += 1
        held.writes_in_flight += 1
        held.shown, number = None, held.writes_begun
        try:
            token = await send(screen)
        except FAILURES as error:
            if not (self._faces.ready and "emoji" in str(error).lower()):
                raise
            self._faces.ready = {}  # Someone has deleted one. They are gathered again later.
            token = await send(screen := self._screen(held))
        finally:
            held.writes_in_flight -= 1
        # Of two writes that crossed, either may have landed last, so a third follows.
        if not crossed and number == held.writes_begun:
            held.shown = screen
        return token

    def _refresh(self, held: Hand) -> None:
        if held.token and not (held.taps or held.editing):
            held.editing = True
            self._background.start(self._edit(held))

    async def _edit(self, held: Hand, failures: int = 0) -> None:
        retrying, token = False, held.token
        try:
            while (token := held.token) and token.live and not held.taps:
                lost = held.spoken or held.messages_below >= BURIED
                if held.turn_began and lost and token.may_follow_up:
                    held.messages_below, held.turn_began = 0, False
                    self._move_to(held, await self._write(held, token.follow_up))
                elif self._screen(held) != held.shown:
                    await self._write(held, token.edit)
                else:
                    break
        except FAILURES as error:
            log.info("A hand in room %s was not updated: %s", held.room.id, describe(error))
            passing = diagnose(error) is Fault.PASSING
            if not passing and held.token is token:
                held.token = None
            elif retrying := failures < RETRIES:
                self._background.later(2**failures / 4, partial(self._edit, held, failures + 1))
        finally:
            held.editing = retrying

    def _move_to(self, held: Hand, token: Token) -> None:
        old, held.token = held.token, token
        if old and old.live and old.message < token.message:
            self._background.start(_delete(old))


async def _delete(token: Token) -> None:
    with suppress(*FAILURES):
        await token.delete()
