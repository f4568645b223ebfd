"""What a finished match does to its players' stats."""

from typing import NamedTuple

from bot.rooms.room import Room
from bot.rooms.seat import Person, Tally
from cards.games import Game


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


class Season(NamedTuple):
    """One person's, in one server."""

    number: int
    games: dict[Game, tuple[Stats, list[int]]]
    """Each game's stats, and the latest places."""


class Ranked(NamedTuple):
    place: int
    stats: Stats


class Leaderboard(NamedTuple):
    """One page of it."""

    game: Game
    leaders: list[Ranked]
    own: Ranked | None
    """The asker's line."""
    page: int
    pages: int


class Finish(NamedTuple):
    person: Person
    place: int
    won: bool
    tally: Tally


def finishes(room: Room) -> list[Finish]:
    """How each person did. A leaver comes last, and a match with no round scored is nothing."""
    match = room.match
    if match is None or not match.winners:
        return []
    stayed = [
        Finish(seat.person, match.places[number], number in match.winners, seat.tally)
        for number, seat in enumerate(room.seats)
        if seat.person
    ]
    last = max([len(room.seats), *(finish.place + 1 for finish in stayed)])
    left = [Finish(g.person, last, False, g.tally) for g in room.departures if g.seat is not None]
    # Nobody is rated for a match that they were seated in and never played.
    return [finish for finish in stayed + left if finish.tally.playing]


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
