"""Everything that a person can ask of a room. Front ends hand these to `Rooms.submit`."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from bot.rooms import moderating, playing, seating
from bot.rooms.checks import check_lobby, check_open, check_step, own_seat
from bot.rooms.deadlines import give_back_time
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Person
from bot.rooms.server import Server
from bot.rooms.venue import Venue
from cards.length import Length
from cards.moves import Move
from cards.rules import Rules


class Asked(NamedTuple):
    """Who gave a command, when, and under what settings."""

    who: Person
    moment: Moment
    venue: Venue
    server: Server
    """The room's home. These are its real settings only if the command `reads_settings`."""


class Command:
    wakes: ClassVar[bool] = True
    """Whether it first takes the person's seat back from the house, and ends a pause."""
    reads_settings: ClassVar[bool] = False

    def apply(self, room: Room, asked: Asked) -> Room:
        """Raises `Refusal`, or `IllegalMove` if the rules of the game object."""
        raise NotImplementedError


@dataclass(frozen=True)
class Look(Command):
    """Changes nothing but what waking does. With a step, it is refused once play has moved on."""

    step: int | None = None

    def apply(self, room: Room, asked: Asked) -> Room:
        own_seat(room, asked.who)
        if self.step is not None:
            check_step(room, self.step)
        return room


@dataclass(frozen=True)
class Join(Command):
    by_code: bool = False
    wakes = False

    def apply(self, room: Room, asked: Asked) -> Room:
        return seating.join(room, asked.who, asked.moment, by_code=self.by_code)


@dataclass(frozen=True)
class Leave(Command):
    lobby_only: bool = False
    wakes = False

    def apply(self, room: Room, asked: Asked) -> Room:
        leave = seating.leave_lobby if self.lobby_only else seating.leave
        return leave(room, asked.who, asked.moment)


class AddHouse(Command):
    def apply(self, room: Room, asked: Asked) -> Room:
        return seating.add_house(room, asked.who, asked.moment)


class RemoveHouse(Command):
    def apply(self, room: Room, asked: Asked) -> Room:
        return seating.remove_house(room, asked.who, asked.moment)


@dataclass(frozen=True)
class RemoveFromLobby(Command):
    person: int

    def apply(self, room: Room, asked: Asked) -> Room:
        return seating.remove_player(room, asked.who, self.person, asked.moment)


@dataclass(frozen=True)
class SetLength(Command):
    length: Length
    reads_settings = True

    def apply(self, room: Room, asked: Asked) -> Room:
        check_lobby(room, asked.who)
        asked.server.check_length(room.game, self.length)
        return room.with_options(asked.moment, length=self.length)


@dataclass(frozen=True)
class SetHouseRules(Command):
    house_rules: frozenset[str]

    def apply(self, room: Room, asked: Asked) -> Room:
        check_lobby(room, asked.who)
        return room.with_options(asked.moment, rules=Rules(room.game, self.house_rules))


class Start(Command):
    reads_settings = True

    def apply(self, room: Room, asked: Asked) -> Room:
        if room.match and room.seat_of(asked.who.id) is not None:
            return room  # This is the second half of a double tap.
        options = asked.server.at_first_deal(room.options, asked.venue)
        return playing.start(room, asked.who, options, asked.moment)


@dataclass(frozen=True)
class MakeMove(Command):
    step: int
    move: Move

    def apply(self, room: Room, asked: Asked) -> Room:
        return playing.move(room, asked.who, self.step, self.move, asked.moment)


@dataclass(frozen=True)
class NextRound(Command):
    step: int

    def apply(self, room: Room, asked: Asked) -> Room:
        return playing.next_round(room, asked.who, self.step, asked.moment)


@dataclass(frozen=True)
class FinishTally(Command):
    step: int

    def apply(self, room: Room, asked: Asked) -> Room:
        return playing.finish(room, asked.who, self.step, asked.moment)


class Rematch(Command):
    """Its room is a new one, which the service admits people to and deals."""

    def apply(self, room: Room, asked: Asked) -> Room:
        return playing.rematch(room, asked.who, asked.moment)


class PutAway(Command):
    """At one keyboard, pauses the match."""

    wakes = False

    def apply(self, room: Room, asked: Asked) -> Room:
        return seating.suspend(room, asked.moment)


class TakeUp(Command):
    """At one keyboard, resumes with a fresh wait, so that whoever left on a lapse can call."""

    def apply(self, room: Room, asked: Asked) -> Room:
        return give_back_time(room, asked.moment)


class End(Command):
    """A moderator ends a room at its home. Elsewhere only that table and its players go."""

    wakes = False

    def apply(self, room: Room, asked: Asked) -> Room:
        if room.home.server == asked.who.place.server:
            return playing.end(room, asked.moment)
        check_open(room)
        return seating.expel_guests(room, asked.who.place, asked.moment)


@dataclass(frozen=True)
class Kick(Command):
    """A moderator removes someone for good."""

    person: int
    wakes = False

    def apply(self, room: Room, asked: Asked) -> Room:
        return moderating.kick(room, self.person, asked.who.place.server, asked.moment)
