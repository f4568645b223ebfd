"""What the seats of a room are called."""

from bot.rooms.seat import Seat
from bot.rooms.view import RoomView
from cards.house.characters import HOUSE_NAMES
from render.words import Words


def seat_name(seat: Seat, say: Words) -> str:
    if seat.person:
        return seat.person.name
    return say("Former player") if seat.character is None else HOUSE_NAMES[seat.character]


def seat_names(room: RoomView, say: Words) -> list[str]:
    return [seat_name(seat, say) for seat in room.seats]
