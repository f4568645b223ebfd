"""Leaves out of a screen each button and choice that could only be refused."""

from collections.abc import Iterable
from typing import Protocol

from bot.chat.screens.buttons import Tap
from bot.chat.screens.screen import Button, Choice, Control, Picker, Row


class Allowed(Protocol):
    def __call__(self, tap: Tap, *chosen: str) -> bool:
        """Whether the rules would carry out that tap, with those values chosen in its picker."""


def allowed_by(allowed: Allowed, rows: Iterable[Iterable[Control | None]]) -> tuple[Row, ...]:
    """A row that is left empty goes too."""

    def kept(control: Control | None) -> Control | None:
        if isinstance(control, Picker):
            return _with_choices(control, allowed)
        return None if isinstance(control, Button) and not allowed(control.tap) else control

    return tuple(filter(None, (tuple(filter(None, map(kept, row))) for row in rows)))


def _with_choices(picker: Picker, allowed: Allowed) -> Picker | None:
    """A picker that could change nothing goes too."""
    ticked = {choice.value for choice in picker.choices if choice.chosen}

    def may(choice: Choice) -> bool:
        chosen = ticked ^ {choice.value} if picker.any_number else {choice.value}
        return allowed(picker.tap, *chosen)

    open_ = {choice for choice in picker.choices if may(choice)}
    # In a list of ticks, one choice is open even under a lock: the preset of the locked rules.
    idle = 1 if picker.any_number else 0
    if len([choice for choice in open_ if not choice.chosen]) <= idle:
        return None
    return picker._replace(choices=tuple(c for c in picker.choices if c.chosen or c in open_))
