import asyncio
import re
import signal
import sqlite3
import time
from contextlib import closing

import pytest

from testbed.standin.conditions import Aim, Fault
from testbed.standin.players import Table
from testbed.standin.waiting import until
from tests.process.resting import Rest


@pytest.fixture
async def bot(new_bot):
    """Only an interpreter of its own goes through all that can hold up an exit."""
    bot = new_bot()
    bot.forked = False
    await bot.start()
    return bot


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_lets_the_tap_in_hand_finish(discord, bot, deal, ledger, how):
    table = await deal()
    await table.play(moves=1)
    await until(lambda: table.caught_up)
    player, button = await table.next_move()
    # Discord fails the first try, so only a bot that stays to try again can answer.
    discord.conditions.aims.append(Aim({"answer"}, Fault.ERROR))
    tap = asyncio.create_task(player.tap(button))
    await until(lambda: not discord.conditions.aims)

    assert await bot.stop(how) == 0
    assert table.step_of((await tap).answer) == button.step + 1
    assert await ledger.audit(bot.database) == []
    assert "Traceback" not in bot.log


async def test_sigterm_exits_within_five_seconds_though_discord_hangs(discord, bot, deal):
    table = await deal()
    await table.play(moves=1)
    await until(lambda: table.caught_up)
    player, button = await table.next_move()
    conditions = discord.conditions
    conditions.failing, conditions.faults, conditions.slowest = 1, (Fault.SLOW,), 10_000
    tap = asyncio.create_task(player.tap(button))
    await until(discord.meter.faults.total)

    with Rest(bot) as rest:
        assert await bot.stop() == 0
    assert rest.seconds < 5
    assert "Traceback" not in bot.log
    await tap


async def test_after_sigkill_the_table_catches_up_and_an_old_button_plays_nothing(
    discord, bot, deal, ledger
):
    table = await deal(seats=3)
    await table.play(moves=3)
    await until(lambda: table.caught_up)
    player, button = await table.next_move()
    discord.conditions.spared = {"answer"}
    discord.conditions.failing, discord.conditions.faults = 1, (Fault.ERROR,)
    await player.tap(button)
    await until(lambda: table.step > button.step)
    await bot.kill()
    assert not table.caught_up

    discord.conditions.failing = 0
    await bot.start()
    await until(lambda: table.caught_up)
    assert (await player.tap(button)).answer
    assert table.step == button.step + 1

    await table.play(moves=3)
    await bot.kill()
    assert await ledger.audit(bot.database) == []
    assert len(player.channel.tables) == 1


@pytest.mark.parametrize(
    ("route", "after_effect"), [("delete_message", False), ("create_message", True)]
)
async def test_sigkill_as_a_table_moves_down_leaves_one(discord, bot, deal, route, after_effect):
    table = await deal()
    channel, buried = table.host.channel, table.host.table
    for _ in range(8):
        table.host.chat("Hurry up")
    discord.conditions.aims.append(Aim({route}, Fault.HANG, after_effect))
    await table.play(moves=1)
    await until(lambda: len(channel.tables) == 2 and not discord.conditions.aims)
    await bot.restart()
    await until(lambda: not buried.exists)
    await bot.settled()
    assert len(channel.tables) == 1 and table.caught_up


async def test_nobody_is_timed_out_for_the_downtime(discord, bot):
    table = Table.seat(discord, seats=2, patience=0.5)
    await table.open("ocho")
    await table.play(moves=1)
    await until(lambda: table.caught_up)
    await bot.kill()
    step, edits = table.step, len(discord.meter.uploads)
    with closing(sqlite3.connect(bot.database)) as database, database:
        an_hour_ago = time.time() - 3600
        database.execute(
            "UPDATE rooms SET snapshot = json_set(snapshot, '$.since', ?)", [an_hour_ago]
        )

    restarted = time.time()
    await bot.start()
    await until(lambda: len(discord.meter.uploads) > edits)
    for player in table.players:
        await player.tap_table("hand")
        assert table.step_of(player.hand) == step
        deadline = re.search(r"<t:(\d+):R>", player.hand.text)
        assert int(deadline[1]) > restarted
