"""The daily deal: a room for one, whose cards and house are the same for everyone that UTC day."""

import hmac
from collections.abc import Container, Mapping, Sequence
from datetime import date, timedelta
from itertools import count
from random import Random
from typing import NamedTuple

from bot.rooms import house, lobby, moves, playing
from bot.rooms.options import Daily, Options
from bot.rooms.pace import DAY
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from cards.chance import chance_for
from cards.games import GAMES, Game
from cards.house import choose
from cards.length import Length
from cards.rules import Rules

ROUNDS = 3
SEAT = 0
ROOM_ID = 16
"""A daily's id has this many characters, like any other room's."""


class DailyScore(NamedTuple):
    place: int
    person: Person
    score: int
    streak: int
    """It counts the days in a row, up to this one."""
    level: int = 1
    """How many share this place."""


class DailyBoard(NamedTuple):
    """One day's scores in one server."""

    day: int
    players: int
    best: list[DailyScore]
    own: DailyScore | None
    net: bool = False


class DailyNews(NamedTuple):
    """What a server is told of a day that is over."""

    board: DailyBoard
    accuracies: list[int | None]
    """There is one for each of the board's best."""
    days_running: int

    @property
    def people(self) -> list[Person]:
        return [each.person for each in self.board.best]

    @property
    def everyone(self) -> list[Person]:
        return self.people

    def with_people(self, people: Mapping[int, Person]) -> "DailyNews":
        best = [each._replace(person=people[each.person.id]) for each in self.board.best]
        return self._replace(board=self.board._replace(best=best))


class DailyRecord(NamedTuple):
    """One person's daily deals, wherever they played them."""

    played: int = 0
    """This counts the last week's alone."""
    streak: int = 0
    best_streak: int = 0
    beaten: int = 0
    matched: int = 0
    missed: int = 0
    """These three count results against par."""


def whole_days(start: float, end: float) -> range:
    """Returns the days that lie wholly between two times."""
    return range(day_of(start) + 1, day_of(end))


def last_open(day: int, days_off: Container[int]) -> int:
    """Returns the last earlier day that could be played. Only missing that one ends a streak."""
    return next(earlier for earlier in count(day - 1, -1) if earlier not in days_off)


def days_running(played: Container[int], day: int, days_off: Container[int]) -> int:
    days = 0
    while day in played:
        days, day = days + 1, last_open(day, days_off)
    return days


def day_of(now: float) -> int:
    """Days are counted from 1 January 1970."""
    return int(now // DAY)


def date_of(day: int) -> date:
    return date(1970, 1, 1) + timedelta(day)


def game_of(day: int) -> Game:
    return GAMES[("ocho", "locos")[day % 2]]


def room_id(secret: str, day: int, person: int) -> str:
    """It follows from who plays and when, so nobody can have two tries."""
    return _derived(secret, f"room {day} {person}")[:ROOM_ID]


def begin(secret: str, daily: Daily, who: Person, moment: Moment) -> Room:
    # The house is `normal`, which moves in the same way however busy the machine is.
    options = Options(
        Rules(game_of(daily.day), net=daily.net),
        Length("rounds", ROUNDS),
        code_only=True,
        pace="fast",
        daily=daily,
    )
    seed = _derived(secret, f"deals {daily.day}")
    room = lobby.open_room(who, options, 0, moment)
    room = room._replace(id=room_id(secret, daily.day, who.id), seed=seed)
    return playing.deal_first(room, options, moment._replace(chance=chance_for(seed, "house")))


def with_par(secret: str, day: int, *, net: bool) -> Daily:
    """Par is what `hard` scores in the player's seat. It takes too long to run where taps wait."""
    moment = Moment(0, Random(0))
    room = begin(secret, Daily(day, 0, net), Person(0, "", Place(0, 0)), moment)
    while not room.ended:
        room = _played_on(room, moment)
    return Daily(day, total(room.sheet), net)


def total(sheet: Sequence[Sequence[int]], seat: int = SEAT) -> int:
    return sum(points[seat] for points in sheet)


def lead(daily: Daily, scored: int) -> int:
    """Returns how much better than par a score is."""
    return scored - daily.par if game_of(daily.day).winner_collects else daily.par - scored


def score(room: Room) -> int | None:
    """None unless its player saw every round out."""
    whole = room.ended and room.people and len(room.sheet) == ROUNDS
    return total(room.sheet) if whole else None


def _played_on(room: Room, moment: Moment) -> Room:
    """`hard` never forgets a call, and never misses a catch."""
    if room.turn is None:
        return playing.deal_next(room, moment)
    if room.catchable == SEAT:
        return moves.call(room, SEAT, moment)
    if room.catchable is not None:
        return moves.land_catch(room, SEAT, moment)
    if room.turn != SEAT:
        return house.take_turn(room, moment)
    move = choose(room.seat_view(SEAT), "hard", playing.house_chance(room, moment, "par"))
    return playing.take_turn(room, SEAT, move, moment)


def _derived(secret: str, purpose: str) -> str:
    return hmac.digest(secret.encode(), purpose.encode(), "sha256").hex()
