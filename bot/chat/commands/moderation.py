"""What `/cards-admin` does."""

from collections.abc import Callable

from bot.chat.commands.taps import Buttons
from bot.chat.messages.reply import Reply
from bot.chat.messages.tables import Tables
from bot.chat.screens import settings
from bot.chat.screens.buttons import Tap, roomless
from bot.chat.screens.names import mention
from bot.chat.screens.screen import Screen
from bot.clock import Clock
from bot.rooms.commands import End, Kick
from bot.rooms.refusals import Refusal, Why
from bot.rooms.server import Server
from bot.rooms.view import RoomView
from bot.service.finder import Finder
from bot.service.rooms import Rooms
from bot.service.servers import Servers

CONFIRM_WITHIN = 15 * 60
"""Discord checks who may use the command, not the button, and moderators can be demoted."""


class Moderation:
    def __init__(
        self, servers: Servers, rooms: Rooms, finder: Finder, tables: Tables, clock: Clock
    ) -> None:
        self._servers, self._rooms, self._finder = servers, rooms, finder
        self._tables, self._clock = tables, clock

    @property
    def buttons(self) -> Buttons:
        return {"reset": self._new_season}

    async def show(self, reply: Reply) -> None:
        await self._show(reply, await self._servers.get(reply.place.server))

    async def change(self, reply: Reply, change: Callable[[Server], Server]) -> None:
        server = await self._servers.change(reply.place.server, change)
        self._tables.retranslate(server.id)
        await self._show(reply, server)

    async def end(self, reply: Reply) -> None:
        room = await self._room_here(reply)
        async with self._tables.taking_away(room.id, reply.place):
            await self._rooms.submit(room.id, reply.who, End())
        await reply.line(
            reply.say("This channel's room has been ended.")
            if room.home.server == reply.place.server
            else reply.say("This server's table is gone. The match goes on in its own server.")
        )

    async def kick(self, reply: Reply, person: int) -> None:
        await self._rooms.submit((await self._room_here(reply)).id, reply.who, Kick(person))
        await reply.line(reply.say("{name} is out of this match.", name=mention(person)))

    async def ban(self, reply: Reply, person: int) -> None:
        await self._servers.ban(reply.place.server, person)
        await reply.line(reply.say("{name} is barred from games here.", name=mention(person)))

    async def unban(self, reply: Reply, person: int) -> None:
        if await self._servers.unban(reply.place.server, person):
            await reply.line(reply.say("{name} may play here again.", name=mention(person)))
        else:
            await reply.line(reply.say("{name} was not barred.", name=mention(person)))

    async def ask_for_new_season(self, reply: Reply) -> None:
        say, server = reply.say, await self._servers.get(reply.place.server)
        question = say("Start a new season? This server's stats and ratings will start afresh.")
        tap = roomless("reset", f"{server.id} {server.season} {int(self._clock())}")
        await reply.private(settings.confirmation(question, say("Start a new season"), tap, say))

    async def _new_season(self, reply: Reply, tap: Tap) -> None:
        server, season, asked_at = map(int, tap.detail.split())
        if server != reply.place.server or self._clock() > asked_at + CONFIRM_WITHIN:
            text = reply.say("That question has lapsed. Use `/cards-admin reset-stats` again.")
        else:
            # The season is named by number, so that a double tap starts only one.
            after = await self._servers.change(
                server, lambda now: now._replace(season=max(now.season, season + 1))
            )
            text = reply.say("Season {number} has begun.", number=after.season)
        await reply.update(Screen(text))

    async def _show(self, reply: Reply, server: Server) -> None:
        banned = await self._servers.banned(server.id)
        await reply.private(settings.server_settings(server, banned, reply.say))

    async def _room_here(self, reply: Reply) -> RoomView:
        if views := await self._finder.latest_at(reply.place, "live", "paused"):
            return views.public
        raise Refusal(Why.NO_ROOM_HERE)
