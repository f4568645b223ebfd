"""Whether memory stays flat."""

from benchmarks.parts.figures import CHANGE, MB, Figures, Scale, at_most, noted
from benchmarks.parts.rig import new_rig
from benchmarks.parts.traffic import UNHURRIED, playing, seat

FLAT = 0.02
QUICKEST, MOST_BEHIND = 0.4, 3.0
"""In seconds. Play is as quick as the machine keeps up with, since a backlog takes memory too."""


async def memory(scale: Scale) -> Figures:
    """150 two-seat tables play one-round matches, to 100,000 moves and 2,000 matches."""
    moves, matches = scale.lasting(100_000), scale.lasting(2000)
    quarters = []
    async with new_rig() as rig, rig.bot() as bot:
        tables = seat(rig.discord, scale(150), seats=2)
        async with playing([bot], tables, UNHURRIED, match="rounds 1") as traffic:
            for share in (0.25, 0.5, 0.75, 1):
                stretch = await traffic.measure(1)
                while traffic.moves < share * moves or traffic.matches < share * matches:
                    stretch = await traffic.measure(1)
                    behind = max(stretch.meter.tables, default=0) > MOST_BEHIND
                    traffic.pace = max(traffic.pace * (1.05 if behind else 0.97), QUICKEST)
                quarters.append(stretch.megabytes)
                yield noted(f"Memory after {share:.0%} of them", stretch.megabytes, MB)
    growth = quarters[-1] / quarters[0] - 1
    yield at_most("Growth after the first quarter, in which the caches fill", growth, FLAT, CHANGE)
