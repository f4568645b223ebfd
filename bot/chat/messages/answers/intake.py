"""Lets interactions in, in order and a few at a time, and drops those too old to answer.

Work on a tap that cannot be answered only makes the next one late, so overload would feed itself.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from cachetools import LRUCache

from bot.chat.messages.answers.ages import Ages
from bot.chat.messages.live.gate import Gate
from bot.clock import Clock
from bot.load import Load
from bot.metrics import DROPPED

ANSWER_WITHIN = 3.0
TO_ANSWER, TO_ANSWER_IN_A_RUSH = 0.6, 2.0
"""A tap is let in only with so many of Discord's seconds left."""
AT_ONCE = 10
LONGEST_IN_HAND = 1.0
"""One that takes longer is waiting on something slow, and no longer holds up the rest."""
REMEMBERED = 10_000


class Arrival(NamedTuple):
    id: int
    person: int
    begin: Callable[[], None]
    replied_to: bool = True
    """Whether `Intake.answered` will be called for it."""


class Intake:
    def __init__(self, gate: Gate, load: Load, clock: Clock) -> None:
        self.ages = Ages(clock)
        self._gate, self._load, self._clock = gate, load, clock
        self._waiting: deque[tuple[Arrival, float]] = deque()
        self._in_hand: dict[int, asyncio.TimerHandle] = {}
        self._dropped_at: LRUCache[int, float] = LRUCache(REMEMBERED)

    def receive(self, arrival: Arrival) -> None:
        self.ages.arrived(arrival.id)
        self._waiting.append((arrival, self._clock.steady()))
        self._let_in()

    def answered(self, interaction: int) -> None:
        """Its answer is on its way. From here it waits only for Discord, so it holds up nobody."""
        if timer := self._in_hand.pop(interaction, None):
            timer.cancel()
            self._let_in()

    def last_unheard(self, person: int) -> float:
        """When a tap of theirs was last dropped, or now if one is still waiting to be let in."""
        waiting = any(arrival.person == person for arrival, _ in self._waiting)
        return self._clock() if waiting else self._dropped_at.get(person, 0)

    def _let_in(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting and len(self._in_hand) < AT_ONCE:
            arrival, arrived = self._waiting.popleft()
            self._load.tap_waited(self._clock.steady() - arrived)
            needed = TO_ANSWER_IN_A_RUSH if len(self._in_hand) > AT_ONCE / 2 else TO_ANSWER
            if self.ages.of(arrival.id) > ANSWER_WITHIN - needed:
                self._dropped_at[arrival.person] = self._clock()
                DROPPED.inc()
                continue
            if arrival.replied_to:
                self._in_hand[arrival.id] = loop.call_later(
                    LONGEST_IN_HAND, self.answered, arrival.id
                )
            loop.call_soon(arrival.begin)  # A failure there must not reach whoever made room.
        self._gate.yield_to(len(self._in_hand) + len(self._waiting))
