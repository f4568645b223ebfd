"""A new room, as someone asks for it."""

from typing import NamedTuple

from bot.rooms import lobby, playing, seating
from bot.rooms.options import Options, Settings
from bot.rooms.room import Moment, Room
from bot.rooms.seat import Person


class Opening(NamedTuple):
    options: Options
    house: int = 0
    friends: tuple[Person, ...] = ()
    """They are seated with the host, without being asked."""
    dealt: bool = False
    """If so, there is no lobby."""
    last_time: Settings | None = None

    def room(self, host: Person, moment: Moment) -> Room:
        room = lobby.open_room(host, self.options, 0, moment)._replace(last_time=self.last_time)
        for friend in self.friends:
            room = seating.join(room, friend, moment, by_code=True)
        # The house sits last, so that it takes nobody's name.
        for _ in range(self.house):
            room = lobby.add_house(room, host, moment)
        return playing.start(room, host, self.options, moment) if self.dealt else room
