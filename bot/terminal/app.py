"""The Textual app, and running it from start to goodbye."""

import asyncio
import os
import signal
import sys
import time
from contextlib import suppress
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from bot.rooms.refusals import Refusal
from bot.settings import data_folder
from bot.store.errors import Unavailable, Unreadable, Unusable
from bot.store.sqlite import InUse
from bot.terminal.drawing.cells import HEIGHT, WIDTH
from bot.terminal.hot_seat import FILE, Sitting, sit_down
from bot.terminal.menu import Menu
from bot.terminal.plan import Plan
from bot.terminal.table import Table
from render.words import Words, system_locale, words_for


class Ochos(App[None]):
    CSS_PATH = "app.tcss"
    TITLE = "Ochos"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, sitting: Sitting, plan: Plan | None = None) -> None:
        # Textual otherwise takes NO_COLOR to mean shades of grey.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        self.sitting, self._plan = sitting, plan
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDTH, "-wide")]
        self.VERTICAL_BREAKPOINTS = [(0, "-short"), (HEIGHT, "-tall")]

    async def on_mount(self) -> None:
        """Flags start a match at once, unless that would drop a kept one unasked."""
        if self._plan and not self.sitting.kept:
            # The menu says what is wrong, when the match is started from there.
            with suppress(Refusal, Unavailable):
                await self.sitting.start(self._plan)
                return await self.push_screen(Table(self.sitting))
        return await self.push_screen(Menu(self.sitting, self._plan or self._last_plan()))

    def action_table(self) -> None:
        self.switch_screen(Table(self.sitting))

    def action_menu(self) -> None:
        self.switch_screen(Menu(self.sitting, self._last_plan()))

    def _last_plan(self) -> Plan:
        return Plan.of(self.sitting.latest) if self.sitting.latest else Plan()


def run(plan: Plan | None) -> int:
    """Returns the exit status."""
    say = words_for(system_locale())
    try:
        return asyncio.run(_play(plan, say))
    except InUse:
        problem = say("`ochos play` is already running in another terminal. Quit that one first.")
    except (Unusable, Unavailable, Unreadable):
        problem = say(
            "Cannot keep matches in {file}. Make its folder writable, or move the file away.",
            file=data_folder() / FILE,
        )
    print(problem, file=sys.stderr)
    return 1


async def _play(plan: Plan | None, say: Words) -> int:
    async with sit_down(data_folder(), say, time.time) as sitting:
        app = Ochos(sitting, plan)
        with suppress(NotImplementedError):  # On Windows.
            # Leaving by the door puts the terminal back as it was.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, app.exit)
        await app.run_async()
    if sitting.kept:
        print(say("Your match is kept. `ochos play` resumes it."))
    return app.return_code or 0
