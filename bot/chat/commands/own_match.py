"""Commands about one's own match: `/cards hand`, `leave`, `pause`, `finish` and `remove`."""

from bot.chat.commands.playing import Playing
from bot.chat.commands.taps import Buttons
from bot.chat.messages.answers.reply import Reply
from bot.chat.screens import company, offers
from bot.chat.screens.buttons import Tap
from bot.chat.screens.names import escaped
from bot.chat.screens.screen import lines
from bot.rooms.commands import Leave, Look, Propose
from bot.rooms.refusals import Refusal, Why
from bot.rooms.view import RoomView, Views
from bot.service.finder import Finder
from bot.service.rooms import Rooms
from render.news import Teller
from render.refusals import refusal_text
from render.words import Words


class OwnMatch:
    def __init__(self, rooms: Rooms, finder: Finder, playing: Playing) -> None:
        self._rooms, self._finder, self._playing = rooms, finder, playing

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
        await reply.private(offers.which_match(rooms, "which", wish, reply.say))
        return None

    async def _chosen(self, reply: Reply, tap: Tap) -> None:
        await self._do(reply, await self._rooms.views(tap.room), tap.detail)

    async def _do(self, reply: Reply, views: Views, wish: str) -> None:
        if wish == "hand":
            return await self._playing.send_hand(reply, views, Look())
        return await reply.line(await self._change(reply, views.public, wish))

    async def _change(self, reply: Reply, before: RoomView, wish: str) -> str:
        match wish.split():
            case ["leave"]:
                await self._rooms.submit(before.id, reply.who, Leave())
                return _left(before, reply.who.id, reply.say)
            case ["remove", person]:
                return await self._propose(reply, before, Propose("remove", int(person)))
            case _:
                motion = Propose("pause" if wish == "pause" else "finish")
                return await self._propose(reply, before, motion)

    async def _propose(self, reply: Reply, before: RoomView, proposal: Propose) -> str:
        room, say = (await self._rooms.submit(before.id, reply.who, proposal)).public, reply.say
        if room.cards is None:
            return say("That seat is free again.")
        if room.vote:
            return lines(company.vote(room, say), say("The others can tap **Agree** on the table."))
        return Teller(room, say, escape=escaped).latest()


def _is_in(room: RoomView, server: int) -> bool:
    return any(place.server == server for place in (room.home, *room.tables))


def _left(room: RoomView, person: int, say: Words) -> str:
    if room.seat_of(person) is None:
        return say("You have left the line.")
    if room.ended:
        return say("A rematch will leave you out.")
    if room.cards is None:
        return say("You have left the lobby.")
    return refusal_text(Refusal(room.kind.having_left, code=room.code), say)
