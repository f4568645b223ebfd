"""Every hand that this process shows, for as long as its token lives."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.chat.messages.answers.reply import Reply
from bot.chat.messages.hand import Hand
from bot.chat.messages.parts import Parts
from bot.chat.places.permissions import Obstacle
from bot.rooms.preferences import Preferences
from bot.rooms.venue import Place
from bot.rooms.view import RoomView, Views
from bot.tournaments.tournament import Tournament


class Hands:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._places = parts, parts.places
        self._by_room: dict[str, dict[int, Hand]] = {}

    def changed(self, views: Views) -> None:
        room = views.public
        for hand in self._by_room.pop(room.follows or "", {}).values():
            self.carry(hand, room.id)
        for hand in self._by_room.get(room.id, {}).values():
            hand.follow(views)
        self._note_frozen(room)

    def tournament_changed(self, tournament: Tournament) -> None:
        """The result of a table says where its player stands, and what they are waiting for."""
        for heat in (heat for leg in tournament.legs for heat in leg if heat.outcomes):
            for hand in self._by_room.get(heat.room, {}).values():
                hand.message.refresh()

    @asynccontextmanager
    async def tapped(self, views: Views, reply: Reply) -> AsyncIterator[Hand]:
        """Gives the hand of whoever is acting, which sends nothing until they are answered."""
        hands, person = self._by_room.setdefault(views.public.id, {}), reply.who.id
        if not (hand := hands.get(person)):
            hand = hands[person] = Hand(views, reply, self._parts)
            hand.warn(self._places.blocked(reply.who.place))
        async with hand.answering(reply):
            hand.follow(views)
            yield hand
        self._note_frozen(hand.view.room)

    def is_current(self, room_id: str, person: int) -> bool:
        hand = self._by_room.get(room_id, {}).get(person)
        return bool(hand and hand.message.has_token)

    def is_acting(self, room_id: str, person: int) -> bool:
        hand = self._by_room.get(room_id, {}).get(person)
        return bool(hand and hand.acting)

    def may_be(self, room_id: str, person: int, message: int | None) -> bool:
        """Whether a message may be their hand. While a tap of theirs is under way, any may be."""
        hand = self._by_room.get(room_id, {}).get(person)
        return bool(hand and message and (hand.acting or hand.message.id == message))

    def keep_below(self, room_id: str, place: Place, table: int) -> None:
        """A hand is of most use just under its table, so it follows wherever that moves."""
        for hand in self._at(room_id, place):
            if hand.view.seat is not None or hand.view.place_in_line:
                hand.message.move_down(below=table)

    def warn(self, room_id: str, place: Place, obstacle: Obstacle | None) -> None:
        """A table cannot say that it is blocked, so the hands do."""
        for hand in self._at(room_id, place):
            hand.warn(obstacle)

    def preferences_changed(self, person: int, preferences: Preferences) -> None:
        self._parts.notices.closed.pop(person, None)
        for hands in (hands for hands in self._by_room.values() if person in hands):
            hands[person].prefer(preferences)
            for rival in hands.values():
                rival.message.refresh()  # It may say that this person cannot be reached.

    async def sweep(self) -> None:
        """Forgets hands that can no longer be edited. A tap brings one back."""
        for room_id, hands in list(self._by_room.items()):
            for person in [each for each, hand in hands.items() if not hand.message.has_token]:
                self._parts.publisher.close(hands.pop(person).message)
            if not hands:
                del self._by_room[room_id]

    def _note_frozen(self, room: RoomView) -> None:
        """A private table is its player's hand, so it freezes when that cannot be edited."""
        for place in room.tables:
            if place.reader and self._places.holds(place.server):
                frozen = not self.is_current(room.id, place.reader)
                self._places.set_frozen(place, frozen if room.live else None)

    def carry(self, hand: Hand, rematch: str) -> None:
        """A hand follows its match into a rematch. The one last tapped takes any other's place."""
        earlier, person = self._by_room.get(hand.view.room.id, {}), hand.who.id
        if earlier.get(person) is hand:
            del earlier[person]
        if not hand.message.has_token:
            self._parts.publisher.close(hand.message)
            return
        hands = self._by_room.setdefault(rematch, {})
        if (other := hands.get(person, hand)) is not hand:
            other.withdraw()
        hands[person] = hand

    def _at(self, room_id: str, place: Place) -> list[Hand]:
        return [hand for hand in self._by_room.get(room_id, {}).values() if hand.who.place == place]
