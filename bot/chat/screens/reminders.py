"""Who at one table should be reminded of what, and when."""

from collections.abc import Iterable, Iterator
from typing import Protocol

from bot.chat.screens.ping import Occasion, Reminder
from bot.rooms.pace import HOUR
from bot.rooms.seat import Person, Seat
from bot.rooms.venue import Place
from bot.rooms.view import RoomView

PING_AFTER = 15
NOTICE = 5
"""With a short turn time, the ping comes this long before it runs out."""
LAST_REMINDER = 2 * HOUR
"""A turn of at least four times this gets a second reminder, this long before its end."""


class Watching(Protocol):
    def is_current(self, room_id: str, person: int) -> bool:
        """Whether their hand is being kept current."""

    def is_acting(self, room_id: str, person: int) -> bool:
        """Whether a tap or a command of theirs is being answered."""


class Reminders:
    def __init__(self, room: RoomView, place: Place, hands: Watching) -> None:
        self.room, self.place, self._hands = room, place, hands
        self._deal: Reminder | None = None
        self._news: dict[str, tuple[Reminder, float]] = {}
        """What a slow table's people should hear of its present state, by key, and from when."""
        self._overtaken: set[str] = set()

    def changed(self, room: RoomView) -> None:
        before, self.room = None if room is self.room else self.room, room
        dealt_now = room.phase == "playing" and not room.table.history
        if dealt_now and (before.step != room.step if before else room.revision == 1):
            known = {who.id for who in before.people} if before and before.cards else set()
            unaware = self._unaware(who for who in room.people if who.id not in known)
            self._deal = Reminder("deal", unaware, room.step) if unaware else None
        # Who is to hear it is settled when it happens, since only then is it known who acted.
        self._news = {each.key: self._news.get(each.key, (each, at)) for each, at in self._state()}

    def sent(self, reminder: Reminder) -> None:
        """News that has been followed by a later reminder is not told again."""
        passing = (each for each, _ in self._news.values() if each.of in ("seated", "vote"))
        self._overtaken = {each.key for each in passing} - {reminder.key}
        if reminder != self._deal:
            self._deal = None

    def current(self, now: float) -> Reminder | None:
        """Returns the latest that is due."""
        due = {
            each: at
            for each, at in self.wanted().items()
            if at <= now and each.key not in self._overtaken
        }
        return max(due, key=due.__getitem__, default=None)

    def wanted(self) -> dict[Reminder, float]:
        """Each comes with the time that it is due. Someone who plays alone is never reminded."""
        room = self.room
        if self.place not in room.tables or len(room.people) < 2:
            return {}
        wanted = dict(self._news.values())
        if not room.live:
            return wanted
        if room.host_wait and (host := self._here(room.seats[room.host])):
            wanted[Reminder("start", host, room.host_wait.ping_at)] = room.host_wait.ping_at
        if self._deal and not self._slow:
            aware = (self._hands.is_current(room.id, person) for person in self._deal.people)
            self._deal = None if all(aware) else self._deal
        if self._deal and room.turn is not None:
            wanted[self._deal] = 0
        turn_time = room.options.turn_time
        if room.turn is not None and turn_time and (slow := self._here(room.seats[room.turn])):
            after = min(PING_AFTER, turn_time - NOTICE)
            wanted[Reminder("turn", slow, room.step)] = room.since + after
            if turn_time >= 4 * LAST_REMINDER:
                wanted[Reminder("last", slow, room.step)] = room.since + turn_time - LAST_REMINDER
        return wanted

    @property
    def _slow(self) -> bool:
        return self.room.options.pace == "slow"

    def _state(self) -> Iterator[tuple[Reminder, float]]:
        room = self.room
        if not self._slow:
            return
        if room.phase == "lobby":
            host = filter(None, [room.seats[room.host].person])
            yield Reminder("seated", self._unaware(host), len(room.people)), 0
        elif room.paused or room.phase == "over":
            kind: Occasion = "paused" if room.paused else "over"
            yield Reminder(kind, self._unaware(room.people), room.since), 0
        if vote := room.vote:
            asked = (seat for n, seat in enumerate(room.seats) if n not in vote.ayes | vote.noes)
            people = self._unaware(seat.person for seat in asked if seat.person)
            yield Reminder("vote", people, vote.id), vote.until - (room.options.turn_time or 0)

    def _unaware(self, people: Iterable[Person]) -> tuple[int, ...]:
        """At a slow table, a hand that is still current may well have been put away."""
        aware = self._hands.is_acting if self._slow else self._hands.is_current
        here = (who.id for who in people if who.place == self.place)
        return tuple(person for person in here if not aware(self.room.id, person))

    def _here(self, seat: Seat) -> tuple[int, ...]:
        here = seat.attended and seat.person and seat.person.place == self.place
        return (seat.person.id,) if here and seat.person else ()
