"""The Textual app, and running it from start to goodbye."""

import asyncio
import os
import signal
from contextlib import suppress
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from bot.errors import Unavailable
from bot.terminal.drawing.cells import HEIGHT, WIDTH
from bot.terminal.hot_seat import HotSeat
from bot.terminal.menu import MenuPage
from bot.terminal.plan import BadName, MatchPlan
from bot.terminal.table import TablePage


class TerminalGame(App[None]):
    CSS_PATH = "app.tcss"
    TITLE = "Ochos"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, hot_seat: HotSeat, plan: MatchPlan | None = None) -> None:
        # Textual otherwise takes NO_COLOR to mean shades of grey.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.hot_seat, self._plan = hot_seat, plan
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDTH, "-wide")]
        self.VERTICAL_BREAKPOINTS = [(0, "-short"), (HEIGHT, "-tall")]

    async def on_mount(self) -> None:
        """Flags start a match at once, unless that would drop a kept one unasked."""
        if self._plan and not self.hot_seat.kept:
            # The menu says what is wrong, when the match is started from there.
            with suppress(BadName, Unavailable):
                await self.hot_seat.start(self._plan)
                return await self.push_screen(TablePage(self.hot_seat))
        return await self.push_screen(MenuPage(self.hot_seat, self._plan or self._last_plan()))

    def action_table(self) -> None:
        self.switch_screen(TablePage(self.hot_seat))

    def action_menu(self) -> None:
        self.switch_screen(MenuPage(self.hot_seat, self._last_plan()))

    def _last_plan(self) -> MatchPlan:
        return MatchPlan.of(self.hot_seat.room) if self.hot_seat.latest else MatchPlan()


async def play_in_terminal(hot_seat: HotSeat, plan: MatchPlan | None) -> int:
    """Runs the game until the player quits, and returns the exit status."""
    app = TerminalGame(hot_seat, plan)
    with suppress(NotImplementedError):  # On Windows.
        # Leaving by the door puts the terminal back as it was.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, app.exit)
    await app.run_async()
    if hot_seat.kept:
        print(hot_seat.say("Your match is kept. `ochos play` resumes it."))
    return app.return_code or 0
