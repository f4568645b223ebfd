"""A host's wall clock that is wrong, by an amount that another process can change at any time."""

import mmap
import struct
import time
from datetime import UTC, datetime
from pathlib import Path

import discord

VARIABLE = "STANDIN_CLOCK"
_ERROR = struct.Struct("d")


def set_error(file: Path, seconds: float) -> None:
    file.touch()
    # Never truncated, because the other process has it mapped.
    with file.open("r+b") as opened:
        opened.write(_ERROR.pack(seconds))


def follow(file: Path) -> None:
    """From now on, `time` and the library's `utcnow` are out by the error in that file."""
    with file.open("rb") as opened:
        shared = mmap.mmap(opened.fileno(), _ERROR.size, access=mmap.ACCESS_READ)
    true_ns = time.time_ns
    time.time_ns = lambda: true_ns() + int(_ERROR.unpack_from(shared)[0] * 1e9)
    time.time = lambda: time.time_ns() / 1e9
    discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)
