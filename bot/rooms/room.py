"""A room: who sits where, the match, and the times that its deadlines count from."""

from collections.abc import Iterator
from random import Random
from typing import Any, Literal, NamedTuple, Self

from bot.rooms.events import MOST_KEPT, Happening, SeatEvent, Sitter
from bot.rooms.highlights import Highlight
from bot.rooms.kind import CASUAL, DAILY, TOURNAMENT, Kind
from bot.rooms.options import Options, Settings
from bot.rooms.result import Result
from bot.rooms.seat import Departure, Person, Seat, Tally, sitter_at
from bot.rooms.venue import Place
from bot.rooms.waits import HostWait, Lapse, Vote
from cards.dealing import Cut
from cards.events import Events, WentOut
from cards.games import Game
from cards.match import Match
from cards.moves import Move
from cards.view import SeatView, TableView, seat_view, table_view

Phase = Literal["lobby", "playing", "between", "over", "closed"]


class Moment(NamedTuple):
    """All that a change to a room knows of the outside world."""

    now: float
    chance: Random


class Room(NamedTuple):
    id: str
    code: str
    home: Place
    """Where it was opened. That server's settings and leaderboard apply."""
    options: Options
    seats: tuple[Seat, ...]
    tables: tuple[Place, ...]
    since: float
    """When the present wait began."""
    host: int = 0
    departures: tuple[Departure, ...] = ()
    forgotten: int = 0
    """How many who played have since been forgotten. They still count as beaten."""
    line: tuple[Person, ...] = ()
    """Those who wait for a seat."""
    events: tuple[SeatEvent, ...] = ()
    """These are this round's, and every change of hands before it."""
    host_wait: HostWait | None = None
    vote: Vote | None = None
    last_round: bool = False
    stopped_by: frozenset[int] = frozenset()
    """The seats whose vote cut the match short, if that needs weighing in its result."""
    follows: str | None = None
    """The room that this is a rematch of."""
    last_time: Settings | None = None
    """In a new lobby, the settings of the last match of its game in its channel."""
    tournament: str | None = None
    """The one that this is a table of."""
    leg: tuple[int, int] | None = None
    """Which leg of it, and of how many. The one after the last is the final."""
    closed: bool = False
    """The lobby ended without a deal."""
    paused: bool = False
    pause_agreed: bool = False
    """The players asked for the pause, so merely looking at a hand does not end it."""
    match: Match | None = None
    result: Result | None = None
    """It is set as the match ends, and never changes."""
    seed: str = ""
    """The secret behind its deals and reshuffles. A match from before seeds has none."""
    history: Events = ()
    """This round's events."""
    sheet: tuple[tuple[int, ...], ...] = ()
    """Each scored round's points."""
    round_ends: tuple[int, ...] = ()
    """The length of the record when each was scored."""
    highlights: tuple[Highlight, ...] = ()
    """The most unusual of each kind, in the rounds that have ended."""
    cut: Cut = ()
    showing_cut: bool = False
    lapse: Lapse | None = None
    step: int = 0
    """Counts deals and turns' moves. A button that was made at an earlier count plays nothing."""
    laid_at: int = 0
    """The step at which the top card was laid. A jump from any step since then is good."""
    house_jump: tuple[int, Move] | None = None
    """The jump that a house player is about to make."""
    entries: int = 0
    """The length of the match's record."""
    dealt_at: int = 0
    """The place in the record of this round's deal."""
    unsaved: tuple[str, ...] = ()
    """The record's last entries, until they are committed."""
    revision: int = 0

    @property
    def game(self) -> Game:
        return self.options.rules.game

    @property
    def kind(self) -> Kind:
        return TOURNAMENT if self.tournament else DAILY if self.options.daily else CASUAL

    @property
    def phase(self) -> Phase:
        if self.match is None:
            return "closed" if self.closed else "lobby"
        if self.match.over:
            return "over"
        return "between" if self.match.turn is None else "playing"

    @property
    def ended(self) -> bool:
        return self.phase in ("over", "closed")

    @property
    def live(self) -> bool:
        return not (self.paused or self.ended)

    @property
    def holds_tables(self) -> bool:
        return self.live and self.kind.holds_tables

    @property
    def turn(self) -> int | None:
        return self.match.turn if self.match else None

    @property
    def catchable(self) -> int | None:
        return self.match.round.catchable if self.match and self.match.round else None

    @property
    def people(self) -> list[Person]:
        return [seat.person for seat in self.seats if seat.person]

    @property
    def max_seats(self) -> int:
        return self.options.rules.max_seats

    @property
    def teams(self) -> int:
        return self.options.rules.effects.teams

    @property
    def seats_to_be_had(self) -> int:
        """No seat is added to a match of teams."""
        return len(self.seats) if self.teams and self.match else self.max_seats

    @property
    def present(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.attended]

    @property
    def majority(self) -> int:
        return len(self.present) // 2 + 1

    @property
    def deals_again(self) -> bool:
        """Whether another round may follow the present one."""
        if self.match is None or self.match.over or self.last_round:
            return False
        ending = self.match.scored + (self.phase == "playing")
        return not self.options.length.reached(ending, self.match.totals)

    @property
    def deals(self) -> int:
        round = self.match and self.match.round
        return len(self.sheet) + bool(round and round.out is None)

    @property
    def has_rivals(self) -> bool:
        """Whether two of the people who were dealt cards were on different sides."""
        held = [
            (n, seat.sitter.person) for n, seat in enumerate(self.seats) if seat.character is None
        ]
        held += [(gone.seat, gone.person.id) for gone in self.departures if gone.seat is not None]
        seats = [seat for seat, person in held if self.was_dealt_in(person, self.deals)]
        if not self.teams:
            return len(seats) + self.forgotten != 1
        seats += [each.seat or 0 for each in self.events if each.before == Sitter()]
        return len({seat % self.teams for seat in seats}) > 1

    @property
    def known(self) -> tuple[Person, ...]:
        """Those who are seated come first, then the line, and then those who have gone."""
        return (*self.people, *self.line, *(gone.person for gone in self.departures))

    def awaits_rematch(self, now: float) -> bool:
        """Whether its match ended so lately that it can be joined, and its line still waits."""
        return self.phase == "over" and now < self.since + self.options.timing.open_after

    def was_dealt_in(self, person_id: int | None, rounds: int) -> bool:
        """Whether someone held a seat at any of the first so many deals."""
        if person_id is None or not any(each.changes_hands for each in self.events):
            return True
        return any(
            sitter_at(self.seats, self.events, seat, (number, -1)) == Sitter(person_id)
            for number in range(1, rounds + 1)
            for seat in range(len(self.seats))
        )

    def in_line(self, person_id: int) -> bool:
        return any(who.id == person_id for who in self.line)

    def was_out_at(self, event: SeatEvent) -> bool:
        """Whether the event's seat had gone out of the present round, which was played on."""
        table = self.table_view()
        this_round = table.rules.effects.goes_on and event.round == table.round_number
        return bool(this_round and WentOut(event.seat or 0) in self.history[: event.after])

    def house_seats(self) -> Iterator[int]:
        return (number for number, seat in enumerate(self.seats) if seat.person is None)

    def seat_of(self, person_id: int) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.person and seat.person.id == person_id:
                return number
        return None

    def departure_of(self, person_id: int) -> Departure | None:
        return next((gone for gone in self.departures if gone.person.id == person_id), None)

    def player(self, person_id: int | None) -> tuple[Person, Tally]:
        """Returns someone who has or had a seat, with their tally."""
        seated = ((each.person, each.tally) for each in self.seats)
        gone = ((each.person, each.tally) for each in self.departures)
        return next((who, tally) for who, tally in (*seated, *gone) if who and who.id == person_id)

    def table_view(self) -> TableView:
        assert self.match is not None
        return table_view(self.match, self.history)

    def seat_view(self, seat: int) -> SeatView:
        assert self.match is not None
        return seat_view(self.match, seat, self.history)

    def with_seat(self, number: int, seat: Seat) -> Self:
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_options(self, moment: Moment, **options: Any) -> Self:
        """A change in the lobby also shows that it is not idle."""
        return self._replace(options=self.options._replace(**options), since=moment.now)

    def without(self, person_id: int) -> Self:
        """Takes someone out of the line, and from among those who have gone."""
        return self._replace(
            line=tuple(who for who in self.line if who.id != person_id),
            departures=tuple(gone for gone in self.departures if gone.person.id != person_id),
        )

    def told(
        self, what: Happening, seat: int | None = None, *, handover: bool = False, **details: Any
    ) -> Self:
        """Adds an event. That of a `handover` comes just before the seat changes hands."""
        dealt = self.table_view().round_number if self.match else 0
        before = self.seats[seat].sitter if handover and seat is not None else None
        event = SeatEvent(what, dealt, len(self.history), self.entries, seat, before, **details)
        return self._replace(events=(*self.events[1 - MOST_KEPT :], event))

    def without_news(self, *outdated: Happening) -> Self:
        return self._replace(events=tuple(e for e in self.events if e.what not in outdated))

    def recorded(self, entry: str) -> Self:
        return self._replace(entries=self.entries + 1, unsaved=(*self.unsaved, entry))
