"""The room that someone asks for with `/ocho` or `/locos`."""

from typing import NamedTuple, Self, cast

from bot.rooms.opening import Opening
from bot.rooms.options import Options
from bot.rooms.server import Server
from cards.games import GAMES, Game
from cards.house import Level
from cards.length import Length
from cards.rules import Rules
from cards.rules.stacking import STACKING


class RoomRequest(NamedTuple):
    """A command's options. They fit in a button, so that an offer outlives a restart."""

    game: Game
    length: Length | None
    stacking: bool | None
    house: int
    level: Level
    private: bool

    def __str__(self) -> str:
        stacking = "" if self.stacking is None else int(self.stacking)
        fields = (
            self.game.key,
            self.length or "",
            stacking,
            self.house,
            self.level,
            int(self.private),
        )
        return ",".join(map(str, fields))

    @classmethod
    def read(cls, text: str) -> Self:
        game, length, stacking, house, level, private = text.split(",")
        return cls(
            GAMES[game],
            Length.parse(length) if length else None,
            stacking == "1" if stacking else None,
            int(house),
            cast(Level, level),
            private == "1",
        )

    def opening(self, server: Server) -> Opening:
        length = self.length or server.match(self.game).length
        server.check_length(self.game, length)
        rules = Rules(
            self.game, server.with_house_rules({STACKING.name: self.stacking}).house_rules
        )
        options = Options(rules, length, self.level, self.private, server.turn_time)
        return Opening(options, self.house)
