"""Seats before the deal, and who may start."""

from bot.rooms.checks import check_lobby
from bot.rooms.codes import new_code, new_room_id
from bot.rooms.options import Options
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Person, Seat
from cards.house.characters import HOUSE_NAMES


def open_room(host: Person, options: Options, house: int, moment: Moment) -> Room:
    room = Room(
        id=new_room_id(moment.chance),
        code=new_code(moment.chance),
        home=host.place,
        options=options,
        seats=(Seat(host),),
        tables=(host.place,),
        since=moment.now,
    )
    for _ in range(house):
        room = add_house(room, host, moment)
    return room


def seat(room: Room, who: Person, moment: Moment) -> Room:
    """People come before the house, which gives up a seat if none is free."""
    if len(room.seats) >= room.max_seats:
        room = without_seat(room, max(room.house_seats()), moment)
    return room._replace(seats=(*room.seats, Seat(who)), since=moment.now).without(who.id)


def seat_the_line(room: Room, moment: Moment) -> Room:
    while room.line and len(room.people) < room.max_seats:
        room = seat(room, room.line[0], moment)
    return room


def without_seat(room: Room, number: int, moment: Moment) -> Room:
    seats = room.seats[:number] + room.seats[number + 1 :]
    # A new host is given the whole wait.
    wait = None if number == room.host else room.host_wait
    host = room.host - (number < room.host)
    return room._replace(seats=seats, host=host, host_wait=wait, since=moment.now)


def add_house(room: Room, who: Person, moment: Moment) -> Room:
    check_lobby(room, who)
    if len(room.seats) >= room.max_seats:
        raise Refusal(Why.NO_FREE_SEAT, seats=room.max_seats)
    return room._replace(seats=(*room.seats, house_seat(room, moment)), since=moment.now)


def remove_house(room: Room, who: Person, moment: Moment) -> Room:
    check_lobby(room, who)
    if (number := max(room.house_seats(), default=None)) is None:
        raise Refusal(Why.NO_HOUSE_PLAYER)
    return without_seat(room, number, moment)


def house_seat(room: Room, moment: Moment) -> Seat:
    """A house player whose name nobody at this table has."""
    seated = {seat.character for seat in room.seats}
    names = {person.name for person in room.people}
    free = [character for character in range(len(HOUSE_NAMES)) if character not in seated]
    unlike = [character for character in free if HOUSE_NAMES[character] not in names]
    return Seat(character=moment.chance.choice(unlike or free))


def ask_to_start(room: Room, moment: Moment) -> Room:
    """Someone other than the host has tapped Start, so the host is pinged now."""
    assert room.host_wait is not None
    ping_at = min(room.host_wait.ping_at, moment.now)
    until = min(room.host_wait.until, moment.now + room.options.timing.after_asking)
    return room._replace(host_wait=room.host_wait._replace(ping_at=ping_at, until=until))
