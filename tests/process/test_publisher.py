"""Every kind of message meets a hung painter, a refusal and a rush in the same way."""

import asyncio
import re
import sqlite3
from contextlib import closing

import aiohttp
import pytest

from testbed.standin.conditions import Aim, Fault
from testbed.standin.entrants import Entrants
from testbed.standin.players import Player, Table
from testbed.standin.process import free_port
from testbed.standin.waiting import until
from tests.process.anywhere import group_dm, lobby_code
from tests.process.resting import Rest

TURN = 15


@pytest.fixture(autouse=True)
def quickly(discord):
    discord.enable_user_install()
    discord.conditions.rate_limits = False


def stored(bot, sql):
    with closing(sqlite3.connect(f"file:{bot.database}?mode=ro", uri=True)) as database:
        return database.execute(sql).fetchall()


async def hang_painter(bot, table):
    await until(lambda: table.host.table.files)
    (painter,) = bot.usage.children()
    painter.suspend()
    return painter


async def test_matches_and_a_tournament_end_through_a_hung_painter_and_a_rush(
    discord, bot, channel, ledger
):
    tables = [Table.seat(discord, seats=2, seed=seed, patience=1) for seed in range(3)]
    for table in tables:
        ledger.watch(table)
        await table.stop_the_clock()
        await table.open("ocho", rules="hand 3")
    hung = await hang_painter(bot, tables[0])

    entrants = Entrants(discord, channel, 5, ledger, patience=1)
    await entrants.sign_up(legs=1, rules="hand 3")
    await entrants.start()

    async def rush():
        """Frozen, the bot finds a heap of taps when it wakes, most of them too old."""
        bot.usage.suspend()
        pests = [Player(discord, discord.add_server().channels[0], "Pest") for _ in range(20)]
        await asyncio.gather(*(pest.command("cards help") for pest in pests * 10))
        fresh = asyncio.gather(*(pest.command("cards help") for pest in pests * 3))
        bot.usage.resume()
        await fresh

    await asyncio.gather(rush(), entrants.play(), *(table.play() for table in tables))
    await until(lambda: all(each.files for each in (entrants.board, tables[0].host.table)))
    assert not hung.is_running() and "painter has hung" in bot.log
    assert await bot.stop() == 0
    assert await entrants.audit(bot.database) + await ledger.audit(bot.database) == []
    assert "Traceback" not in bot.log


async def test_with_a_hung_painter_each_kind_of_message_goes_as_text_and_the_bot_can_stop(
    discord, bot, channel, deal, ledger
):
    table = await deal()
    hung = await hang_painter(bot, table)
    entrants, reader = Entrants(discord, channel, 1, ledger, patience=1), table.players[1]
    await asyncio.gather(
        table.play(moves=1),
        entrants.people[0].command("cards-admin tournament", game="ocho"),
        rules := asyncio.create_task(reader.ask("cards rules")),
        daily := asyncio.create_task(table.host.ask("cards daily")),
    )
    await until(lambda: table.step_of(table.host.table) > 1 and entrants.board)
    messages = table.host.table, entrants.board, rules.result(), daily.result()
    # A new painter would have drawn them, so the text did not wait for one.
    assert all(each.text for each in messages)
    assert not (hung.is_running() and any(each.files for each in messages))
    with Rest(bot) as rest:
        assert await bot.stop() == 0
    assert rest.seconds < 5 and not hung.is_running()


async def test_a_tap_too_old_to_answer_changes_nothing_and_its_player_is_not_timed_out(
    discord, new_bot
):
    bot = new_bot(METRICS_PORT=str(port := free_port()))
    bot.allow_skips(timers=True)
    await bot.start()
    unheard, idle = tables = [Table.seat(discord, seats=2) for _ in range(2)]
    for table in tables:
        await table.host.ask("cards-admin turn-time", seconds=60)
        await table.open("ocho")
    steps = unheard.step, idle.step
    player, button = await unheard.next_move()
    assert not (await player.tap(button, held_up=3)).answered

    async def dropped():
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as page:
            return re.search(r"(?m)^ochos_dropped_taps_total [1-9]", await page.text())

    async with asyncio.timeout(60):
        while not await dropped():
            await bot.skip(0)
    while idle.step == steps[1]:
        await bot.skip(1)
    await bot.skip(3, strides=3)
    assert stored(bot, f"SELECT count(*) FROM moves WHERE room = '{unheard.room}'") == [(1,)]
    await unheard.play(moves=1)


async def test_a_name_that_automod_blocks_is_left_out_of_tables_and_sign_ups(
    discord, bot, channel, deal, ledger
):
    table = await deal(channel)
    channel.server.blocked_words |= {"Ben", "P1"}
    await table.play(moves=2)
    await until(lambda: table.caught_up and table.host.table.files)
    assert "Player 2" in str(table.host.table.components) and "AutoMod" in table.host.table.text

    entrants = Entrants(discord, channel, 2, ledger, patience=1)
    await entrants.people[0].command("cards-admin tournament", game="ocho")
    board = await until(lambda: next((m for m in channel.seen_by(None) if "sign" in m.text), None))
    await entrants.people[1].tap(board.button("tournament-join"))
    await until(lambda: "Player 1" in board.text)

    other = discord.add_server()
    other.blocked_words.add("Ben")
    lobby = await Player(discord, other.channels[0], "Ben").ask("ocho")
    assert lobby.reader is None and lobby.button("start")


async def test_a_table_that_automod_blocks_whole_is_explained_until_it_is_let_through(
    discord, bot, channel, deal
):
    table = await deal(channel)
    channel.server.blocked_words.add("to play")
    await table.play(moves=1)
    await until(lambda: all("AutoMod" in player.hand.text for player in table.players))
    assert "AutoMod" in (await table.host.ask("cards table")).text
    channel.server.blocked_words.clear()
    await table.play(moves=1)
    await until(lambda: table.caught_up and "AutoMod" not in table.host.hand.text)
    assert len(channel.tables) == 1


async def test_what_automod_blocks_from_the_start_is_refused_and_holds_nothing(
    discord, bot, channel
):
    ana = Player(discord, channel, "Ana")
    channel.server.blocked_words.add("Ocho")
    assert "AutoMod" in (await ana.ask("ocho")).text
    assert "AutoMod" in (await ana.ask("cards-admin tournament", game="ocho")).text
    assert stored(bot, "SELECT status FROM rooms") == [("closed",)]
    assert "cancelled" in str(stored(bot, "SELECT * FROM tournaments"))


async def test_a_hand_is_not_moved_down_twice_when_the_answer_to_that_is_lost(discord, bot, deal):
    table = await deal()
    mover, _ = await table.turn()
    [other] = [player for player in table.players if player is not mover]
    for _ in range(8):
        mover.chat("Hurry up")
    above = other.hand
    discord.conditions.aims.append(Aim({"follow_up_by_token"}, Fault.DROP_AFTER, message=above.id))
    await table.move()
    await until(lambda: "is behind" in bot.log)
    with Rest(bot) as rest:
        await until(lambda: rest.seconds > 2 or not above.exists)
    assert above.exists and table.step_of(above) == table.step


@pytest.mark.parametrize("buried", [False, True])
async def test_a_paused_table_comes_down_as_it_resumes_if_anything_is_below_it(
    discord, bot, channel, buried
):
    table = Table.seat(discord, channel, seats=1)
    ana = table.host
    await table.open("ocho")
    await ana.ask("cards pause")
    resume = await until(lambda: ana.table.button("resume"))
    paused = ana.table
    if buried:
        ana.chat("Back soon")
    await ana.tap(resume)
    await bot.settled()
    await until(lambda: len(channel.tables) == 1 and not ana.table.button("resume"))
    assert (ana.table is not paused) == buried
    await until(lambda: ana.hand.id > ana.table.id)


async def test_a_table_whose_new_copy_comes_back_private_stays_where_all_can_see_it(discord, bot):
    table = group_dm(discord)
    ana, ben, _ = table.players
    discord.installers.add(ben.user)
    await lobby_code(ana)
    lobby = ana.table
    discord.private_follow_ups.add(ana.user)
    await ana.ask("cards table")
    await until(lambda: discord.meter.requests["delete_message_by_token"])
    await until(lambda: ana.table is lobby)
    assert ben.table is lobby

    await ben.ask("cards stats")
    await until(lambda: not lobby.exists)
    assert ana.table is ben.table is not None


async def test_notices_by_dm_outlast_a_passing_refusal_and_closed_dms_are_explained(
    discord, new_bot
):
    bot, table = new_bot(), group_dm(discord, seats=2)
    bot.allow_skips(timers=True)
    await bot.start()
    await until(lambda: "Ready as" in bot.log)
    for player in table.players:
        discord.installers.add(player.user)
        await player.ask("cards preferences", dm=True)
    await table.open("ocho", pace="slow")
    mover, _ = await table.turn()
    [other] = [player for player in table.players if player is not mover]
    discord.dms_too_fast = 1
    await bot.skip(TURN + 5)
    await until(lambda: discord.dm(discord.bot, mover.user).messages)

    discord.closed_dms.add(other.user)
    while (await table.turn())[0] is not other:
        await table.move()
    await bot.skip(TURN + 5)
    await until(lambda: discord.meter.errors[50007])
    assert stored(bot, "SELECT dm FROM preferences") == [(1,), (1,)], "it has not been said yet"
    await until(lambda: "Cannot send" in bot.log)
    await other.tap_table("hand")
    await until(lambda: "notices by DM are now off" in other.hand.text)
    off = "SELECT person FROM preferences WHERE dm = 0"
    assert await until(lambda: stored(bot, off)) == [(other.user.id,)]
