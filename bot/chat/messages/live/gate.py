"""The one gate that all background sending passes, so that it yields to answers.

It lets at most one sender through in each cycle of the event loop, and does not count those in
flight. So it follows how busy the process is, and takes no notice of how far away Discord is.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Hashable

FEW_TAPS = 4
"""With more than this waiting for their answers, the process is behind."""
CYCLES_A_TAP = 12
"""A tap takes about this many cycles of the loop. What is not urgent waits that long for it."""
GAP_A_TAP = 0.005
LONGEST_GAP = 0.25
"""Even in a rush, something that is not urgent goes this often."""
LONG_QUEUE = 40

Waiting = OrderedDict[Hashable, asyncio.Future[None]]


class Gate:
    def __init__(self) -> None:
        self._urgent, self._others = Waiting(), Waiting()
        self._gap = self._last_other = 0.0
        self._taps = self._cycles_waited = 0
        self._awake = False
        self._timer: asyncio.TimerHandle | None = None

    @property
    def backed_up(self) -> bool:
        return len(self._others) > LONG_QUEUE

    def yield_to(self, taps: int) -> None:
        """So many taps are waiting for their answers. The more there are, the less gets through."""
        self._taps = taps
        before, self._gap = self._gap, min(max(taps - FEW_TAPS, 0) * GAP_A_TAP, LONGEST_GAP)
        if self._gap < before:
            self._wake()

    async def wait(self, sender: Hashable, *, urgent: bool = False) -> None:
        """A sender waits for one turn at a time."""
        turn = asyncio.get_running_loop().create_future()
        (self._urgent if urgent else self._others)[sender] = turn
        self._wake()
        await turn

    def hurry(self, sender: Hashable) -> None:
        """If it is waiting, it now goes before all that is not urgent."""
        if turn := self._others.pop(sender, None):
            self._urgent[sender] = turn
            self._wake()

    def _wake(self) -> None:
        if not self._awake and (self._urgent or self._others):
            self._awake = True
            asyncio.get_running_loop().call_soon(self._let_one_through)

    def _let_one_through(self) -> None:
        self._awake, now = False, time.monotonic()
        if self._timer:
            self._timer.cancel()
        idle = max(now - self._last_other, 0)
        if self._urgent and not (self._others and self._gap and idle > LONGEST_GAP):
            _let_through(self._urgent)
        elif self._taps and self._cycles_waited < CYCLES_A_TAP:
            self._cycles_waited += 1
        elif idle >= self._gap:
            _let_through(self._others)
            self._last_other, self._cycles_waited = now, 0
        else:
            self._timer = asyncio.get_running_loop().call_later(self._gap - idle, self._wake)
            return
        self._wake()


def _let_through(waiting: Waiting) -> None:
    _, turn = waiting.popitem(last=False)
    if not turn.cancelled():
        turn.set_result(None)
