import aiohttp
import pytest

from testbed.standin.ledger import Ledger
from testbed.standin.players import Table
from testbed.standin.process import Bot
from testbed.standin.server import StandIn
from testbed.standin.tls import for_client


@pytest.fixture
async def discord():
    async with StandIn() as discord:
        discord.add_card_emojis()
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


@pytest.fixture
async def bot(new_bot):
    bot = new_bot()
    await bot.start()
    return bot


@pytest.fixture
def ledger():
    return Ledger()


@pytest.fixture
def deal(discord, ledger):
    """Deals a long match in which no turn runs out, with every tap in the ledger."""

    async def deal(*channels, seats=2, **options):
        table = Table.seat(discord, *channels, seats=seats, patience=0.5)
        ledger.watch(table)
        await table.stop_the_clock()
        await table.open("ocho", match="rounds 20", **options)
        return table

    return deal


@pytest.fixture
async def request_to(discord):
    address = f"https://127.0.0.1:{discord.port}/api/v10/"
    headers = {"Authorization": f"Bot {discord.token}"}
    async with aiohttp.ClientSession(address, headers=headers) as session:

        async def request_to(path, body=None, method="POST"):
            async with session.request(method, path, json=body, ssl=for_client()) as response:
                return response, await response.json(content_type=None)

        yield request_to


@pytest.fixture
def channel(discord):
    return discord.add_server().channels[0]


@pytest.fixture
def start_skipping(discord, new_bot):
    """Starts a bot whose time can be moved on, with User Install."""
    discord.enable_user_install()
    discord.conditions.rate_limits = False
    bot = new_bot()

    async def start(*, timers):
        bot.allow_skips(timers=timers)
        await bot.start()
        return bot

    yield start
    assert "Traceback" not in bot.log
