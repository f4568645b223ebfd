"""What the seats of a room are called, now and earlier. No two are called the same."""

from bot.rooms.events import SeatEvent, Sitter
from bot.rooms.view import RoomView
from cards.house.characters import HOUSE_NAMES
from render.words import Words


class Cast:
    """The name of everyone who has been at a table."""

    def __init__(self, room: RoomView, say: Words) -> None:
        self._room, self._say = room, say

    def name(self, sitter: Sitter) -> str:
        if sitter.character is not None:
            return HOUSE_NAMES[sitter.character]
        known = None if sitter.person is None else self._room.names.get(sitter.person)
        return known or self._say("Former player")

    def names(self, undone: int | None = None) -> list[str]:
        """Returns the seats' names now, or just before the room's event number `undone`."""
        return list(map(self.name, sitters(self._room, undone)))


def sitters(room: RoomView, undone: int | None = None) -> list[Sitter]:
    """Returns who has each seat now, or had it just before the room's event number `undone`."""
    seats = [seat.sitter for seat in room.seats]
    for event in reversed(() if undone is None else room.events[undone:]):
        if event.before and event.seat is not None:
            seats[event.seat] = event.before
        elif event.changes_hands:
            seats.pop()
    return seats


def seat_names(room: RoomView, say: Words) -> list[str]:
    return Cast(room, say).names()


def after_round(room: RoomView, number: int) -> int:
    """How many of the room's events had happened when a round was scored."""
    end = room.round_ends[number - 1] if number <= len(room.round_ends) else room.entries + 1

    def earlier(event: SeatEvent) -> bool:
        return event.round < number or (event.round == number and event.entry < end)

    return sum(map(earlier, room.events))


def on_show(room: RoomView) -> list[Sitter]:
    """Returns whom each seat is shown as, which in a result is whoever it counts for."""
    seats = sitters(
        room, after_round(room, room.table.round_number) if room.phase == "between" else None
    )
    for finish in room.result.finishes if room.result else ():
        if finish.named:
            seats[finish.seat] = Sitter(finish.person)
    return seats


def names_on_show(room: RoomView, say: Words) -> list[str]:
    return list(map(Cast(room, say).name, on_show(room)))
