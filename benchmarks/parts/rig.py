"""The stand-in, a folder and the real process, set up alike for every part."""

import re
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

from aiohttp import ClientSession

from testbed.standin.process import LAUNCHER, Bot
from testbed.standin.server import StandIn


class Rig(NamedTuple):
    discord: StandIn
    folder: Path

    @asynccontextmanager
    async def bot(self, module: str = LAUNCHER, **settings: str) -> AsyncIterator[Bot]:
        bot = Bot(self.discord, self.folder, module, **settings)
        bot.forked = False
        async with bot:
            yield bot
            if (at := bot.log.find("Traceback")) >= 0:
                raise RuntimeError(
                    f"The bot logged an error:\n{bot.log[max(at - 200, 0) :][:5000]}"
                )


@asynccontextmanager
async def new_rig() -> AsyncIterator[Rig]:
    """Yields a rig with rate limits but no latency, which would flatter every ratio of times."""
    with tempfile.TemporaryDirectory(prefix="ochos-bench-") as folder:
        async with StandIn() as discord:
            discord.add_card_emojis()
            yield Rig(discord, Path(folder))


async def metric(port: int, name: str) -> float:
    async with ClientSession() as session, session.get(f"http://127.0.0.1:{port}/metrics") as page:
        return float(re.findall(rf"(?m)^ochos_{name} (\S+)", await page.text())[0])
