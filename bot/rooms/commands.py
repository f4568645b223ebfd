"""Everything that a person can ask of a room. Front ends hand these to `Rooms.submit`."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, final

from bot.rooms import (
    choosing,
    leaving,
    lobby,
    moderating,
    moves,
    playing,
    presence,
    seating,
    teams,
    votes,
)
from bot.rooms.checks import check_hint, check_lobby, check_open, check_step, own_seat
from bot.rooms.deadlines import give_back_time
from bot.rooms.pace import Pace, turn_time
from bot.rooms.refusals import Refusal, Why
from bot.rooms.rematch import handed_to, rematch
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Person
from bot.rooms.server import Server, switched
from bot.rooms.venue import Venue
from bot.rooms.waits import Motion
from cards.house import Level
from cards.length import Length
from cards.moves import Move


class Asked(NamedTuple):
    """Who gave a command, when, and under what settings."""

    who: Person
    moment: Moment
    venue: Venue
    server: Server
    """These are the real settings of the room's home only if the command `reads_settings`."""


class Command:
    wakes: ClassVar[bool] = True
    """Whether it first takes the person's seat back from the house."""
    plays: ClassVar[bool] = False
    """Whether it ends a pause. A voted pause ends only if the command changed the game."""
    reads_settings: ClassVar[bool] = False

    def given_by(self, room: Room, who: Person) -> Person:
        """Most commands count as given at the person's own table, even from a DM."""
        return presence.where(room, who)

    def wakes_room(self, room: Room) -> bool:
        return self.wakes

    def resumes(self, room: Room) -> bool:
        return self.plays

    @final
    def carry_out(self, room: Room, asked: Asked) -> Room:
        """Raises `Refusal`, or `IllegalMove` if the rules of the game object."""
        if self.wakes_room(room):
            room = presence.wake(room, asked.who, asked.moment)
        if not (room.paused and self.resumes(room)):
            return self.apply(room, asked)
        resumed = presence.play_on(room, asked.who, asked.moment)
        after = self.apply(resumed, asked)
        did_nothing = (after.entries, after.lapse) == (resumed.entries, resumed.lapse)
        return room if self.plays and room.pause_agreed and did_nothing else after

    def apply(self, room: Room, asked: Asked) -> Room:
        raise NotImplementedError


@dataclass(frozen=True)
class Look(Command):
    """It only wakes. With a step, it is refused once the top card has changed."""

    step: int | None = None

    def resumes(self, room: Room) -> bool:
        return not room.pause_agreed

    def apply(self, room: Room, asked: Asked) -> Room:
        if not room.in_line(asked.who.id):
            own_seat(room, asked.who)
        if self.step is not None and self.step < room.laid_at:
            check_step(room, self.step)
        return room


class AskHint(Look):
    """The coach gives the hint, once this has passed."""

    def apply(self, room: Room, asked: Asked) -> Room:
        check_hint(room, asked.who)
        return room


class Resume(Command):
    def resumes(self, room: Room) -> bool:
        return True

    def apply(self, room: Room, asked: Asked) -> Room:
        own_seat(room, asked.who)
        check_open(room)
        return room


@dataclass(frozen=True)
class Join(Command):
    by_code: bool = False
    wakes = False

    def given_by(self, room: Room, who: Person) -> Person:
        return who if self.by_code else presence.back_at_table(room, who)

    def apply(self, room: Room, asked: Asked) -> Room:
        return seating.join(room, asked.who, asked.moment, by_code=self.by_code)


class Reenter(Join):
    """Someone who had left a tournament has entered it again, and gets their seat back."""

    def apply(self, room: Room, asked: Asked) -> Room:
        if (gone := room.departure_of(asked.who.id)) and gone.why == "withdrew":
            room = leaving.kick(room, asked.who.id, asked.moment, "left")
        return super().apply(room, asked)


@dataclass(frozen=True)
class Leave(Command):
    lobby_only: bool = False
    wakes = False

    def apply(self, room: Room, asked: Asked) -> Room:
        leave = leaving.leave_before_the_deal if self.lobby_only else leaving.leave
        return leave(room, asked.who, asked.moment)


class LobbyCommand(Command):
    """Only the host gives one. A tap on an old lobby must not touch the match that it became."""

    def wakes_room(self, room: Room) -> bool:
        return room.phase == "lobby"


class SeeSettings(LobbyCommand):
    """The front end shows the lobby's other settings, once this has passed."""

    def apply(self, room: Room, asked: Asked) -> Room:
        check_lobby(room, asked.who)
        return room


class AddHouse(LobbyCommand):
    def apply(self, room: Room, asked: Asked) -> Room:
        return lobby.add_house(room, asked.who, asked.moment)


class RemoveHouse(LobbyCommand):
    def apply(self, room: Room, asked: Asked) -> Room:
        return lobby.remove_house(room, asked.who, asked.moment)


@dataclass(frozen=True)
class RemoveFromLobby(LobbyCommand):
    person: int

    def apply(self, room: Room, asked: Asked) -> Room:
        return leaving.remove_from_lobby(room, asked.who, self.person, asked.moment)


@dataclass(frozen=True)
class SetLength(LobbyCommand):
    length: Length
    reads_settings = True

    def apply(self, room: Room, asked: Asked) -> Room:
        check_lobby(room, asked.who)
        asked.server.check_length(room.game, self.length)
        return room.with_options(asked.moment, length=self.length)


@dataclass(frozen=True)
class SetHouseRules(LobbyCommand):
    ticks: frozenset[str]
    """The names of presets and of rules."""
    reads_settings = True

    def apply(self, room: Room, asked: Asked) -> Room:
        check_lobby(room, asked.who)
        rules = choosing.ticked(room.options.rules, self.ticks)
        return choosing.choose(room, rules, asked.server, asked.moment)


@dataclass(frozen=True)
class AddHouseRule(LobbyCommand):
    """Turns one rule on, or gives it another value."""

    spelling: str
    reads_settings = True

    def apply(self, room: Room, asked: Asked) -> Room:
        check_lobby(room, asked.who)
        rules = switched(room.options.rules, {self.spelling: True})
        return choosing.choose(room, rules, asked.server, asked.moment)


@dataclass(frozen=True)
class SetPace(LobbyCommand):
    pace: Pace
    reads_settings = True

    def apply(self, room: Room, asked: Asked) -> Room:
        check_lobby(room, asked.who)
        asked.server.check_pace(self.pace)
        seconds = turn_time(self.pace, asked.server.turn_time)
        room = room.with_options(asked.moment, pace=self.pace, turn_time=seconds)
        return presence.put_in_order(room._replace(host_wait=None), asked.moment)


class AsLastTime(LobbyCommand):
    """Takes the settings of the last match of this game here, as far as the server's allow."""

    reads_settings = True

    def apply(self, room: Room, asked: Asked) -> Room:
        check_lobby(room, asked.who)
        return choosing.as_last_time(room, asked.server, asked.venue, asked.moment)


@dataclass(frozen=True)
class SetLevel(LobbyCommand):
    level: Level

    def apply(self, room: Room, asked: Asked) -> Room:
        check_lobby(room, asked.who)
        return room.with_options(asked.moment, level=self.level)


@dataclass(frozen=True)
class ChooseTeam(LobbyCommand):
    """Anyone seated may give this one."""

    team: int

    def apply(self, room: Room, asked: Asked) -> Room:
        return teams.choose(room, asked.who, self.team, asked.moment)


class ShuffleTeams(LobbyCommand):
    def apply(self, room: Room, asked: Asked) -> Room:
        return teams.shuffle(room, asked.who, asked.moment)


class FindPlayers(LobbyCommand):
    """The front end pings those who want games, once this has passed."""

    reads_settings = True

    def apply(self, room: Room, asked: Asked) -> Room:
        check_lobby(room, asked.who)
        if room.options.code_only:
            raise Refusal(Why.CODE_ONLY)
        if len(room.people) >= room.max_seats:
            raise Refusal(Why.FULL, seats=room.max_seats)
        if asked.who.place.server != room.home.server:
            raise Refusal(Why.NOBODY_TO_PING)
        asked.server.after_finding_players(asked.moment.now)
        return room._replace(since=asked.moment.now)


class Start(Command):
    reads_settings = True

    def apply(self, room: Room, asked: Asked) -> Room:
        if room.match and room.seat_of(asked.who.id) is not None:
            return room  # This is the second half of a double tap.
        room = choosing.under(room, asked.server, asked.venue, asked.moment)
        return playing.start(room, asked.who, room.options, asked.moment)


@dataclass(frozen=True)
class MakeMove(Command):
    step: int
    move: Move
    plays = True

    def apply(self, room: Room, asked: Asked) -> Room:
        return moves.move(room, asked.who, self.step, self.move, asked.moment)


@dataclass(frozen=True)
class NextRound(Command):
    step: int
    plays = True

    def apply(self, room: Room, asked: Asked) -> Room:
        return playing.next_round(room, asked.who, self.step, asked.moment)


@dataclass(frozen=True)
class FinishTally(Command):
    step: int

    def apply(self, room: Room, asked: Asked) -> Room:
        return playing.finish_tally(room, asked.who, self.step, asked.moment)


@dataclass(frozen=True)
class Propose(Command):
    motion: Motion
    person: int | None = None
    """Who would be removed."""

    def apply(self, room: Room, asked: Asked) -> Room:
        if room.phase == "lobby" and self.person is not None:
            return leaving.remove_from_lobby(room, asked.who, self.person, asked.moment)
        return votes.propose(room, asked.who, self.motion, self.person, asked.moment)


@dataclass(frozen=True)
class Agree(Command):
    vote: int

    def apply(self, room: Room, asked: Asked) -> Room:
        return votes.agree(room, asked.who, self.vote, asked.moment)


@dataclass(frozen=True)
class Disagree(Command):
    vote: int

    def apply(self, room: Room, asked: Asked) -> Room:
        return votes.disagree(room, asked.who, self.vote, asked.moment)


@dataclass(frozen=True)
class Withdraw(Command):
    vote: int

    def apply(self, room: Room, asked: Asked) -> Room:
        return votes.withdraw(room, asked.who, self.vote)


@dataclass(frozen=True)
class Rematch(Command):
    """Its room is a new one, which the service admits people to and deals."""

    level: Level | None = None
    """The house's, if it is to change."""
    in_lobby: bool = False
    """Whether it waits in its lobby, which the asker hosts, so that its rules can be changed."""

    def apply(self, room: Room, asked: Asked) -> Room:
        again = rematch(room, asked.who, asked.moment)
        return handed_to(again, asked.who) if self.in_lobby else again


class PutAway(Command):
    """At one keyboard, pauses the match."""

    wakes = False

    def apply(self, room: Room, asked: Asked) -> Room:
        return presence.suspend(room, asked.moment)


class TakeUp(Resume):
    """At one keyboard, resumes with a fresh wait, so that whoever left on a lapse can call."""

    def apply(self, room: Room, asked: Asked) -> Room:
        return give_back_time(room, asked.moment)


class Moderating(Command):
    """It counts as given where the moderator is, and wakes no seat of theirs."""

    wakes = False

    def given_by(self, room: Room, who: Person) -> Person:
        return who


class End(Moderating):
    """A moderator ends a room at its home. Elsewhere only that table and its players go."""

    def apply(self, room: Room, asked: Asked) -> Room:
        return moderating.end(room, asked.who.place, asked.moment)


@dataclass(frozen=True)
class Kick(Moderating):
    """A moderator removes someone for good."""

    person: int

    def apply(self, room: Room, asked: Asked) -> Room:
        return moderating.kick(room, self.person, asked.who.place.server, asked.moment)
