"""What moderators have decided for their server, and what people have for themselves."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple, Self

from bot.rooms.refusals import Refusal
from bot.rooms.room import Options
from cards.games import Game
from cards.length import Length
from render.words import phrase

TURN_TIMES = range(15, 24 * 3600 + 1)


class MatchSetting(NamedTuple):
    length: Length
    locked: bool = False


class Server(NamedTuple):
    id: int
    matches: Mapping[str, MatchSetting] = MappingProxyType({})
    """By game."""
    turn_time: int = 60
    house_rules: frozenset[str] = frozenset()
    language: str | None = None
    """None follows the language that the server has set in Discord."""
    channels: frozenset[int] = frozenset()
    """Empty allows all."""
    guests: bool = True
    season: int = 1

    def match(self, game: Game) -> MatchSetting:
        return self.matches.get(game.key) or MatchSetting(game.default_length)

    def check_length(self, game: Game, length: Length) -> None:
        setting = self.match(game)
        if setting.locked and length != setting.length:
            raise Refusal(
                phrase(
                    "Moderators have locked this game's match length at `{length}` with "
                    "`/cards-admin match`. Play that length, or ask them to unlock it."
                ),
                length=setting.length,
            )

    def with_match(self, game: Game, length: Length, locked: bool) -> Self:
        return self._replace(matches={**self.matches, game.key: MatchSetting(length, locked)})

    def with_turn_time(self, seconds: int) -> Self:
        if seconds not in TURN_TIMES:
            raise Refusal(phrase("A turn may take from 15 seconds to 24 hours (86400)."))
        return self._replace(turn_time=seconds)

    def with_house_rules(self, switches: Mapping[str, bool | None]) -> Self:
        """None leaves a rule as it is."""
        on = {rule for rule, switch in switches.items() if switch}
        off = {rule for rule, switch in switches.items() if switch is False}
        return self._replace(house_rules=self.house_rules - off | on)

    def with_channel(self, action: Literal["allow", "remove", "all"], channel: int) -> Self:
        if action == "all":
            return self._replace(channels=frozenset())
        if action == "allow":
            return self._replace(channels=self.channels | {channel})
        if channel not in self.channels:
            raise Refusal(
                phrase(
                    "That channel is not on the list. To limit games, `allow` the ones you want."
                )
            )
        if len(self.channels) == 1:
            raise Refusal(
                phrase("That is the only allowed channel. Allow another first, or choose `all`.")
            )
        return self._replace(channels=self.channels - {channel})

    def at_first_deal(self, options: Options) -> Options:
        """The options that a room keeps from then on."""
        setting = self.match(options.rules.game)
        length = setting.length if setting.locked else options.length
        return options._replace(length=length, turn_time=self.turn_time)


class Preferences(NamedTuple):
    pings: bool = True
    text_only: bool = False
