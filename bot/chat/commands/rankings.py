"""Stats, leaderboards and seasons' podiums: reading them, and sharing them."""

from functools import partial

import discord
from discord.app_commands import Choice

from bot.chat.commands.daily import DailyDeal
from bot.chat.commands.sharing import Sharing, shareable
from bot.chat.commands.taps import Buttons
from bot.chat.messages.answers.reply import Objection, Reply, person_of
from bot.chat.messages.parts import Parts
from bot.chat.places.places import place_of
from bot.chat.screens import scores
from bot.chat.screens.buttons import Tap, roomless
from bot.chat.screens.periods import period_name, periods_meant
from bot.chat.screens.screen import MAX_CHOICES, Screen
from bot.rooms.periods import DAILY, SEASON, Period
from bot.rooms.refusals import Refusal, Why
from bot.rooms.stats import Leaderboard
from cards.games import GAMES
from render.terms import title
from render.words import words_for


class Rankings:
    def __init__(self, parts: Parts, daily: DailyDeal, sharing: Sharing) -> None:
        self._results, self._finder = parts.service.results, parts.service.finder
        self._avatars, self._daily, self._sharing = parts.avatars, daily, sharing

    @property
    def buttons(self) -> Buttons:
        return {
            "board": self._turn_leaderboard,
            "share-board": self._share_leaderboard,
            "share-podium": self._share_podium,
            "share-stats": self._share_stats,
        }

    async def stats(self, reply: Reply, player: discord.User | None = None) -> None:
        who = person_of(player, reply.place) if player else reply.who
        season = await self._results.season(reply.who, who.id)
        against = await self._results.rivalry(reply.who, who.id) if who.id != reply.who.id else None
        screen = scores.stats(who.name, season, reply.say, against)
        share = roomless("share-stats", who.id)
        await reply.private(shareable(screen, share, reply) if season.name else screen)

    async def leaderboard(
        self, reply: Reply, game: str | None = None, period: str | None = None
    ) -> None:
        """With no game named, it is of the one being played here."""
        meant = await self._period(reply, period) if period else SEASON
        room = self._finder.live_at(reply.place)
        if meant == DAILY:
            await self._daily.leaderboard(reply)
        else:
            played = GAMES[game] if game else room and room.game
            board = await self._results.leaderboard(reply.who, played, meant)
            await reply.private(self._screen(reply, board))

    async def period_choices(
        self, interaction: discord.Interaction, typed: str
    ) -> list[Choice[str]]:
        say = words_for(interaction.locale.value)
        offered = await self._results.periods(place_of(interaction).server)
        meant = periods_meant(typed, offered, say)[:MAX_CHOICES]
        return [Choice(name=period_name(period, say), value=str(period)) for period in meant]

    async def offering_podiums(self, screen: Screen, reply: Reply, season: int) -> Screen:
        """With a button for each game in which someone was ranked that season."""
        for game in GAMES.values():
            board = await self._results.leaderboard(reply.who, game, SEASON._replace(number=season))
            if board.leaders:
                label = reply.say("Post the {game} podium", game=title(game))
                screen = shareable(
                    screen, roomless("share-podium", f"{game.key} {season}"), reply, label
                )
        return screen

    async def _period(self, reply: Reply, typed: str) -> Period:
        offered = await self._results.periods(reply.place.server)
        if len(meant := periods_meant(typed, offered, reply.say)) != 1:
            raise Objection(reply.say("I do not know that period. Pick one from the list."))
        return meant[0]

    def _screen(self, reply: Reply, board: Leaderboard) -> Screen:
        screen = scores.leaderboard(board, self._avatars.get, reply.say)
        share = roomless("share-board", f"{board.game.key} {board.period} {board.page}")
        return shareable(screen, share, reply) if board.leaders else screen

    async def _turn_leaderboard(self, reply: Reply, tap: Tap) -> None:
        await reply.update(self._screen(reply, await self._board(reply, tap)))

    async def _share_leaderboard(self, reply: Reply, tap: Tap) -> None:
        if not (board := await self._board(reply, tap)).leaders:
            raise Refusal(Why.NOTHING_TO_SHARE)
        compose = partial(scores.leaderboard, board, self._avatars.get, public=True)
        await self._sharing.post(reply, tap, compose)

    async def _share_podium(self, reply: Reply, tap: Tap) -> None:
        key, number = tap.detail.split()
        game, season = GAMES[key], int(number)
        if not (ranked := await self._results.everyone_ranked(reply.who, game, season)):
            raise Refusal(Why.NOTHING_TO_SHARE)
        await self._sharing.post(
            reply, tap, partial(scores.podium, game, season, ranked, self._avatars.get)
        )

    async def _share_stats(self, reply: Reply, tap: Tap) -> None:
        season = await self._results.season(reply.who, person := int(tap.detail))
        if not season.name:
            raise Refusal(Why.NOTHING_TO_SHARE)
        name = reply.who.name if person == reply.who.id else season.name
        await self._sharing.post(reply, tap, partial(scores.stats, name, season))

    async def _board(self, reply: Reply, tap: Tap) -> Leaderboard:
        game, *named, page = tap.detail.split()
        period = Period.read(named[0]) if named else SEASON  # The first buttons named none.
        return await self._results.leaderboard(reply.who, GAMES[game], period, int(page))
