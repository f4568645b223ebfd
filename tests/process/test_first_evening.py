"""An owner who sets a token and nothing else."""

import asyncio
import shlex
import shutil
import signal
import sqlite3
from base64 import b64decode
from contextlib import closing
from io import BytesIO

import pytest
from PIL import Image

from testbed.standin.conditions import Aim, Fault
from testbed.standin.entrants import Entrants
from testbed.standin.players import Player, Table
from testbed.standin.process import ROOT
from testbed.standin.waiting import until
from testbed.standin.world import Channel, Install


async def test_an_evening_is_played_and_its_lost_database_brought_back(discord, new_bot, ledger):
    bot = new_bot(DATABASE_URL=None)
    database = bot.folder / "data" / "ochos" / "ochos.db"
    server = discord.add_server(install=Install.NONE)
    discord.invite_bot(server)
    discord.conditions.rate_limits = False
    await bot.start()
    (channel,) = server.channels
    welcome = await until(lambda: next(channel.seen_by(None), None))

    table = Table.seat(discord, channel, seats=2, patience=0.5)
    ledger.watch(table)
    await table.host.tap(welcome.button("open", "ocho"))
    await table.start()
    await table.play()
    await table.open("locos", match="single", rules="hand 3")
    await table.play()
    entrants = Entrants(discord, discord.add_channel(Channel(server, "cup")), 4, ledger, 0.5)
    await entrants.sign_up(legs=1, rules="hand 3")
    await entrants.start()
    await entrants.play()
    stats = (await table.host.ask("cards stats")).text
    assert await bot.stop(signal.SIGHUP) == 0

    database.unlink()
    assert (await bot.command("run")).status == 1 and not database.exists()
    listed = (await bot.command("restore")).output
    assert "4 matches" in listed
    assert (await bot.command(*shlex.split(listed.splitlines()[-1])[-2:])).status == 0
    assert await ledger.audit(database) + await entrants.audit(database) == []
    await bot.start()
    assert (await table.host.ask("cards stats")).text == stats
    assert [each for each in channel.seen_by(None) if each.button("set-up")] == [welcome]
    assert "Traceback" not in bot.log


async def test_the_procfiles_command_waits_for_a_database_url(discord, new_bot):
    *_, flag = command = (ROOT / "Procfile").read_text().split(" bot ")[1].split()
    status, output = await new_bot(DATABASE_URL=None).command(*command)
    assert status == 1 and "DATABASE_URL" in output and len(output.splitlines()) == 1
    await new_bot().spawn(flag)
    await until(lambda: discord.gateway.identifies)


async def test_a_blank_profile_is_filled_in_once(discord, bot):
    icon = await until(lambda: discord.install_settings.get("icon"))
    assert Image.open(BytesIO(b64decode(icon.partition(",")[2]))).size == (512, 512)
    assert discord.avatar == icon and "/ocho" in discord.install_settings["description"]
    assert "/ocho" in discord.gateway.presence["game"]["state"]
    await bot.restart()
    await until(lambda: discord.meter.requests["get_emojis"] == 2)
    assert (discord.meter.requests["edit_application"], discord.meter.requests["edit_user"]) == (
        2,
        1,
    )


@pytest.mark.parametrize("own", ["description", "icon"])
async def test_what_the_host_has_set_is_left_alone(discord, new_bot, own):
    discord.install_settings[own] = "mine"
    await new_bot().start()
    await until(lambda: discord.meter.requests["get_emojis"])
    assert discord.install_settings[own] == "mine" and discord.install_settings["description"]
    assert (discord.avatar is None) == (own == "icon")


async def test_a_new_server_is_welcomed_once_where_it_can_be_and_no_other_is(discord, bot):
    old = discord.add_server()
    first, second = servers = [discord.add_server(install=Install.NONE) for _ in range(2)]
    for server in servers:
        server.system_channel = discord.add_channel(Channel(server, "lobby"))
    second.system_channel.read_only = True
    discord.conditions.aims.append(Aim({"create_message"}, Fault.DROP_AFTER))
    for server in servers:
        discord.invite_bot(server)

    def welcomes():
        return [[len(each.messages) for each in server.channels] for server in (old, *servers)]

    await until(lambda: welcomes() == [[0], [0, 1], [1, 0]])
    await bot.restart()
    await discord.gateway.disconnect(resumable=False)
    await until(lambda: discord.gateway.identifies == 3)
    await bot.settled()
    assert welcomes() == [[0], [0, 1], [1, 0]] and discord.meter.requests["create_message"] == 2

    discord.gateway.dispatch(first, "GUILD_DELETE", {"id": str(first.id)})
    await until(lambda: f"Left server {first.id}" in bot.log)
    await asyncio.sleep(0.2)
    discord.invite_bot(first)
    await until(lambda: welcomes()[1] == [0, 2])


async def test_every_option_that_names_a_thing_works_without_the_bot(discord, bot):
    (channel,) = discord.add_server(install=Install.COMMANDS).channels
    mod, other = Player(discord, channel, "Mod"), Player(discord, channel, "Ben").user
    allowed = await mod.ask("cards-admin channels", action="allow", channel=channel)
    assert f"<#{channel.id}>" in allowed.text
    assert "oauth2" in (await mod.ask("cards-admin daily", channel=channel)).text
    assert "<@&77>" in (await mod.ask("cards-admin role", role=77)).text
    assert f"<@{other.id}>" in (await mod.ask("cards-admin ban", player=other)).text


async def test_a_process_that_does_not_register_commands_links_them_too(discord, new_bot, postgres):
    shards = {"DATABASE_URL": postgres.new_database(), "SHARD_COUNT": "2"}
    ana = Player(discord, discord.add_server(shard=1, shards=2).channels[0], "Ana")
    for shard in "01":
        await (bot := new_bot(SHARD_IDS=shard, **shards)).start()
    await bot.settled()
    (ocho,) = (command for command in discord.commands if command["name"] == "ocho")
    assert f"</ocho:{ocho['id']}>" in (await ana.ask("cards help")).text


async def test_a_database_deleted_under_the_bot_is_saved_whole(discord, new_bot, deal, ledger):
    bot = new_bot(DATABASE_URL=None)
    await bot.start()
    await (await deal()).play(moves=3)
    shutil.rmtree(bot.folder / "data")
    assert await bot.exited() == 1
    assert (await bot.command(*bot.log.split()[-2:])).status == 0
    assert await ledger.audit(bot.folder / "data" / "ochos" / "ochos.db") == []


async def test_a_start_that_is_refused_replaces_no_backup(discord, bot, deal):
    for _ in range(3):
        await deal()
    await bot.stop()
    (backup,) = bot.folder.glob("ochos-backups/*.db")
    good = backup.read_bytes()
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("UPDATE rooms SET snapshot = '{'")
    assert (await bot.command("run")).status == 1 and backup.read_bytes() == good
