"""`/cards`: each subcommand's name, options and description."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, choices, command, describe, rename

from bot.chat.commands import personal, reading, seats
from bot.chat.commands.options import GAME_CHOICES
from bot.chat.gateway.assembly import App
from bot.chat.messages.permissions import invite_link
from bot.chat.screens import guides
from render.words import phrase

WHICH_GAME = phrase("Which game")


class Cards(app_commands.Group):
    def __init__(self, app: App) -> None:
        description = phrase("Your seat, your results and the rules")
        super().__init__(name="cards", description=description, guild_only=True)
        self.app = app

    @command(description=phrase("Take a seat by share code, or bring back a paused match"))
    @describe(code=phrase("The room's six-character code"))
    async def join(self, interaction: Interaction, code: str) -> None:
        async with self.app.replying(interaction) as reply:
            await seats.join(self.app, reply, code)

    @join.autocomplete("code")
    async def _paused_codes(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return [] if typed.strip() else await seats.paused_codes(self.app, interaction)

    @command(description=phrase("Show my hand again"))
    async def hand(self, interaction: Interaction) -> None:
        async with self.app.replying(interaction) as reply:
            await seats.hand(self.app, reply)

    @command(description=phrase("Move the table to the bottom of the channel"))
    async def table(self, interaction: Interaction) -> None:
        async with self.app.replying(interaction) as reply:
            await seats.move_table(self.app, reply)

    @command(description=phrase("Give up my seat"))
    async def leave(self, interaction: Interaction) -> None:
        async with self.app.replying(interaction) as reply:
            await seats.leave(self.app, reply)

    @command(description=phrase("The score sheet, round by round"))
    async def score(self, interaction: Interaction) -> None:
        async with self.app.replying(interaction) as reply:
            await reading.score(self.app, reply)

    @command(description=phrase("My last finished match, as a record file"))
    async def record(self, interaction: Interaction) -> None:
        async with self.app.replying(interaction) as reply:
            await reading.record(self.app, reply)

    @command(description=phrase("Wins, streaks and catches in this server"))
    @describe(player=phrase("Whose, if not mine"))
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async with self.app.replying(interaction) as reply:
            await reading.stats(self.app, reply, player)

    @command(description=phrase("This server's ratings"))
    @describe(game=WHICH_GAME)
    @choices(game=GAME_CHOICES)
    async def leaderboard(self, interaction: Interaction, game: str | None = None) -> None:
        async with self.app.replying(interaction) as reply:
            await reading.leaderboard(self.app, reply, game)

    @command(description=phrase("How to play, with advice"))
    @describe(game=WHICH_GAME)
    @choices(game=GAME_CHOICES)
    async def rules(self, interaction: Interaction, game: str | None = None) -> None:
        async with self.app.replying(interaction) as reply:
            await reply.private(guides.rules(reading.game_meant(self.app, reply, game), reply.say))

    @command(description=phrase("How to start, and a link to invite me"))
    async def help(self, interaction: Interaction) -> None:
        async with self.app.replying(interaction) as reply:
            await reply.private(guides.help_(invite_link(interaction.application_id), reply.say))

    @command(description=phrase("My own settings"))
    @rename(text_only="text-only")
    @describe(
        pings=phrase("Ping me when my turn is waiting"),
        text_only=phrase("A hand in words, for screen readers"),
    )
    async def preferences(
        self, interaction: Interaction, pings: bool | None = None, text_only: bool | None = None
    ) -> None:
        async with self.app.replying(interaction) as reply:
            await personal.set_preferences(self.app, reply, pings, text_only)

    @command(name="forget-me", description=phrase("Delete what is stored about me"))
    async def forget_me(self, interaction: Interaction) -> None:
        async with self.app.replying(interaction) as reply:
            await personal.ask_to_forget(reply)
