"""What moderators have decided for their server."""

from collections.abc import Mapping
from math import ceil
from types import MappingProxyType
from typing import Literal, NamedTuple, Self

from bot.rooms.options import Options
from bot.rooms.pace import HOUR, PACES, Pace, turn_time
from bot.rooms.refusals import Refusal, Why
from bot.rooms.venue import Venue
from cards.games import Game
from cards.length import Length
from cards.rules import Rules
from cards.rules.big_table import BIG_TABLE, MOST_SEATS
from cards.rules.teams import TEAMS

TURN_TIMES = range(15, 24 * 3600 + 1)


class MatchSetting(NamedTuple):
    length: Length
    locked: bool = False


class RulesSetting(NamedTuple):
    rules: Rules
    locked: bool = False


class Server(NamedTuple):
    id: int
    matches: Mapping[str, MatchSetting] = MappingProxyType({})
    """There is one for each game."""
    turn_time: int = 60
    house_rules: Mapping[str, RulesSetting] = MappingProxyType({})
    """There is one for each game."""
    language: str | None = None
    """None follows the language that the server has set in Discord."""
    channels: frozenset[int] = frozenset()
    """An empty set allows all."""
    guests: bool = True
    paces: frozenset[Pace] = frozenset(PACES)
    season: int = 1
    zone: str | None = None
    """The time zone in which typed times are read."""
    role: int | None = None
    """The role of people who want games."""
    role_pinged_at: float = 0
    """When **Find players** last pinged anyone."""
    game_pings: bool = True
    """Whether people may ask to be pinged for games, with no role."""
    daily_channel: int | None = None
    """It gets a post each day about the daily deal."""

    def match(self, game: Game) -> MatchSetting:
        return self.matches.get(game.key) or MatchSetting(game.default_length)

    def check_length(self, game: Game, length: Length) -> None:
        setting = self.match(game)
        if setting.locked and length != setting.length:
            raise Refusal(Why.LENGTH_LOCKED, length=setting.length)

    def rules(self, game: Game) -> RulesSetting:
        return self.house_rules.get(game.key) or RulesSetting(Rules(game))

    def check_rules(self, rules: Rules) -> None:
        setting = self.rules(rules.game)
        if setting.locked and rules != setting.rules:
            raise Refusal(Why.RULES_LOCKED)

    @property
    def default_pace(self) -> Pace:
        return next(pace for pace in ("normal", *PACES) if pace in self.paces)

    def check_pace(self, pace: Pace) -> None:
        if pace not in self.paces:
            raise Refusal(Why.PACE_NOT_OFFERED)

    def with_paces(self, switches: Mapping[Pace, bool | None]) -> Self:
        """None leaves a pace as it is."""
        on = (pace for pace in PACES if switches.get(pace) or pace in self.paces)
        if not (paces := frozenset(pace for pace in on if switches.get(pace) is not False)):
            raise Refusal(Why.LAST_PACE)
        return self._replace(paces=paces)

    def after_finding_players(self, now: float) -> Self:
        if (wait := self.role_pinged_at + HOUR - now) > 0:
            raise Refusal(Why.JUST_PINGED, seconds=ceil(wait))
        return self._replace(role_pinged_at=now)

    def with_match(self, game: Game, length: Length, locked: bool) -> Self:
        return self._replace(matches={**self.matches, game.key: MatchSetting(length, locked)})

    def with_turn_time(self, seconds: int) -> Self:
        if seconds not in TURN_TIMES:
            raise Refusal(Why.BAD_TURN_TIME)
        return self._replace(turn_time=seconds)

    def with_rules(self, rules: Rules, locked: bool | None = None) -> Self:
        """None leaves the lock as it is."""
        setting = RulesSetting(rules, self.rules(rules.game).locked if locked is None else locked)
        return self._replace(house_rules={**self.house_rules, rules.game.key: setting})

    def with_channel(self, action: Literal["allow", "remove", "all"], channel: int) -> Self:
        if action == "all":
            return self._replace(channels=frozenset())
        if action == "allow":
            return self._replace(channels=self.channels | {channel})
        if channel not in self.channels:
            raise Refusal(Why.CHANNEL_NOT_LISTED)
        if len(self.channels) == 1:
            raise Refusal(Why.LAST_CHANNEL)
        return self._replace(channels=self.channels - {channel})

    def without(self, channel: int) -> Self:
        """The last allowed channel stays listed when it goes, because none would allow all."""
        return self._replace(
            channels=self.channels - {channel} or self.channels,
            daily_channel=None if channel == self.daily_channel else self.daily_channel,
        )

    def at_first_deal(self, options: Options, venue: Venue, people: int = MOST_SEATS) -> Options:
        """The options that a room keeps from then on. No lock unseats any of its `people`."""
        if (lock := self.rules(options.rules.game)).locked:
            seated = min(people, options.rules.max_seats)
            options = options._replace(rules=seating_all(lock.rules, seated))
        setting = self.match(options.rules.game)
        length = setting.length if setting.locked else options.length
        pace = options.pace if options.pace in self.paces else self.default_pace
        seconds = turn_time(pace, self.turn_time) if venue.timed else None
        return options._replace(length=length, pace=pace, turn_time=seconds)


def switched(rules: Rules, switches: Mapping[str, bool | None]) -> Rules:
    """Turns some spellings on or off. None leaves one as it is."""
    kept = [spelling for spelling in rules.listed if switches.get(spelling) is not False]
    return Rules.of(rules.game, [*kept, *(spelling for spelling, on in switches.items() if on)])


def seating_all(rules: Rules, people: int) -> Rules:
    """Returns the nearest rules with a seat for everyone: at a big table, or else without teams."""
    rules = switched(rules, {BIG_TABLE.name: people > rules.max_seats or None})
    return rules if people <= rules.max_seats else without_teams(rules)


def without_teams(rules: Rules) -> Rules:
    return switched(rules, dict.fromkeys(TEAMS.spellings, False))
