"""Things to read: the rules, the score sheet, a record, stats and the leaderboard."""

import discord

from bot.chat.commands.taps import Buttons
from bot.chat.messages.avatars import Avatars
from bot.chat.messages.reply import Reply, person_of
from bot.chat.screens import guides, scores
from bot.chat.screens.buttons import Tap
from bot.chat.screens.my_tables import my_tables
from bot.chat.screens.offers import which_match
from bot.chat.screens.screen import Download, Screen
from bot.rooms.refusals import Refusal, Why
from bot.service.finder import Finder
from bot.service.results import Results
from bot.service.rooms import Rooms
from cards.games import GAMES, OCHO, Game
from render.record import record
from render.terms import title


class Reading:
    def __init__(self, rooms: Rooms, finder: Finder, results: Results, avatars: Avatars) -> None:
        self._rooms, self._finder, self._results, self._avatars = rooms, finder, results, avatars

    @property
    def buttons(self) -> Buttons:
        return {
            "rulebook": self._turn_rulebook,
            "sheet": self._turn_sheet,
            "board": self._turn_leaderboard,
        }

    async def rules(self, reply: Reply, game: str | None) -> None:
        await reply.private(self._rulebook(reply, self._game_meant(reply, game) or OCHO))

    async def score(self, reply: Reply) -> None:
        here = await self._finder.latest_at(reply.place, "live", "paused", "over")
        if not (found := [here] if here else await self._finder.own(reply.who)):
            raise Refusal(Why.NO_ROOM_HERE)
        if not (dealt := [views.public for views in found if views.public.cards]):
            raise Refusal(Why.NOT_DEALT)
        if len(dealt) > 1:
            await reply.private(which_match(dealt, "sheet", "", reply.say))
        else:
            await reply.private(scores.sheet(dealt[0], None, reply.say))

    async def tables(self, reply: Reply) -> None:
        person = reply.who.id
        found = [*await self._finder.of_person(person, "live")]
        found += await self._finder.of_person(person, "paused")
        views = [each.of(person) for each in found]
        mine = [view for view in views if view.seat is not None or view.place_in_line]
        await reply.private(my_tables(mine, reply.say))

    async def record(self, reply: Reply) -> None:
        if not (found := await self._finder.of_person(reply.who.id, "over", 1)):
            raise Refusal(Why.NO_FINISHED_MATCH)
        reply.require(("attach_files",))
        room, say = found[0].public, reply.say
        text = record(room, await self._results.entries(reply.who, room), say)
        file = Download(f"{room.game.key}-{room.code}.txt", text.encode())
        note = say("Your last match of {game}. `ochos replay` reads it.", game=title(room.game))
        await reply.private(Screen(note, download=file))

    async def stats(self, reply: Reply, player: discord.User | discord.Member | None) -> None:
        who = person_of(player, reply.place) if player else reply.who
        season = await self._results.season(reply.who, who.id)
        await reply.private(scores.stats(who.name, season, reply.say))

    async def leaderboard(self, reply: Reply, game: str | None) -> None:
        board = await self._results.leaderboard(reply.who, self._game_meant(reply, game))
        await reply.private(scores.leaderboard(board, self._avatars.get, reply.say))

    async def _turn_rulebook(self, reply: Reply, tap: Tap) -> None:
        await reply.update(self._rulebook(reply, GAMES[tap.detail]))

    async def _turn_sheet(self, reply: Reply, tap: Tap) -> None:
        room = (await self._rooms.views(tap.room)).public
        await reply.update(scores.sheet(room, int(tap.detail) if tap.detail else None, reply.say))

    async def _turn_leaderboard(self, reply: Reply, tap: Tap) -> None:
        game, page = tap.detail.split()
        board = await self._results.leaderboard(reply.who, GAMES[game], int(page))
        await reply.update(scores.leaderboard(board, self._avatars.get, reply.say))

    def _rulebook(self, reply: Reply, game: Game) -> Screen:
        """As the game is played at the table here, if there is one."""
        room = self._finder.live_at(reply.place)
        played = room.options.rules if room and room.game is game else None
        return guides.rules(game, reply.say, played)

    def _game_meant(self, reply: Reply, key: str | None) -> Game | None:
        """The one named, or else the one being played here."""
        room = self._finder.live_at(reply.place)
        return GAMES[key] if key else room and room.game
