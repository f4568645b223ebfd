"""Taking and giving up seats. Each function returns the changed room, or raises `Refusal`."""

from bot.rooms.checks import check_lobby, check_not_kicked, check_open, own_seat
from bot.rooms.codes import new_code, new_room_id
from bot.rooms.options import Options
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Departure, Person, Seat, Tally
from bot.rooms.venue import Place
from cards.house.characters import HOUSE_NAMES


def open_room(host: Person, options: Options, house: int, moment: Moment) -> Room:
    place = host.place
    room = Room(
        id=new_room_id(moment.chance),
        code=new_code(moment.chance),
        home=place,
        options=options,
        seats=(Seat(host),),
        tables=(place,),
        since=moment.now,
    )
    for _ in range(house):
        room = add_house(room, host, moment)
    return room


def join(room: Room, who: Person, moment: Moment, *, by_code: bool = False) -> Room:
    check_open(room)
    check_not_kicked(room, who)
    gone = room.departure_of(who.id)
    seat = room.seat_of(who.id)
    if seat is not None:
        room = room.with_seat(seat, room.seats[seat]._replace(person=who))
    elif room.options.private and not (by_code or gone):
        raise Refusal(Why.PRIVATE)
    elif room.phase == "lobby":
        _check_space(room)
        room = room._replace(seats=(*room.seats, Seat(who)), since=moment.now)
    else:
        room = _take_over(room, who, gone, moment)
    if who.place not in room.tables:
        # A match resumed elsewhere does not take back a channel where nobody plays.
        used = {person.place for person in room.people}
        kept = (place for place in room.tables if place in used or not room.paused)
        room = room._replace(tables=(*kept, who.place))
    return wake(settle(room, moment), who, moment)


def wake(room: Room, who: Person, moment: Moment) -> Room:
    """Any tap takes one's seat back from the house, and resumes a paused match."""
    number = room.seat_of(who.id)
    if number is None or room.ended:
        return room
    seat = room.seats[number]
    if not (room.paused or seat.away or seat.missed):
        return room
    if room.paused and who.place not in room.tables:
        raise Refusal(Why.PAUSED_ELSEWHERE, code=room.code)
    since = moment.now if room.paused or (seat.away and room.turn == number) else room.since
    room = room.with_seat(number, seat._replace(away=False, missed=0))
    return _with_host(room._replace(paused=False, since=since))


def leave(room: Room, who: Person, moment: Moment) -> Room:
    check_open(room)
    return _vacate(room, own_seat(room, who), moment, kicked=False)


def leave_lobby(room: Room, who: Person, moment: Moment) -> Room:
    """A tap on Leave that arrives just after the deal must not cost a seat and a result."""
    if room.live and room.phase != "lobby" and room.seat_of(who.id) is not None:
        raise Refusal(Why.LEAVE_BY_COMMAND)
    return leave(room, who, moment)


def kick(room: Room, person_id: int, moment: Moment) -> Room:
    """For good, even if they have already left."""
    check_open(room)
    if (seat := room.seat_of(person_id)) is not None:
        return _vacate(room, seat, moment, kicked=True)
    if (gone := room.departure_of(person_id)) is None:
        raise Refusal(Why.NOT_SEATED_HERE)
    return room._replace(departures=(*_others(room, person_id), gone._replace(kicked=True)))


def remove_player(room: Room, who: Person, person_id: int, moment: Moment) -> Room:
    check_lobby(room, who)
    return leave(room, who, moment) if person_id == who.id else kick(room, person_id, moment)


def forget(room: Room, person_id: int, moment: Moment) -> Room:
    if (seat := room.seat_of(person_id)) is not None:
        if room.ended:
            room = room.with_seat(seat, Seat())
        else:
            room = _vacate(room, seat, moment, kicked=False)
    gone = room.departure_of(person_id)
    departures = _others(room, person_id)
    if gone and gone.kicked and not room.ended:
        # A kick outlasts being forgotten, as a bare id, until the match ends.
        departures += (Departure(Person(person_id, "", room.home), None, kicked=True),)
    return room._replace(departures=departures)


def add_house(room: Room, who: Person, moment: Moment) -> Room:
    check_lobby(room, who)
    _check_space(room)
    return room._replace(seats=(*room.seats, house_seat(room, moment)), since=moment.now)


def remove_house(room: Room, who: Person, moment: Moment) -> Room:
    check_lobby(room, who)
    if (seat := max(room.house_seats(), default=None)) is None:
        raise Refusal(Why.NO_HOUSE_PLAYER)
    return _without_seat(room, seat, moment)


def lose_table(room: Room, place: Place, moment: Moment) -> Room:
    """Its channel is gone. Those who played there keep their seats, and can bring the code."""
    if place not in room.tables:
        return room
    return settle(room._replace(tables=tuple(t for t in room.tables if t != place)), moment)


def lose_tables(room: Room, places: list[Place], moment: Moment) -> Room:
    for place in places:
        room = lose_table(room, place, moment)
    return room


def expel_guests(room: Room, place: Place, moment: Moment) -> Room:
    """Removes a guest table, and those who play at it."""
    for person in room.people:
        if person.place == place and not room.ended:
            room = leave(room, person, moment)
    return lose_table(room, place, moment)


def house_seat(room: Room, moment: Moment) -> Seat:
    """A house player whose name nobody at this table has."""
    seated = {seat.character for seat in room.seats}
    names = {person.name for person in room.people}
    free = [character for character in range(len(HOUSE_NAMES)) if character not in seated]
    unlike = [character for character in free if HOUSE_NAMES[character] not in names]
    return Seat(character=moment.chance.choice(unlike or free))


def suspend(room: Room, moment: Moment) -> Room:
    """Pauses a match, or closes a lobby."""
    if not room.live:
        return room
    if room.phase == "lobby":
        return room._replace(closed=True, since=moment.now, departures=())
    return room._replace(paused=True, since=moment.now, showing_cut=False)


def resume(room: Room, moment: Moment) -> Room:
    """Undoes a pause that the players did not cause."""
    return settle(room._replace(paused=False, since=moment.now), moment) if room.paused else room


def _check_space(room: Room) -> None:
    if len(room.seats) >= room.game.max_seats:
        raise Refusal(
            Why.LOBBY_FULL,
            seats=room.game.max_seats,
        )


def _take_over(room: Room, who: Person, gone: Departure | None, moment: Moment) -> Room:
    free = list(room.house_seats())
    if gone and gone.seat is not None and gone.seat in free:
        seat = gone.seat
    elif not free:
        raise Refusal(Why.MATCH_FULL)
    elif room.paused:
        raise Refusal(Why.PAUSED_TO_NEWCOMERS)
    elif room.phase != "between":
        raise Refusal(Why.ROUND_IN_PLAY)
    else:
        left = {gone.seat for gone in room.departures if not gone.kicked}
        seat = min(free, key=left.__contains__)
    since = moment.now if room.turn == seat else room.since
    room = room.with_seat(seat, Seat(who, tally=gone.tally if gone else Tally(playing=False)))
    return room._replace(departures=_others(room, who.id), since=since)


def _vacate(room: Room, number: int, moment: Moment, *, kicked: bool) -> Room:
    seat = room.seats[number]
    assert seat.person is not None
    timed = len(room.people) > 1
    if room.phase == "lobby":
        gone = (Departure(seat.person, None, kicked),) if kicked else ()
        room = _without_seat(room, number, moment)
    else:
        gone = (Departure(seat.person, number, kicked, seat.tally),)
        room = room.with_seat(number, house_seat(room, moment))
        # The house starts its turn now; someone left alone starts a wait with no turn time.
        if not room.paused and (room.turn == number or (timed and len(room.people) == 1)):
            room = room._replace(since=moment.now)
    return settle(room._replace(departures=room.departures + gone), moment)


def _without_seat(room: Room, number: int, moment: Moment) -> Room:
    seats = room.seats[:number] + room.seats[number + 1 :]
    return room._replace(seats=seats, host=room.host - (number < room.host), since=moment.now)


def _others(room: Room, person_id: int) -> tuple[Departure, ...]:
    return tuple(gone for gone in room.departures if gone.person.id != person_id)


def _with_host(room: Room) -> Room:
    """The role passes on from someone who has gone or is away, if anyone is better placed."""
    humans = [number for number, seat in enumerate(room.seats) if seat.person]
    host = min(humans, key=lambda n: (room.seats[n].away, n != room.host), default=room.host)
    return room._replace(host=host)


def settle(room: Room, moment: Moment) -> Room:
    """After seats or tables change: a host who is there, no unused guest table, or a pause."""
    room = _with_host(room)
    if room.people:
        used = {room.home, *(person.place for person in room.people)}
        room = room._replace(tables=tuple(place for place in room.tables if place in used))
    if room.tables and any(seat.attended for seat in room.seats):
        return room
    return suspend(room, moment)
