"""What front ends ask of tournaments."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from bot.rooms.codes import new_room_id
from bot.rooms.options import Options
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.rooms.server import Server
from bot.rooms.view import RoomView
from bot.service.admission import Admission
from bot.service.limits import Limits
from bot.service.tournaments.keeper import TournamentKeeper
from bot.store.servers import ServerStore
from bot.store.tournaments import TournamentStore
from bot.tournaments import entering, heats, progress, scheduling
from bot.tournaments.draw import TABLE
from bot.tournaments.tournament import Tournament

MOST_AT_ONCE = 5
"""A server may have this many."""


class Tournaments:
    def __init__(
        self,
        keeper: TournamentKeeper,
        store: TournamentStore,
        servers: ServerStore,
        admission: Admission,
        limits: Limits,
    ) -> None:
        self._keeper, self._store = keeper, store
        self._servers, self._admission, self._limits = servers, admission, limits
        self.listeners = keeper.listeners
        """A tournament holds no secret, so it is its own view."""

    async def get(self, tournament_id: str) -> Tournament:
        return await self._keeper.get(tournament_id)

    async def locale_of(self, table: RoomView) -> str | None:
        """The organiser's, if it is a tournament's table."""
        if table.tournament:
            with suppress(Refusal):
                return (await self.get(table.tournament)).locale
        return None

    async def after_table(self, table: RoomView) -> Tournament | None:
        """The tournament of a table that has ended, with its result, whether or not yet stored."""
        if table.tournament and table.result:
            with suppress(Refusal):
                outcomes = heats.outcomes_of(table.result)
                tournament = await self.get(table.tournament)
                return progress.record(tournament, table.id, outcomes, self._keeper.moment())
        return None

    async def entered_by(self, person: int) -> list[Tournament]:
        """Those that have not ended, and whose next draw has this person in it."""
        found = await self._running(await self._store.naming(person, settled_too=False))
        return [each for each in found if each.number_of(person) in each.drawn]

    async def announce(
        self, who: Person, options: Options, legs: int, starts_at: float | None, zone: str | None
    ) -> Tournament:
        """With a `zone`, it comes round again each week."""
        self._limits.check_capacity()
        if len(await self._running_in(who.place.server)) >= MOST_AT_ONCE:
            raise Refusal(Why.TOO_MANY_TOURNAMENTS, most=MOST_AT_ONCE)
        moment = self._keeper.moment()
        tournament = Tournament(
            id=new_room_id(moment.chance),
            place=who.place,
            organiser=who.id,
            locale=who.locale,
            options=options,
            legs_wanted=legs,
            since=moment.now,
            starts_at=starts_at,
            weekly=scheduling.weekly_from(starts_at, zone) if starts_at and zone else None,
        )
        announced = tournament.announcing("sign-up")
        return await self._keeper.create(progress.pass_deadline(announced, moment))

    async def join(self, tournament_id: str, who: Person, *, one_table: bool = False) -> Tournament:
        """With `one_table`, there can be no threads for any more."""
        await self._admission.check(who._replace(place=(await self.get(tournament_id)).place))

        def join(before: Tournament, moment: Moment) -> Tournament:
            after = scheduling.join(before, who, moment)
            if one_table and len(after.ready) > max(TABLE, len(before.ready)):
                raise Refusal(Why.ONE_TABLE_ONLY)
            return after

        return await self._keeper.change(tournament_id, join)

    async def leave(self, tournament_id: str, who: Person) -> Tournament:
        return await self._keeper.change(tournament_id, lambda now, _: entering.leave(now, who.id))

    async def check_in_charge(self, tournament_id: str, who: Person, *, moderator: bool) -> None:
        if not moderator and (await self.get(tournament_id)).organiser != who.id:
            raise Refusal(Why.NOT_ORGANISER)

    async def start(self, tournament_id: str) -> Tournament:
        server = await self._servers.get((await self.get(tournament_id)).place.server)
        return await self._keeper.change(
            tournament_id, lambda now, moment: progress.start(scheduling.under(now, server), moment)
        )

    async def move(self, tournament_id: str, at: float, zone: str | None) -> Tournament:
        def move(before: Tournament, moment: Moment) -> Tournament:
            return progress.pass_deadline(scheduling.move(before, at, zone, moment), moment)

        return await self._keeper.change(tournament_id, move)

    async def skip_week(self, tournament_id: str, starts_at: float) -> Tournament:
        return await self._keeper.change(
            tournament_id, lambda now, moment: scheduling.skip_week(now, starts_at, moment)
        )

    async def rearrange(
        self, tournament_id: str, change: Callable[[Tournament], Tournament]
    ) -> Tournament:
        """`change` is one of `scheduling`'s, and gets the tournament as it is by then."""
        return await self._keeper.change(tournament_id, lambda now, _: change(now))

    async def follow(self, server: Server) -> None:
        """Sign-ups show what will be dealt, as lobbies do."""
        for tournament in await self._running_in(server.id):
            await self._keeper.change(tournament.id, lambda now, _: scheduling.under(now, server))

    async def remove(self, tournament_id: str, person: int) -> Tournament:
        return await self._keeper.change(tournament_id, lambda now, _: entering.remove(now, person))

    async def cancel(self, tournament_id: str) -> Tournament:
        return await self._keeper.change(
            tournament_id, lambda now, moment: progress.cancel(now, "cancelled", moment)
        )

    async def lose_place(self, server: int, channel: int | None = None) -> None:
        """A channel has gone, or with none the whole server."""
        for tournament in await self._running_in(server):
            if channel in (None, tournament.place.channel):
                with suppress(Refusal):
                    await self._keeper.change(
                        tournament.id, lambda now, at: progress.cancel(now, "place gone", at)
                    )

    async def forget(self, person: int) -> None:
        # These go first, since their champion's name is read from the tournament that they won.
        reigning = await self._store.where_champion(person)
        for tournament_id in reigning + await self._store.naming(person):
            with suppress(Refusal):
                await self._keeper.change(
                    tournament_id, lambda now, _: entering.forget(now, person)
                )

    async def prune(self, ended_before: float) -> None:
        await self._store.prune(ended_before)

    async def _running_in(self, server: int) -> list[Tournament]:
        return await self._running(await self._store.unsettled(lambda each: each == server))

    async def _running(self, ids: Iterable[str]) -> list[Tournament]:
        found = []
        for tournament_id in ids:
            with suppress(Refusal):
                found.append(await self.get(tournament_id))
        return [each for each in found if not each.ended]
