"""The room that someone asks for with `/ocho` or `/locos`."""

import re
from typing import NamedTuple, Self, cast

from bot.rooms.opening import Opening
from bot.rooms.options import Options
from bot.rooms.pace import Pace, turn_time
from bot.rooms.refusals import Refusal, Why
from bot.rooms.server import Server, switched
from cards.games import GAMES, Game
from cards.house import Level
from cards.length import Length
from cards.rules import SPELLINGS, Rules
from cards.rules.stacking import STACKING

INITIALS = {spelling: re.sub(r"([a-z])[a-z]*-?", r"\1", spelling) for spelling in SPELLINGS}
"""These look like `ji` and `h12`. Unlike a place in the list, they outlast a new rule."""


class RoomRequest(NamedTuple):
    """A command's options. They fit in a button, so that an offer outlives a restart."""

    game: Game
    length: Length | None = None
    stacking: bool | None = None
    house: int = 0
    level: Level = "normal"
    code_only: bool = False
    rules: Rules | None = None
    """None takes the server's."""
    pace: Pace | None = None

    def __str__(self) -> str:
        stacking = "" if self.stacking is None else int(self.stacking)
        fields = (
            self.game.key,
            self.length or "",
            stacking,
            self.house,
            self.level,
            int(self.code_only),
            _initials(self.rules) if self.rules else "",
            self.pace or "",
        )
        return ",".join(map(str, fields))

    @classmethod
    def read(cls, text: str) -> Self:
        game, length, stacking, house, level, private, *later = text.split(",")
        initials, pace, *_ = *later, "", ""  # The first buttons had no such fields.
        rules = [spelling for spelling in SPELLINGS if INITIALS[spelling] in initials.split(".")]
        return cls(
            GAMES[game],
            Length.parse(length) if length else None,
            stacking == "1" if stacking else None,
            int(house),
            cast(Level, level),
            private == "1",
            Rules.of(GAMES[game], rules) if initials else None,
            cast(Pace, pace) or None,
        )

    def opening(self, server: Server) -> Opening:
        length = self.length or server.match(self.game).length
        server.check_length(self.game, length)
        rules = self.rules or server.rules(self.game).rules
        rules = switched(rules, {STACKING.name: self.stacking})
        server.check_rules(rules)
        if self.house >= rules.max_seats:
            raise Refusal(Why.TOO_MANY_HOUSE, seats=rules.max_seats, most=rules.max_seats - 1)
        pace = self.pace or server.default_pace
        server.check_pace(pace)
        seconds = turn_time(pace, server.turn_time)
        return Opening(
            Options(rules, length, self.level, self.code_only, seconds, pace), self.house
        )


def _initials(rules: Rules) -> str:
    return ".".join(INITIALS[spelling] for spelling in rules.listed) or "-"
