"""`/cards-admin`. Discord decides who may use it: by default, those with Manage Server."""

from collections.abc import Callable
from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, Transform, choices, command, describe, rename

from bot.chat.commands.moderation import Moderation
from bot.chat.commands.slash.cards import WHICH_GAME
from bot.chat.commands.slash.options import (
    GAME_CHOICES,
    PLAYABLE_CHANNEL,
    TEXT_CHANNEL,
    WHICH_RULES,
    length_choices,
    length_from,
    rules_choices,
    rules_from,
    suggesting,
    translated,
)
from bot.chat.commands.starts import Starts
from bot.chat.commands.tournaments import TournamentCommands, TournamentRequest
from bot.chat.messages.answers.replies import Replies
from bot.chat.messages.answers.reply import Objection
from bot.chat.screens.panel_settings import AUTO, rules_key
from bot.rooms.pace import Pace
from bot.rooms.server import Server, switched
from bot.typed.times.starts import BadStart
from bot.typed.times.zones import read_zone, zone_text, zones_like
from cards.games import GAMES, LOCOS, OCHO
from cards.rules import Rules
from cards.rules.free_draw import FREE_DRAW
from cards.rules.stacking import STACKING
from render.words import LANGUAGES, phrase, words_for

LANGUAGE_CHOICES = [
    *(Choice(name=words_for(code).name, value=code) for code in LANGUAGES),
    Choice(name=translated(phrase("as set in Discord")), value=AUTO),
]
WHO = phrase("Who")


class Admin(app_commands.Group):
    def __init__(
        self,
        replies: Replies,
        moderation: Moderation,
        tournament_commands: TournamentCommands,
        starts: Starts,
    ) -> None:
        super().__init__(
            name="cards-admin",
            description=phrase("This server's card settings"),
            guild_only=True,
            default_permissions=discord.Permissions(manage_guild=True),
        )
        self._replies, self._moderation = replies, moderation
        self._tournament_commands, self._starts = tournament_commands, starts

    @command(description=phrase("Set a game's default match length"))
    @describe(
        game=WHICH_GAME,
        length=phrase("How long: 3 rounds, race 300, open…"),
        lock=phrase("Stop hosts from choosing another"),
    )
    @choices(game=GAME_CHOICES)
    async def match(
        self, interaction: Interaction, game: str, length: str, lock: bool = False
    ) -> None:
        async with self._replies.to(interaction) as reply:
            meant = length_from(length, reply.say)
            await self._moderation.set_match(reply, GAMES[game], meant, lock)

    @match.autocomplete("length")
    @suggesting
    async def _lengths(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return length_choices(interaction, GAMES.get(interaction.namespace.game, LOCOS), typed)

    @command(name="turn-time", description=phrase("Set how long a turn may take"))
    @describe(seconds=phrase("From 15 to 86400, which is 24 hours"))
    async def turn_time(
        self, interaction: Interaction, seconds: app_commands.Range[int, 15, 86400]
    ) -> None:
        await self._set(interaction, "turn-time", lambda server: server.with_turn_time(seconds))

    @command(description=phrase("Set the default house rules"))
    @rename(free_draw="free-draw")
    @describe(
        game=phrase("Which game, if not both"),
        rules=WHICH_RULES,
        lock=phrase("Stop hosts from choosing others"),
        stacking=phrase("Let a draw card be answered with another"),
        free_draw=phrase("Let players draw although a card fits"),
    )
    @choices(game=GAME_CHOICES)
    async def rules(
        self,
        interaction: Interaction,
        game: str | None = None,
        rules: str | None = None,
        lock: bool | None = None,
        stacking: bool | None = None,
        free_draw: bool | None = None,
    ) -> None:
        switches = {STACKING.name: stacking, FREE_DRAW.name: free_draw}
        # Ocho has every rule, so what is typed for both games is read as its.
        named = GAMES[game] if game else OCHO
        async with self._replies.to(interaction) as reply:
            typed = None if rules is None else rules_from(rules, named, reply.say)

            def change(server: Server) -> Server:
                for each in [named] if game else GAMES.values():
                    chosen = Rules.of(each, (typed or server.rules(each).rules).listed)
                    server = server.with_rules(switched(chosen, switches), lock)
                return server

            await self._moderation.change(reply, rules_key(named), change)

    @rules.autocomplete("rules")
    @suggesting
    async def _house_rules(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return rules_choices(interaction, GAMES.get(interaction.namespace.game, OCHO), typed)

    @command(description=phrase("Choose the paces that hosts may use"))
    @describe(
        fast=phrase("At most 20 seconds a turn"),
        normal=phrase("The usual turn time here"),
        slow=phrase("A day for each turn"),
    )
    async def paces(
        self,
        interaction: Interaction,
        fast: bool | None = None,
        normal: bool | None = None,
        slow: bool | None = None,
    ) -> None:
        switches: dict[Pace, bool | None] = {"fast": fast, "normal": normal, "slow": slow}
        await self._set(interaction, "paces", lambda server: server.with_paces(switches))

    @command(description=phrase("Set the language of public messages"))
    @describe(language=phrase("Which language"))
    @choices(language=LANGUAGE_CHOICES)
    async def language(self, interaction: Interaction, language: str) -> None:
        chosen = None if language == AUTO else language
        await self._set(interaction, "language", lambda server: server._replace(language=chosen))

    @command(description=phrase("Choose the channels where games may be played"))
    @describe(
        action=phrase("Allow a channel, remove one, or allow all"),
        channel=phrase("Which channel, if not this one"),
    )
    async def channels(
        self,
        interaction: Interaction,
        action: Literal["allow", "remove", "all"],
        channel: Transform[int, PLAYABLE_CHANNEL] | None = None,
    ) -> None:
        async with self._replies.to(interaction) as reply:
            meant = channel or reply.parent_channel
            await self._moderation.change(
                reply, "channels", lambda server: server.with_channel(action, meant)
            )

    @command(description=phrase("Choose whether rooms link with other servers"))
    @describe(allow=phrase("Let people join by code across servers"))
    async def guests(self, interaction: Interaction, allow: bool) -> None:
        await self._set(interaction, "guests", lambda server: server._replace(guests=allow))

    @command(name="time-zone", description=phrase("Set the time zone in which I read typed times"))
    @describe(city=phrase("A large city in that zone"))
    async def time_zone(self, interaction: Interaction, city: str) -> None:
        async with self._replies.to(interaction) as reply:
            try:
                zone = read_zone(city, reply.say)
            except BadStart as bad:
                raise Objection(bad.problem(reply.say)) from None
            await self._moderation.change(reply, "time-zone", lambda now: now._replace(zone=zone))

    @time_zone.autocomplete("city")
    @suggesting
    async def _cities(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        say = words_for(interaction.locale.value)
        return [Choice(name=zone_text(zone, say), value=zone) for zone in zones_like(typed, say)]

    @command(description=phrase("Name the role that I ping for people who want games"))
    @describe(role=phrase("Which role. Leave it out to ping none"))
    async def role(self, interaction: Interaction, role: discord.Role | None = None) -> None:
        async with self._replies.to(interaction) as reply:
            await self._moderation.set_role(reply, role)

    @command(description=phrase("Name the channel for a post each day about the daily deal"))
    @describe(channel=phrase("Which channel. Leave it out to stop the posts"))
    async def daily(
        self, interaction: Interaction, channel: Transform[int, TEXT_CHANNEL] | None = None
    ) -> None:
        async with self._replies.to(interaction) as reply:
            await self._moderation.set_daily_channel(reply, channel)

    @command(description=phrase("Post a sign-up for a tournament of many tables"))
    @describe(
        game=WHICH_GAME,
        legs=phrase("How many matches everyone plays before the final"),
        match=phrase("How long each is: a single round, unless you say"),
        rules=WHICH_RULES,
        start=phrase("When: in 30 minutes, Friday 20:00 Europe/Madrid…"),
        weekly=phrase("Post it again every week"),
    )
    @choices(game=GAME_CHOICES)
    async def tournament(
        self,
        interaction: Interaction,
        game: str,
        legs: app_commands.Range[int, 1, 5] = 2,
        match: str | None = None,
        rules: str | None = None,
        start: str | None = None,
        weekly: bool = False,
    ) -> None:
        async with self._replies.to(interaction) as reply:
            length = None if match is None else length_from(match, reply.say)
            chosen = None if rules is None else rules_from(rules, GAMES[game], reply.say)
            request = TournamentRequest(GAMES[game], legs, length, chosen, start, weekly)
            await self._tournament_commands.announce(reply, request)

    @tournament.autocomplete("start")
    @suggesting
    async def _start_times(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return await self._starts.choices(interaction, typed)

    tournament.autocomplete("match")(_lengths)
    tournament.autocomplete("rules")(_house_rules)

    @command(description=phrase("End this channel's match"))
    async def end(self, interaction: Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            await self._moderation.end(reply)

    @command(description=phrase("Remove a player from this channel's match for good"))
    @describe(player=WHO)
    async def kick(self, interaction: Interaction, player: discord.User) -> None:
        async with self._replies.to(interaction) as reply:
            await self._moderation.kick(reply, player.id)

    @command(description=phrase("Bar someone from games in this server"))
    @describe(player=WHO)
    async def ban(self, interaction: Interaction, player: discord.User) -> None:
        async with self._replies.to(interaction) as reply:
            await self._moderation.ban(reply, player.id)

    @command(description=phrase("Let someone play here again"))
    @describe(player=WHO)
    async def unban(self, interaction: Interaction, player: discord.User) -> None:
        async with self._replies.to(interaction) as reply:
            await self._moderation.unban(reply, player.id)

    @command(description=phrase("See this server's settings"))
    async def show(self, interaction: Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            await self._moderation.show(reply)

    @command(name="reset-stats", description=phrase("Start a new season"))
    async def reset_stats(self, interaction: Interaction) -> None:
        async with self._replies.to(interaction) as reply:
            await self._moderation.ask_for_new_season(reply)

    async def _set(
        self, interaction: Interaction, setting: str, change: Callable[[Server], Server]
    ) -> None:
        async with self._replies.to(interaction) as reply:
            await self._moderation.change(reply, setting, change)
