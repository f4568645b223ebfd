"""A screen is compared, sent and compared again, but need be composed only once."""

from collections.abc import Callable
from typing import Generic, TypeVarTuple

from bot.chat.screens.screen import Screen

Parts = TypeVarTuple("Parts")


class Latest(Generic[*Parts]):
    """Keeps the last screen that a pure function made. Its parts need not be hashable."""

    def __init__(self, compose: Callable[[*Parts], Screen]) -> None:
        self._compose = compose
        self._kept: tuple[tuple[*Parts], Screen] | None = None

    def __call__(self, *parts: *Parts) -> Screen:
        if self._kept is None or self._kept[0] != parts:
            self._kept = parts, self._compose(*parts)
        return self._kept[1]
