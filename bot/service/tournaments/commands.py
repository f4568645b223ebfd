"""What front ends ask of tournaments."""

from collections.abc import Callable
from contextlib import suppress

from bot.rooms.codes import new_room_id
from bot.rooms.options import Options
from bot.rooms.refusals import Refusal, Why
from bot.rooms.seat import Person
from bot.service.admission import Admission
from bot.service.limits import Limits
from bot.service.tournaments.keeper import TournamentKeeper
from bot.store.tournaments import TournamentStore
from bot.tournaments import entering, progress
from bot.tournaments.tournament import Tournament

MOST_AT_ONCE = 5
"""A server may have this many."""


class Tournaments:
    def __init__(
        self, keeper: TournamentKeeper, store: TournamentStore, admission: Admission, limits: Limits
    ) -> None:
        self._keeper, self._store, self._admission, self._limits = keeper, store, admission, limits

    def subscribe(self, subscriber: Callable[[Tournament], None]) -> None:
        """A tournament holds no secret, so it is its own view."""
        self._keeper.listen(subscriber)

    async def get(self, tournament_id: str) -> Tournament:
        return await self._keeper.get(tournament_id)

    async def entered_by(self, person: int) -> list[Tournament]:
        """Those that have not ended, and whose next draw has this person in it."""
        found = []
        for tournament_id in await self._store.naming(person, settled_too=False):
            with suppress(Refusal):
                found.append(await self.get(tournament_id))
        return [each for each in found if not each.ended and each.number_of(person) in each.drawn]

    async def announce(
        self, who: Person, options: Options, legs: int, starts_at: float | None, zone: str | None
    ) -> Tournament:
        """With a `zone`, it comes round again each week."""
        self._limits.check_capacity()
        running = await self._store.unsettled(lambda server: server == who.place.server)
        if len(running) >= MOST_AT_ONCE:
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
            weekly=progress.weekly_from(starts_at, zone) if starts_at and zone else None,
        )
        return await self._keeper.create(tournament)

    async def join(self, tournament_id: str, who: Person) -> Tournament:
        await self._admission.check(who)
        return await self._keeper.change(tournament_id, lambda now, _: entering.join(now, who))

    async def leave(self, tournament_id: str, who: Person) -> Tournament:
        return await self._keeper.change(tournament_id, lambda now, _: entering.leave(now, who.id))

    async def check_in_charge(self, tournament_id: str, who: Person, *, moderator: bool) -> None:
        if not moderator and (await self.get(tournament_id)).organiser != who.id:
            raise Refusal(Why.NOT_ORGANISER)

    async def start(self, tournament_id: str) -> Tournament:
        return await self._keeper.change(tournament_id, progress.start)

    async def remove(self, tournament_id: str, person: int) -> Tournament:
        return await self._keeper.change(tournament_id, lambda now, _: entering.remove(now, person))

    async def cancel(self, tournament_id: str) -> Tournament:
        return await self._keeper.change(
            tournament_id, lambda now, moment: progress.cancel(now, "cancelled", moment)
        )

    async def lose_channel(self, tournament_id: str) -> None:
        with suppress(Refusal):
            await self._keeper.change(tournament_id, progress.without_threads)

    async def forget(self, person: int) -> None:
        for tournament_id in await self._store.naming(person):
            with suppress(Refusal):
                await self._keeper.change(
                    tournament_id, lambda now, _: entering.forget(now, person)
                )

    async def note_message(self, tournament_id: str, message: int) -> None:
        """It is stored so that a restart does not post the tournament again."""
        await self._keeper.change(tournament_id, lambda now, _: now._replace(message=message))
