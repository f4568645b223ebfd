"""Share, where the bot can only answer interactions."""

import pytest

from testbed.standin.players import Player
from testbed.standin.waiting import until
from testbed.standin.world import Install, User

BEN = User(2, "Ben")


@pytest.mark.parametrize("in_dm", [True, False])
async def test_a_sheet_is_shared_wherever_an_answer_can_be_public(discord, new_bot, channel, in_dm):
    discord.install_settings["integration_types_config"]["1"] = {}
    await new_bot().start()
    ana = Player(discord, channel, "Ana")
    discord.installers.add(ana.user)
    await ana.command("ocho", house=1)
    await until(lambda: ana.table)
    await ana.tap_table("start")
    await until(lambda: ana.hand)

    [without_bot] = discord.add_server(install=Install.NONE).channels
    ana.channel = discord.dm(ana.user, BEN) if in_dm else without_bot
    await ana.tap((await ana.ask("cards score")).button("share-sheet"))
    await until(lambda: any("Shared by Ana" in each.text for each in ana.channel.seen_by(BEN)))

    ana.channel, without_bot.server.external_apps = without_bot, False
    sheet = await ana.ask("cards score")
    assert "Score sheet" in sheet.text and not sheet.buttons
