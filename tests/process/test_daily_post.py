"""The daily post from real processes: two of them, and one that is killed in mid-post."""

import time

from bot.rooms.daily import day_of
from bot.store import Store
from testbed.standin.conditions import Aim, Fault
from testbed.standin.waiting import until
from tests.store.test_dailies import finished

YESTERDAY = day_of(time.time()) - 1


async def owe_a_post(database, *servers):
    async with await Store.open(database) as store:
        for person, server in enumerate(servers, 1):
            await finished(store, YESTERDAY, person, server=server.id)
            channel = server.channels[0].id
            await store.servers.change(server.id, lambda s, c=channel: s._replace(daily_channel=c))


async def test_with_two_processes_each_server_gets_one(discord, new_bot, postgres):
    url, servers = postgres.new_database(), [discord.add_server(shard, 2) for shard in (0, 1)]
    await owe_a_post(url, *servers)
    for shard in "01":
        await new_bot(DATABASE_URL=url, SHARD_COUNT="2", SHARD_IDS=shard).start()
    await until(lambda: all(server.channels[0].messages for server in servers))
    assert discord.meter.requests["create_message"] == 2


async def test_one_whose_answer_a_crash_lost_is_not_doubled(discord, new_bot, channel):
    bot = new_bot()
    await owe_a_post(bot.database, channel.server)
    discord.conditions.aims.append(Aim({"create_message"}, Fault.HANG, after_effect=True))
    await bot.start()
    await until(lambda: channel.messages)
    await bot.restart()
    await until(lambda: discord.meter.requests["get_messages"])
    await bot.settled()
    await bot.stop()
    assert len(channel.messages) == 1
    async with await Store.open(bot.database) as store:
        assert await store.dailies.owed_a_post(YESTERDAY) == []
