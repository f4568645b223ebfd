"""Commands in, views out. Waking a room and admitting a person happen here, once."""

from functools import partial, singledispatchmethod
from typing import TypedDict, Unpack
from weakref import WeakValueDictionary

from bot.errors import Unavailable
from bot.rooms import presence
from bot.rooms.commands import (
    Asked,
    AsLastTime,
    Command,
    Join,
    Leave,
    MakeMove,
    Propose,
    Rematch,
    SetPace,
)
from bot.rooms.offers import Circumstances, Offers
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Person
from bot.rooms.server import Server
from bot.rooms.venue import Place
from bot.rooms.view import Views
from bot.service.admission import Admission
from bot.service.front_end import FrontEnd
from bot.service.keeper import Change, Keeper
from bot.service.limits import Limits
from bot.service.listeners import Listeners
from bot.service.opener import Opener
from bot.store.servers import ServerStore
from cards.moves import CATCH, Foul, IllegalMove


class Known(TypedDict, total=False):
    """The `Circumstances` that a front end supplies."""

    has_commands: bool
    has_code: bool
    can_ping: bool
    game_pings: bool | None


class Rooms:
    def __init__(
        self,
        keeper: Keeper,
        opener: Opener,
        admission: Admission,
        limits: Limits,
        servers: ServerStore,
        front_end: FrontEnd,
    ) -> None:
        self._keeper, self._opener, self._admission = keeper, opener, admission
        self._limits, self._servers, self._front_end = limits, servers, front_end
        self.listeners = Listeners[Views]()
        self._latest = WeakValueDictionary[str, Views]()
        keeper.listeners.append(lambda room: self.listeners.tell(self._views_of(room)))

    async def views(self, room_id: str) -> Views:
        return self._views_of(await self._keeper.get(room_id))

    async def submit(self, room_id: str, who: Person, command: Command) -> Views:
        """Raises `Refusal`, `IllegalMove` or `Unavailable`. A refused command may still wake."""
        room = await self._keeper.get(room_id)
        return self._views_of(await self._carry_out(command, room, command.given_by(room, who)))

    async def offers(self, views: Views, who: Person, **known: Unpack[Known]) -> Offers:
        """What `submit` would take from this person now, short of the limits on flooding."""
        given, view = await self._circumstances(views, known), views.of(who.id)
        if view.room.paused or (view.seat is None and not (view.place_in_line and view.room.live)):
            shut_out = await self._shut_out(views.public.id, who, by_code=given.has_code)
            given = given._replace(shut_out=shut_out)
        return views.offers(who, given)

    async def public_offers(self, views: Views, place: Place, **known: Unpack[Known]) -> Offers:
        return views.public_offers(place, await self._circumstances(views, known))

    async def _circumstances(self, views: Views, known: Known) -> Circumstances:
        room = views.public
        server = await self._servers.get(room.home.server) if room.phase == "lobby" else None
        return Circumstances(self._keeper.moment().now, server, **known)

    async def _shut_out(self, room_id: str, who: Person, *, by_code: bool) -> Refusal | None:
        try:
            room = await self._keeper.get(room_id)
            who = Join(by_code).given_by(room, who)
            await self._admission.check(who, room)
            if room.phase == "over" and (live := self._keeper.live_at(who.place)):
                return None if live.code == room.code else Refusal(Why.NEWER_ROOM)
            if room.paused and room.kind.holds_tables and self._keeper.live_at(who.place):
                raise Refusal(Why.CHANNEL_LOST, code=room.code)
            if room.paused and room.host == room.seat_of(who.id):
                await self._admission.check_may_host(who, room.options.pace, except_in=room)
        except Refusal as refusal:
            return refusal
        except Unavailable:
            pass  # A hand is still worth showing, and a tap on it will say what is wrong.
        return None

    def _views_of(self, room: Room) -> Views:
        """A revision's views are built once, for its listeners and whoever taps next."""
        if not ((views := self._latest.get(room.id)) and views.are_of(room)):
            views = self._latest[room.id] = Views(room)
        return views

    @singledispatchmethod
    async def _carry_out(self, command: Command, room: Room, who: Person) -> Room:
        """Most commands need only their room. Those that need more are registered below."""
        return await self._apply(command, room, who)

    @_carry_out.register
    async def _join(self, command: Join, room: Room, who: Person) -> Room:
        async with self._opener.latest(room) as latest:
            await self._admission.check(who, latest)
            if latest.phase == "over" and self._keeper.live_at(who.place):
                raise Refusal(Why.NEWER_ROOM)  # No rematch could have the channel.
            with self._limits.new_table(who, counts=who.place not in latest.tables):
                return await self._apply(command, latest, who)

    @_carry_out.register
    async def _leave(self, command: Leave, room: Room, who: Person) -> Room:
        async with self._opener.latest(room) as latest:
            if latest.id != room.id:
                raise Refusal(Why.REMATCH_PLAYED if latest.ended else Why.REMATCH_BEGUN)
            return await self._apply(command, room, who)

    @_carry_out.register
    async def _set_pace(self, command: SetPace, room: Room, who: Person) -> Room:
        await self._admission.check_may_host(who, command.pace, except_in=room)
        return await self._apply(command, room, who)

    @_carry_out.register
    async def _as_last_time(self, command: AsLastTime, room: Room, who: Person) -> Room:
        if room.last_time and room.last_time.pace != room.options.pace:
            await self._admission.check_may_host(who, room.last_time.pace, except_in=room)
        return await self._apply(command, room, who)

    @_carry_out.register
    async def _rematch(self, command: Rematch, room: Room, who: Person) -> Room:
        return await self._opener.rematch(room.id, who, command)

    @_carry_out.register
    async def _propose(self, command: Propose, room: Room, who: Person) -> Room:
        if room.match and len(room.present) > 1 and not room.vote:
            self._limits.votes.use((room.id, who.id))
        return await self._apply(command, room, who)

    @_carry_out.register
    async def _move(self, command: MakeMove, room: Room, who: Person) -> Room:
        if command.move != CATCH:
            return await self._apply(command, room, who)
        return await self._catch(room, who, await self._prepare(command, room, who))

    async def _apply(self, command: Command, room: Room, who: Person) -> Room:
        return await self._commit(room, who, await self._prepare(command, room, who))

    async def _prepare(self, command: Command, room: Room, who: Person) -> Change:
        """Gives the command what it needs to know. Even if it is refused, it wakes a live room."""
        wake = partial(_woken, who=who)
        if room.live and command.wakes_room(room) and wake(room, self._keeper.moment()) is not room:
            await self._keeper.change(room.id, wake, who)
        home, venue = room.home.server, self._front_end.venue(who.place)
        server = await self._servers.get(home) if command.reads_settings else Server(home)
        return lambda room, moment: command.carry_out(room, Asked(who, moment, venue, server))

    async def _commit(self, room: Room, who: Person, change: Change) -> Room:
        """A paused room comes back only as far as today's settings allow."""
        barred = []
        if room.paused and (resumed := change(room, self._keeper.moment())).live:
            await self._admission.check(who, room)
            barred = await self._admission.barred_tables(resumed)
            if resumed.host == resumed.seat_of(who.id):
                await self._admission.check_may_host(who, room.options.pace, except_in=room)

        def enter(room: Room, moment: Moment) -> Room:
            return presence.lose_tables(change(room, moment), barred, moment)

        return await self._keeper.change(room.id, enter, who)

    async def _catch(self, room: Room, who: Person, catch: Change) -> Room:
        """A false catch costs a wait, so that tapping all the time does not pay."""
        catcher = room.id, who.id

        def change(room: Room, moment: Moment) -> Room:
            self._limits.false_catches.check(catcher)
            return catch(room, moment)

        try:
            return await self._commit(room, who, change)
        except IllegalMove as illegal:
            if illegal.foul is Foul.NOBODY_TO_CATCH:
                self._limits.false_catches.count(catcher)
            raise


def _woken(room: Room, moment: Moment, who: Person) -> Room:
    return presence.wake(room, who, moment)
