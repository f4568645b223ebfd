import pytest

from benchmarks.standin.process import Bot
from benchmarks.standin.server import StandIn


@pytest.fixture
async def discord():
    async with StandIn() as discord:
        yield discord


@pytest.fixture
async def new_bot(discord, tmp_path):
    """Makes processes that have not been started yet, and kills them after the test."""
    bots = []

    def new_bot(**settings):
        bots.append(Bot(discord, tmp_path, **settings))
        return bots[-1]

    yield new_bot
    for bot in bots:
        await bot.kill()
        print(bot.log)
