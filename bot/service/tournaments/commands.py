"""What front ends ask of tournaments."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from bot.rooms.codes import new_room_id
from bot.rooms.options import Options
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.rooms.view import RoomView
from bot.service.limits import Limits
from bot.service.tournaments.keeper import TournamentKeeper
from bot.store.tournaments import TournamentStore
from bot.tournaments import entering, heats, progress, scheduling
from bot.tournaments.commands import Asked, Command
from bot.tournaments.offers import Offers
from bot.tournaments.tournament import Tournament

MOST_AT_ONCE = 5
"""A server may have this many."""


class Tournaments:
    def __init__(self, keeper: TournamentKeeper, store: TournamentStore, limits: Limits) -> None:
        self._keeper, self._store, self._limits = keeper, store, limits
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

    async def submit(
        self, tournament_id: str, who: Person, command: Command, *, moderator: bool = False
    ) -> Tournament:
        """Raises `Refusal`."""
        return await self._keeper.change_within(
            tournament_id,
            lambda now, moment, around: command.carry_out(
                now, Asked(who, moment, around, moderator)
            ),
        )

    async def offers(
        self, tournament: Tournament, who: Person, *, moderator: bool = False
    ) -> Offers:
        around, now = await self._keeper.surroundings(tournament), self._keeper.moment().now
        return Offers(tournament, [who], around, now, moderator=moderator)

    async def public_offers(self, tournament: Tournament) -> Offers:
        around = await self._keeper.surroundings(tournament)
        return Offers.in_public(tournament, around, self._keeper.moment().now)

    async def follow(self, server: int, lost: Callable[[Place], bool] = lambda _: False) -> None:
        """Brings a server's tournaments up to date with its bans, settings and `lost` channels."""

        def change(now: Tournament, moment: Moment) -> Tournament:
            gone = lost(now.place) and not now.ended
            return progress.cancel(now, "place gone", moment) if gone else now

        for tournament in await self._running_in(server):
            await self._keeper.change(tournament.id, change)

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
