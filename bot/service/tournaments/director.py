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
from bot.tournaments.tournament import Heat, Outcome, Tournament

log = logging.getLogger(__name__)

CATCH_UP_EVERY = 30.0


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
        self._heard: dict[str, int] = {}
        """The revision of each that this process last knew."""
        self._lock = Locks()
        tournaments.listen(self._tournament_changed)
        tournaments.before_settling.append(self._wind_up)
        rooms.listen(self._room_changed)

    async def restore(self) -> None:
        for tournament_id in await self._store.unsettled(self._holds):
            with suppress(Refusal):
                await self._tournaments.change(tournament_id, progress.give_back_time)
        await self.catch_up()
        self._background.every(CATCH_UP_EVERY, self.catch_up)

    async def catch_up(self) -> None:
        """Finds what another process has changed, and commits whose answers were lost."""
        with suppress(Unavailable):
            for tournament_id, revision in (await self._store.unsettled(self._holds)).items():
                if revision > self._heard.get(tournament_id, -1):
                    try:
                        self._tournaments.tell(await self._tournaments.get(tournament_id))
                    except Refusal:
                        self._heard[tournament_id] = revision

    async def _wind_up(self, ended: Tournament) -> None:
        """Ends any table that is still playing, and posts next week's sign-up."""
        for heat in ended.legs[-1] if ended.legs else ():
            if heat.outcomes is None:
                with suppress(Refusal):
                    await self._rooms.change(heat.room, _cancelled)
        if progress.repeats(ended):
            with suppress(Conflict):
                await self._tournaments.create(progress.next_week(ended, self._rooms.moment()))

    def close(self) -> None:
        while self._timers:
            self._timers.popitem()[1].cancel()

    def _tournament_changed(self, tournament: Tournament) -> None:
        if tournament.settled:
            self._heard.pop(tournament.id, None)
        elif self._holds(tournament.place.server):
            self._heard[tournament.id] = tournament.revision
            self._queue(tournament.id)

    def _room_changed(self, room: Room) -> None:
        if room.tournament and not room.live and self._holds(room.home.server):
            self._queue(room.tournament)

    def _queue(self, tournament_id: str) -> None:
        if tournament_id not in self._queued:
            self._queued.add(tournament_id)
            self._background.start(self.run(tournament_id))

    async def run(self, tournament_id: str) -> None:
        """One pass, and a timer for the next."""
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
                again = partial(self.run, tournament_id)
                self._timers[tournament_id] = self._background.later(wait, again)

    async def _pass(self, tournament_id: str) -> Tournament:
        tournament = await self._tournaments.get(tournament_id)
        banned = await self._servers.banned(tournament.place.server)

        def due(tournament: Tournament, moment: Moment) -> Tournament:
            return progress.pass_deadline(entering.without_barred(tournament, banned), moment)

        tournament = await self._tournaments.change(tournament_id, due)
        for table, heat in tournament.open_heats:
            await self._run_heat(tournament, table, heat)
        if tournament.ended and not tournament.settled:
            await self._wind_up(tournament)
        return tournament

    async def _run_heat(self, tournament: Tournament, table: int, heat: Heat) -> None:
        """The front end makes each thread, and this comes round again once it has."""
        late = self._rooms.moment().now >= (progress.deadline(tournament) or 0)
        thread = tournament.threads[table]
        if not (thread or late or tournament.lost_threads):
            return  # It can have no room yet.
        try:
            change = partial(_in_step, tournament=tournament, late=late)
            room = await self._rooms.change(heat.room, change)
        except Refusal as refusal:
            if late or refusal.why is Why.UNREADABLE:
                await self._record(tournament, heat, heats.never_dealt(heat))
            elif thread:
                await self._open(tournament, heat, thread)
            return
        if room.ended:
            await self._record(tournament, heat, heats.outcomes_of(room))
        elif thread and not room.tables:
            await self._move(tournament, room, thread)

    async def _open(self, tournament: Tournament, heat: Heat, thread: int) -> None:
        room = heats.room_of(tournament, heat, thread, self._rooms.moment())
        try:
            await self._rooms.create(room, None)
        except Conflict:
            raise Unavailable("the room's code is taken, or it has just been opened") from None
        except Refusal:
            await self._lose_thread(tournament, thread)

    async def _move(self, tournament: Tournament, room: Room, thread: int) -> None:
        if room.people[0].place.channel != thread:
            with suppress(Refusal):
                await self._rooms.change(room.id, partial(heats.moved_to, thread=thread))
                return
        await self._lose_thread(tournament, thread)

    async def _lose_thread(self, tournament: Tournament, thread: int) -> None:
        """It is gone, or has someone's own room in it. The table gets a new one."""
        await self._tournaments.change(tournament.id, lambda now, _: now.without_thread(thread))

    async def _record(
        self, tournament: Tournament, heat: Heat, outcomes: tuple[Outcome, ...]
    ) -> None:
        await self._tournaments.change(
            tournament.id, lambda now, moment: progress.record(now, heat.room, outcomes, moment)
        )


def _in_step(room: Room, moment: Moment, tournament: Tournament, late: bool) -> Room:
    """Those who have gone from the tournament go from its table, and no table holds up the rest."""
    for who, status in tournament.entrants:
        if who and status != "in" and not room.ended and room.seat_of(who.id) is not None:
            room = (
                leaving.kick(room, who.id, moment)
                if status == "removed"
                else leaving.leave(room, who, moment)
            )
    abandoned = room.paused and bool(room.tables or not room.present)
    if room.ended or not (late or abandoned):
        return room
    return playing.end(room.told(Happening.CALLED_OFF), moment)


def _cancelled(room: Room, moment: Moment) -> Room:
    return playing.end(room.told(Happening.ENDED_BY_MODERATOR), moment)
