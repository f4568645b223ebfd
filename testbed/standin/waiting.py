"""Waiting on a condition, never for a fixed time."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
LOOK_EVERY = 0.02


async def within(seconds: float, condition: Callable[[], T | None]) -> T | None:
    """The condition's first true value, or None if the time runs out."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            return None
        await asyncio.sleep(LOOK_EVERY)
    return found


async def until(condition: Callable[[], T | None], seconds: float = 60) -> T:
    if found := await within(seconds, condition):
        return found
    raise TimeoutError(f"still waiting after {seconds} s")
