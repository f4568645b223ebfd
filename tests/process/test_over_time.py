"""Tables that only tokens can reach, and notices by DM, while time is moved on."""

from testbed.standin.players import Table
from testbed.standin.waiting import until
from tests.process.anywhere import (
    CHANNEL_ROUTES,
    group_dm,
    installer,
    lobby_code,
    ready,
    stored,
    with_a_private_guest,
)

MINUTE = 60


async def test_a_match_in_a_group_dm_lasts_over_an_hour_and_through_sigkill(
    discord, start_skipping, ledger
):
    bot, table = await start_skipping(timers=False), group_dm(discord)
    ledger.watch(table)
    dm, messages = table.host.channel, set()
    await table.open("ocho", pace="slow")
    for _ in range(11):
        await table.play(moves=1)
        await until(lambda: table.caught_up and len(dm.tables) == 1)
        messages.add(dm.tables[0].id)
        # In one stride, a token could die while a hand was still being written with it.
        await bot.skip(6 * MINUTE, strides=12)
    # A tap on the table renews its token, and the deal decides who needs to tap it.
    assert 2 < len(messages) <= 6

    await bot.restart()
    await table.play(moves=1)
    await until(lambda: table.caught_up)
    await table.play()
    assert not discord.meter.errors and not discord.meter.unanswered
    assert not any(discord.meter.requests[route] for route in CHANNEL_ROUTES)

    await ready(bot)
    assert "Ben" in (await table.host.ask("cards leaderboard")).text
    table.host.channel = discord.dm(discord.bot, table.host.user)
    assert "Ben" not in (await table.host.ask("cards leaderboard")).text
    assert stored(bot, "SELECT id, removed_at FROM servers") == [(-dm.id, None)]
    await bot.kill()
    assert await ledger.audit(bot.database) == []


async def test_a_command_that_stops_a_match_shows_at_a_table_whose_token_has_died(
    discord, start_skipping
):
    bot = await start_skipping(timers=False)
    wishes = {"finish": "match ended", "pause": "Paused", "leave": "Paused"}
    hosts = {wish: group_dm(discord).host for wish in wishes}
    for ana in hosts.values():
        await lobby_code(ana, pace="slow")
        await ana.tap_table("start")
    await until(lambda: all(ana.table.button("hand") for ana in hosts.values()))
    await bot.skip(20 * MINUTE)
    for wish, ana in hosts.items():
        await ana.ask(f"cards {wish}")
    await until(lambda: all(wishes[wish] in ana.table.text for wish, ana in hosts.items()))


async def test_a_frozen_table_pauses_its_match_and_costs_nobody_a_turn(discord, start_skipping):
    bot, public = await start_skipping(timers=True), group_dm(discord, seats=2)
    await ready(bot)
    private = await with_a_private_guest(discord, pace="fast")
    await public.open("ocho", pace="fast")
    await bot.skip(2)
    steps = public.step, private.step
    await bot.skip(26, strides=26)  # Turns do run out at tables that can be seen.
    await until(lambda: public.step > steps[0] and private.step > steps[1])
    await public.play(moves=1)
    while (await private.turn())[0] is private.host:
        await private.move()

    await bot.kill()
    moves = stored(bot, "SELECT * FROM moves")
    await bot.start()
    await ready(bot)
    await bot.skip(60, strides=60)
    await until(lambda: stored(bot, "SELECT status FROM rooms") == [("paused",)] * 2)
    assert stored(bot, "SELECT * FROM moves") == moves
    await public.host.tap_table("hand")
    await public.play(moves=2)
    await until(lambda: public.caught_up and len(public.host.channel.tables) == 1)
    await private.play(moves=2)


async def test_a_turn_notice_brings_a_hand_to_a_dm_and_a_closed_dm_is_tried_once(
    discord, start_skipping
):
    bot, table = await start_skipping(timers=True), Table.seat(discord, seats=2, patience=0.5)
    await ready(bot)
    channel = table.host.channel
    for player in table.players:
        await player.ask("cards preferences", dm=True)
    await table.open("ocho", match="2", pace="slow", thread=False)
    await bot.skip(4)
    # The notice of the deal would otherwise be on its way as the DM closes and the clock jumps.
    await until(
        lambda: stored(bot, "SELECT 1 FROM messages WHERE channel < 0 AND told LIKE 'deal%'")
    )
    mover, _ = await table.turn()
    [other] = [player for player in table.players if player is not mover]
    discord.closed_dms.add(other.user)
    mover.channel = discord.dm(discord.bot, mover.user)
    await bot.skip(30)
    hand = await until(lambda: mover.hand)
    notice, _ = mover.channel.messages.values()
    assert f"your turn at Ocho with {other.user.name}" in notice.notification
    assert not any(message.pinged for message in channel.messages.values())

    step = table.step
    await table.play(moves=1)
    await until(lambda: table.step_of(hand) == table.step_of(other.table) > step)
    for _ in range(2):
        while (await table.turn())[0] is not other:
            await table.move()
        await bot.skip(30)
        await until(lambda: any(other.user.id in m.pinged for m in channel.messages.values()))
        await table.move()
        await until(lambda: not any(m.pinged for m in channel.messages.values()))
    assert discord.meter.errors == {50007: 1} and not mover.channel.tables


async def test_without_user_install_every_command_is_registered_for_servers(discord, new_bot):
    await new_bot().start()
    assert {"ocho", "locos", "cards", "cards-admin"} <= {c["name"] for c in discord.commands}
    assert all(c["integration_types"] == c["contexts"] == [0] for c in discord.commands)
    help_ = await installer(discord, discord.add_server().channels[0]).ask("cards help")
    assert len([part for part in help_.parts if "url" in part]) == 1
