"""Times that someone has set, which must not be rounded."""

from babel.units import format_unit

from render.words import Words

SECONDS_UP_TO = 120


def exact_duration(seconds: int, say: Words) -> str:
    """Writes a time in full, as in "90 seconds", "24 hours" or "2 minutes and 30 seconds"."""
    units = {"hour": seconds // 3600, "minute": seconds // 60 % 60, "second": seconds % 60}
    if seconds < SECONDS_UP_TO:
        units = {"second": seconds}
    return say.listing(
        [format_unit(n, f"duration-{unit}", locale=say.language) for unit, n in units.items() if n]
    )
