"""What a button means. All of it is in the `custom_id`, so buttons outlive restarts.

Posted buttons must work for ever: add actions, but never change or remove one.
"""

from enum import StrEnum
from typing import NamedTuple, Self

from bot.rooms.view import RoomView

FORMAT = "1"


class On(StrEnum):
    """The kind of message that a button is on."""

    TABLE = "t"
    HAND = "h"
    MENU = "m"
    PING = "p"
    OTHER = "o"


class Tap(NamedTuple):
    room: str
    step: int
    on: On
    action: str
    detail: str = ""

    @classmethod
    def read(cls, custom_id: str) -> Self | None:
        match custom_id.split(":", 5):
            case [version, room, step, on, action, *detail] if version == FORMAT:
                try:
                    return cls(room, int(step), On(on), action, *detail)
                except ValueError:
                    pass
        return None

    def __str__(self) -> str:
        return ":".join((FORMAT, self.room, str(self.step), *self[2:])).rstrip(":")


def tap(room: RoomView, on: On, action: str, detail: object = "") -> Tap:
    return Tap(room.id, room.step, on, action, str(detail))


def roomless(action: str, detail: object = "") -> Tap:
    return Tap("", 0, On.OTHER, action, str(detail))


def lasting(room: RoomView, on: On, action: str, detail: object = "") -> Tap:
    """It names no step, so a move gives its message no reason to be edited."""
    return Tap(room.id, 0, on, action, str(detail))
