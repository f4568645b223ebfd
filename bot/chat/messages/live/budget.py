"""A rate that many tables share, spent on the stalest first."""

import asyncio
import heapq
import time
from itertools import count

REQUESTS_A_SECOND = 40
"""With the burst, this stays under Discord's 50 in any one second."""
BURST = 3


class Budget:
    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, max(burst, 1)
        self._saved, self._counted_at = self._burst, time.monotonic()
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def pressed(self) -> bool:
        return bool(self._waiting)

    def try_spend(self) -> bool:
        now = time.monotonic()
        earned = max(now - self._counted_at, 0) * self._per_second
        self._saved = min(self._saved + earned, self._burst)
        self._counted_at = now
        if self._saved < 1:
            return False
        self._saved -= 1
        return True

    async def spend(self, stale_since: float) -> None:
        if self._waiting or not self.try_spend():
            turn = asyncio.get_running_loop().create_future()
            heapq.heappush(self._waiting, (stale_since, next(self._arrivals), turn))
            if self._timer is None:
                self._serve()
            await turn

    def _serve(self) -> None:
        self._timer = None
        while self._waiting and self.try_spend():
            *_, turn = heapq.heappop(self._waiting)
            if not turn.cancelled():
                turn.set_result(None)
        if self._waiting:
            self._timer = asyncio.get_running_loop().call_later(1 / self._per_second, self._serve)


class GlobalLimit:
    """Keeps this process's requests through channels under Discord's limit for the whole bot."""

    def __init__(self, share: float = 1) -> None:
        self._turns = Budget(REQUESTS_A_SECOND * share, BURST * share)
        self._spacing = Budget((REQUESTS_A_SECOND + 1) * share, BURST * share)

    @property
    def pressed(self) -> bool:
        return self._turns.pressed

    async def wait_turn(self, stale_since: float) -> None:
        await self._turns.spend(stale_since)

    async def space(self) -> None:
        """Requests that have had their turn bunch up again while their pictures are drawn."""
        await self._spacing.spend(0)
