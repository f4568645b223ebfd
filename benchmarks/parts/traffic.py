"""Tables that keep playing at a pace, and what is measured over a stretch of their play."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import reduce
from math import floor, inf
from operator import add
from typing import NamedTuple

from benchmarks.parts.figures import Scale
from testbed.standin.meter import Meter, percentile
from testbed.standin.players import Table
from testbed.standin.process import Bot
from testbed.standin.state import Discord
from testbed.standin.world import ANSWER_WITHIN, HAND, TABLE, Button, Interaction

OPENED_A_SECOND, OPENED_AT_ONCE = 12, 24
UNHURRIED = 3.0
"""A pace at which 100 tables leave time to draw every picture."""
TO_CATCH_UP = 0.5
"""Seconds in which the last move's picture and edits go out."""


class Stretch(NamedTuple):
    meter: Meter
    seconds: float
    moves: int
    shown_at_once: int
    """Moves whose result was in the answer to their tap."""
    cpu: float
    megabytes: float
    """The most resident memory seen."""

    @property
    def cpu_ms(self) -> float:
        """The bot's CPU time for each move."""
        return 1000 * self.cpu / self.moves

    @property
    def rate(self) -> float:
        return self.moves / self.seconds

    @property
    def pictures(self) -> float:
        """The pictures sent for each move."""
        return len(self.meter.uploads) / self.moves

    @property
    def late(self) -> int:
        """A busy stand-in can accept an answer after its time, but it counts here."""
        return self.meter.unanswered + sum(took > ANSWER_WITHIN for took in self.meter.answers)

    def answer_ms(self, percent: float) -> float:
        return 1000 * percentile(self.meter.answers, percent)


def joined(stretches: Sequence[Stretch]) -> Stretch:
    meters = (vars(each.meter).values() for each in stretches)
    meter = Meter(*(reduce(add, values) for values in zip(*meters, strict=True)))
    _, *totals, megabytes = zip(*stretches, strict=True)
    return Stretch._make((meter, *map(sum, totals), max(megabytes)))


class Traffic:
    def __init__(self, bots: Sequence[Bot], pace: float) -> None:
        self._pace, self._paced_at, self._beats = pace, time.monotonic(), 0.0
        self.moves = 0
        self.matches = 0
        """How many matches have been played to their end."""
        self._bots, self._discord = bots, bots[0].discord
        self._shown_at_once = 0
        self._new_pace = asyncio.Event()

    @property
    def pace(self) -> float:
        """Seconds between a table's moves. A change holds for those that are waiting too."""
        return self._pace

    @pace.setter
    def pace(self, seconds: float) -> None:
        self._beats, self._paced_at, self._pace = self._beat(), time.monotonic(), seconds
        self._new_pace.set()
        self._new_pace.clear()

    @property
    def megabytes(self) -> float:
        return sum(bot.megabytes for bot in self._bots)

    async def play(self, table: Table) -> None:
        """Plays until cancelled, from a random moment, so that taps bunch as people's do."""
        at_once = False

        def note(button: Button, tap: Interaction) -> None:
            nonlocal at_once
            at_once = table.step_of(tap.answer) > button.step

        for player in table.players:
            player.on_tap = note
        due = self._beat() + table.chance.random()
        while True:
            await self._wait_for(due)
            before = table.moves
            await table.move()
            if table.moves > before:
                self.moves += 1
                self._shown_at_once += at_once
            else:
                self.matches += 1
                self._discord.freshness.forget(table.room)
                await table.rematch()
            # A table that has fallen behind does not make up its moves, which nobody would.
            due += floor(self._beat() - due) + 1

    async def measure(self, seconds: float, *, then_stop: bool = False) -> Stretch:
        """With `then_stop`, the last moves count in full, since no more follow them."""
        meter = self._discord.meter = Meter()
        began, moves, shown = time.monotonic(), self.moves, self._shown_at_once
        cpu, megabytes = self._cpu(), 0.0
        # CPU time is counted in ticks, and a quick run can pass without one.
        while (
            (spent := time.monotonic() - began) < seconds
            or self.moves == moves
            or self._cpu() == cpu
        ):
            await asyncio.sleep(0.25)
            megabytes = max(megabytes, self.megabytes)
        if then_stop:
            await self.stop()
        self._discord.meter = Meter()
        # A screen that is never brought up to date must count too.
        meter.tables += self._discord.freshness.behind(TABLE)
        meter.hands += self._discord.freshness.behind(HAND)
        moves, shown = self.moves - moves, self._shown_at_once - shown
        return Stretch(meter, spent, moves, shown, self._cpu() - cpu, megabytes)

    async def all_at_once(self, tables: Sequence[Table], think: float) -> Stretch:
        """Measures a think of so many seconds, and then one move at every table together."""

        async def move() -> None:
            await asyncio.sleep(think)
            await asyncio.gather(*(table.move() for table in tables))
            await asyncio.sleep(TO_CATCH_UP)
            self.moves += len(tables)

        return (await asyncio.gather(self.measure(think, then_stop=True), move()))[0]

    async def stop(self) -> None:
        """Holds the tables until a new pace is set, and lets the last moves show."""
        self.pace = inf
        await asyncio.sleep(TO_CATCH_UP)

    async def burst(self, pace: float, seconds: float) -> Stretch:
        self.pace = pace
        return await self.measure(seconds, then_stop=True)

    async def warm_up(self, seconds: float) -> None:
        """Plays until no more avatars are fetched, which takes a while on a slow machine."""
        while (await self.measure(seconds)).meter.requests["get_avatar"]:
            pass

    def _beat(self) -> float:
        """How many moves a table has been asked for so far."""
        return self._beats + (time.monotonic() - self._paced_at) / self._pace

    async def _wait_for(self, beat: float) -> None:
        while (left := (beat - self._beat()) * self._pace) > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    await self._new_pace.wait()

    def _cpu(self) -> float:
        return sum(bot.cpu for bot in self._bots)


def seat(discord: Discord, tables: int, seats: int = 4) -> list[Table]:
    """Returns so many tables, each in a server of its own."""
    return [Table.seat(discord, seats=seats, seed=seed) for seed in range(tables)]


@asynccontextmanager
async def playing(
    bots: Sequence[Bot], tables: Sequence[Table], pace: float, **options: object
) -> AsyncIterator[Traffic]:
    """Enters once all are dealt. Each plays from its deal on, so that no turn runs out."""
    # On a busy machine, people who ask again and again would keep every room from opening.
    traffic, opening = Traffic(bots, pace), asyncio.Semaphore(OPENED_AT_ONCE)
    async with asyncio.TaskGroup() as group:
        plays = []

        async def deal(number: int, table: Table) -> None:
            await asyncio.sleep(number / OPENED_A_SECOND)
            async with opening:
                await table.open("ocho", **options)
            plays.append(group.create_task(traffic.play(table)))

        await asyncio.gather(*(group.create_task(deal(*each)) for each in enumerate(tables)))
        # The stand-in's own long collections would be counted as the bot's delays.
        gc.freeze()
        try:
            yield traffic
        finally:
            gc.unfreeze()
            for play in plays:
                play.cancel()


async def steady(
    bots: Sequence[Bot], tables: Sequence[Table], scale: Scale, pace: float, **options: object
) -> Stretch:
    """Twenty seconds of play, once the caches have filled."""
    async with playing(bots, tables, pace, **options) as traffic:
        await traffic.warm_up(8 * scale.length)
        return await traffic.measure(scale.lasting(20))
