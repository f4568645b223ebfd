"""How well Discord is behaving: latency, rate limits and faults."""

import time
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random
from typing import NamedTuple


class Fault(Enum):
    ERROR = auto()
    """A 5xx, with nothing done."""
    RATE_LIMIT = auto()
    """A 429 that no header foretold."""
    DROP_BEFORE = auto()
    """The connection is lost, with nothing done."""
    DROP_AFTER = auto()
    """The connection is lost once the request has had its effect."""
    SLOW = auto()
    """The request is held up, before or after its effect."""
    HANG = auto()
    """The request is never answered, whether or not it has had its effect."""


@dataclass(eq=False)
class Aim:
    """A fault for the next request to one of these routes, by their names in `Meter.requests`."""

    routes: Collection[str]
    fault: Fault = Fault.HANG
    after_effect: bool = False
    """When a hang or a delay begins."""
    message: int | None = None
    """If it is set, only a request about this message is hit."""


@dataclass
class Conditions:
    """These may be changed while the stand-in runs."""

    latency: float = 0.0
    """The mean round trip, in seconds. Each leg varies, so requests can overtake each other."""
    spread: float = 0.5
    """How far a round trip may be from the mean, as a share of it."""
    rate_limits: bool = True
    failing: float = 0.0
    """The share of requests that meet one of `faults`."""
    faults: tuple[Fault, ...] = tuple(Fault)
    spared: Collection[str] = ()
    """Requests that never fail, by their names in `Meter.requests`."""
    slowest: float = 4.0
    """The longest that a slow request is held up."""
    longest_idle: float = 60.0
    """A connection is closed after so many idle seconds. This one is read only at the start."""
    aims: list[Aim] = field(default_factory=list)
    """Each is taken out as it hits."""
    seed: int = 0

    def __post_init__(self) -> None:
        self.chance = Random(self.seed)

    def leg(self) -> float:
        return self.latency and self.latency / 2 * (1 + self.chance.uniform(-1, 1) * self.spread)

    def aimed_at(self, route: str, message: int | None) -> Aim | None:
        for aim in self.aims:
            if route in aim.routes and aim.message in (None, message):
                self.aims.remove(aim)
                return aim
        return None

    def fault(self) -> Fault | None:
        return self.chance.choice(self.faults) if self.chance.random() < self.failing else None


class Limit(NamedTuple):
    bucket: str
    requests: int
    seconds: float


GLOBAL = Limit("global", 50, 1)
OLD_EDITS = Limit("old messages", 3, 6)
"""Each channel's edits of messages over an hour old. No header foretells this limit."""


@dataclass
class Window:
    limit: Limit
    ends: float
    used: int = 0

    @property
    def exceeded(self) -> bool:
        return self.used > self.limit.requests

    @property
    def reset_after(self) -> float:
        return round(max(self.ends - time.monotonic(), 0) + 0.001, 3)

    def headers(self, now: float) -> dict[str, str]:
        return {
            "X-RateLimit-Bucket": self.limit.bucket,
            "X-RateLimit-Limit": str(self.limit.requests),
            "X-RateLimit-Remaining": str(max(self.limit.requests - self.used, 0)),
            "X-RateLimit-Reset": f"{now + self.reset_after:.3f}",
            "X-RateLimit-Reset-After": str(self.reset_after),
        }


class Windows:
    """A limit's window opens with its first request, and refills all at once."""

    def __init__(self) -> None:
        self._open: dict[tuple[Limit, Hashable], Window] = {}

    def count(self, limit: Limit, key: Hashable = None) -> Window:
        now = time.monotonic()
        window = self._open.get((limit, key))
        if window is None or window.ends <= now:
            window = self._open[limit, key] = Window(limit, now + limit.seconds)
        window.used += 1
        return window
