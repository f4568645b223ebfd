"""How fast a match is played."""

from typing import Literal, NamedTuple

Pace = Literal["fast", "normal", "slow"]

HOUR = 3600
DAY = 24 * HOUR
EVENING = 3 * HOUR


class Timing(NamedTuple):
    """All of its times are in seconds."""

    house_move: float = 1.0
    cut_shown: float = 3.0
    between_rounds: float = 20.0
    idle_lobby: float = 30 * 60
    host_silence: float = 90.0
    after_asking: float = 60.0
    """How long a silent host is waited for, once someone else has tapped Start."""
    open_after: float = EVENING
    """How long a finished table can be joined for the next match."""
    rooms_hosted: int = 1
    """How many such rooms one person may host in a server. Fast and normal ones count together."""


TIMINGS: dict[Pace, Timing] = {
    "fast": Timing(house_move=0.3, cut_shown=1.5, between_rounds=8.0),
    "normal": Timing(),
    "slow": Timing(
        house_move=2.0,
        idle_lobby=7 * DAY,
        host_silence=DAY,
        after_asking=HOUR,
        open_after=7 * DAY,
        rooms_hosted=5,
    ),
}
PACES: tuple[Pace, ...] = tuple(TIMINGS)


def turn_time(pace: Pace, servers: int) -> int:
    """`servers` is the server's own turn time."""
    return {"fast": min(20, servers), "normal": servers, "slow": DAY}[pace]
