"""What the bot gives up, and in which order, when it is asked for more than it can do."""

from typing import NamedTuple

from benchmarks.parts.figures import (
    COUNT,
    MS,
    SECONDS,
    Figure,
    Figures,
    Scale,
    at_least,
    none,
    noted,
)
from benchmarks.parts.rig import metric, new_rig
from benchmarks.parts.traffic import Stretch, Traffic, playing, seat
from bot.load import Strain
from testbed.standin.meter import percentile
from testbed.standin.players import Table
from testbed.standin.process import free_port
from testbed.standin.state import Discord

FIRST_RATE, STEP, STEPS = 50, 1.15, 17
"""The moves a second that the first step asks for, the factor between steps, and their number."""
SIGNS = ("Fewer pictures", "Simpler house players", "New rooms refused")


class Step(NamedTuple):
    asked: float
    stretch: Stretch
    signs: tuple[bool, bool, bool]


async def ramp(scale: Scale) -> Figures:
    """500 four-seat tables play 15% faster every 3 s, and then slow down again."""
    port, count = free_port(), scale(500)
    async with (
        new_rig() as rig,
        rig.bot(METRICS_PORT=str(port)) as bot,
        playing([bot], seat(rig.discord, count), 500 / FIRST_RATE) as traffic,
    ):
        await traffic.measure(5 * scale.length)
        steps = []
        for _ in range(scale.lasting(STEPS)):
            steps.append(await _step(rig.discord, traffic, count, port, 3 * scale.length))
            traffic.pace /= STEP
        traffic.pace, waited = 500 / FIRST_RATE, 0.0
        while waited < 60 * scale.length and await metric(port, "strain"):
            waited += (await traffic.measure(1)).seconds

    firsts = []
    for number, sign in enumerate(SIGNS):
        first = next((step for step in steps if step.signs[number]), None)
        firsts += [first.asked] if first else []
        rate = first.stretch.rate if first else "never"
        yield Figure(f"{sign}, first seen at this many moves a second", rate)
    in_order = len(firsts) == len(SIGNS) and firsts == sorted(firsts)
    yield at_least("All three, in that order", in_order, 1, "{:.0%}")
    stretches = [step.stretch for step in steps]
    yield noted("The most moves asked a second", steps[-1].asked, COUNT)
    yield noted("The most moves made a second", max(each.rate for each in stretches), COUNT)
    yield none("Taps unanswered, or later than 3 s", sum(s.late for s in stretches))
    worst = max(each.answer_ms(100) for each in stretches if each.meter.answers)
    yield noted("Time to answer, the worst", worst, MS)
    # If no hand caught up in a step, they were behind for all of it.
    hands = max(percentile(each.meter.hands or [each.seconds], 99) for each in stretches)
    yield noted("Hands behind, 99th percentile of the worst step", hands, SECONDS)
    yield noted("From the end of the overload until nothing is given up", waited, SECONDS)


async def _step(discord: Discord, traffic: Traffic, tables: int, port: int, seconds: float) -> Step:
    """Measures one step, and which of `SIGNS` it shows.

    Pictures and refusals are seen at Discord. The house's level shows only in the metrics.
    """
    stretch = await traffic.measure(seconds)
    strain = await metric(port, "strain")
    reply = await Table.seat(discord).host.ask("ocho")
    refused = reply is not None and "too busy" in reply.text
    signs = stretch.pictures < 0.8, strain >= Strain.SIMPLER_HOUSE, refused
    return Step(tables / traffic.pace, stretch, signs)
