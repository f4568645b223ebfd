"""The terminal's wiring: a service on the file that keeps a match between sittings."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from bot.background import Background
from bot.clock import Clock
from bot.errors import Unavailable, Unusable
from bot.load import Load
from bot.rooms.refusals import Refusal
from bot.service import Service
from bot.settings import data_folder
from bot.store import Store
from bot.store.sqlite import InUse
from bot.terminal.app import play_in_terminal
from bot.terminal.hot_seat import HotSeat, OneKeyboard
from bot.terminal.plan import HERE, MatchPlan
from render.words import Words, system_locale, words_for

FILE = "terminal.db"
STOP_PATIENCE = 2.0


def run(plan: MatchPlan | None) -> int:
    """Plays in the terminal, and returns the exit status."""
    say = words_for(system_locale())
    try:
        return asyncio.run(_play(plan, say))
    except InUse:
        problem = say("`ochos play` is already running in another terminal. Quit that one first.")
    except (Unusable, Unavailable, Refusal):
        problem = say(
            "Cannot keep matches in {file}. Make its folder writable, or move the file away.",
            file=data_folder() / FILE,
        )
    print(problem, file=sys.stderr)
    return 1


async def _play(plan: MatchPlan | None, say: Words) -> int:
    async with sit_down(data_folder(), say, Clock()) as (hot_seat, _):
        return await play_in_terminal(hot_seat, plan)


@asynccontextmanager
async def sit_down(
    folder: Path, say: Words, clock: Clock, chance: Random | None = None
) -> AsyncIterator[tuple[HotSeat, Service]]:
    """Opens the kept match, which stands still until it is resumed. Raises `Unusable`."""
    async with await Store.open(folder / FILE, wait=0) as store:
        background = Background()
        service = Service(store, OneKeyboard(clock), clock, Load(), background, chance)
        # No screen leads back to a match that ended in an earlier sitting.
        await service.upkeep.delete_ended(kept=0)
        kept = await service.finder.latest_at(HERE, "live", "paused")
        try:
            parts = service.rooms, service.opener, service.results, service.coach
            yield HotSeat(*parts, clock, folder, say, kept), service
        finally:
            await background.stop(STOP_PATIENCE)
            service.close()
