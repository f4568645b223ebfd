"""What someone may do in a room now. Every button and every piece of advice comes from here.

No rule is written twice: each answer comes from trying the command itself, and dropping the result.
"""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Literal, NamedTuple

from bot.rooms.commands import Asked, AsLastTime, Command, FindPlayers, Join, Leave, Rematch
from bot.rooms.options import Settings
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Person
from bot.rooms.seating import seat_given_up, seats_for_the_line
from bot.rooms.server import Server
from bot.rooms.venue import CHANNEL, Place

STRANGER = 0
"""Nobody has this id, so it stands for anyone whom the room does not know."""

SeatComes = Literal["now", "deal", "freed", "rematch"]
"""At once; at the next deal; only when someone gives one up; or at a rematch."""


class WayIn(NamedTuple):
    command: Join
    seat_comes: SeatComes


class Circumstances(NamedTuple):
    """What bears on an offer from outside its room."""

    now: float
    server: Server | None = None
    """The settings of the room's home, which only a lobby reads."""
    has_commands: bool = True
    """False where slash commands cannot be typed, so that none is named."""
    has_code: bool = False
    shut_out: Refusal | None = None
    """Why the reader would not be let in, or could not bring a paused match back."""
    can_ping: bool = True
    """False if there is nobody to ping about a lobby, or its place takes no such ping."""
    game_pings: bool | None = None
    """Whether the reader is pinged for games here. None where nobody can ask for that."""


class Offers:
    def __init__(self, room: Room, readers: Sequence[Person], given: Circumstances) -> None:
        """With several `readers`, it offers whatever would serve any of them."""
        self.has_commands, self.shut_out = given.has_commands, given.shut_out
        self.game_pings = given.game_pings
        self._room, self._readers, self._given = room, readers, given
        self._server = given.server or Server(room.home.server)
        self._moment = Moment(given.now, _UNUSED_CHANCE)

    @classmethod
    def in_public(cls, room: Room, place: Place, given: Circumstances) -> "Offers":
        readers = [who if who.place == place else who._replace(place=place) for who in room.known]
        return cls(room, [Person(STRANGER, "", place), *readers], given)

    def allows(self, command: Command) -> bool:
        return self.refusal(command) is None

    def refusal(self, command: Command) -> Refusal | None:
        """None if it would be carried out. For moves, ask a view, which lists the legal ones."""
        refused = None
        for who in reversed(self._readers):
            if not isinstance(outcome := self._tried(self._room, who, command), Refusal):
                return None
            refused = outcome
        return refused

    @cached_property
    def way_in(self) -> WayIn | None:
        """How someone who is neither seated nor in line can get a seat, or wait for one."""
        room, command = self._room, Join(self._given.has_code)
        for who in self._readers:
            outside = room.seat_of(who.id) is None and not room.in_line(who.id)
            if outside and isinstance(joined := self._tried(room, who, command), Room):
                return WayIn(command, _seat_comes(joined, who))
        return None

    @property
    def no_way_in(self) -> Refusal | None:
        return self.refusal(Join(self._given.has_code))

    @property
    def seat_comes(self) -> SeatComes:
        return _seat_comes(self._room, self._readers[0])

    @property
    def invites(self) -> bool:
        """Whether a friend anywhere who typed the code would get a seat."""
        friend = Person(STRANGER, "", self._room.home)
        joined = self._tried(self._room, friend, Join(by_code=True))
        seated = isinstance(joined, Room) and joined.seat_of(STRANGER) is not None
        return self.has_commands and self._server.guests and seated

    @property
    def last_time(self) -> Settings | None:
        """The settings that **Same as last time** would give, if they differ from the room's."""
        room = self._room
        tries = (self._tried(room, who, AsLastTime()) for who in self._readers if room.last_time)
        settings = next((each.options.settings for each in tries if isinstance(each, Room)), None)
        return None if settings == room.options.settings else settings

    @property
    def losing_seat(self) -> bool:
        """Whether the line will get the reader's seat at the next deal, or at a rematch."""
        room, who = self._room, self._readers[0]
        if not (room.line and room.ended):
            return _goes_to_line(room, who)
        again = self._tried(room, room.line[0], Rematch())
        return (
            room.seat_of(who.id) is not None and isinstance(again, Room) and again.in_line(who.id)
        )

    @property
    def leaving_costs_seat(self) -> bool:
        who = self._readers[0]
        left = self._tried(self._room, who, Leave())
        return not isinstance(left, Refusal) and _goes_to_line(left, who)

    def _tried(self, room: Room, who: Person, command: Command) -> Room | Refusal:
        if isinstance(command, FindPlayers) and not self._given.can_ping:
            return Refusal(Why.NOBODY_TO_PING)
        asked = Asked(command.given_by(room, who), self._moment, CHANNEL, self._server)
        try:
            after = command.carry_out(room, asked)
        except Refusal as refusal:
            return refusal.with_traceback(None)
        enters = isinstance(command, Join | Rematch) or (room.paused and after.live)
        return (self.shut_out if enters else None) or after


_UNUSED_CHANCE = Random(0)
"""Whether a command is refused never depends on chance."""


def _seat_comes(room: Room, who: Person) -> SeatComes:
    if room.seat_of(who.id) is not None:
        return "now"
    if any(each.id == who.id for each in seats_for_the_line(room)):
        return "deal"
    ahead = [each.id for each in room.line].index(who.id)
    return "rematch" if len(room.people) + ahead < room.max_seats else "freed"


def _goes_to_line(room: Room, who: Person) -> bool:
    if (own := room.seat_of(who.id)) is None:
        own = seat_given_up(room, who)
    return any(each.id != who.id and n == own for each, n in seats_for_the_line(room).items())
