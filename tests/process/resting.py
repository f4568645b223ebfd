"""Time as the bot chose to spend it, for limits that must hold however busy the machine is."""

import asyncio
from contextlib import suppress

import psutil

LOOK_EVERY = 0.05


class Rest:
    """Inside `with`, adds up the seconds in which the bot and its painter had nothing to do.

    Working, or waiting for a core or a disk, does not count. So a limit on this is a limit on the
    bot's own waits, and a long rest is evidence that it has done all that it meant to.
    """

    def __init__(self, bot):
        self.seconds, self._process = 0.0, bot.usage

    def __enter__(self):
        self._counting = asyncio.create_task(self._count())
        return self

    def __exit__(self, *_):
        self._counting.cancel()

    async def _count(self):
        while True:
            await asyncio.sleep(LOOK_EVERY)
            with suppress(psutil.NoSuchProcess):
                family = [self._process, *self._process.children()]
                if all(each.status() == psutil.STATUS_SLEEPING for each in family):
                    self.seconds += LOOK_EVERY
