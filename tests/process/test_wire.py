"""The real process over TLS: whom it trusts, and the connections that it keeps."""

import asyncio

import certifi

from testbed.standin import payloads
from testbed.standin.conditions import Conditions
from testbed.standin.entrants import Entrants
from testbed.standin.meter import Meter
from testbed.standin.players import Table
from testbed.standin.process import Bot
from testbed.standin.server import StandIn
from testbed.standin.waiting import until
from testbed.standin.world import AUTOCOMPLETE, THREAD_NOTICE, Message


async def many_connections(discord, player):
    discord.conditions.latency = 0.3
    await asyncio.gather(*(player.ask("cards help") for _ in range(8)))
    discord.conditions.latency = 0
    assert discord.meter.connections["api"] >= 6


async def test_a_certificate_that_the_system_does_not_trust_is_refused(discord, new_bot):
    status, output = await new_bot(SSL_CERT_FILE=certifi.where()).command("run")
    assert status == 1 and "certificate" in output and not discord.meter.requests


async def test_a_move_after_a_long_think_opens_no_connection(discord, start_skipping, deal):
    bot = await start_skipping(timers=True)
    table = await deal()
    await many_connections(discord, table.host)
    await bot.skip(40)
    discord.meter = Meter()
    await table.play(moves=1)
    assert not discord.meter.connections


async def test_connections_that_were_closed_unseen_lose_no_answer(discord, bot, deal):
    table = await deal()
    await many_connections(discord, table.host)
    await bot.settled()
    discord.forget_connections()
    player, button = await table.next_move()
    assert table.step_of((await player.tap(button)).answer) > button.step
    await until(lambda: table.caught_up)

    await many_connections(discord, table.host)
    await bot.settled()
    discord.forget_connections()
    typing = payloads.command_data(discord.commands, "ocho", {"match": "3"})
    typing["options"][0]["focused"] = True
    assert (await discord.interact(player.user, player.channel, typing, kind=AUTOCOMPLETE)).answered
    assert "Traceback" not in bot.log


async def test_play_goes_on_when_idle_connections_are_closed(tmp_path):
    async with StandIn(Conditions(longest_idle=0.05)) as discord, Bot(discord, tmp_path) as bot:
        table = Table.seat(discord, seats=2, patience=0.5)
        await table.open("ocho", match="rounds 20")
        before = discord.meter.connections["api"]
        await table.play(moves=6, pace=0.2)
        assert discord.meter.connections["api"] > before
        assert discord.meter.unanswered == 0 and "Traceback" not in bot.log


async def test_avatars_share_their_connections(discord, bot, deal):
    await deal(seats=10, rules="big-table")
    await until(lambda: discord.meter.requests["get_avatar"] == 10)
    assert discord.meter.connections["cdn"] <= 4


async def test_the_board_ends_up_below_the_notices_of_its_threads(discord, bot, channel, ledger):
    entrants = Entrants(discord, channel, 16, ledger, patience=3)
    await entrants.sign_up()
    discord.conditions.latency = 0.05
    await entrants.start()

    def kinds():
        return [message.type for message in channel.seen_by(None)]

    await until(lambda: kinds() == [0, *[THREAD_NOTICE] * 4], 15)


async def test_the_stand_in_rations_edits_of_old_messages(discord, channel, request_to):
    old = discord.post(Message(channel, discord.bot), {"content": "old"}, {})
    discord.skip(3601)
    path = f"channels/{channel.id}/messages/{old.id}"
    answers = [await request_to(path, {"content": "new"}, "PATCH") for _ in range(4)]
    assert [response.status for response, _ in answers] == [200, 200, 200, 429]
    assert answers[-1][1]["code"] == 30046
