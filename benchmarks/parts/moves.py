"""What a move costs, and how 1,000 tables fare."""

import gc
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from benchmarks.parts.figures import (
    COUNT,
    EACH,
    MB,
    MS,
    SECONDS,
    SHARE,
    TIMES,
    Figure,
    Figures,
    Scale,
    at_least,
    at_most,
    none,
    noted,
)
from benchmarks.parts.rig import new_rig
from benchmarks.parts.traffic import UNHURRIED, Stretch, Traffic, joined, playing, seat, steady
from testbed.standin.meter import percentile
from testbed.standin.process import LAUNCHER
from testbed.standin.state import Discord

PACE = 10
ROUND_TRIP, SPREAD = 0.275, 0.125
"""The round trip to Discord from a distant host, and how far it varies either way, in seconds."""


async def cpu(scale: Scale) -> Figures:
    """100 four-seat tables make a move each, by turns with the working floor's 100."""
    async with (
        _ready(scale, "benchmarks.floor", WORKING="1") as bare,
        _ready(scale, LAUNCHER) as bot,
    ):
        # The two clients take short turns, so that a change in the machine's speed falls on both.
        turns = [
            [await each.burst(UNHURRIED, UNHURRIED * scale.length) for each in (bare, bot)]
            for _ in range(scale.lasting(8))
        ]
    floor, ours = map(joined, zip(*turns, strict=True))
    yield noted("The working floor's CPU a move", floor.cpu_ms, MS)
    yield noted("CPU a move", ours.cpu_ms, MS)
    yield at_most("Over the floor", ours.cpu_ms / floor.cpu_ms, 1.8, TIMES)
    yield at_least("Pictures sent a move", ours.pictures, 0.99, EACH)
    yield noted("Requests a move", ours.meter.requests.total() / ours.moves, EACH)
    at_once = ours.shown_at_once / ours.moves
    yield at_least("Moves shown by one request, the answer to the tap", at_once, 1, SHARE)


async def ten(scale: Scale) -> Figures:
    """40 big tables of four, of ten, and of ten in teams that play on, a move every 3 s at each."""
    four, full = [await _big_tables(seats, "big-table", scale) for seats in (4, 10)]
    teams = await _big_tables(10, "big-table teams-5 play-on", scale)
    for seats, stretch in (("four", four), ("ten", full), ("ten teamed", teams)):
        yield noted(f"CPU a move at {seats} seats", stretch.cpu_ms, MS)
        requests = stretch.meter.requests.total() / stretch.moves
        yield noted(f"Requests a move at {seats} seats", requests, EACH)
    yield at_most("Ten seats over four", full.cpu_ms / four.cpu_ms, 1.6, TIMES)
    yield at_most("The same, with teams and play-on", teams.cpu_ms / four.cpu_ms, 1.6, TIMES)


async def thousand(scale: Scale) -> Figures:
    """1,000 four-seat tables, a move every 10 s at each, for 3 × 10 s; then with latency."""
    async with _thousand(scale) as (discord, traffic):
        with _uncollected():
            stretches = [await traffic.measure(scale.lasting(10)) for _ in range(3)]
        for figure in _under_load(stretch := joined(stretches)):
            yield figure
        fewest = min(each.pictures for each in stretches)
        yield at_least("Pictures sent a move, in the worst 10 s", fewest, 0.9, EACH)
        discord.conditions.latency, discord.conditions.spread = ROUND_TRIP, SPREAD / ROUND_TRIP
        await traffic.measure(3 * scale.length)
        with _uncollected():
            distant = await traffic.measure(scale.lasting(20))
        # The stand-in would complain of each request still on its way when it closes.
        discord.conditions.latency = 0
        await traffic.measure(2 * ROUND_TRIP)
    yield Figure("With 150 to 400 ms added to each round trip:", "")
    for figure in _under_load(distant):
        yield figure
    with _uncollected():
        one = await _one_table(scale)
    yield noted("Without latency: time to answer at one table, median", one.answer_ms(50), MS)
    tail = stretch.answer_ms(99) / one.answer_ms(50)
    yield at_most("The 99th percentile at 1,000 tables, over that", tail, 5, TIMES)


async def tokenless(scale: Scale) -> Figures:
    """The same tables for a minute, once their tokens have expired."""
    async with _thousand(scale) as (discord, traffic):
        discord.expire_table_tokens()
        # A hand that shared its token with its table has lost it too, until its player's turn.
        await traffic.measure(9 * PACE * scale.length)
        stretch = await traffic.measure(scale.lasting(60))
    edits = stretch.meter.requests["edit_message"]
    yield noted("Table edits a second, of Discord's 50", edits / stretch.seconds, COUNT)
    for figure in _under_load(stretch, tokens=False):
        yield figure


@asynccontextmanager
async def _thousand(scale: Scale) -> AsyncIterator[tuple[Discord, Traffic]]:
    """They play at half speed until all are open, since lobbies are drawn too."""
    async with (
        new_rig() as rig,
        rig.bot() as bot,
        playing([bot], seat(rig.discord, scale(1000)), 2 * PACE) as traffic,
    ):
        traffic.pace = PACE
        await traffic.measure(2 * PACE * scale.length)
        yield rig.discord, traffic


@contextmanager
def _uncollected() -> Iterator[None]:
    """The stand-in's collections would otherwise count as the bot's slowest answers."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@asynccontextmanager
async def _ready(scale: Scale, module: str, **settings: str) -> AsyncIterator[Traffic]:
    """100 tables that have played until the caches are full, and now wait."""
    async with (
        new_rig() as rig,
        rig.bot(module, **settings) as bot,
        playing([bot], seat(rig.discord, scale(100)), UNHURRIED) as traffic,
    ):
        await traffic.warm_up(15 * scale.length)
        await traffic.stop()
        yield traffic


async def _one_table(scale: Scale) -> Stretch:
    async with new_rig() as rig, rig.bot() as bot:
        return await steady([bot], seat(rig.discord, 1), scale, pace=0.5)


async def _big_tables(seats: int, rules: str, scale: Scale) -> Stretch:
    async with new_rig() as rig, rig.bot() as bot:
        tables = seat(rig.discord, scale(40), seats)
        return await steady([bot], tables, scale, UNHURRIED, rules=rules)


def _under_load(stretch: Stretch, *, tokens: bool = True) -> Iterator[Figure]:
    meter = stretch.meter
    yield noted("Moves a second", stretch.rate, COUNT)
    yield noted("CPU a move", stretch.cpu_ms, MS)
    pictures = "Pictures sent a move", stretch.pictures
    yield at_least(*pictures, 0.95, EACH) if tokens else noted(*pictures, EACH)
    yield at_most("Memory", stretch.megabytes, 300, MB)
    yield none("Global 429s", meter.rate_limited["global"])
    yield at_most("Hands behind, 99th percentile", percentile(meter.hands, 99), 1, SECONDS)
    yield noted("Tables behind, median", percentile(meter.tables, 50), SECONDS)
    yield at_most("Tables behind, the worst", max(meter.tables), 30, SECONDS)
    yield none("Taps unanswered, or later than 3 s", stretch.late)
    yield noted("Time to answer, the worst", stretch.answer_ms(100), MS)
    yield noted("Time to answer, median", stretch.answer_ms(50), MS)
    yield noted("Time to answer, 99th percentile", stretch.answer_ms(99), MS)
