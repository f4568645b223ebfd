"""The engine and the picture, which need no Discord."""

from benchmarks import engine as engines
from benchmarks import picture as pictures
from benchmarks.parts.figures import COUNT, MS, TIMES, Figures, Scale, at_least, at_most, noted


async def engine(scale: Scale) -> Figures:
    """Random two-seat play, beside RLCard and OpenSpiel."""
    rates = engines.measure(2 * scale.length)
    for name, rate in rates.items():
        yield noted(f"{name}: decisions a second", rate, COUNT)
    slower = min(rates["Ocho"], rates["Ochos Locos"])
    yield at_least(
        "The slower game over RLCard", slower / rates[engines.RLCARD], engines.TARGET, TIMES
    )


async def picture(scale: Scale) -> Figures:
    """The table picture of a four-seat match."""
    cost = pictures.measure(scale.lasting(200))
    yield noted("Drawn and encoded", cost.cached_ms, MS)
    yield noted("With four names and avatars never seen before", cost.strangers_ms, MS)
    yield noted("Redrawn whole into a default PNG", cost.redrawn_ms, MS)
    yield at_least("Faster than redrawing by", cost.speedup, 10, TIMES)
    yield at_most("The largest file", cost.largest_kb, 120, "{:.0f} kB")
