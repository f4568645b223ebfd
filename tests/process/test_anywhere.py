"""DMs and servers without the bot, all through one process."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
import pytest_asyncio

from testbed.standin.meter import Meter
from testbed.standin.players import Player, Table
from testbed.standin.process import Bot
from testbed.standin.server import StandIn
from testbed.standin.waiting import until
from testbed.standin.world import Install
from tests.process.anywhere import (
    forced_private,
    group_dm,
    installer,
    lobby_code,
    play_the_house,
    press,
    served,
    with_a_private_guest,
)

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def bot(tmp_path_factory):
    async with StandIn() as discord:
        discord.enable_user_install()
        discord.conditions.rate_limits = False
        async with Bot(discord, tmp_path_factory.mktemp("anywhere")) as bot:
            yield bot


@pytest.fixture
def discord(bot):
    bot.discord.meter, printed = Meter(), len(bot.log)
    yield bot.discord
    assert "Traceback" not in bot.log[printed:]


def mentions_of(bot, person):
    with closing(sqlite3.connect(f"file:{bot.database}?mode=ro", uri=True)) as database:
        return [line for line in database.iterdump() if str(person.id) in line]


async def test_only_the_moderators_commands_stay_with_servers(discord):
    reach = {c["name"]: (c["integration_types"], c["contexts"]) for c in discord.commands}
    assert reach["cards-admin"] == ([0], [0])
    assert reach["ocho"] == reach["locos"] == reach["cards"] == ([0, 1], [0, 1, 2])


async def test_help_has_both_install_links(discord):
    help_ = await installer(discord).ask("cards help")
    to_server, to_account = (part["url"] for part in help_.parts if "url" in part)
    assert "scope=bot" in to_server and "integration_type=1" not in to_server
    assert to_account.endswith("scope=applications.commands&integration_type=1")


async def test_a_private_game_has_picture_and_hand_in_one_message(discord):
    ana = installer(discord, forced_private(discord))
    assert "no public table" in (await ana.ask("ocho")).text
    hand = await play_the_house(ana, pace="fast", house=1)
    await until(lambda: hand.files and ana.choices)
    picture, table = dict(hand.files), Table([ana], patience=0.5)
    table.room = hand.buttons[0].room
    await table.play(moves=2)
    await until(lambda: hand.files and hand.files != picture)
    assert ana.hand is hand and not list(ana.channel.seen_by(None))
    assert not discord.meter.errors


async def test_a_code_gives_a_seat_from_where_answers_are_private(discord):
    table = await with_a_private_guest(discord)
    _, guest = table.players
    await table.play(moves=4)
    await until(lambda: guest.hand.files)
    assert not list(guest.channel.seen_by(None)) and not discord.meter.errors


async def test_someone_whose_answers_are_private_cannot_move_a_public_table(discord):
    ana = installer(discord, discord.add_server(install=Install.NONE).channels[0])
    await lobby_code(ana)
    ana.channel.server.external_apps = False
    assert "to you alone" in (await ana.ask("cards table")).text
    assert ana.table.reader is None


async def test_a_servers_code_works_in_a_dm_within_guests_and_bans(discord):
    mod, dm = await served(discord), group_dm(discord)
    ana, ben, _ = dm.players
    discord.installers.add(ben.user)
    code = await lobby_code(mod)
    await mod.ask("cards-admin guests", allow=False)
    assert "does not allow guests" in (await ana.ask("cards join", code=code)).text
    await mod.ask("cards-admin guests", allow=True)
    await mod.ask("cards-admin ban", player=ben.user)
    assert "barred you from games there" in (await ben.ask("cards join", code=code)).text
    await ana.ask("cards join", code=code)
    await until(lambda: ana.table and "Ana" in ana.table.text and "Ana" in mod.table.text)
    assert ana.table.reader is None and not discord.meter.errors


async def test_a_dms_code_works_in_a_server_within_guests_and_bans(discord):
    mod, ana = await served(discord), group_dm(discord).host
    ben, code = Player(discord, mod.channel, "Ben"), await lobby_code(ana)
    await mod.ask("cards-admin guests", allow=False)
    assert "does not link rooms" in (await mod.ask("cards join", code=code)).text
    await mod.ask("cards-admin guests", allow=True)
    await mod.ask("cards-admin ban", player=ben.user)
    assert "barred you from games here" in (await ben.ask("cards join", code=code)).text
    await mod.ask("cards join", code=code)
    await until(lambda: mod.table and "Mod" in ana.table.text)


@pytest.mark.parametrize("command", ["ocho", "cards join", "cards table"])
async def test_ones_own_install_does_not_undo_what_moderators_switched_off(discord, command):
    mod = await served(discord)
    code = await lobby_code(mod)
    ana = installer(discord, mod.channel)
    mod.channel.server.offers_commands = False
    answer = await ana.ask(command, **({"code": code} if "join" in command else {}))
    assert "do not offer that command" in answer.text and not ana.hand


async def test_a_thread_is_refused_with_advice_that_holds_in_that_place(discord):
    in_dm = await group_dm(discord).host.ask("ocho", thread=True)
    assert "A DM has no threads" in in_dm.text
    visitor = installer(discord, discord.add_server(install=Install.NONE).channels[0])
    assert "add me to this server" in (await visitor.ask("ocho", thread=True)).text
    assert not discord.meter.errors


async def test_the_bots_own_dm_has_a_table_and_offers_no_thread(discord):
    ana = installer(discord)
    await lobby_code(ana, pace="slow")
    assert [button.action for button in (await ana.ask("locos")).buttons] == ["hand"]
    await ana.tap_table("start")
    await until(lambda: ana.hand and ana.table.button("hand"))


async def test_a_tap_on_a_paused_table_resumes_the_match_in_that_message(discord):
    ana = installer(discord)
    await lobby_code(ana, pace="slow")
    await ana.tap_table("start")
    await ana.ask("cards pause")
    paused = await until(lambda: "Paused" in ana.table.text and ana.table)
    await ana.ask("cards tables")
    await ana.tap_table("resume")
    await until(lambda: "Paused" not in ana.table.text)
    assert ana.channel.tables == [paused]


async def test_forget_me_leaves_no_id_of_a_private_table(discord, bot):
    host, ana = await served(discord), installer(discord, forced_private(discord))
    await play_the_house(ana)
    await ana.ask("cards finish")
    await ana.ask("cards join", code=await lobby_code(host))
    await host.tap_table("start")
    ben = installer(discord, ana.channel, "Ben")
    await play_the_house(ben)
    for player in (ana, ben):
        await player.ask("cards preferences", dm=True)
        assert any(f"-{player.user.id}" in line for line in mentions_of(bot, player.user))
        question = await player.ask("cards forget-me")
        await press(player, question, "Yes, forget me")
        assert "forgotten you" in question.text
        assert mentions_of(bot, player.user) == []


async def test_a_daily_is_one_room_in_a_dm_and_beside_a_private_game(discord):
    ana = installer(discord)
    dm = ana.channel
    await asyncio.gather(ana.ask("cards daily"), ana.ask("cards daily"))
    room = (await until(lambda: ana.hand, 10)).buttons[0].room
    ana.channel = forced_private(discord)
    assert (await play_the_house(ana)).buttons[0].room != room
    hand = await ana.ask("cards daily")
    assert hand.buttons[0].room == room and "Daily deal" in hand.text
    await until(lambda: ana.hand.files)
    assert (await ana.ask("cards tables")).text.count("Daily deal") == 1
    assert not [*dm.seen_by(None), *ana.channel.seen_by(None)] and not discord.meter.errors
