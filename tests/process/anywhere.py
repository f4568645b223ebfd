"""People who have added the application to their accounts, and the places where they play."""

import re
import sqlite3
from contextlib import closing

from testbed.standin.players import NAMES, Player, Table
from testbed.standin.waiting import until
from testbed.standin.world import BUTTON, Install

CHANNEL_ROUTES = ("create_message", "edit_message", "delete_message", "get_message", "get_channel")


def installer(discord, channel=None, name="Ana"):
    """With no channel, in their DM with the bot."""
    player = Player(discord, channel, name)
    player.channel = channel or discord.dm(discord.bot, player.user)
    discord.installers.add(player.user)
    return player


def group_dm(discord, seats=3):
    """Only the host has installed anything."""
    players = [installer(discord), *(Player(discord, None, name) for name in NAMES[1:seats])]
    channel = discord.dm(*(player.user for player in players))
    for player in players:
        player.channel = channel
    return Table(players, patience=0.5)


def forced_private(discord):
    """A channel in a server that has neither the bot nor Use External Apps."""
    server = discord.add_server(install=Install.NONE)
    server.external_apps = False
    return server.channels[0]


def code_on(message):
    return re.findall(r"`([2-9A-Z]{6})`", message.text)[-1]


async def press(player, message, label):
    """For a button that belongs to no room."""
    [custom_id] = [part["custom_id"] for part in message.parts if part.get("label") == label]
    data = {"component_type": BUTTON, "custom_id": custom_id}
    return await player.discord.interact(player.user, player.channel, data, message)


async def play_the_house(player, **options):
    await press(player, await player.ask("ocho", **options), "Play the house")
    return await until(lambda: player.hand)


async def lobby_code(host, **options):
    await host.command("ocho", **options)
    return code_on(await until(lambda: host.table, 10))


async def served(discord):
    """A moderator of a new server, once the bot has heard of it."""
    mod = Player(discord, discord.add_server().channels[0], "Mod")
    await mod.ask("cards-admin show")
    return mod


async def with_a_private_guest(discord, **options):
    """A server's match, dealt, in which one seat was taken from where answers are private."""
    table = Table(
        [await served(discord), installer(discord, forced_private(discord))], patience=0.5
    )
    await table.open("ocho", **options)
    return table


async def ready(bot):
    """The library waits two seconds for servers, and then the bot does its housekeeping."""
    await until(lambda: bot.log.count("Ready as") == bot.log.count("Invite link"))
    await installer(bot.discord).ask("cards stats")


def stored(bot, sql):
    with closing(sqlite3.connect(f"file:{bot.database}?mode=ro", uri=True)) as database:
        return database.execute(sql).fetchall()
