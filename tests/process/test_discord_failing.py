import asyncio

from testbed.standin.conditions import Fault
from testbed.standin.players import Table
from testbed.standin.waiting import until


async def test_play_goes_on_through_each_kind_of_fault(discord, bot, deal, ledger):
    tables = [await deal() for _ in range(4)]
    discord.conditions.failing, discord.conditions.slowest = 0.15, 2
    while len(discord.meter.faults) < len(Fault):
        await asyncio.gather(*(table.play(moves=6) for table in tables))
    discord.conditions.failing = 0

    await until(lambda: all(table.caught_up for table in tables))
    await bot.kill()
    assert await ledger.audit(bot.database) == []
    assert [len(table.host.channel.tables) for table in tables] == [1] * 4
    assert "Traceback" not in bot.log
    assert discord.token not in bot.log
    assert "/webhooks/" not in bot.log


async def test_an_answer_whose_reply_is_lost_is_not_followed_by_an_apology(discord, bot, deal):
    table = await deal()
    player, button = await table.next_move()
    discord.conditions.failing, discord.conditions.faults = 1, (Fault.DROP_AFTER,)
    await player.tap(button)
    discord.conditions.failing = 0
    await until(lambda: table.caught_up)
    await table.play(moves=2)
    assert not any("Sorry" in message.text for message in player.channel.messages.values())


async def test_a_tap_made_while_the_gateway_reconnects_is_played_once(discord, bot, deal, ledger):
    table = await deal()
    discord.gateway.ask_to_reconnect()
    await table.play(moves=2)
    await discord.gateway.disconnect()
    await table.play(moves=2)
    assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 2)

    await discord.gateway.disconnect(resumable=False)
    await table.play(moves=2)
    assert discord.gateway.identifies == 2
    await until(lambda: table.caught_up)
    await bot.kill()
    assert await ledger.audit(bot.database) == []


async def test_once_tokens_expire_the_table_uses_the_channel_and_hands_revive(discord, bot, deal):
    table = await deal()
    await until(lambda: table.caught_up)
    discord.expire_tokens()
    await table.play(moves=4)
    await until(lambda: table.caught_up)
    assert discord.meter.requests["edit_message"] > 0
    assert 0 < discord.meter.errors[50027] <= 6, "three dead tokens, none tried for long"


async def test_a_deleted_table_returns_and_a_lost_channel_harms_no_other(discord, bot, deal):
    table, doomed, evicted = [await deal() for _ in range(3)]
    discord.delete_channel(doomed.host.channel)
    discord.remove_server(evicted.host.channel.server)
    discord.delete(table.host.table)
    await table.play(moves=2)
    await until(lambda: table.caught_up)
    assert len(table.host.channel.tables) == 1
    assert "Traceback" not in bot.log


async def test_a_buried_table_is_posted_anew_in_its_thread(discord, bot):
    table = Table.seat(discord, seats=2, patience=0.5)
    channels = table.host.channel.server.channels
    await table.host.command("ocho", thread=True)
    [thread] = await until(lambda: [each for each in channels if each.parent and each.tables])
    for player in table.players:
        player.channel = thread
    await table.start()
    buried = table.host.table
    for _ in range(8):
        table.host.chat("Hurry up")
    await table.play(moves=1)
    await until(lambda: table.caught_up and not buried.exists)
    [posted] = thread.tables
    assert all(chat.id < posted.id for chat in thread.seen_by(None) if not chat.author.bot)
