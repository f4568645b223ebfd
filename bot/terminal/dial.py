"""One line of the menu: a setting, turned with the arrows or a click."""

from collections.abc import Mapping
from typing import ClassVar, Generic, TypeVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widget import Widget

from bot.terminal.drawing.cells import LIT, Lines, fit
from bot.terminal.drawing.frame import footer
from render.words import Words, dotted

LABEL_WIDTH, VALUE_WIDTH = 24, 26

Value = TypeVar("Value")


def dial_keys(say: Words, *buttons: Text) -> Lines:
    return footer(Text(dotted(say("↑ ↓ choose"), say("← → change"))), *buttons)


class Turned(Message):
    """Someone has turned a dial."""


class Dial(Widget, Generic[Value], can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)"),
        Binding("right,space", "turn(1)"),
    ]

    def __init__(self, label: str, choices: Mapping[Value, str], value: Value, id: str) -> None:
        super().__init__(id=id)
        self._label, self._choices, self.value = label, choices, value

    def offer(self, choices: Mapping[Value, str], value: Value) -> None:
        self._choices, self.value = choices, value
        self.refresh()

    def render(self) -> Text:
        choice = self._choices[self.value]
        value = Text.assemble(" ‹ ", fit(choice, VALUE_WIDTH - 6), " › ")
        if self.has_focus:
            value.stylize(LIT)
        return Text.assemble(fit(self._label, LABEL_WIDTH, "left"), value)

    def action_turn(self, by: int) -> None:
        values = list(self._choices)
        self.offer(self._choices, values[(values.index(self.value) + by) % len(values)])
        self.post_message(Turned())

    def on_click(self, event: events.Click) -> None:
        if event.x >= LABEL_WIDTH:
            self.action_turn(-1 if event.x < LABEL_WIDTH + 3 else 1)
