"""Things to read: the rules, the score sheet, a record and the list of tables."""

from functools import partial

from bot.chat.commands.sharing import Sharing, shareable
from bot.chat.commands.taps import Buttons
from bot.chat.messages.answers.reply import Reply
from bot.chat.places.permissions import can_see
from bot.chat.screens import guides, scores
from bot.chat.screens.buttons import On, Tap
from bot.chat.screens.my_tables import my_tables
from bot.chat.screens.questions import which_match
from bot.chat.screens.screen import Download, Screen, lines, small
from bot.rooms.refusals import Refusal, Why
from bot.rooms.view import RoomView
from bot.service import Service
from cards.games import GAMES, OCHO, Game
from render.record import record
from render.refusals import refusal_text
from render.terms import title

RECORDS_SEARCHED = 5


class Reading:
    def __init__(self, service: Service, sharing: Sharing) -> None:
        self._rooms, self._finder, self._results = service.rooms, service.finder, service.results
        self._tournaments, self._sharing = service.tournaments, sharing
        self._pings = service.game_pings

    @property
    def buttons(self) -> Buttons:
        return {"share-sheet": self._share_sheet}

    async def rules(self, reply: Reply, game: str | None = None) -> None:
        await reply.private(await self._rulebook(reply, GAMES[game] if game else None))

    async def score(self, reply: Reply) -> None:
        if not (found := await self._finder.meant(reply.who)):
            raise Refusal(Why.NO_ROOM_HERE)
        if not (dealt := [room for room in found if room.cards]):
            raise Refusal(Why.NOT_DEALT)
        if len(dealt) > 1:
            await reply.private(which_match(dealt, "sheet", "", reply.say))
        else:
            await reply.private(_sheet(reply, dealt[0], None))

    async def tables(self, reply: Reply) -> None:
        person = reply.who.id
        found = [*await self._finder.of_person(person, "live")]
        found += await self._finder.of_person(person, "paused")
        views = [each.of(person) for each in found]
        mine = [view for view in views if view.seat is not None or view.place_in_line]
        own = {view.room.id for view in mine}
        others = {
            place: room
            for place, room in self._finder.with_free_seats(reply.place.server).items()
            if room.id not in own and can_see(reply.interaction, place.channel)
        }
        entered = await self._tournaments.entered_by(person)
        pinged = await self._pings.of(reply.who)
        await reply.private(my_tables(mine, entered, others, pinged, reply.say))

    async def record(self, reply: Reply) -> None:
        latest = await self._finder.of_person(reply.who.id, "over", RECORDS_SEARCHED)
        if not (found := [it for it in latest if it.public.last_seat_of(reply.who.id) is not None]):
            raise Refusal(Why.NO_FINISHED_MATCH)
        reply.require(("attach_files",))
        # Whoever plays the daily each day would otherwise never get the record of one.
        withheld = len(found) > 1 and self._results.withholds(found[0].public)
        room, say = found[withheld].public, reply.say
        text = record(room, await self._results.entries(reply.who, room), say)
        file = Download(f"{room.game.key}-{room.code}.txt", text.encode())
        note = say("Your last match of {game}. `ochos replay` reads it.", game=title(room.game))
        waits = refusal_text(Refusal(Why.DAILY_NOT_OVER), say) if withheld else ""
        await reply.private(Screen(lines(note, small(waits)), download=file))

    async def rulebook_page(self, reply: Reply, tap: Tap) -> Screen:
        return await self._rulebook(reply, GAMES[tap.detail])

    async def sheet_page(self, reply: Reply, tap: Tap) -> Screen:
        return _sheet(reply, (await self._rooms.views(tap.room)).public, _page(tap))

    async def _share_sheet(self, reply: Reply, tap: Tap) -> None:
        room = (await self._rooms.views(tap.room)).public
        await self._sharing.post(reply, tap, partial(scores.sheet, room, _page(tap)))

    async def _rulebook(self, reply: Reply, game: Game | None) -> Screen:
        """As the game is played at the person's table, if they have one."""
        room = await self._room_meant(reply)
        game = game or (room.game if room else OCHO)
        played = room.options.rules if room and room.game is game and not room.ended else None
        return guides.rules(game, reply.say, played)

    async def _room_meant(self, reply: Reply) -> RoomView | None:
        live = (room for room in await self._finder.meant(reply.who) if room.live)
        return next(live, None) or await self._finder.latest_of(reply.who.id)


def _sheet(reply: Reply, room: RoomView, page: int | None) -> Screen:
    share = Tap(room.id, 0, On.OTHER, "share-sheet", "" if page is None else str(page))
    return shareable(scores.sheet(room, page, reply.say), share, reply)


def _page(tap: Tap) -> int | None:
    return int(tap.detail) if tap.detail else None
