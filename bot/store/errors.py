"""What can go wrong with the database, whichever one it is."""

from bot.rooms.venue import Place


class Unreadable(Exception):
    """One room's rows make no sense."""


class Conflict(Exception):
    """Another writer came first, and nothing was written."""


class ChannelTaken(Exception):
    def __init__(self, place: Place, *, by_tournament: bool = False) -> None:
        super().__init__(f"channel {place.channel} is in use")
        self.place, self.by_tournament = place, by_tournament
