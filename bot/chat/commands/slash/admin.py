"""`/cards-admin`. Discord decides who may use it: by default, those with Manage Server."""

from typing import Literal

import discord
from discord.app_commands import Choice, Group, Range, Transform

from bot.chat.commands.moderation import Moderation
from bot.chat.commands.slash.declaring import Option, Slash
from bot.chat.commands.slash.options import (
    GAME,
    PLAYABLE_CHANNEL,
    STACKING_ON,
    WHO,
    length_from,
    length_option,
    rules_from,
    rules_option,
    translated,
)
from bot.chat.commands.starts import Starts
from bot.chat.commands.tournaments import TournamentCommands
from bot.chat.messages.answers.reply import Reply
from bot.chat.screens.panel_settings import AUTO, rules_key
from bot.rooms.pace import Pace
from bot.rooms.server import Server, switched
from bot.typed.times.zones import zone_text, zones_like
from cards.games import GAMES, LOCOS, OCHO
from cards.rules import Rules
from cards.rules.free_draw import FREE_DRAW
from cards.rules.stacking import STACKING
from render.words import LANGUAGES, phrase, words_for

LANGUAGE_CHOICES = [
    *(Choice(name=words_for(code).name, value=code) for code in LANGUAGES),
    Choice(name=translated(phrase("as set in Discord")), value=AUTO),
]


def add_admin_commands(
    root: Slash, moderation: Moderation, tournaments: TournamentCommands, starts: Starts
) -> None:
    group = Group(
        name="cards-admin",
        description=phrase("This server's card settings"),
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )
    slash = root.group(group)
    _add_game_settings(slash, moderation)
    _add_server_settings(slash, moderation)
    slash(
        "tournament",
        phrase("Post a sign-up for a tournament of many tables"),
        game=GAME,
        legs=phrase("How many matches everyone plays before the final"),
        match=length_option(LOCOS, phrase("How long each is: a single round, unless you say")),
        rules=rules_option(OCHO),
        start=Option(phrase("When: in 30 minutes, Friday 20:00 Europe/Madrid…"), starts.choices),
        weekly=phrase("Post it again every week"),
    )(tournaments.announce)
    slash("end", phrase("End this channel's match"))(moderation.end)
    slash("kick", phrase("Remove a player from this channel's match for good"), player=WHO)(
        moderation.kick
    )
    slash("ban", phrase("Bar someone from games in this server"), player=WHO)(moderation.ban)
    slash("unban", phrase("Let someone play here again"), player=WHO)(moderation.unban)
    slash("show", phrase("See this server's settings"))(lambda reply: moderation.show(reply))
    slash("reset-stats", phrase("Start a new season"))(moderation.ask_for_new_season)


def _add_game_settings(slash: Slash, moderation: Moderation) -> None:
    @slash(
        "match",
        phrase("Set a game's default match length"),
        game=GAME,
        length=length_option(LOCOS),
        lock=phrase("Stop hosts from choosing another"),
    )
    async def match(reply: Reply, game: str, length: str, lock: bool = False) -> None:
        await moderation.set_match(reply, GAMES[game], length_from(length, reply.say), lock)

    @slash(
        "turn-time",
        phrase("Set how long a turn may take"),
        seconds=phrase("From 15 to 86400, which is 24 hours"),
    )
    async def turn_time(reply: Reply, seconds: Range[int, 15, 86400]) -> None:
        await moderation.change(reply, "turn-time", lambda server: server.with_turn_time(seconds))

    @slash(
        "rules",
        phrase("Set the default house rules"),
        game=GAME._replace(description=phrase("Which game, if not both")),
        rules=rules_option(OCHO),
        lock=phrase("Stop hosts from choosing others"),
        stacking=STACKING_ON,
        free_draw=phrase("Let players draw although a card fits"),
    )
    async def rules(
        reply: Reply,
        game: str | None = None,
        rules: str | None = None,
        lock: bool | None = None,
        stacking: bool | None = None,
        free_draw: bool | None = None,
    ) -> None:
        switches = {STACKING.name: stacking, FREE_DRAW.name: free_draw}
        # Ocho has every rule, so what is typed for both games is read as its.
        named = GAMES[game] if game else OCHO
        typed = None if rules is None else rules_from(rules, named, reply.say)

        def change(server: Server) -> Server:
            for each in [named] if game else GAMES.values():
                chosen = Rules.of(each, (typed or server.rules(each).rules).listed)
                server = server.with_rules(switched(chosen, switches), lock)
            return server

        await moderation.change(reply, rules_key(named), change)

    @slash(
        "paces",
        phrase("Choose the paces that hosts may use"),
        fast=phrase("At most 20 seconds a turn"),
        normal=phrase("The usual turn time here"),
        slow=phrase("A day for each turn"),
    )
    async def paces(
        reply: Reply, fast: bool | None = None, normal: bool | None = None, slow: bool | None = None
    ) -> None:
        switches: dict[Pace, bool | None] = {"fast": fast, "normal": normal, "slow": slow}
        await moderation.change(reply, "paces", lambda server: server.with_paces(switches))


def _add_server_settings(slash: Slash, moderation: Moderation) -> None:
    @slash(
        "language",
        phrase("Set the language of public messages"),
        language=Option(phrase("Which language"), LANGUAGE_CHOICES),
    )
    async def language(reply: Reply, language: str) -> None:
        chosen = None if language == AUTO else language
        await moderation.change(reply, "language", lambda server: server._replace(language=chosen))

    @slash(
        "channels",
        phrase("Choose the channels where games may be played"),
        action=phrase("Allow a channel, remove one, or allow all"),
        channel=phrase("Which channel, if not this one"),
    )
    async def channels(
        reply: Reply,
        action: Literal["allow", "remove", "all"],
        channel: Transform[int, PLAYABLE_CHANNEL] | None = None,
    ) -> None:
        meant = channel or reply.parent_channel
        await moderation.change(reply, "channels", lambda now: now.with_channel(action, meant))

    @slash(
        "guests",
        phrase("Choose whether rooms link with other servers"),
        allow=phrase("Let people join by code across servers"),
    )
    async def guests(reply: Reply, allow: bool) -> None:
        await moderation.change(reply, "guests", lambda server: server._replace(guests=allow))

    slash(
        "time-zone",
        phrase("Set the time zone in which I read typed times"),
        city=Option(phrase("A large city in that zone"), _cities),
    )(moderation.set_time_zone)
    slash(
        "role",
        phrase("Name the role that I ping for people who want games"),
        role=phrase("Which role. Leave it out to ping none"),
    )(moderation.set_role)

    @slash(
        "game-pings",
        phrase("Choose whether people can ask to be pinged for games"),
        allow=phrase("Let Find players ping those who ask, without a role"),
    )
    async def game_pings(reply: Reply, allow: bool) -> None:
        await moderation.change(reply, "game-pings", lambda now: now._replace(game_pings=allow))

    slash(
        "daily",
        phrase("Name the channel for a post each day about the daily deal"),
        channel=phrase("Which channel. Leave it out to stop the posts"),
    )(moderation.set_daily_channel)


async def _cities(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    say = words_for(interaction.locale.value)
    return [Choice(name=zone_text(zone, say), value=zone) for zone in zones_like(typed, say)]
