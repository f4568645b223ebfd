"""`/cards`: each subcommand's name, options and description."""

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, choices, command, describe, rename

from bot.chat.commands.daily import DailyDeal
from bot.chat.commands.helping import Helping
from bot.chat.commands.own_match import OwnMatch
from bot.chat.commands.personal import Personal
from bot.chat.commands.rankings import Rankings
from bot.chat.commands.reading import Reading
from bot.chat.commands.seats import Seats
from bot.chat.commands.slash.options import GAME_CHOICES, suggesting
from bot.chat.messages.answers.replies import Replies
from render.words import phrase

WHICH_GAME = phrase("Which game")


class CardsCommands(app_commands.Group):
    def __init__(
        self,
        replies: Replies,
        seats: Seats,
        own_match: OwnMatch,
        reading: Reading,
        rankings: Rankings,
        personal: Personal,
        daily: DailyDeal,
        helping: Helping,
    ) -> None:
        description = phrase("Your seat, your results and the rules")
        super().__init__(name="cards", description=description)
        self._replies, self._seats, self._own_match = replies, seats, own_match
        self._reading, self._rankings, self._personal = reading, rankings, personal
        self._daily, self._helping = daily, helping

    @command(description=phrase("Take a seat by share code, or bring back a paused match"))
    @describe(code=phrase("The room's six-character code"))
    async def join(self, interaction: Interaction, code: str) -> None:
        async with self._replies.to(interaction) as reply:
            await self._seats.join(reply, code)

    @join.autocomplete("code")
    @suggesting
    async def _paused_codes(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return [] if typed.strip() else await self._seats.paused_codes(interaction)

    @command(description=phrase("Today's deal: three rounds, the same for everyone"))
    async def daily(self, interaction: Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            await self._daily.play(reply)

    @command(description=phrase("Show my hand again"))
    async def hand(self, interaction: Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            await self._own_match.do(reply, "hand")

    @command(description=phrase("Move the table to the bottom of the channel"))
    async def table(self, interaction: Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            await self._seats.move_table(reply)

    @command(description=phrase("My matches, and whose turn it is in each"))
    async def tables(self, interaction: Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            await self._reading.tables(reply)

    @command(description=phrase("Give up my seat"))
    async def leave(self, interaction: Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            await self._own_match.do(reply, "leave")

    @command(description=phrase("Pause my match, if the table agrees"))
    async def pause(self, interaction: Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            await self._own_match.do(reply, "pause")

    @command(description=phrase("Finish my match early, if the table agrees"))
    async def finish(self, interaction: Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            await self._own_match.do(reply, "finish")

    @command(description=phrase("Remove a player from my match, if the table agrees"))
    @describe(player=phrase("Who"))
    async def remove(self, interaction: Interaction, player: discord.User) -> None:
        async with self._replies.to(interaction) as reply:
            await self._own_match.do(reply, f"remove {player.id}")

    @command(description=phrase("The score sheet, round by round"))
    async def score(self, interaction: Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            await self._reading.score(reply)

    @command(description=phrase("My last finished match, as a record file"))
    async def record(self, interaction: Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            await self._reading.record(reply)

    @command(description=phrase("Wins, streaks and catches here"))
    @describe(player=phrase("Whose, if not mine"))
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        async with self._replies.to(interaction) as reply:
            await self._rankings.stats(reply, player)

    @command(description=phrase("The ratings here"))
    @describe(game=WHICH_GAME, period=phrase("Today, this week, a season or the daily deal"))
    @choices(game=GAME_CHOICES)
    async def leaderboard(
        self, interaction: Interaction, game: str | None = None, period: str | None = None
    ) -> None:
        async with self._replies.to(interaction) as reply:
            await self._rankings.leaderboard(reply, self._reading.game_meant(reply, game), period)

    @leaderboard.autocomplete("period")
    @suggesting
    async def _periods(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._rankings.period_choices(interaction, typed)

    @command(description=phrase("How to play, with advice"))
    @describe(game=WHICH_GAME)
    @choices(game=GAME_CHOICES)
    async def rules(self, interaction: Interaction, game: str | None = None) -> None:
        async with self._replies.to(interaction) as reply:
            await self._reading.rules(reply, game)

    @command(description=phrase("How to start, and a link to invite me"))
    async def help(self, interaction: Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            await reply.private(self._helping.screen(reply))

    @command(description=phrase("My own settings"))
    @rename(text_only="text-only")
    @describe(
        pings=phrase("Ping me when my turn is waiting"),
        text_only=phrase("A hand in words, for screen readers"),
        dm=phrase("Send my turn notices as direct messages"),
    )
    async def preferences(
        self,
        interaction: Interaction,
        pings: bool | None = None,
        text_only: bool | None = None,
        dm: bool | None = None,
    ) -> None:
        async with self._replies.to(interaction) as reply:
            await self._personal.set_preferences(reply, pings=pings, text_only=text_only, dm=dm)

    @command(name="forget-me", description=phrase("Delete what is stored about me"))
    async def forget_me(self, interaction: Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            await self._personal.ask_to_forget(reply)
