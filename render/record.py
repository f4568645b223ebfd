"""A match's record, with its names. They are added only now, so that none is stored in it."""

from bot.rooms.view import RoomView
from cards.record.writing import write_record, write_sit
from render.seats import Cast
from render.words import Words


def record(room: RoomView, entries: list[str], say: Words) -> str:
    cast, entries = Cast(room, say), list(entries)
    for number, event in reversed(list(enumerate(room.events))):
        if event.changes_hands and event.seat is not None:
            entries.insert(event.entry, write_sit(event.seat, cast.names(number + 1)[event.seat]))
    return write_record(room.options.rules, room.options.length, cast.names(0), entries)
