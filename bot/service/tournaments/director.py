"""Keeps a tournament and its rooms in step.

Nothing is passed from a room to its tournament. Each pass reads both as they are stored, and does
what is still to do, so a crash at any instant loses nothing and repeats nothing.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.background import Background
from bot.errors import Unavailable
from bot.rooms import leaving, playing
from bot.rooms.events import Happening
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.service.keeper import RETRY_AFTER, Keeper
from bot.service.locks import Locks
from bot.service.tournaments.keeper import TournamentKeeper
from bot.store.errors import Conflict
from bot.store.servers import ServerStore
from bot.store.tournaments import TournamentStore
from bot.tournaments import entering, heats, progress
from bot.tournaments.tournament import Heat, Tournament

log = logging.getLogger(__name__)


class Director:
    def __init__(
        self,
        tournaments: TournamentKeeper,
        rooms: Keeper,
        store: TournamentStore,
        servers: ServerStore,
        holds: Callable[[int], bool],
        background: Background,
    ) -> None:
        self._tournaments, self._rooms, self._store = tournaments, rooms, store
        self._servers, self._holds, self._background = servers, holds, background
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._queued: set[str] = set()
        self._lock = Locks()
        tournaments.listen(self._tournament_changed)
        rooms.listen(self._room_changed)

    async def restore(self) -> None:
        for tournament_id, server in await self._store.unsettled():
            if self._holds(server):
                with suppress(Refusal):
                    restored = await self._tournaments.change(
                        tournament_id, progress.give_back_time
                    )
                    self._tournaments.tell(restored)

    def close(self) -> None:
        while self._timers:
            self._timers.popitem()[1].cancel()

    def _tournament_changed(self, tournament: Tournament) -> None:
        if self._holds(tournament.place.server) and not tournament.settled:
            self._queue(tournament.id)

    def _room_changed(self, room: Room) -> None:
        if room.tournament and not room.live and self._holds(room.home.server):
            self._queue(room.tournament)

    def _queue(self, tournament_id: str) -> None:
        if tournament_id not in self._queued:
            self._queued.add(tournament_id)
            self._background.start(self._run(tournament_id))

    async def _run(self, tournament_id: str) -> None:
        async with self._lock(tournament_id):
            self._queued.discard(tournament_id)
            if timer := self._timers.pop(tournament_id, None):
                timer.cancel()
            try:
                at = progress.deadline(await self._pass(tournament_id))
                wait = at and max(at - self._rooms.moment().now, 0.01)
            except Unavailable:
                wait = RETRY_AFTER
            except Refusal as refusal:
                log.warning("Tournament %s has stopped: %s", tournament_id, refusal)
                return
            if wait:
                again = partial(self._run, tournament_id)
                self._timers[tournament_id] = self._background.later(wait, again)

    async def _pass(self, tournament_id: str) -> Tournament:
        tournament = await self._tournaments.get(tournament_id)
        banned = await self._servers.banned(tournament.place.server)

        def due(tournament: Tournament, moment: Moment) -> Tournament:
            return progress.pass_deadline(_without(tournament, banned), moment)

        tournament = await self._tournaments.change(tournament_id, due)
        for table, heat in tournament.open_heats:
            await self._run_heat(tournament, table, heat)
        if tournament.ended and not tournament.settled:
            await self._wind_up(tournament)
        return tournament

    async def _run_heat(self, tournament: Tournament, table: int, heat: Heat) -> None:
        late = self._rooms.moment().now >= (progress.deadline(tournament) or 0)
        room = await self._room(heat)
        if room is None and not late:
            await self._open(tournament, table, heat)
            return
        if room and not room.ended:
            change = partial(_in_step, tournament=tournament, late=late)
            room = await self._rooms.change(room.id, change)
            if not room.tables:
                await self._lose_thread(tournament, table)
        if room is None or room.ended:
            outcomes = heats.outcomes_of(room) if room else heats.never_dealt(heat)
            await self._tournaments.change(
                tournament.id, lambda now, moment: progress.record(now, heat.room, outcomes, moment)
            )

    async def _room(self, heat: Heat) -> Room | None:
        with suppress(Refusal):
            return await self._rooms.get(heat.room)
        return None

    async def _open(self, tournament: Tournament, table: int, heat: Heat) -> None:
        """The front end makes the thread, and this comes round again once it has."""
        if (thread := tournament.threads[table]) is None:
            return
        room = heats.room_of(tournament, heat, thread, self._rooms.moment())
        try:
            await self._rooms.create(room, None)
        except Conflict:
            log.info("Room %s could not be opened, and will be tried again", room.id)
        except Refusal as refusal:
            if refusal.why is not Why.CHANNEL_BUSY:
                raise
            await self._lose_thread(tournament, table)

    async def _lose_thread(self, tournament: Tournament, table: int) -> None:
        """It is gone, or has someone's own room in it. The table gets a new one."""
        await self._tournaments.change(tournament.id, lambda now, _: now.with_thread(table, None))

    async def _wind_up(self, tournament: Tournament) -> None:
        for heat in tournament.legs[-1] if tournament.legs else ():
            if heat.outcomes is None:
                with suppress(Refusal):
                    await self._rooms.change(heat.room, _cancelled)
        if progress.repeats(tournament):
            with suppress(Conflict):
                await self._tournaments.create(progress.next_week(tournament, self._rooms.moment()))


def _without(tournament: Tournament, banned: list[int]) -> Tournament:
    """Someone who is barred is out, and may come back if the ban is lifted."""
    for person in banned:
        with suppress(Refusal):
            tournament = entering.leave(tournament, person)
    return tournament


def _in_step(room: Room, moment: Moment, tournament: Tournament, late: bool) -> Room:
    """Those who have gone from the tournament go from its table, and no table holds up the rest."""
    for who, status in tournament.entrants:
        if who and status != "in" and not room.ended and room.seat_of(who.id) is not None:
            room = (
                leaving.kick(room, who.id, moment)
                if status == "removed"
                else leaving.leave(room, who, moment)
            )
    if room.ended or not (late or room.paused):
        return room
    return playing.end(room.told(Happening.CALLED_OFF), moment)


def _cancelled(room: Room, moment: Moment) -> Room:
    return playing.end(room.told(Happening.ENDED_BY_MODERATOR), moment)
