"""Shards in one process, and in two real processes on one PostgreSQL."""

import asyncio

import pytest

from testbed.standin.waiting import until


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture
async def bots(discord, new_bot, database):
    """They start together, so both find the database empty."""
    bots = [new_bot(DATABASE_URL=database, SHARD_COUNT="2", SHARD_IDS=shard) for shard in "01"]
    await asyncio.gather(*(bot.start() for bot in bots))
    await until(lambda: discord.gateway.connected == [0, 1])
    return bots


@pytest.fixture
async def tables(discord, bots, deal):
    """Each has a player on each shard, the second seated by the share code.

    One has a house player too, whose deadlines both processes race to fire.
    """
    first, second = channels_on(discord, 0, 1), channels_on(discord, 1, 0)
    return [await deal(*first), await deal(*second, house=1)]


def channels_on(discord, *shards):
    return [discord.add_server(shard, 2).channels[0] for shard in shards]


async def play(tables, moves):
    await asyncio.gather(*(table.play(moves) for table in tables))
    await until(lambda: all(table.caught_up for table in tables))


async def test_one_process_shards_by_itself_as_discord_advises(discord, new_bot, deal):
    discord.advised_shards = 2
    await new_bot().start()
    await until(lambda: discord.gateway.connected == [0, 1])
    await play([await deal(*channels_on(discord, 1, 0))], 2)
    assert discord.gateway.identifies == 2


async def test_matches_shared_across_shards_outlive_sigkill_of_either_process(
    discord, bots, tables, ledger, database
):
    for bot in bots:
        taps = ledger.taps
        playing = asyncio.create_task(play(tables, 5))
        await until(lambda taps=taps: ledger.taps > taps + 2)
        await bot.restart()
        await playing
    assert await ledger.audit(database) == []
    assert discord.meter.errors[40060] == 0
    assert not any("Traceback" in bot.log for bot in bots)


async def test_taps_are_refused_while_the_database_is_away_and_play_resumes_by_itself(
    discord, bots, tables, ledger, postgres, database
):
    await play(tables, 1)
    turns = [await table.next_move() for table in tables]
    await asyncio.to_thread(postgres.stop)
    for table, (player, button) in zip(tables, turns, strict=True):
        await player.tap(button)
        await until(lambda player=player: "cannot save" in player.hand.text)
        assert table.step == button.step

    await asyncio.to_thread(postgres.start)
    await play(tables, 3)
    assert await ledger.audit(database) == []
    assert discord.gateway.identifies == 2
    assert not any("Traceback" in bot.log for bot in bots)


async def test_an_overlapping_deploy_waits_for_its_shard(discord, new_bot, deal, ledger, database):
    old, new = (new_bot(DATABASE_URL=database) for _ in range(2))
    await old.start()
    table = await deal()
    await new.spawn()
    await until(lambda: "Waiting for another process" in new.log)
    await play([table], 3)
    assert discord.gateway.identifies == 1

    assert await old.stop() == 0
    await until(lambda: discord.gateway.identifies == 2)
    await play([table], 3)
    assert await ledger.audit(database) == []
    assert discord.meter.errors[40060] == 0
