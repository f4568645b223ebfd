"""The demo's server: one channel, a few people, and a guide who welcomes them."""

import discord
from simcord import MemberActor

from bot.demo.simulator import Simulator
from bot.demo.typed import Mentions
from cards.games import GAMES
from render import terms
from render.words import Words

PEOPLE = MODERATOR, SECOND, *_ = ("Ana", "Ben", "Cy", "Di", "Eve", "Flo")
TYPES = "type:"
"""In a browser, a button whose `custom_id` is this and a command's name runs that command."""


class Server:
    def __init__(self, sim: Simulator) -> None:
        self._backend = sim.backend
        sim.backend.edit_bot_profile("Ochos")
        guild = sim.create_guild("Demo")
        # The page shows one channel, so a room in a thread could never be reached.
        no_threads = discord.PermissionOverwrite(create_public_threads=False)
        self.channel = guild.create_text_channel(
            "cards", overwrites={guild.default_role: no_threads}
        )
        role = guild.create_role("Moderator", permissions=discord.Permissions(manage_guild=True))
        self.people = [
            guild.add_member(
                sim.create_user(name.lower(), global_name=name),
                roles=[role] if name == MODERATOR else [],
            )
            for name in PEOPLE
        ]
        self.mentions: Mentions = {
            discord.AppCommandOptionType.user: {person.name: person for person in self.people},
            discord.AppCommandOptionType.channel: {"cards": self.channel},
            discord.AppCommandOptionType.role: {"moderator": role},
        }
        self._guide = sim.create_user("Demo", bot=True)
        self._welcome = sim.backend.create_message(
            self.channel.id, self._guide.id, components=[_game_buttons()]
        )

    def welcome_in(self, say: Words) -> None:
        """Rewords the welcome for the tab that is about to be shown it."""
        self._welcome.content = say(
            "This is the real bot on a simulated server. Type `/ocho` or `/locos` below, or tap a "
            "game here. Then tap **Start**.\nEach tab that you open at this address is another "
            "player. {name} is a moderator, and can use `/cards-admin`.",
            name=MODERATOR,
        )

    def whisper(self, person: MemberActor, text: str) -> None:
        self._backend.create_message(
            self.channel.id,
            self._guide.id,
            text,
            flags=discord.MessageFlags(ephemeral=True).value,
            interaction_metadata={"user": {"id": str(person.id)}},
            broadcast=False,
        )


def _game_buttons() -> dict[str, object]:
    games = [
        discord.ui.Button[discord.ui.View](
            label=terms.title(game), custom_id=TYPES + game.key, style=discord.ButtonStyle.success
        ).to_component_dict()
        for game in GAMES.values()
    ]
    return {"type": discord.ComponentType.action_row.value, "components": games}
