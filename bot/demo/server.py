"""The demo's server: one channel, a few people, and a welcome."""

import discord
from simcord import ChannelHandle, MemberActor

from bot.demo.simulator import TYPES, Simulator
from cards.games import GAMES
from render import terms
from render.words import words_for

PEOPLE = MODERATOR, SECOND, *_ = ("Ana", "Ben", "Cy", "Di")


def furnish(sim: Simulator) -> tuple[ChannelHandle, list[MemberActor]]:
    sim.backend.edit_bot_profile("Ochos")
    server = sim.create_guild("Demo")
    # The page shows one channel, so a room in a thread could never be reached.
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    channel = server.create_text_channel("cards", overwrites={server.default_role: no_threads})
    moderators = server.create_role("Moderator", permissions=discord.Permissions(manage_guild=True))
    people = [
        server.add_member(
            sim.create_user(name.lower(), global_name=name),
            roles=[moderators] if name == MODERATOR else [],
        )
        for name in PEOPLE
    ]
    _welcome(sim, channel)
    return channel, people


def _welcome(sim: Simulator, channel: ChannelHandle) -> None:
    say = words_for("en")
    text = say(
        "This is the real bot on a simulated server. Type `/ocho` or `/locos` below, or tap a "
        "game here. Then tap **Start**.\nEach tab that you open at this address is another "
        "player. {name} is a moderator, and can use `/cards-admin`.",
        name=MODERATOR,
    )
    games = [
        discord.ui.Button[discord.ui.View](
            label=terms.title(game), custom_id=TYPES + game.key, style=discord.ButtonStyle.success
        ).to_component_dict()
        for game in GAMES.values()
    ]
    row = {"type": discord.ComponentType.action_row.value, "components": games}
    guide = sim.create_user("Demo", bot=True)
    sim.backend.create_message(channel.id, guide.id, text, components=[row])
