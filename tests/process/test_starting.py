import asyncio
import socket
import sqlite3
import time
from contextlib import closing

from bot.chat.gateway.connecting import SPARE_LOGINS
from testbed.standin.waiting import until

SECRET = "hunter2.not-the-token"


def assert_one_line(outcome, naming, *secrets):
    [line] = [each for each in outcome.output.splitlines() if " INFO Ochos " not in each]
    assert outcome.status != 0
    assert naming in line
    assert not any(secret in line for secret in secrets)


async def test_a_missing_token_is_one_line(new_bot):
    assert_one_line(await new_bot(DISCORD_TOKEN=None).command("run"), "DISCORD_TOKEN")


async def test_a_rejected_token_is_one_line_and_is_not_tried_again(discord, new_bot):
    assert_one_line(await new_bot(DISCORD_TOKEN=SECRET).command("run"), "DISCORD_TOKEN", SECRET)
    assert discord.meter.requests.total() == 1


async def test_a_file_that_is_no_database_is_one_line_and_is_left_alone(discord, new_bot):
    bot, letter = new_bot(), "Dear Ana,\n" * 100
    bot.database.write_text(letter)
    assert_one_line(await bot.command("run"), "DATABASE_URL", discord.token)
    assert bot.database.read_text() == letter
    assert discord.gateway.identifies == 0


async def test_an_unreachable_database_is_one_line_without_its_password(discord, new_bot):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgres://ana:{SECRET}@127.0.0.1:{deaf.getsockname()[1]}/ochos"
        outcome = await new_bot(DATABASE_URL=url).command("run")
    assert_one_line(outcome, "DATABASE_URL", SECRET, discord.token)


async def test_a_second_process_on_one_file_leaves_the_first_to_play(discord, bot, deal):
    table = await deal()
    assert_one_line(await bot.command("run"), "SQLite serves one process")
    await table.play(moves=2)
    assert discord.gateway.identifies == 1


async def test_commands_are_registered_only_when_they_have_changed(discord, bot, deal):
    assert {each["name"] for each in discord.commands} == {"ocho", "locos", "cards", "cards-admin"}
    await deal()
    await bot.restart()
    await deal()
    assert discord.meter.requests["put_commands"] == 1

    await bot.kill()
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("UPDATE notes SET note = 'from an older version'")
    await bot.start()
    await until(lambda: discord.meter.requests["put_commands"] == 2)


async def test_the_doctor_gives_the_invite_link_while_the_bot_runs(discord, bot):
    discord.add_server()
    status, output = await bot.command("doctor")
    assert status == 0
    assert f"client_id={discord.bot.id}" in output
    assert discord.token not in output
    assert discord.gateway.identifies == 1


async def test_the_doctor_names_every_problem_at_once(new_bot):
    bot = new_bot(DISCORD_TOKEN=SECRET)
    bot.database.mkdir()
    status, output = await bot.command("doctor")
    assert status != 0
    assert "DISCORD_TOKEN" in output
    assert "DATABASE_URL" in output
    assert SECRET not in output


async def test_a_ban_by_cloudflare_is_one_line_and_is_waited_out(discord, new_bot):
    bot = new_bot()
    discord.bans += 600, 2
    status, output = await bot.command("doctor")
    assert status == 1 and "FAIL  Discord's Cloudflare has banned" in output
    discord.meter.requests.clear()
    await bot.spawn()
    await until(lambda: "banned" in bot.log)
    began = time.monotonic()
    await until(lambda: discord.meter.requests.total() > 1)
    assert time.monotonic() - began > 1
    await until(lambda: discord.gateway.identifies)
    assert bot.log.count("banned") == 1 and "html" not in bot.log + output


async def test_being_told_to_reconnect_while_reconnecting_is_survived(discord, bot, deal):
    table = await deal()
    discord.gateway.stumbles += "refuse", "reconnect"
    discord.gateway.ask_to_reconnect()
    await until(lambda: discord.gateway.identifies == 2 or not bot.running)
    assert bot.running
    await table.play(moves=2)


async def test_with_few_logins_left_a_start_waits_before_it_spends_one(discord, new_bot):
    discord.gateway.identifies = spent = 1000 - SPARE_LOGINS + 1
    bot = new_bot()
    await bot.spawn()
    await until(lambda: "logins are left" in bot.log)
    await asyncio.sleep(0.5)
    assert discord.gateway.identifies == spent and await bot.stop() == 0


async def test_set_aside_starts_a_bot_that_cannot_read_its_rooms(discord, bot, deal):
    for _ in range(3):
        await deal()
    await bot.kill()
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("UPDATE rooms SET snapshot = '{}'")
    assert "3 of 3 stored rooms" in (await bot.command("run")).output
    await bot.spawn("--set-aside")
    await until(lambda: discord.gateway.identifies == 2)
    await (await deal()).play(moves=1)
