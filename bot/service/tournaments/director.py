"""Keeps a tournament and its rooms in step.

Nothing is passed from a room to its tournament. Each pass reads both as they are stored, and does
what is still to do, so a crash at any instant loses nothing and repeats nothing.
"""

import logging
from contextlib import suppress
from functools import partial
from typing import Protocol

from bot.background import Background
from bot.errors import Unavailable
from bot.rooms import leaving, playing
from bot.rooms.events import Happening
from bot.rooms.refusals import Refusal, Why
from bot.rooms.room import Moment, Room
from bot.scheduler import Scheduler
from bot.service.front_end import FrontEnd
from bot.service.keeper import RETRY_AFTER, Keeper
from bot.service.locks import Locks
from bot.service.lost_time import LATE, LostTime
from bot.service.tournaments.keeper import TournamentKeeper
from bot.store.errors import Conflict
from bot.store.tournaments import TournamentStore
from bot.tournaments import heats, progress
from bot.tournaments.scheduling import CHECK_IN
from bot.tournaments.tournament import Heat, Outcome, Tournament

log = logging.getLogger(__name__)

CATCH_UP_EVERY = 30.0
LINGER = 60.0
"""The threads stay open this long after the end, for the last results to be shown."""
TAKEN = (Why.CHANNEL_BUSY, Why.CHANNEL_LOST, Why.CHANNEL_KEPT)


class NotYet(Exception):
    """Something that a pass needs is not ready, so the pass is made again in so many seconds."""

    def __init__(self, reason: str, seconds: float = RETRY_AFTER) -> None:
        super().__init__(reason)
        self.seconds = seconds


class Threads(Protocol):
    """The front end's threads. Both methods may raise `NotYet`."""

    async def open(self, tournament: Tournament, table: int) -> int | None:
        """Returns a thread for the table, or None if there can be none."""

    async def archive(self, tournament: Tournament) -> None: ...


class Director:
    def __init__(
        self,
        tournaments: TournamentKeeper,
        rooms: Keeper,
        store: TournamentStore,
        lost_time: LostTime,
        front_end: FrontEnd,
        background: Background,
        threads: Threads,
    ) -> None:
        self._tournaments, self._rooms, self._store = tournaments, rooms, store
        self._holds, self._background = front_end.holds, background
        self._lost_time = lost_time
        self._threads, self._timers = threads, Scheduler(background)
        self._started = 0.0
        self._waiting_since: dict[str, float] = {}
        self._queued: set[str] = set()
        self._heard: dict[str, int] = {}
        """The revision of each tournament that this process last knew."""
        self._lock = Locks()
        tournaments.listeners.append(self._tournament_changed)
        rooms.listeners.append(self._room_changed)

    async def restore(self, downtime: float = 0) -> None:
        self._started = self._rooms.moment().now
        for tournament_id in await self._store.unsettled(self._holds):
            with suppress(Refusal):
                await self._give_back(tournament_id, downtime)
        await self.catch_up()
        self._background.every(CATCH_UP_EVERY, self.catch_up)

    async def catch_up(self) -> None:
        """Finds what another process has changed, and commits whose answers were lost."""
        with suppress(Unavailable):
            for tournament_id, revision in (await self._store.unsettled(self._holds)).items():
                if revision > self._heard.get(tournament_id, -1):
                    try:
                        self._tournaments.listeners.tell(await self._tournaments.get(tournament_id))
                    except Refusal:
                        self._heard[tournament_id] = revision

    def close(self) -> None:
        self._timers.close()

    def _tournament_changed(self, tournament: Tournament) -> None:
        if tournament.settled:
            self._heard.pop(tournament.id, None)
            self._waiting_since.pop(tournament.id, None)
            self._lost_time.forget(tournament.id)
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
        """Makes one pass, and sets a timer for the next."""
        async with self._lock(tournament_id):
            self._queued.discard(tournament_id)
            self._timers.cancel(tournament_id)
            try:
                at = await self._pass(tournament_id)
                wait = at and max(at - self._rooms.moment().now, 0.01)
            except NotYet as later:
                wait = later.seconds
            except Unavailable:
                wait = RETRY_AFTER
            except Refusal as refusal:
                log.warning("Tournament %s has stopped: %s", tournament_id, refusal)
                return
            if wait:
                self._timers.set(tournament_id, wait, partial(self.run, tournament_id))

    async def _pass(self, tournament_id: str) -> float | None:
        """Does what is due, and returns the time of the next pass."""
        tournament = await self._tournaments.get(tournament_id)
        if lost := await self._lost(tournament):
            await self._give_back(tournament_id, lost)
        tournament = await self._tournaments.change(tournament_id, progress.pass_deadline)
        if tournament.ended:
            return None if tournament.settled else await self._wind_up(tournament)
        for table, heat in tournament.open_heats:
            await self._run_heat(tournament, table, heat)
        # Threads come last, so that a failing Discord keeps no result waiting.
        tournament = await self._tournaments.get(tournament_id)
        for table, heat in tournament.open_heats:
            if not tournament.threads[table]:
                tournament = await self._find_thread(tournament, table)
                if tournament.ended:
                    break
                await self._run_heat(tournament, table, heat)
        return progress.deadline(tournament)

    async def _lost(self, tournament: Tournament) -> float:
        """Returns the seconds lost before a deadline that has come, or else 0."""
        at, now = progress.deadline(tournament), self._rooms.moment().now
        if at is None or now < at:
            return 0
        began = max(tournament.since, at - CHECK_IN if tournament.stage == "sign-up" else 0)
        lost = await self._lost_time.of(tournament.id, (began, at), [tournament.place.server])
        if lost.unheard_now:
            raise NotYet("its players cannot be heard")
        return lost.seconds if lost.seconds > LATE else 0

    async def _give_back(self, tournament_id: str, lost: float) -> None:
        await self._tournaments.change(tournament_id, partial(progress.give_back_time, lost=lost))
        self._rooms.outages.end()  # Only a room's commit would otherwise show that it is over.
        self._lost_time.given_back(tournament_id)

    async def _run_heat(self, tournament: Tournament, table: int, heat: Heat) -> None:
        late = self._rooms.moment().now >= (progress.deadline(tournament) or 0)
        thread = tournament.threads[table]
        try:
            room = await self._rooms.find(heat.room)
        except Refusal:  # It cannot be read, so it will never end.
            room, late = None, True
        if room:
            change = partial(_in_step, tournament=tournament, late=late)
            if result := (room := await self._rooms.change(room.id, change)).result:
                await self._record(tournament, heat, heats.outcomes_of(result))
            elif thread and not room.tables:
                await self._move(tournament, room, thread)
        elif late:
            await self._record(tournament, heat, heats.never_dealt(heat))
        elif thread:
            await self._open(tournament, heat, thread)

    async def _wind_up(self, ended: Tournament) -> float | None:
        """Ends any table still playing, posts next week's sign-up, and in time archives."""
        for heat in ended.legs[-1] if ended.legs else ():
            if heat.outcomes is None:
                with suppress(Refusal):
                    await self._rooms.change(heat.room, _cancelled)
        if progress.repeats(ended):
            with suppress(Conflict):
                await self._tournaments.create(progress.next_week(ended, self._rooms.moment()))
        if self._rooms.moment().now < (at := max(ended.since, self._started) + LINGER):
            return at
        await self._threads.archive(ended)
        await self._tournaments.change(ended.id, lambda now, _: now._replace(settled=True))
        return None

    async def _find_thread(self, tournament: Tournament, table: int) -> Tournament:
        thread = await self._threads.open(tournament, table)
        if thread is None and len(tournament.legs[-1]) == 1:
            thread = tournament.place.channel

        def note(now: Tournament, moment: Moment) -> Tournament:
            return (
                now.with_thread(table, thread) if thread else progress.without_threads(now, moment)
            )

        return await self._tournaments.change(tournament.id, note)

    async def _open(self, tournament: Tournament, heat: Heat, thread: int) -> None:
        room = heats.room_of(tournament, heat, thread, self._rooms.moment())
        try:
            await self._rooms.create(room, None)
        except Conflict:
            raise NotYet("the room's code is taken, or it has just been opened") from None
        except Refusal as refusal:
            if refusal.why not in TAKEN:
                raise
            if thread == tournament.place.channel:
                await self._stop_the_clock(tournament)
                raise NotYet("another room has the tournament's channel") from None
            await self._lose_thread(tournament, thread)

    async def _stop_the_clock(self, tournament: Tournament) -> None:
        """A leg whose only table waits for its channel loses no time by that, for an hour."""
        now, began = (
            self._rooms.moment().now,
            self._waiting_since.setdefault(tournament.id, tournament.since),
        )
        if now > tournament.since + LINGER and now < began + progress.LONGEST_LEG:
            await self._tournaments.change(tournament.id, lambda it, _: it._replace(since=now))

    async def _move(self, tournament: Tournament, room: Room, thread: int) -> None:
        if room.people[0].place.channel != thread:
            try:
                await self._rooms.change(room.id, partial(heats.moved_to, thread=thread))
                return
            except Refusal as refusal:
                if refusal.why not in TAKEN:
                    raise NotYet("the room cannot be moved") from None
        await self._lose_thread(tournament, thread)

    async def _lose_thread(self, tournament: Tournament, thread: int) -> None:
        """Gives up a thread that is gone, or has another room in it. The table gets a new one."""
        if thread == tournament.place.channel:
            await self._tournaments.change(tournament.id, progress.without_threads)
            return
        await self._tournaments.change(tournament.id, lambda now, _: now.without_thread(thread))

    async def _record(
        self, tournament: Tournament, heat: Heat, outcomes: tuple[Outcome, ...]
    ) -> None:
        await self._tournaments.change(
            tournament.id, lambda now, moment: progress.record(now, heat.room, outcomes, moment)
        )


def _in_step(room: Room, moment: Moment, tournament: Tournament, late: bool) -> Room:
    """Those who have gone from the tournament go from its table, and no table holds up the rest."""
    for who, status, _ in tournament.entrants:
        if who and status != "in" and not room.ended and _may_sit(room, who.id):
            room = leaving.kick(
                room, who.id, moment, "kicked" if status == "removed" else "withdrew"
            )
    abandoned = room.paused and bool(room.tables or not room.present)
    if room.ended or not (late or abandoned):
        return room
    return playing.end(room.told(Happening.CALLED_OFF), moment)


def _cancelled(room: Room, moment: Moment) -> Room:
    return playing.end(room.told(Happening.ENDED_BY_MODERATOR), moment)


def _may_sit(room: Room, person: int) -> bool:
    gone = room.departure_of(person)
    return room.seat_of(person) is not None or (gone is not None and gone.why == "left")
