"""Keeps each player's private message up to date, for as long as its token lives."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from bot.background import Background
from bot.chat.messages.answers.reply import Reply
from bot.chat.messages.emojis import CardEmojis
from bot.chat.messages.faults import FAILURES, Fault, describe, diagnose
from bot.chat.messages.hand import Hand
from bot.chat.messages.live.token import Token
from bot.chat.messages.permissions import Obstacle
from bot.chat.messages.pictures.avatars import Avatars
from bot.errors import Unavailable
from bot.rooms.results import Epilogue
from bot.rooms.venue import Place
from bot.rooms.view import Views
from bot.service.epilogues import Epilogues
from bot.service.people import People
from cards.card import Card

log = logging.getLogger(__name__)

RETRIES = 4


class Hands:
    def __init__(
        self,
        people: People,
        epilogues: Epilogues,
        emojis: CardEmojis,
        avatars: Avatars,
        background: Background,
    ) -> None:
        self._epilogues, self._avatars = epilogues, avatars
        self._people, self._emojis, self._background = people, emojis, background
        self._by_room: dict[str, dict[int, Hand]] = {}

    def changed(self, views: Views) -> None:
        room = views.public
        if room.follows:
            self._carry_over(self._by_room.pop(room.follows, {}), room.id)
        for hand in self._by_room.get(room.id, {}).values():
            hand.follow(views)
            self._refresh(hand)

    @contextmanager
    def tapped(self, views: Views, reply: Reply) -> Iterator[Hand]:
        """The hand of whoever is acting. It follows the room, but waits for their answer."""
        hands, person = self._by_room.setdefault(views.public.id, {}), reply.who.id
        if hand := hands.get(person):
            hand.follow(views)
        else:
            hand = hands[person] = Hand(views.of(person), reply, self._emojis, self._avatars.get)
        hand.taps += 1
        try:
            yield hand
        finally:
            hand.taps -= 1
            self._refresh(hand)

    async def answer(
        self,
        hand: Hand,
        reply: Reply,
        *,
        in_place: bool = False,
        notice: str = "",
        choosing: Card | None = None,
        still_choosing: bool = False,
    ) -> None:
        """Updates the hand that was tapped, or else sends a new one in place of any older."""
        hand.answer_with(reply, notice, hand.choosing if still_choosing else choosing)
        if hand.spoken is None:
            with suppress(Unavailable):
                hand.spoken = (await self._people.preferences(hand.who.id)).text_only
        if hand.wants_epilogue:
            await self._read_epilogue(hand)
        token = await hand.write(reply.update if in_place else reply.private)
        if not in_place and hand.token and hand.token.message > token.message:
            self._background.start(_delete(token))  # The other half of a double tap is below it.
        else:
            self._move_to(hand, token)

    def answering(self, room_id: str) -> bool:
        return any(hand.taps for hand in self._by_room.get(room_id, {}).values())

    def is_current(self, room_id: str, person: int) -> bool:
        hand = self._by_room.get(room_id, {}).get(person)
        return bool(hand and (hand.taps or (hand.token and hand.token.live)))

    def keep_below(self, room_id: str, place: Place, table: int) -> None:
        """Hands that were carried into a rematch move under its table."""
        for hand in self._at(room_id, place):
            if hand.carried_over:
                hand.carried_over, hand.under = False, table
                self._refresh(hand)

    def bury(self, room_id: str, place: Place) -> None:
        for hand in self._at(room_id, place):
            hand.messages_below += 1

    def warn(self, room_id: str, place: Place, obstacle: Obstacle) -> None:
        """The table cannot say that it is blocked, so the hands do."""
        for hand in self._at(room_id, place):
            hand.obstacle = obstacle
            self._refresh(hand)

    def set_spoken(self, person_id: int, spoken: bool) -> None:
        for hands in self._by_room.values():
            if hand := hands.get(person_id):
                hand.spoken = spoken
                self._refresh(hand)

    async def start_sweeping(self) -> None:
        self._background.every(60, self._sweep)

    async def _sweep(self) -> None:
        """Forgets hands that can no longer be edited. A tap brings one back."""
        for room_id, hands in list(self._by_room.items()):
            for person_id, hand in list(hands.items()):
                if not (hand.taps or (hand.token and hand.token.live)):
                    del hands[person_id]
            if not hands:
                del self._by_room[room_id]

    def _carry_over(self, earlier: dict[int, Hand], rematch: str) -> None:
        """Hands follow a match into its rematch. The one last tapped takes any other's place."""
        for person_id, hand in earlier.items():
            if hand.token or hand.taps:
                hands = self._by_room.setdefault(rematch, {})
                if other := hands.get(person_id):
                    hand.token, other.token = hand.token or other.token, None
                hands[person_id], hand.carried_over = hand, True

    def _at(self, room_id: str, place: Place) -> list[Hand]:
        return [hand for hand in self._by_room.get(room_id, {}).values() if hand.who.place == place]

    def _refresh(self, hand: Hand) -> None:
        if hand.token and not (hand.taps or hand.editing):
            hand.editing = True
            self._background.start(self._edit(hand))

    async def _edit(self, hand: Hand, failures: int = 0) -> None:
        retrying, token = False, hand.token
        try:
            while (token := hand.token) and token.live and not hand.taps:
                if hand.wants_epilogue:
                    await self._read_epilogue(hand)
                elif hand.wanted_below and token.may_follow_up:
                    hand.in_sight()
                    hand.under = 0
                    self._move_to(hand, await hand.write(token.follow_up))
                elif hand.outdated:
                    await hand.write(token.edit)
                else:
                    break
        except FAILURES as error:
            log.info("A hand in room %s was not updated: %s", hand.view.room.id, describe(error))
            if diagnose(error) is not Fault.PASSING and hand.token is token:
                hand.token = None
            elif retrying := failures < RETRIES:
                self._background.later(2**failures / 4, partial(self._edit, hand, failures + 1))
        finally:
            hand.editing = retrying

    async def _read_epilogue(self, hand: Hand) -> None:
        view, epilogue = hand.view, Epilogue()
        with suppress(Unavailable):
            epilogue = await self._epilogues.of(view.room, hand.who)
        if hand.view is view:
            hand.epilogue = epilogue

    def _move_to(self, hand: Hand, token: Token) -> None:
        old, hand.token = hand.token, token
        if old and old.live and old.message < token.message:
            self._background.start(_delete(old))


async def _delete(token: Token) -> None:
    with suppress(*FAILURES):
        await token.delete()
