"""Showing drawn lines, which need 80×24, and running the action under a click."""

from itertools import zip_longest

from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from bot.terminal.drawing.cells import ACTION, HEIGHT, WIDTH, Lines
from render.words import Words


class Sheet(Widget):
    def __init__(self, lines: Lines | None = None, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.lines = lines or []

    def show(self, lines: Lines) -> None:
        before, self.lines = self.lines, lines
        for y, (old, new) in enumerate(zip_longest(before, lines)):
            if old != new:
                self.refresh(Region(0, y, WIDTH, 1))

    def render_line(self, y: int) -> Strip:
        if y >= len(self.lines):
            return Strip.blank(self.size.width, self.rich_style)

        strip = Strip(self.lines[y].render(self.app.console)).apply_style(self.rich_style)
        return strip.adjust_cell_length(self.size.width, self.rich_style)

    def on_click(self, event: events.Click) -> None:
        # The second half of a double click would land on whatever the first brought up.
        if event.chain == 1 and (action := event.style.meta.get(ACTION)):
            queue_action(self, action)


def queue_action(widget: Widget, action: str) -> None:
    """Queues an action behind the keys, so that none overlap. It runs only if its screen is up."""
    app, screen = widget.app, widget.screen

    async def run() -> None:
        if app.screen is screen:
            await app.run_action(action, screen)

    app.call_later(run)


def size_warning(say: Words) -> Static:
    """The style sheet shows the warning only in a window that is too small."""
    advice = say("Make this window at least {width}×{height}.", width=WIDTH, height=HEIGHT)
    return Static(advice, id="too-small", markup=False)
