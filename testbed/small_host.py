"""A small host: the bot and its painter share one core with busy loops. It needs Linux."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from testbed.standin.process import Bot

_LOOP = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: sum(range(100_000))"
"""It ends by itself if whatever started it is killed."""


@contextmanager
def small_host(bot: Bot, busy_loops: int) -> Iterator[None]:
    """This process, with the stand-in, keeps the other cores."""
    cores = os.sched_getaffinity(0)
    core = max(cores)
    with ExitStack() as stack:
        stack.callback(os.sched_setaffinity, 0, cores)
        os.sched_setaffinity(0, {core})
        for _ in range(busy_loops):
            loop = stack.enter_context(subprocess.Popen([sys.executable, "-c", _LOOP]))
            stack.callback(loop.kill)
        os.sched_setaffinity(0, cores - {core} or cores)
        for process in bot.family():
            for thread in process.threads():
                os.sched_setaffinity(thread.id, {core})
        yield
