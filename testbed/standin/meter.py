"""What the stand-in measures. Times are in seconds, as they are seen at Discord."""

import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil

from testbed.standin.conditions import Fault
from testbed.standin.world import HAND, TABLE, Button, Message


@dataclass
class Meter:
    answers: list[float] = field(default_factory=list)
    """From each tap or command to its answer."""
    unanswered: int = 0
    """Taps and commands with no answer in 3 s."""
    hands: list[float] = field(default_factory=list)
    """From each move to each other player's hand showing it, or a later one."""
    tables: list[float] = field(default_factory=list)
    """The same for each table."""
    requests: Counter[str] = field(default_factory=Counter)
    """By the name of the function in `handlers`."""
    connections: Counter[str] = field(default_factory=Counter)
    """The connections that were opened, by origin: `api` or `cdn`."""
    uploads: list[int] = field(default_factory=list)
    """The size of each file put in a message."""
    streamed: int = 0
    """The bytes of huge avatars that were sent before the bot hung up."""
    empty_notifications: int = 0
    """Messages that pinged someone with nothing for their phone to show."""
    rate_limited: Counter[str] = field(default_factory=Counter)
    """The 429s that the bot earned, by bucket: `global`, or a route's."""
    errors: Counter[int] = field(default_factory=Counter)
    """The refusals that it earned, by Discord's error code."""
    faults: Counter[Fault] = field(default_factory=Counter)


def percentile(samples: Sequence[float], percent: float) -> float:
    return sorted(samples)[max(ceil(len(samples) * percent / 100) - 1, 0)]


Screen = tuple[str, int]
"""A reader's hand, or a channel's table."""


@dataclass
class _Room:
    step: int = 0
    tap: tuple[Screen | None, float] | None = None
    """The hand, if any, on which the move from this step was tapped, and when."""
    owed: dict[Screen, list[tuple[int, float]]] = field(default_factory=dict)
    """The steps that each screen has yet to show, and their times."""


class Freshness:
    """Follows how far each screen is behind its room, by the steps in its buttons.

    A person's move counts from its tap. A house player's counts from the first screen to show it,
    which flatters the figures, so measure with people in every seat.
    """

    def __init__(self) -> None:
        self._rooms: defaultdict[str, _Room] = defaultdict(_Room)

    def tapped(self, button: Button) -> None:
        room = self._rooms[button.room]
        if button.step == room.step and button.moves_on:
            room.tap = _screen(button) if button.place == HAND else None, time.monotonic()

    def shown(self, message: Message, meter: Meter) -> None:
        if not message.buttons or (button := message.buttons[0]).place not in (HAND, TABLE):
            return
        now = time.monotonic()
        room = self._rooms[button.room]
        screen = _screen(button)
        if button.step > room.step:
            mover, moved_at = room.tap or (None, now)
            room.step, room.tap = button.step, None
            for other in room.owed.keys() - {mover}:
                room.owed[other].append((button.step, moved_at))
        owed = room.owed.get(screen, [])
        samples = meter.hands if button.place == HAND else meter.tables
        samples += [now - at for step, at in owed if step <= button.step]
        room.owed[screen] = [(step, at) for step, at in owed if step > button.step]

    def forget(self, room: str) -> None:
        """For a match that is over, whose last screens need carry no step."""
        self._rooms.pop(room, None)

    def behind(self, place: str) -> list[float]:
        """How long each table, or each hand, that is behind now has been so."""
        now = time.monotonic()
        return [
            now - owed[0][1]
            for room in self._rooms.values()
            for (kind, _), owed in room.owed.items()
            if owed and kind == place
        ]


def _screen(button: Button) -> Screen:
    return button.place, (button.message.reader or button.message.channel).id
