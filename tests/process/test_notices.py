"""A slow match reaches its people, and a friend who installed nothing needs only buttons."""

import pytest

from testbed.standin.conditions import Aim
from testbed.standin.players import Table
from testbed.standin.waiting import until
from testbed.standin.world import Install
from tests.process.anywhere import group_dm, press, ready, stored

HOUR = 3600


def dm_of(player):
    return player.discord.dm(player.discord.bot, player.user)


def notices(player):
    return [message.notification for message in dm_of(player).messages.values()]


def hands_in_dm(player):
    return [each for each in dm_of(player).seen_by(player.user) if each.button("menu")]


async def hears(player, words):
    await until(lambda: any(words in notice for notice in notices(player)))


async def from_menu(player, label):
    opened = await player.tap(player.table.button("menu"))
    menu = await until(lambda: next((m for m in opened.messages if m.reader), None))
    await press(player, menu, label)
    return menu


async def sat_down(discord, bot):
    """Two people in a DM, who each take the offer of notices on sitting down."""
    table = group_dm(discord, seats=2)
    ana, ben = table.players
    await ready(bot)
    await ana.command("ocho", pace="slow", match="2")
    await press(ana, await until(lambda: ana.hand), "Notify me by DM")
    await until(lambda: ana.table)
    await ben.tap_table("join")
    await press(ben, await until(lambda: ben.hand), "Notify me by DM")
    await hears(ana, "waiting for you to start")
    await until(lambda: stored(bot, "SELECT 1 FROM messages WHERE told LIKE 'seated%'"))
    await bot.restart()
    await ready(bot)
    await ben.tap_table("join")
    assert sum("to start" in notice for notice in notices(ana)) == 1
    await table.start()
    return table


async def test_people_hear_of_the_deal_their_turn_a_pause_and_the_end(discord, start_skipping):
    bot = await start_skipping(timers=True)
    table = await sat_down(discord, bot)
    ana, ben = table.players
    await hears(ben, "The cards are dealt")
    assert not any("dealt" in notice for notice in notices(ana))

    mover, _ = await table.turn()
    await bot.skip(20)
    await hears(mover, "It is your turn")
    await until(
        lambda: stored(bot, "SELECT 1 FROM messages WHERE kind LIKE 'notice 1%' AND message")
    )
    await bot.restart()
    await ready(bot)
    first = await until(lambda: hands_in_dm(mover))
    await bot.skip(22 * HOUR + 600)
    await until(lambda: hands_in_dm(mover) not in (first, []))
    await bot.settled()
    assert len(hands_in_dm(mover)) == sum("your turn" in each for each in notices(mover)) == 1

    await bot.skip(2 * HOUR, strides=4)
    for player in (ana, ben):
        await hears(player, "is paused")
    await until(lambda: not hands_in_dm(mover))
    await from_menu(ana, "Finish")
    await hears(ben, "A vote is waiting")
    (asked,) = await until(lambda: hands_in_dm(ben))
    ben.channel = dm_of(ben)
    await press(ben, asked, "Agree")
    await hears(ana, "is over")
    await until(lambda: not any("A vote" in notice for notice in notices(ben)))
    assert asked.exists and asked.button("rematch")
    await until(lambda: not any("paused" in notice for notice in notices(ana) + notices(ben)))


async def test_a_hand_in_a_dm_is_not_deleted_while_a_tap_on_it_is_being_answered(
    discord, start_skipping
):
    bot, table = await start_skipping(timers=True), group_dm(discord, seats=2)
    await ready(bot)
    for player in table.players:
        discord.installers.add(player.user)
        await player.ask("cards preferences", dm=True)
    await table.open("ocho", pace="slow")
    mover, _ = await table.turn()
    await bot.skip(20)
    (hand,) = await until(lambda: hands_in_dm(mover))
    await until(lambda: stored(bot, f"SELECT 1 FROM messages WHERE message = {hand.id}"))
    mover.channel = dm_of(mover)
    while (await table.turn())[0] is mover:
        discord.conditions.aims.append(Aim({"answer"}, after_effect=True))
        await table.move()
    await until(lambda: not any(notices(mover)))
    await bot.settled()
    assert hand.exists


async def test_the_mover_is_told_of_a_rival_whom_nothing_reaches(discord, start_skipping):
    await ready(await start_skipping(timers=False))
    table = group_dm(discord, seats=2)
    await table.open("ocho", pace="slow")
    mover, _ = await table.turn()
    [waiting] = [player for player in table.players if player is not mover]
    await until(lambda: f"I cannot reach {mover.user.name}" in waiting.hand.text)

    discord.closed_dms.add(mover.user)
    await press(mover, mover.hand, "Notify me by DM")
    await until(lambda: "does not let me write" in mover.hand.text)
    assert "cannot reach" in waiting.hand.text
    discord.closed_dms.clear()
    await press(mover, mover.hand, "Notify me by DM")
    await until(lambda: "cannot reach" not in waiting.hand.text)


async def test_a_slow_match_in_a_server_pings_when_it_ends(discord, start_skipping):
    await ready(await start_skipping(timers=False))
    table = Table.seat(discord, seats=2, patience=0.5)
    ana, ben = table.players
    await table.open("ocho", pace="slow", thread=False)
    await from_menu(ana, "Finish")
    await from_menu(ben, "Agree")
    ended = await until(lambda: [m for m in ana.channel.seen_by(None) if "is over" in m.content])
    assert [message.pinged for message in ended] == [{ana.user.id}]


@pytest.mark.parametrize("place", ["group DM", "server without the bot"])
async def test_a_friend_who_installed_nothing_is_named_no_command(discord, start_skipping, place):
    await ready(await start_skipping(timers=False))
    table = group_dm(discord, seats=2)
    ana, ben = table.players
    if place != "group DM":
        ana.channel = ben.channel = discord.add_server(install=Install.NONE).channels[0]
    await table.open("ocho")
    texts = [ben.table.text, ben.hand.text]
    left = await from_menu(ben, "Leave")
    await until(lambda: "You left" in left.text)
    texts.append(left.text)
    await press(ben, left, "Join")
    help_ = await from_menu(ben, "Help")
    await until(lambda: "add Ochos" in help_.text)
    texts += [help_.text, ben.hand.text]
    assert not [text for text in texts if "`/" in text or "</" in text or "add me" in text]
    for label in ("Forget me", "Yes, forget me"):
        await press(ben, help_, label)
    await until(lambda: "forgotten" in help_.text)


async def test_chat_in_a_group_dm_brings_the_table_and_the_hands_down(discord, start_skipping):
    await ready(await start_skipping(timers=False))
    table = group_dm(discord, seats=2)
    await table.open("ocho")
    await table.play(moves=1)
    await until(lambda: table.caught_up)
    dm, before = table.host.channel, table.host.table.id
    await table.play(moves=1)
    await until(lambda: table.caught_up)
    assert table.host.table.id == before
    for _ in range(14):
        table.host.chat("Hello")
    last_line = max(dm.messages)
    await table.play(moves=1)
    await until(lambda: len(dm.tables) == 1 and dm.tables[0].id > last_line)
    await until(lambda: all(player.hand.id > dm.tables[0].id for player in table.players))
