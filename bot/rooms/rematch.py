"""Who plays the next match."""

from collections.abc import Collection

from bot.rooms import lobby, teams
from bot.rooms.checks import check_open, check_run_by_players, own_seat
from bot.rooms.codes import new_room_id
from bot.rooms.presence import put_in_order
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Departure, Parting, Person, Seat, Tally
from cards.chance import chance_for


def rematch(old: Room, who: Person, moment: Moment, barred: Collection[int] = ()) -> Room:
    """A new lobby with the same settings and code, for those who are still there."""
    check_run_by_players(old)
    asker = None if old.in_line(who.id) else own_seat(old, who)
    if old.phase != "over":
        raise Refusal(Why.NOT_OVER)
    if not old.awaits_rematch(moment.now):
        if asker is None:
            check_open(old)
        old = old._replace(line=())
    kept = {n: team for n, team in enumerate(teams.of_seats(old)) if old.seats[n].person}
    seats = {
        number: Seat(who if number == asker else seat.person, seat.character, team=kept.get(number))
        for number, seat in enumerate(old.seats)
        if number == asker or _stays(seat, barred)
    }
    line = [who if each.id == who.id else each for each in old.line if each.id not in barred]
    last = [seats.pop(number).person or who for number in _giving_way(old, seats, len(line))]
    kicked = (gone._replace(seat=None) for gone in old.departures if gone.why == "kicked")
    why: Parting = "came last" if old.sheet else "drew lots"
    room = Room(
        id=new_room_id(moment.chance),
        code=old.code,
        home=old.home,
        options=old.options,
        seats=tuple(seats.values()),
        tables=old.tables if who.place in old.tables else (*old.tables, who.place),
        since=moment.now,
        line=(*line, *last),
        follows=old.id,
        departures=(*kicked, *(Departure(person, None, why) for person in last)),
    )
    room = lobby.seat_the_line(room, moment)
    if len(room.seats) == 1 and not room.teams:
        room = room._replace(seats=(*room.seats, lobby.house_seat(room, moment)))
    host = old.seats[old.host].person
    hosts = (room.seat_of(person.id) for person in (host, who, *room.people) if person)
    return room._replace(
        host=next(number for number in hosts if number is not None),
        # Nobody is rated for another's rematch until they move.
        seats=tuple(s._replace(tally=Tally(playing=s.person in (None, who))) for s in room.seats),
    )


def handed_to(room: Room, who: Person) -> Room:
    """Whoever asks to change the rules hosts the lobby, since only a host can."""
    return room._replace(host=own_seat(room, who))


def with_line_of(old: Room, room: Room, line: list[Person], moment: Moment) -> Room:
    """Makes a new lobby the next match of a finished table, for those who were waiting there."""
    waiting = tuple(who for who in line if room.seat_of(who.id) is None)
    room = lobby.seat_the_line(room._replace(follows=old.id, line=waiting), moment)
    return put_in_order(room, moment)


def _stays(seat: Seat, barred: Collection[int]) -> bool:
    if seat.person is None:
        return seat.character is not None
    return not seat.away and seat.person.id not in barred


def _giving_way(old: Room, seats: dict[int, Seat], waiting: int) -> list[int]:
    """The last placed, for as many as find no seat. Ties spare the host, and then go by lot."""
    result = old.result
    assert result is not None
    people = [number for number, seat in seats.items() if seat.person]
    lots = chance_for(old.id, "giving way")
    losers = sorted(
        (number for number in people if number not in result.winners),
        key=lambda number: (-result.places[number], number == old.host, lots.random()),
    )
    return losers[: max(len(people) + waiting - old.max_seats, 0)]
