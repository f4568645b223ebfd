"""The one gate that all background sending passes, so that it yields to answers.

It lets one sender through in each turn of the event loop, and does not count those in flight. So
it follows how busy the process is, and takes no notice of how far away Discord is.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Hashable

FEW_TAPS = 4
"""With more than this waiting for their answers, the process is behind."""
STEPS_OF_A_TAP = 12
"""A tap takes about this many turns of the loop. While a few are in hand, so does each sender."""
GAP_A_TAP = 0.005
LONGEST_GAP = 0.25
"""Even in a rush, something that is not urgent goes this often."""
LONG_QUEUE = 40


class Gate:
    def __init__(self) -> None:
        self._urgent: OrderedDict[Hashable, asyncio.Future[None]] = OrderedDict()
        self._others: OrderedDict[Hashable, asyncio.Future[None]] = OrderedDict()
        self._gap = self._last_other = 0.0
        self._taps = self._turns_given_up = 0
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
        if 0 < self._taps <= FEW_TAPS and self._turns_given_up < STEPS_OF_A_TAP:
            self._turns_given_up += 1
            self._wake()
            return
        self._turns_given_up = 0
        idle = max(now - self._last_other, 0)
        if self._urgent and not (self._others and self._gap and idle > LONGEST_GAP):
            _, turn = self._urgent.popitem(last=False)
        elif idle >= self._gap:
            (_, turn), self._last_other = self._others.popitem(last=False), now
        else:
            self._timer = asyncio.get_running_loop().call_later(self._gap - idle, self._wake)
            return
        if not turn.cancelled():
            turn.set_result(None)
        self._wake()
