"""Who at one table should be reminded of what, and when."""

from collections.abc import Callable

from bot.chat.screens.ping import Reminder
from bot.rooms.pace import HOUR
from bot.rooms.seat import Seat
from bot.rooms.venue import Place
from bot.rooms.view import RoomView

PING_AFTER = 15
NOTICE = 5
"""With a short turn time, the ping comes this long before it runs out."""
LAST_REMINDER = 2 * HOUR
"""A turn of at least four times this gets a second reminder, this long before its end."""


class Reminders:
    def __init__(self, room: RoomView, place: Place, sees_hand: Callable[[str, int], bool]) -> None:
        """`sees_hand` says whether a person's hand in a room is being kept current."""
        self.room, self.place, self._sees_hand = room, place, sees_hand
        self._deal: Reminder | None = None

    def changed(self, room: RoomView) -> None:
        before, self.room = None if room is self.room else self.room, room
        dealt_now = room.phase == "playing" and not room.table.history
        if dealt_now and (before.step != room.step if before else room.revision == 1):
            known = {who.id for who in before.people} if before and before.cards else set()
            new = (who.id for who in room.people if who.place == self.place)
            unaware = tuple(p for p in new if p not in known and not self._sees_hand(room.id, p))
            self._deal = Reminder("deal", unaware, room.step) if unaware else None

    def sent(self, reminder: Reminder) -> None:
        if reminder != self._deal:
            self._deal = None

    def current(self, now: float) -> Reminder | None:
        """Returns the latest that is due."""
        due = {each: at for each, at in self.wanted().items() if at <= now}
        return max(due, key=due.__getitem__, default=None)

    def wanted(self) -> dict[Reminder, float]:
        """Each comes with the time that it is due. Someone who plays alone is never reminded."""
        room = self.room
        if not room.live or self.place not in room.tables or len(room.people) < 2:
            return {}
        wanted = {}
        if room.host_wait and (host := self._here(room.seats[room.host])):
            wanted[Reminder("start", host, room.host_wait.ping_at)] = room.host_wait.ping_at
        if self._deal and all(self._sees_hand(room.id, p) for p in self._deal.people):
            self._deal = None
        if self._deal and room.turn is not None:
            wanted[self._deal] = 0
        turn_time = room.options.turn_time
        if room.turn is not None and turn_time and (slow := self._here(room.seats[room.turn])):
            after = min(PING_AFTER, turn_time - NOTICE)
            wanted[Reminder("turn", slow, room.step)] = room.since + after
            if turn_time >= 4 * LAST_REMINDER:
                wanted[Reminder("last", slow, room.step)] = room.since + turn_time - LAST_REMINDER
        return wanted

    def _here(self, seat: Seat) -> tuple[int, ...]:
        here = seat.attended and seat.person and seat.person.place == self.place
        return (seat.person.id,) if here and seat.person else ()
