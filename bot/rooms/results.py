"""What a finished match does to its players' stats."""

from typing import NamedTuple

from bot.rooms import placing
from bot.rooms.daily import DailyBoard, DailyRecord
from bot.rooms.periods import Period
from bot.rooms.room import Room
from bot.rooms.seat import Departure, Person, Tally
from cards.games import Game
from cards.house import LEVELS, Level

WINS_TO_MOVE_UP = 3


class Stats(NamedTuple):
    """One person's season at one game in one server."""

    person: int
    name: str = ""
    username: str = ""
    avatar: str = ""
    matches: int = 0
    wins: int = 0
    rounds_won: int = 0
    streak: int = 0
    best_streak: int = 0
    catches: int = 0
    caught: int = 0
    rated_matches: int = 0
    rated_wins: int = 0
    mu: float = 25.0
    sigma: float = 25 / 3
    """These are openskill's estimate of skill and its doubt, as it starts them."""

    @property
    def rating(self) -> int:
        """openskill's cautious estimate, scaled so that a newcomer has 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


class AgainstHouse(NamedTuple):
    """Matches played alone, at one level."""

    level: Level
    wins: int
    matches: int


class GameSeason(NamedTuple):
    stats: Stats
    latest_places: list[int]
    levels: list[AgainstHouse]


class Season(NamedTuple):
    """One person's season in one server."""

    number: int
    games: dict[Game, GameSeason]
    titles: int
    """Tournaments won there, in any season."""
    dailies: DailyRecord

    @property
    def name(self) -> str:
        """It is one that they played under, or empty if they have finished no match."""
        return next((game.stats.name for game in self.games.values() if game.stats.matches), "")


class Ranked(NamedTuple):
    place: int
    stats: Stats


class Leaderboard(NamedTuple):
    """One page of a leaderboard."""

    game: Game
    leaders: list[Ranked]
    own: Ranked | None
    """The asker's line."""
    page: int
    pages: int
    period: Period
    since: float | None
    """The start of a day or a week. Its places go by wins, and only its matches are counted."""


class SoloResult(NamedTuple):
    """What is added to the final result of someone who played alone."""

    daily_board: DailyBoard | None = None
    daily_record: DailyRecord | None = None
    accuracy: int | None = None
    yesterday: str | None = None
    """The room of the daily deal before this one."""
    day_is_over: bool = False
    next_level: Level | None = None


class Finish(NamedTuple):
    person: Person
    place: int
    won: bool
    tally: Tally
    left: bool = False
    may_gain: bool = True
    may_lose: bool = True


def finishes(room: Room) -> list[Finish]:
    """How each person did. A leaver comes last, and a match with no round scored is nothing."""
    match = room.match
    if match is None or not match.winners:
        return []
    stayed = [_stayed(room, number) for number, seat in enumerate(room.seats) if seat.person]
    last = max([len(room.seats), *(finish.place + 1 for finish in stayed)])
    gone = [_gone(room, each, last) for each in room.departures if each.seat is not None]
    # Nobody is rated for a match that they were seated in and never played.
    everyone = [finish for finish in stayed + gone if finish.tally.playing]
    worst = max((finish.place for finish in everyone), default=0)
    return [finish for finish in everyone if not _carried(room, finish, worst)]


def _stayed(room: Room, number: int) -> Finish:
    seat = room.seats[number]
    assert seat.person is not None
    # Those who cut a match short gain nothing by it, and the others lose nothing.
    stopped_it = number in room.stopped_by
    return Finish(
        seat.person,
        placing.places(room)[number],
        won=number in placing.winners(room) and not stopped_it,
        tally=seat.tally,
        may_gain=not stopped_it,
        may_lose=stopped_it or not room.stopped_by,
    )


def _gone(room: Room, gone: Departure, last: int) -> Finish:
    if gone.standing is None:
        return Finish(gone.person, last, won=False, tally=gone.tally, left=True, may_gain=False)
    # A vote takes away no place that someone had, or that their cards went on to earn.
    assert room.match is not None and gone.seat is not None
    place = min(gone.standing, room.match.places[gone.seat])
    return Finish(gone.person, place, won=place == 1, tally=gone.tally)


def _carried(room: Room, finish: Finish, worst: int) -> bool:
    """Whether the house mostly played for someone. Going quiet does not undo a loss, though."""
    if (number := room.seat_of(finish.person.id)) is None:
        return False
    seat = room.seats[number]
    lost = seat.own_turns > 0 and finish.place == worst and not finish.won
    return seat.house_turns > seat.own_turns and not lost


def level_faced(room: Room) -> Level | None:
    """The house's, if one person alone has played against it."""
    others = room.forgotten + sum(gone.seat is not None for gone in room.departures)
    return room.options.level if len(room.people) + others == 1 else None


def next_level(level: Level, latest: list[AgainstHouse]) -> Level | None:
    """Returns the level to suggest, if the latest matches were all won at this one."""
    ready = latest == [AgainstHouse(level, wins=1, matches=1)] * WINS_TO_MOVE_UP
    return LEVELS[LEVELS.index(level) + 1] if ready and level != LEVELS[-1] else None


def counted(stats: Stats, finish: Finish) -> Stats:
    streak = stats.streak + 1 if finish.won else 0
    return stats._replace(
        name=finish.person.name,
        username=finish.person.username,
        avatar=finish.person.avatar,
        matches=stats.matches + 1,
        wins=stats.wins + finish.won,
        rounds_won=stats.rounds_won + finish.tally.rounds_won,
        streak=streak,
        best_streak=max(stats.best_streak, streak),
        catches=stats.catches + finish.tally.catches,
        caught=stats.caught + finish.tally.caught,
    )
