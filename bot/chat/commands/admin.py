"""`/cards-admin`. Discord decides who may use it: by default, those with Manage Server."""

from collections.abc import Callable
from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Choice, choices, command, describe, rename

from bot.chat.commands.cards import WHICH_GAME
from bot.chat.commands.options import GAME_CHOICES, length_choices, length_from, translated
from bot.chat.commands.seats import no_room_here
from bot.chat.gateway.assembly import App
from bot.chat.messages.reply import Reply
from bot.chat.screens import settings
from bot.chat.screens.buttons import Tap, roomless
from bot.chat.screens.screen import Screen
from bot.rooms.server import Server
from bot.service import servers as moderating
from cards.games import FREE_DRAW, GAMES, LOCOS, STACKING
from render.words import LANGUAGES, phrase

AUTO = "auto"
LANGUAGE_CHOICES = [
    *(Choice(name=name, value=code) for code, name in LANGUAGES.items()),
    Choice(name=translated(phrase("as set in Discord")), value=AUTO),
]
WHO = phrase("Who")


class Admin(app_commands.Group):
    def __init__(self, app: App) -> None:
        super().__init__(
            name="cards-admin",
            description=phrase("This server's card settings"),
            guild_only=True,
            default_permissions=discord.Permissions(manage_guild=True),
        )
        self.app = app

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
        await self._set(interaction, lambda s: s.with_match(GAMES[game], length_from(length), lock))

    @match.autocomplete("length")
    async def _lengths(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return length_choices(interaction, GAMES.get(interaction.namespace.game, LOCOS), typed)

    @command(name="turn-time", description=phrase("Set how long a turn may take"))
    @describe(seconds=phrase("From 15 to 86400, which is 24 hours"))
    async def turn_time(
        self, interaction: Interaction, seconds: app_commands.Range[int, 15, 86400]
    ) -> None:
        await self._set(interaction, lambda server: server.with_turn_time(seconds))

    @command(description=phrase("Set the default house rules"))
    @rename(free_draw="free-draw")
    @describe(
        stacking=phrase("Let a draw card be answered with another"),
        free_draw=phrase("Let players draw although a card fits"),
    )
    async def rules(
        self, interaction: Interaction, stacking: bool | None = None, free_draw: bool | None = None
    ) -> None:
        switches = {STACKING: stacking, FREE_DRAW: free_draw}
        await self._set(interaction, lambda server: server.with_house_rules(switches))

    @command(description=phrase("Set the language of public messages"))
    @describe(language=phrase("Which language"))
    @choices(language=LANGUAGE_CHOICES)
    async def language(self, interaction: Interaction, language: str) -> None:
        chosen = None if language == AUTO else language
        await self._set(interaction, lambda server: server._replace(language=chosen))
        self.app.tables.retranslate(interaction.guild_id or 0)

    @command(description=phrase("Choose the channels where games may be played"))
    @describe(
        action=phrase("Allow a channel, remove one, or allow all"),
        channel=phrase("Which channel, if not this one"),
    )
    async def channels(
        self,
        interaction: Interaction,
        action: Literal["allow", "remove", "all"],
        channel: discord.TextChannel | discord.VoiceChannel | discord.ForumChannel | None = None,
    ) -> None:
        meant = channel.id if channel else Reply(interaction).parent_channel
        await self._set(interaction, lambda server: server.with_channel(action, meant))

    @command(description=phrase("Choose whether rooms link with other servers"))
    @describe(allow=phrase("Let people join by code across servers"))
    async def guests(self, interaction: Interaction, allow: bool) -> None:
        await self._set(interaction, lambda server: server._replace(guests=allow))

    @command(description=phrase("End this channel's match"))
    async def end(self, interaction: Interaction) -> None:
        async with self.app.replying(interaction) as reply:
            room_id, channel = await self._room_here(reply), reply.place.channel
            posted = await self.app.store.messages.get(room_id, channel)
            shown = self.app.tables.of(room_id, channel)
            room = await moderating.end(self.app.rooms, room_id, reply.place)
            if posted.table and not shown and reply.place not in room.tables:
                # Nothing watches a paused match's table, to delete it.
                await self.app.tables.delete(reply.place, posted.table)
            await reply.line(
                reply.say("This channel's room has been ended.")
                if room.home.server == reply.place.server
                else reply.say("This server's table is gone. The match goes on in its own server.")
            )

    @command(description=phrase("Remove a player from this channel's match for good"))
    @describe(player=WHO)
    async def kick(self, interaction: Interaction, player: discord.User) -> None:
        async with self.app.replying(interaction) as reply:
            room_id = await self._room_here(reply)
            await moderating.kick(self.app.rooms, room_id, player.id, reply.place.server)
            await reply.line(reply.say("{name} is out of this match.", name=player.mention))

    @command(description=phrase("Bar someone from games in this server"))
    @describe(player=WHO)
    async def ban(self, interaction: Interaction, player: discord.User) -> None:
        async with self.app.replying(interaction) as reply:
            await moderating.ban(self.app.rooms, player.id, reply.place.server)
            await reply.line(reply.say("{name} is barred from games here.", name=player.mention))

    @command(description=phrase("Let someone play here again"))
    @describe(player=WHO)
    async def unban(self, interaction: Interaction, player: discord.User) -> None:
        async with self.app.replying(interaction) as reply:
            if await self.app.store.servers.unban(reply.place.server, player.id):
                await reply.line(reply.say("{name} may play here again.", name=player.mention))
            else:
                await reply.line(reply.say("{name} was not barred.", name=player.mention))

    @command(description=phrase("See this server's settings"))
    async def show(self, interaction: Interaction) -> None:
        async with self.app.replying(interaction) as reply:
            await self._show(reply, await self.app.store.servers.get(reply.place.server))

    @command(name="reset-stats", description=phrase("Start a new season"))
    async def reset_stats(self, interaction: Interaction) -> None:
        async with self.app.replying(interaction) as reply:
            say, server = reply.say, await self.app.store.servers.get(reply.place.server)
            question = say("Start a new season? This server's stats and ratings will start afresh.")
            tap = roomless("reset", f"{server.id} {server.season} {int(self.app.rooms.clock())}")
            await reply.private(
                settings.confirmation(question, say("Start a new season"), tap, say)
            )

    async def _set(self, interaction: Interaction, change: Callable[[Server], Server]) -> None:
        async with self.app.replying(interaction) as reply:
            await self._show(reply, await self.app.store.servers.change(reply.place.server, change))

    async def _show(self, reply: Reply, server: Server) -> None:
        banned = await self.app.store.servers.banned(server.id)
        await reply.private(settings.server_settings(server, banned, reply.say))

    async def _room_here(self, reply: Reply) -> str:
        if room_id := await self.app.store.rooms.latest_in(reply.place, "live", "paused"):
            return room_id
        raise no_room_here()


CONFIRM_WITHIN = 15 * 60
"""Discord checks who may use the command, not the button, and moderators can be demoted."""


async def new_season(app: App, reply: Reply, tap: Tap) -> None:
    server, season, asked_at = map(int, tap.detail.split())
    if server != reply.place.server or app.rooms.clock() > asked_at + CONFIRM_WITHIN:
        text = reply.say("That question has lapsed. Use `/cards-admin reset-stats` again.")
    else:
        # Named by number, so that a double tap starts one season.
        after = await app.store.servers.change(
            server, lambda now: now._replace(season=max(now.season, season + 1))
        )
        text = reply.say("Season {number} has begun.", number=after.season)
    await reply.update(Screen(text))
