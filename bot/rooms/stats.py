"""What a finished match does to its players' stats."""

from typing import NamedTuple

from bot.rooms.aftermath import Feat, Rivalry
from bot.rooms.daily import DailyBoard, DailyRecord
from bot.rooms.periods import Period
from bot.rooms.result import Finish
from bot.rooms.seat import Person, Tally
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
    latest_places: list[int | None]
    """None stands for a match that they left."""
    levels: list[AgainstHouse]


class Season(NamedTuple):
    """One person's season in one server."""

    number: int
    games: dict[Game, GameSeason]
    titles: int
    """Tournaments won there, in any season."""
    dailies: DailyRecord
    closest_rival: Rivalry | None = None
    feats: tuple[Feat, ...] = ()
    """These are the server's, whoever holds them."""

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


def next_level(level: Level, latest: list[AgainstHouse]) -> Level | None:
    """Returns the level to suggest, if the latest matches were all won at this one."""
    ready = latest == [AgainstHouse(level, wins=1, matches=1)] * WINS_TO_MOVE_UP
    return LEVELS[LEVELS.index(level) + 1] if ready and level != LEVELS[-1] else None


def counted(stats: Stats, finish: Finish, who: Person, tally: Tally) -> Stats:
    streak = stats.streak + 1 if finish.won else 0
    return stats._replace(
        name=who.name,
        username=who.username,
        avatar=who.avatar,
        matches=stats.matches + 1,
        wins=stats.wins + finish.won,
        rounds_won=stats.rounds_won + tally.rounds_won,
        streak=streak,
        best_streak=max(stats.best_streak, streak),
        catches=stats.catches + tally.catches,
        caught=stats.caught + tally.caught,
    )
