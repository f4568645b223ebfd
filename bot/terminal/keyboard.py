"""Whose key press it is, when several people share the keyboard.

No answer depends on who is catchable or holds a twin, so no screen that shows one gives it away.
"""

from bot.rooms.view import RoomView
from cards.events import Drew, Played

SEAT_KEYS = "1234567890"


def people_seats(room: RoomView) -> list[int]:
    return [number for number, seat in enumerate(room.seats) if seat.person]


def caller(room: RoomView, shown: int | None) -> int:
    """The caller is whoever's hand is shown or, under the cover, the person who just moved."""
    if shown is not None:
        return shown
    people = _in_turn_order(room)
    for event in reversed(room.table.history):
        match event:
            case Played(seat) | Drew(seat, _, "turn") if seat in people:
                return seat
    return people[0]


def catcher(room: RoomView) -> int:
    """The catcher is the next person to move, passing over the side that could have lapsed.

    A catch earns the catcher nothing, so it does not matter whose finger it was.
    """
    played_last, people = _last_to_play(room), _in_turn_order(room)
    rivals = (n for n in people if played_last is None or not room.table.allied(n, played_last))
    return next(rivals, people[0])


def may_jump(room: RoomView) -> bool:
    """Whether the table has jumps, and anyone at the keyboard is out of turn."""
    return has_jumps(room) and people_seats(room) != [room.turn]


def has_jumps(room: RoomView) -> bool:
    return room.options.rules.effects.jumps is not None


def jump_names_a_seat(room: RoomView, seat: int) -> bool:
    names_a_seat, view = room.options.rules.effects.names_a_seat, room.table
    return names_a_seat is not None and names_a_seat(view.top) and view.counts[seat] > 1


def would_warn(room: RoomView) -> bool:
    """Whether a word about a catch could reach the one who lapsed, who reads this screen too."""
    return _last_to_play(room) in people_seats(room)


def _last_to_play(room: RoomView) -> int | None:
    plays = (event.seat for event in reversed(room.table.history) if isinstance(event, Played))
    return next(plays, None)


def _in_turn_order(room: RoomView) -> list[int]:
    view = room.table
    turn, seats = view.turn or 0, len(room.seats)
    return sorted(people_seats(room), key=lambda seat: (seat - turn) * view.direction % seats)
