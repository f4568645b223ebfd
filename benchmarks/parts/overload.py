"""A rush on a small host: what is still answered, and how soon all is well again."""

import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.parts.figures import (
    COUNT,
    EACH,
    MS,
    SECONDS,
    SHARE,
    TIMES,
    Figure,
    Figures,
    Scale,
    at_least,
    none,
    noted,
)
from benchmarks.parts.rig import metric, new_rig
from benchmarks.parts.traffic import UNHURRIED, Stretch, playing, seat, steady
from testbed.small_host import small_host
from testbed.standin.meter import percentile
from testbed.standin.process import free_port
from testbed.standin.world import ANSWER_WITHIN

RUSH = 7
OPENING_PACE = 14
"""This brings no ping, and leaves time to open the rest."""


def overload(scale: Scale) -> Figures:
    """450 tables on a fifth of a core, asked for 7 times what it can carry with pictures."""
    return _rush(scale, busy_loops=4)


def overload_half(scale: Scale) -> Figures:
    """The same on half a core, for a machine too slow to give 450 tables a fifth."""
    return _rush(scale, busy_loops=1)


async def _rush(scale: Scale, busy_loops: int) -> Figures:
    async with new_rig() as rig, rig.bot() as bot:
        whole_core = await steady([bot], seat(rig.discord, scale(100)), scale, UNHURRIED)
    carried = 1000 / whole_core.cpu_ms / (busy_loops + 1)
    port, count, seconds = free_port(), scale(450), 10 * scale.length
    async with (
        new_rig() as rig,
        rig.bot(METRICS_PORT=str(port)) as bot,
        playing([bot], seat(rig.discord, count), OPENING_PACE) as traffic,
    ):
        traffic.pace = count / carried
        await traffic.measure(seconds)
        with small_host(bot, busy_loops):
            before, timed_out = await traffic.measure(seconds), _house_moves(bot.database)
            traffic.pace /= RUSH
            rush = [await traffic.measure(seconds) for _ in range(4)]
            traffic.pace *= RUSH
            # A tap counts as late once its three seconds are up.
            calming = await traffic.measure(seconds + ANSWER_WITHIN)
            timed_out = _house_moves(bot.database) - timed_out
            after = [await traffic.measure(seconds) for _ in range(2)]
        dropped = await metric(port, "dropped_taps_total")

    yield noted("CPU a move on a whole core", whole_core.cpu_ms, MS)
    yield at_least("Pictures sent a move there", whole_core.pictures, 0.95, EACH)
    yield noted("Moves a second that the small host can carry so", carried, COUNT)
    stretches = [before, *rush, calming, *after]
    yield Figure("Moves answered in time: before, in the rush (4), after (3)", _each(stretches))
    yield Figure("Taps late or unanswered, in the same", " ".join(str(s.late) for s in stretches))
    spent = sum(each.seconds for each in rush)
    yield noted(
        "The share of a core that it had in the rush", sum(s.cpu for s in rush) / spent, SHARE
    )
    mean = sum(each.moves for each in rush) / spent
    yield at_least("Moves in the rush, over what it can carry", mean / carried, 2, TIMES)
    yield at_least("The same in its worst 10 s", min(s.rate for s in rush) / carried, 1, TIMES)
    yield noted("Time to answer in the rush, worst median", max(s.answer_ms(50) for s in rush), MS)
    yield noted("Pictures sent a move in the rush, at least", min(s.pictures for s in rush), EACH)
    yield none("Taps made from 10 s after it that were late", sum(s.late for s in after))
    behind = percentile(after[-1].meter.tables, 50)
    yield noted("Tables behind at the end, median", behind, SECONDS)
    yield noted("Taps dropped", dropped, COUNT)
    yield noted("Turns that ran out, in the rush and just after", timed_out, COUNT)


def _each(stretches: list[Stretch]) -> str:
    return " ".join(COUNT.format(stretch.rate) for stretch in stretches)


def _house_moves(database: Path) -> int:
    with closing(sqlite3.connect(f"file:{database}?mode=ro", uri=True)) as file:
        sql = "SELECT count(*) FROM moves WHERE entry LIKE '%by the house%'"
        return int(file.execute(sql).fetchone()[0])
