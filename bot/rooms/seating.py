"""Taking a seat, or a place in the line. Each function returns the changed room, or refuses."""

from bot.rooms import lobby
from bot.rooms.checks import check_not_barred, check_open, check_run_by_players, why_unseated
from bot.rooms.events import Happening
from bot.rooms.presence import play_on, put_in_order, wake, without_voter
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Person, Seat, Tally

MAX_LINE = 20


def join(room: Room, who: Person, moment: Moment, *, by_code: bool = False) -> Room:
    """Someone who cannot have a seat now joins the line, which outlasts the match."""
    if room.awaits_rematch(moment.now):
        return _join_for_the_next_match(room, who, by_code=by_code)
    check_open(room)
    check_not_barred(room, who)
    gone = room.departure_of(who.id)
    if gone and (gone.why == "withdrew" or (gone.why == "expelled" and not by_code)):
        raise why_unseated(room, who.id)
    known = room.in_line(who.id) or (gone and gone.seat is not None)
    if by_code or not (known or room.seat_of(who.id) is not None):
        check_run_by_players(room)
    if (seat := room.seat_of(who.id)) is not None:
        room = room.with_seat(seat, room.seats[seat]._replace(person=who))
    elif room.options.code_only and not (by_code or known):
        raise Refusal(Why.CODE_ONLY)
    elif room.phase == "lobby" and len(room.people) < room.max_seats:
        room = lobby.seat(room, who, moment)
    elif (seat := _seat_to_take(room, who)) is not None:
        room = take_over(room, seat, who, moment)
    else:
        room = _wait_in_line(room, who)
    if who.place not in room.tables:
        # A match resumed elsewhere does not take back a channel where nobody plays.
        used = {person.place for person in (*room.people, *room.line)}
        moves = room.paused and room.seat_of(who.id) is not None
        kept = (place for place in room.tables if place in used or not moves)
        room = room._replace(tables=(*kept, who.place))
    room = wake(put_in_order(room, moment), who, moment)
    others_agreed = room.pause_agreed and len(room.people) > 1
    return play_on(room, who, moment) if by_code or not others_agreed else room


def take_over(room: Room, number: int, who: Person, moment: Moment) -> Room:
    """The seat's cards and total go to `who`. Its clock runs on."""
    assert room.match is not None
    total = room.match.totals[number]
    if len(room.people) == 1 and room.turn is not None and room.seats[room.turn].person:
        room = room._replace(since=moment.now)  # Someone who was alone had no turn time.
    seat = _with_earlier_turns(room, number, _seat_for(room, who))
    gone = room.departure_of(who.id)
    what = Happening.RETURNED if gone and gone.seat == number else Happening.TOOK_OVER
    room = room.told(what, number, handover=True, total=total)
    return room.with_seat(number, seat).without(who.id)


def seats_for_the_line(room: Room) -> dict[Person, int]:
    """At the next deal: free seats first, then the house's, then those of people who are away."""
    if not (room.line and room.deals_again):
        return {}
    away = (number for number, seat in enumerate(room.seats) if seat.away)
    seats = (*range(len(room.seats), room.seats_to_be_had), *_house_seats(room), *away)
    own = {who: seat for who in room.line if (seat := seat_given_up(room, who)) is not None}
    others = (who for who in room.line if who not in own)
    return own | dict(zip(others, (n for n in seats if n not in own.values()), strict=False))


def seat_the_line(room: Room, moment: Moment) -> Room:
    """It comes just before a deal."""
    for who, number in seats_for_the_line(room).items():
        assert room.match is not None
        if number == len(room.seats):
            match = room.match.with_new_seat()
            room = room._replace(match=match, seats=(*room.seats, _seat_for(room, who)))
            room = room.told(Happening.NEW_SEAT, number, total=match.totals[-1]).without(who.id)
        elif room.seats[number].away:
            gave_way = room.seats[number].departure(number, "gave way")
            room = take_over(without_voter(room, number), number, who, moment)
            room = room._replace(departures=(*room.departures, gave_way))
        else:
            room = take_over(room, number, who, moment)
    return put_in_order(room, moment)


def seat_given_up(room: Room, who: Person) -> int | None:
    """The seat that someone gave up, while the house has it."""
    gone = room.departure_of(who.id)
    return gone.seat if gone and gone.seat in list(room.house_seats()) else None


def _join_for_the_next_match(room: Room, who: Person, *, by_code: bool) -> Room:
    check_run_by_players(room)
    gone = room.departure_of(who.id)
    if gone and gone.why == "kicked":
        raise why_unseated(room, who.id)
    if (seat := room.seat_of(who.id)) is not None:
        room = room.with_seat(seat, room.seats[seat]._replace(person=who, away=False))
    elif room.options.code_only and not (by_code or gone or room.in_line(who.id)):
        raise Refusal(Why.CODE_ONLY)
    else:
        room = _wait_in_line(room, who)
    return room if who.place in room.tables else room._replace(tables=(*room.tables, who.place))


def _seat_to_take(room: Room, who: Person) -> int | None:
    """One's own seat can be taken back at any time, and the house's by whoever is first in line.

    A paused match is left as its players left it, unless all of them have gone.
    """
    if (own := seat_given_up(room, who)) is not None:
        return own
    behind_others = room.line and room.line[0].id != who.id
    if behind_others or room.match is None or (room.paused and room.people):
        return None
    if room.phase == "between":
        return next(iter(_house_seats(room)), None) if room.deals_again else None
    holding = (number for number in _house_seats(room) if room.table_view().counts[number])
    return next(holding, None) if room.kind.run_by_players else None


def _house_seats(room: Room) -> list[int]:
    """Returns the house's seats as newcomers get them. A leaver's is last, as they may return."""
    left = {gone.seat for gone in room.departures if not gone.barred}
    return sorted(room.house_seats(), key=left.__contains__)


def _seat_for(room: Room, who: Person) -> Seat:
    gone = room.departure_of(who.id)
    return Seat(who, tally=gone.tally if gone and gone.seat is not None else Tally(playing=False))


def _with_earlier_turns(room: Room, number: int, seat: Seat) -> Seat:
    """For someone who comes back, the house has had the seat's share of the moves meanwhile."""
    handovers = [event for event in room.events if event.changes_hands and event.seat == number]
    if not handovers or handovers[-1].before != seat.sitter:
        return seat
    kept, left = room.seats[number], handovers[-1]
    meanwhile = 0 if room.was_out_at(left) else (room.entries - left.entry) // len(room.seats)
    return seat._replace(own_turns=kept.own_turns, house_turns=kept.house_turns + meanwhile)


def _wait_in_line(room: Room, who: Person) -> Room:
    if room.in_line(who.id):
        return room._replace(line=tuple(who if each.id == who.id else each for each in room.line))
    if len(room.line) >= MAX_LINE:
        raise Refusal(Why.LINE_FULL)
    return room._replace(line=(*room.line, who))
