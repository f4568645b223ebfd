"""What a live message shows. A subject knows nothing of how it is sent."""

from typing import NamedTuple

from bot.chat.faults import Fault
from bot.chat.screens.screen import Screen


class Allowed(NamedTuple):
    """What Discord has not refused in a message."""

    names: bool = True
    files: bool = True


class Subject:
    """Its methods may raise `Unavailable`, or a failure of Discord's, and are then tried again."""

    key: object = None
    """It tells a post from any other in the channel, so that a repeated one posts nothing."""

    async def screen(self, allowed: Allowed) -> Screen | None:
        """It is asked for only when it can be sent. None takes the message away."""
        raise NotImplementedError

    async def moved(self, message: int | None) -> None:
        """The message is now this one, which a restart will need to know."""

    async def shown(self, fault: Fault | None) -> None:
        """The screen is up, or else `fault` keeps it from being so."""


class Fixed(Subject):
    """One screen, which needs keeping current only until its picture is up."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    async def screen(self, allowed: Allowed) -> Screen:
        return self._screen
