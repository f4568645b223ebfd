"""Whose key press it is, when several people share the keyboard.

No answer depends on who is catchable, so no screen that shows one can give a lapse away.
"""

from bot.rooms.room import Room
from cards.events import Drew, Played


def people_seats(room: Room) -> list[int]:
    return [number for number, seat in enumerate(room.seats) if seat.person]


def caller(room: Room, shown: int | None) -> int:
    """Whoever's hand is shown; under the cover, the person who has just had their turn."""
    if shown is not None:
        return shown
    people = _in_turn_order(room)
    for event in reversed(room.history):
        match event:
            case Played(seat) | Drew(seat, _, "turn") if seat in people:
                return seat
    return people[0]


def catcher(room: Room) -> int:
    """The next person to move, passing over the one seat that could have lapsed.

    A catch earns the catcher nothing, so it does not matter whose finger it was.
    """
    plays = (event.seat for event in reversed(room.history) if isinstance(event, Played))
    played_last, people = next(plays, None), _in_turn_order(room)
    return next((seat for seat in people if seat != played_last), people[0])


def _in_turn_order(room: Room) -> list[int]:
    view = room.table_view()
    turn, seats = view.turn or 0, len(room.seats)
    return sorted(people_seats(room), key=lambda seat: (seat - turn) * view.direction % seats)
