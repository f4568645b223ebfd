"""What the service needs to know from the front end that it serves."""

from typing import Protocol

from bot.rooms.venue import Place, Venue
from bot.service.outages import Outages


class FrontEnd(Protocol):
    def holds(self, server: int) -> bool:
        """Whether this process speaks for a server."""

    def venue(self, place: Place) -> Venue: ...

    def parent_of(self, place: Place) -> int | None:
        """A thread's parent, or any other channel itself. None for one that is not known here."""

    def lacks_threads(self, place: Place) -> bool:
        """Whether the bot is known to be unable to open one there."""

    def frozen(self, place: Place) -> Outages | None:
        """When the table there could not be kept current, if that has happened."""

    async def outages(self, server: int) -> Outages:
        """When a server's players could not be heard, up to this moment."""

    def last_unheard(self, person: int) -> float:
        """When someone last tapped and was not heard, or 0."""
