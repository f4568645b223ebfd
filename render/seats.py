"""What the seats of a room are called."""

from bot.rooms.room import Room, Seat
from render.players import HOUSE_NAMES
from render.words import Words


def seat_name(seat: Seat, say: Words) -> str:
    if seat.person:
        return seat.person.name
    return say("Former player") if seat.face is None else HOUSE_NAMES[seat.face]


def seat_names(room: Room, say: Words) -> list[str]:
    return [seat_name(seat, say) for seat in room.seats]
