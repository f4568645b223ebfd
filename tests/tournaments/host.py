"""The real service on a real database, in a world whose time moves only by hand."""

import asyncio
from contextlib import suppress
from random import Random

from bot.background import Background
from bot.clock import Clock
from bot.load import Load
from bot.rooms import playing
from bot.rooms.refusals import Refusal
from bot.rooms.seat import Person
from bot.rooms.venue import CHANNEL, Place
from bot.service import Service
from bot.service.outages import Outages
from bot.service.tournaments.director import NotYet
from cards.house import choose


class World:
    """What outlives a process."""

    def __init__(self, seed=1):
        self.now, self.chance = 1e9, Random(seed)
        self.threads, self.archived = {}, set()
        self.threads_fail = self.threads_refused = False
        self.clock = Clock(lambda: self.now)
        self.gateway = Outages(self.clock)

    def holds(self, server):
        return True

    def venue(self, place):
        return CHANNEL

    def parent_of(self, channel):
        return channel

    def lacks_threads(self, place):
        return self.threads_refused

    def frozen(self, place):
        return None

    async def outages(self, server):
        return self.gateway

    def last_unheard(self, person):
        return 0

    async def open(self, tournament, table):
        """As in Discord, a table's thread is found again unless the tournament has lost it."""
        if self.threads_fail:
            raise NotYet("Discord is failing")
        made = self.threads.setdefault((tournament.id, table), [])
        if not made or made[-1] in tournament.lost_threads:
            made.append(1000 + sum(map(len, self.threads.values())))
        return None if self.threads_refused else made[-1]

    async def archive(self, tournament):
        self.archived.update(tournament.threads)


class Jobs(Background):
    """No timer rings by itself, and a test can wait until all is done."""

    def later(self, seconds, job):
        return super().later(10**6, job)

    async def done(self):
        while self._tasks:
            await asyncio.wait(self._tasks)


class Host:
    """One process."""

    def __init__(self, store, world):
        self.store, self.world, self.jobs = store, world, Jobs()
        self.service = Service(store, world, world.clock, Load(), self.jobs, world.chance)
        self.tournaments, self.rooms = self.service.tournaments, self.service.keeper
        self.director = self.service.director(world)

    async def start(self):
        await self.director.restore()
        await self.jobs.done()
        return self

    async def organise(self, tournament_id, command):
        moderator = Person(1, "Mod", Place(1, 10))
        return await self.tournaments.submit(tournament_id, moderator, command, moderator=True)

    async def ring(self, tournament_id):
        """As the tournament's timer does."""
        await self.director.run(tournament_id)
        await self.jobs.done()

    async def play(self, room_id):
        with suppress(Refusal):
            await self.rooms.change(room_id, played_out)
        await self.jobs.done()


def played_out(room, moment):
    while room.live:
        move = choose(room.seat_view(room.turn), "easy", moment.chance)
        room = playing.take_turn(room, room.turn, move, moment)
    return room
