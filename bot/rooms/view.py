"""What front ends may know of a room. No view has a field for a hidden card, a lapse or a seed."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Literal, NamedTuple, Self

from bot.rooms.checks import why_unseated
from bot.rooms.deadlines import Deadline, main_deadline
from bot.rooms.events import SeatEvent, Sitter
from bot.rooms.highlights import Highlight
from bot.rooms.kind import Kind
from bot.rooms.offers import Circumstances, Offers
from bot.rooms.options import Options
from bot.rooms.refusals import Refusal
from bot.rooms.result import Result
from bot.rooms.room import Phase, Room
from bot.rooms.seat import Person, Seat, told_apart
from bot.rooms.teams import of_seats
from bot.rooms.venue import Place
from bot.rooms.votes import Stake, stake
from bot.rooms.waits import HostWait, Vote
from cards.dealing import Cut
from cards.games import Game
from cards.house.characters import HOUSE_NAMES
from cards.view import SeatView, TableView, own_view


class RoomView(NamedTuple):
    """What a bystander knows. A field with the name of one in `Room` is a copy of it."""

    id: str
    code: str
    revision: int
    step: int
    entries: int
    follows: str | None
    tournament: str | None
    leg: tuple[int, int] | None
    kind: Kind
    phase: Phase
    paused: bool
    live: bool
    ended: bool
    home: Place
    tables: tuple[Place, ...]
    options: Options
    seats: tuple[Seat, ...]
    people: list[Person]
    line: tuple[Person, ...]
    former: list[Person]
    """Those who have gone."""
    removed: list[int]
    """The ids of those among them whom a moderator removed."""
    names: Mapping[int, str]
    """What each of `everyone` is called here, by id."""
    events: tuple[SeatEvent, ...]
    host: int
    host_wait: HostWait | None
    vote: Vote | None
    stake: Stake | None
    majority: int
    last_round: bool
    deals_again: bool
    has_rivals: bool
    max_seats: int
    dealt_at: int
    round_ends: tuple[int, ...]
    since: float
    deadline: Deadline | None
    """The end of this turn, or of the wait between rounds."""
    sheet: tuple[tuple[int, ...], ...]
    cut: Cut
    showing_cut: bool
    turn: int | None
    result: Result | None
    highlights: tuple[Highlight, ...]
    team_of: tuple[int, ...]
    """Each seat's team. It is empty without teams."""
    cards: TableView | None
    """None until the first deal."""

    @property
    def game(self) -> Game:
        return self.options.rules.game

    @property
    def table(self) -> TableView:
        assert self.cards is not None, "the cards have not been dealt"
        return self.cards

    @property
    def everyone(self) -> list[Person]:
        """Those who are seated come first, then the line, and then those who have gone."""
        return list({who.id: who for who in (*self.people, *self.line, *self.former)}.values())

    def with_people(self, people: Mapping[int, Person]) -> Self:
        """Each of `everyone` is replaced by the person with the same id."""
        seats = (
            seat._replace(person=seat.person and people[seat.person.id]) for seat in self.seats
        )
        return self._replace(
            seats=tuple(seats),
            people=[people[who.id] for who in self.people],
            line=tuple(people[who.id] for who in self.line),
            former=[people[who.id] for who in self.former],
            names=_names((people[who.id] for who in self.everyone), self.seats, self.events),
        )

    def seat_of(self, person_id: int) -> int | None:
        seats = enumerate(self.seats)
        return next((n for n, seat in seats if seat.person and seat.person.id == person_id), None)

    def last_seat_of(self, person_id: int) -> int | None:
        """Returns their seat, or else the last that they gave up."""
        had = [each.seat for each in self.events if each.before == Sitter(person_id)]
        own = self.seat_of(person_id)
        return had[-1] if own is None and had else own

    def locale_at(self, place: Place) -> str | None:
        """The language of the host, or of whoever brought the room to another place."""
        people = (self.seats[self.host].person if self.seats else None, *self.people)
        return next((who.locale for who in people if who and who.place == place), None)


_AS_IN_ROOM = [name for name in RoomView._fields if hasattr(Room, name)]


class PlayerView(NamedTuple):
    """What one person knows."""

    room: RoomView
    seat: int | None
    unseated: Refusal | None = None
    """Why they have no seat."""
    hand: SeatView | None = None
    held_catch: Literal["own", "another's"] | None = None
    """Whose catch waits to land. It is shown only in answer to the person's own catch."""
    move_waits: bool = False
    """Their move is in, behind a held catch."""
    place_in_line: int | None = None

    @property
    def place(self) -> Place | None:
        person = None if self.seat is None else self.room.seats[self.seat].person
        return person and person.place


class Views:
    """Every view of one revision of a room. Each is built when it is first asked for."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._of: dict[int, PlayerView] = {}

    def are_of(self, room: Room) -> bool:
        return room is self._room

    @cached_property
    def public(self) -> RoomView:
        room, former = self._room, [gone.person for gone in self._room.departures]
        return RoomView(
            **{name: getattr(room, name) for name in _AS_IN_ROOM},
            former=former,
            removed=[gone.person.id for gone in room.departures if gone.by_moderator],
            names=_names((*former, *room.line, *room.people), room.seats, room.events),
            stake=stake(room),
            deadline=main_deadline(room) if room.live and room.match else None,
            team_of=of_seats(room),
            cards=_cards(room),
        )

    def of(self, person_id: int) -> PlayerView:
        if person_id not in self._of:
            self._of[person_id] = self._build(person_id)
        return self._of[person_id]

    def offers(self, who: Person, given: Circumstances) -> Offers:
        return Offers(self._room, [who], given)

    def public_offers(self, place: Place, given: Circumstances) -> Offers:
        return Offers.in_public(self._room, place, given)

    def _build(self, person_id: int) -> PlayerView:
        room, public = self._room, self.public
        if (seat := room.seat_of(person_id)) is None:
            places = (n for n, who in enumerate(room.line, 1) if who.id == person_id)
            why = why_unseated(room, person_id)
            return PlayerView(public, None, unseated=why, place_in_line=next(places, None))
        if room.match is None:
            return PlayerView(public, seat)
        view = PlayerView(public, seat, hand=own_view(room.match, seat, public.table))
        if room.lapse is None or room.lapse.held is None or seat == room.catchable:
            return view
        return view._replace(
            held_catch="own" if room.lapse.held == seat else "another's",
            move_waits=bool(room.lapse.next_move and room.lapse.next_move[0] == seat),
        )


def _names(
    people: Iterable[Person], seats: Iterable[Seat], events: Iterable[SeatEvent]
) -> dict[int, str]:
    """Nobody is called the same as a house player who has been at the table."""
    characters = {each.character for each in (*seats, *(event.before for event in events)) if each}
    house = [HOUSE_NAMES[each] for each in characters if each is not None]
    return told_apart({who.id: who for who in people}.values(), house)


def _cards(room: Room) -> TableView | None:
    if room.result:
        return room.table_view()._replace(places=room.result.places, winners=room.result.winners)
    return room.table_view() if room.match else None
