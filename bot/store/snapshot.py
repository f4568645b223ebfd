"""A room as JSON, without its people and without its cards.

People have rows of their own, so that forgetting someone leaves nothing behind. The cards come
from replaying this round's entries, so that a position can never disagree with its record.
A new field needs a default, because stored snapshots lack it.
"""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, FiniteFloat

from bot.rooms.options import Options
from bot.rooms.room import Lapse, Room
from bot.rooms.seat import Seat
from cards.events import Events
from cards.games import GAMES
from cards.house import Level
from cards.house.characters import HOUSE_NAMES
from cards.length import Length
from cards.match import Match
from cards.record.reading import RecordReader
from cards.rules import Rules


class Snapshot(BaseModel, hide_input_in_errors=True):
    """An error must not quote its input, which would put the seed in the log."""

    version: Literal[1, 2] = 2
    game: str
    house_rules: list[str]
    length: str
    level: Level
    private: bool
    turn_time: int | None
    seats: list[tuple[Annotated[int, Field(ge=0, lt=len(HOUSE_NAMES))] | None, bool, int]]
    """Character, away, missed."""
    host: int
    since: FiniteFloat
    sheet: tuple[tuple[int, ...], ...]
    earlier_rounds: int
    cut: list[dict[int, str]]
    showing_cut: bool
    lapse: tuple[FiniteFloat, int | None, int | None] | None
    step: int
    entries: int
    dealt_at: int
    seed: str = ""

    @classmethod
    def of(cls, room: Room) -> Self:
        options = room.options
        round = room.match.round if room.match else None
        return cls(
            game=room.game.key,
            house_rules=sorted(options.rules.house_rules),
            length=str(options.length),
            level=options.level,
            private=options.private,
            turn_time=options.turn_time,
            seats=[(seat.character, seat.away, seat.missed) for seat in room.seats],
            host=room.host,
            since=room.since,
            sheet=room.sheet,
            earlier_rounds=len(room.sheet) - (round is not None and round.out is not None),
            cut=[{seat: card.code for seat, card in cards.items()} for cards in room.cut],
            showing_cut=room.showing_cut,
            lapse=room.lapse,
            step=room.step,
            entries=room.entries,
            dealt_at=room.dealt_at,
            seed=room.seed,
        )

    def options(self) -> Options:
        rules = Rules(GAMES[self.game], frozenset(self.house_rules))
        return Options(rules, Length.parse(self.length), self.level, self.private, self.turn_time)

    def empty_seats(self) -> list[Seat]:
        return [
            Seat(character=character, away=away, missed=missed)
            for character, away, missed in self.seats
        ]

    def fill(self, room: Room, this_round: Iterable[str]) -> Room:
        match, history = self._replay(room.options, this_round) if self.entries else (None, ())
        cards = room.game.cards
        return room._replace(
            host=self.host,
            match=match,
            history=history,
            sheet=self.sheet,
            cut=tuple({seat: cards[code.upper()] for seat, code in c.items()} for c in self.cut),
            showing_cut=self.showing_cut,
            lapse=Lapse(*self.lapse) if self.lapse else None,
            step=self.step,
            entries=self.entries,
            dealt_at=self.dealt_at,
            seed=self.seed,
        )

    def _replay(self, options: Options, entries: Iterable[str]) -> tuple[Match, Events]:
        earlier = self.sheet[: self.earlier_rounds]
        totals = tuple(sum(points[seat] for points in earlier) for seat in range(len(self.seats)))
        match = Match(options.rules, options.length, totals, len(earlier))
        steps = list(RecordReader("\n".join(entries)).steps(match))
        return steps[-1].match, tuple(event for step in steps for event in step.events)
