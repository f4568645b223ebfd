"""Reading the bot's buttons, whose ids are `1:ROOM:STEP:PLACE:ACTION[:ARGUMENT]`."""

from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.standin.world import Message, flatten

BUTTON, PRIMARY = 2, 1
TABLE, HAND = "t", "h"


class Button(NamedTuple):
    message: Message
    custom_id: str
    primary: bool
    room: str
    step: int
    place: str
    action: str
    argument: str

    @property
    def moves_on(self) -> bool:
        """Whether it asks for the next step: a deal, a play, a draw or a keep."""
        if self.action == "move":
            return self.argument not in ("call", "catch")
        return self.action in ("start", "next")


def buttons(message: Message | None) -> Iterator[Button]:
    """Those that can be tapped, and that belong to a room."""
    if message is None:
        return
    for part in flatten(message.components):
        if part["type"] != BUTTON or part.get("disabled"):
            continue
        match part.get("custom_id", "").split(":", 5):
            case ["1", room, step, place, action, *argument]:
                primary = part["style"] == PRIMARY
                meaning = room, int(step), place, action, "".join(argument)
                yield Button(message, part["custom_id"], primary, *meaning)


def first_button(message: Message | None) -> Button | None:
    """Any one button tells which room, step and place a message shows."""
    return next(buttons(message), None)


def find_button(message: Message | None, action: str, argument: str = "") -> Button | None:
    return next((b for b in buttons(message) if (b.action, b.argument) == (action, argument)), None)
