"""A room as JSON, without its people and without its cards.

People have rows of their own, so that forgetting someone leaves nothing behind. The cards come
from replaying this round's entries, so that a position can never disagree with its record.
A new field needs a default, because stored snapshots lack it.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, FiniteFloat

from bot.rooms.events import SeatEvent
from bot.rooms.highlights import Highlight
from bot.rooms.options import Daily, Options, Settings
from bot.rooms.pace import Pace
from bot.rooms.result import Result
from bot.rooms.room import Room
from bot.rooms.seat import Seat
from bot.rooms.waits import HostWait, Lapse, Vote
from cards.events import Events
from cards.games import GAMES, Game
from cards.house import Level
from cards.house.characters import HOUSE_NAMES
from cards.length import Length
from cards.match import Match
from cards.moves import Move
from cards.record.reading import RecordReader, read_move
from cards.rules import Rules


class Snapshot(BaseModel, hide_input_in_errors=True):
    """An error must not quote its input, which would put the seed in the log."""

    version: Literal[1, 2, 3, 4] = 4
    game: str
    house_rules: list[str]
    length: str
    level: Level
    private: bool
    turn_time: int | None
    seats: list[tuple[Annotated[int, Field(ge=0, lt=len(HOUSE_NAMES))] | None, bool, int]]
    """Each seat is stored as its character, whether it is away, and the turns that it missed."""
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
    totals_at_deal: tuple[int, ...] | None = None
    """If these are missing, the sums of the sheet stand in."""
    round_ends: tuple[int, ...] = ()
    pace: Pace = "normal"
    turns: list[tuple[int, int, int]] = []
    """Each seat has its own turns, those that the house took for it, and the rounds it has seen."""
    next_move: tuple[int, str] | None = None
    laid_at: int | None = None
    house_jump: tuple[int, str] | None = None
    events: list[SeatEvent] = []
    """In place of a person's id, each event has the position of their row."""
    tournament: str | None = None
    leg: tuple[int, int] | None = None
    daily: Daily | None = None
    forgotten: int = 0
    host_wait: HostWait | None = None
    vote: Vote | None = None
    last_round: bool = False
    stopped_by: frozenset[int] = frozenset()
    pause_agreed: bool = False
    teams: list[int | None] = []
    result: Result | None = None
    """It refers to people as events do."""
    highlights: tuple[Highlight, ...] = ()
    last_time: tuple[list[str], str, Level, Pace] | None = None

    @classmethod
    def of(cls, room: Room, people: list[int]) -> Self:
        positions = {person: position for position, person in enumerate(people)}
        options, last = room.options, room.last_time
        round = room.match.round if room.match else None
        return cls(
            **{name: getattr(room, name) for name in _AS_IN_ROOM},
            game=room.game.key,
            house_rules=sorted(options.rules.house_rules),
            length=str(options.length),
            level=options.level,
            private=options.code_only,
            pace=options.pace,
            daily=options.daily,
            turn_time=options.turn_time,
            seats=[(seat.character, seat.away, seat.missed) for seat in room.seats],
            earlier_rounds=len(room.sheet) - (round is not None and round.out is not None),
            cut=[{seat: card.code for seat, card in cards.items()} for cards in room.cut],
            lapse=room.lapse and (room.lapse.at, room.lapse.held, room.lapse.spotter),
            totals_at_deal=room.match and room.match.totals_at_deal,
            round_ends=room.round_ends,
            turns=[(seat.own_turns, seat.house_turns, seat.rounds_seen) for seat in room.seats],
            teams=[seat.team for seat in room.seats] if room.teams else [],
            result=room.result and room.result.renumbered(positions),
            last_time=last and (last.rules.listed, str(last.length), last.level, last.pace),
            next_move=_written(room.lapse and room.lapse.next_move),
            laid_at=room.laid_at,
            house_jump=_written(room.house_jump),
            events=[_renumbered(event, positions) for event in room.events],
        )

    def options(self) -> Options:
        rules = Rules(
            GAMES[self.game], frozenset(self.house_rules), bool(self.daily and self.daily.net)
        )
        return Options(
            rules=rules,
            length=Length.parse(self.length),
            level=self.level,
            code_only=self.private,
            turn_time=self.turn_time,
            pace=self.pace,
            daily=self.daily,
        )

    def empty_seats(self) -> Iterator[Seat]:
        turns = self.turns or [(0, 0, 0)] * len(self.seats)
        teams = self.teams or [None] * len(self.seats)
        for (character, away, missed), (own, house, seen), team in zip(
            self.seats, turns, teams, strict=True
        ):
            yield Seat(
                character=character,
                away=away,
                missed=missed,
                own_turns=own,
                house_turns=house,
                rounds_seen=seen,
                team=team,
            )

    def fill(self, room: Room, ids: Mapping[int, int], this_round: Iterable[str]) -> Room:
        """Restores what the snapshot holds. `ids` has each person, by the position of their row."""
        waiting = _read(room.game, self.next_move)
        match, history = self._replay(room.options, this_round) if self.entries else (None, ())
        cards = room.game.cards
        return room._replace(
            **{name: getattr(self, name) for name in _AS_IN_ROOM},
            match=match,
            history=history,
            last_time=self.last_time and _settings(room.game, *self.last_time),
            result=self.result and self.result.renumbered(ids),
            cut=tuple({seat: cards[code.upper()] for seat, code in c.items()} for c in self.cut),
            lapse=Lapse(*self.lapse, next_move=waiting) if self.lapse else None,
            round_ends=(0,) * (len(self.sheet) - len(self.round_ends)) + self.round_ends,
            events=tuple(_renumbered(event, ids) for event in self.events),
            laid_at=self.step if self.laid_at is None else self.laid_at,
            house_jump=_read(room.game, self.house_jump),
        )

    def _replay(self, options: Options, entries: Iterable[str]) -> tuple[Match, Events]:
        earlier = self.sheet[: self.earlier_rounds]
        # Up to version 3, a daily's stored totals were not those of its sheet.
        totals = (None if self.daily else self.totals_at_deal) or tuple(
            sum(points[seat] for points in earlier) for seat in range(len(self.seats))
        )
        match = Match(options.rules, options.length, totals, len(earlier))
        steps = list(RecordReader("\n".join(entries)).steps(match))
        return steps[-1].match, tuple(event for step in steps for event in step.events)


_RECAST = {
    "seats",
    "cut",
    "lapse",
    "round_ends",
    "laid_at",
    "house_jump",
    "events",
    "result",
    "last_time",
}
_AS_IN_ROOM = Snapshot.model_fields.keys() & set(Room._fields) - _RECAST
"""These fields are stored just as a room has them."""


def _renumbered(event: SeatEvent, numbers: Mapping[int, int]) -> SeatEvent:
    """Someone who has no number has been forgotten."""
    if event.before is None or event.before.person is None:
        return event
    return event._replace(before=event.before._replace(person=numbers.get(event.before.person)))


def _settings(game: Game, rules: list[str], length: str, level: Level, pace: Pace) -> Settings:
    return Settings(Rules.of(game, rules), Length.parse(length), level, pace)


def _written(move: tuple[int, Move] | None) -> tuple[int, str] | None:
    return move and (move[0], str(move[1]))


def _read(game: Game, move: tuple[int, str] | None) -> tuple[int, Move] | None:
    return move and (move[0], read_move(game, move[1]))
