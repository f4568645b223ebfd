"""Commands about one's own match: `/cards hand`, `leave`, `pause`, `finish` and `remove`."""

import discord

from bot.chat.commands.playing import Playing
from bot.chat.commands.taps import Buttons
from bot.chat.messages.answers.reply import Reply
from bot.chat.screens import questions
from bot.chat.screens.buttons import Tap
from bot.rooms.commands import Command, Leave, Look, Propose
from bot.rooms.refusals import Refusal, Why
from bot.rooms.view import RoomView, Views
from bot.service import Service


class OwnMatch:
    def __init__(self, service: Service, playing: Playing) -> None:
        self._rooms, self._finder, self._playing = service.rooms, service.finder, playing

    @property
    def buttons(self) -> Buttons:
        return {"which": self._chosen}

    async def do(self, reply: Reply, wish: str) -> None:
        """`wish` is the subcommand, with any person's id after it. It fits in a button."""
        found = await self._finder.own(reply.who)
        if wish != "hand":
            # A match in another server is not changed by a slip in this one.
            found = [views for views in found if _is_in(views.public, reply.place.server)]
        if wish == "leave" and (ended := await self._finder.awaiting_rematch(reply.who)):
            found = [ended, *found]
        if not found:
            raise Refusal(Why.NO_ROOM_HERE)
        if len(found) == 1:
            return await self._do(reply, found[0], wish)
        rooms = [views.public for views in found]
        await reply.private(questions.which_match(rooms, "which", wish, reply.say))
        return None

    async def remove(self, reply: Reply, player: discord.User) -> None:
        await self.do(reply, f"remove {player.id}")

    async def _chosen(self, reply: Reply, tap: Tap) -> None:
        await self._do(reply, await self._rooms.views(tap.room), tap.detail)

    async def _do(self, reply: Reply, views: Views, wish: str) -> None:
        await self._playing.send_hand(reply, views, _command(wish))


def _command(wish: str) -> Command:
    match wish.split():
        case ["hand"]:
            return Look()
        case ["leave"]:
            return Leave()
        case ["remove", person]:
            return Propose("remove", int(person))
    return Propose("pause" if wish == "pause" else "finish")


def _is_in(room: RoomView, server: int) -> bool:
    return any(place.server == server for place in (room.home, *room.tables))
