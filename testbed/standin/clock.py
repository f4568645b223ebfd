"""A host's clocks, put wrong or forward by amounts that another process can change at any time."""

import mmap
import struct
import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

import discord

VARIABLE = "STANDIN_CLOCK"
SKIPPED = "STANDIN_SKIPPED"
TIMERS_SKIP = "STANDIN_TIMERS_SKIP"
_ERROR = struct.Struct("d")


def set_error(file: Path, seconds: float) -> None:
    file.touch()
    # Never truncated, because the other process has it mapped.
    with file.open("r+b") as opened:
        opened.write(_ERROR.pack(seconds))


def follow(file: Path) -> None:
    """From now on, `time` and the library's `utcnow` are out by the error in that file."""
    error, true_ns = _reader(file), time.time_ns
    time.time_ns = lambda: true_ns() + int(error() * 1e9)
    time.time = lambda: time.time_ns() / 1e9
    discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)


def follow_skips(file: Path, *, timers: bool) -> None:
    """From now on, the seconds in that file have passed for every clock, and perhaps timer."""
    follow(file)
    skipped, monotonic = _reader(file), time.monotonic
    time.monotonic = lambda: monotonic() + skipped()
    if timers:
        # The timers of uvloop read the system's clock directly, so the bot must do without it.
        sys.modules["uvloop"] = None  # type: ignore[assignment]


def _reader(file: Path) -> Callable[[], float]:
    with file.open("rb") as opened:
        shared = mmap.mmap(opened.fileno(), _ERROR.size, access=mmap.ACCESS_READ)
    return lambda: float(_ERROR.unpack_from(shared)[0])
