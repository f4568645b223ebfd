"""Notices by DM: who can be reached, and whose DMs are closed."""

from collections.abc import Iterable

from cachetools import LRUCache

from bot.chat.faults import Fault
from bot.chat.messages.live.publisher import Publisher
from bot.chat.places.places import REMEMBERED, Places
from bot.chat.screens.screen import Screen
from bot.rooms.seat import Person
from bot.rooms.venue import Place
from bot.service.people import People
from render.words import Words


class Notices:
    def __init__(self, publisher: Publisher, places: Places, people: People) -> None:
        self._publisher, self._places, self._people = publisher, places, people
        self.closed: LRUCache[int, bool] = LRUCache(REMEMBERED)
        """Those whose DMs are closed, and who have not been told so yet."""

    async def reaches(self, who: Person) -> bool:
        """Whether a ping or a DM can reach them. Another process's server counts as reached."""
        wishes, place = await self._people.preferences(who.id), who.place
        unknown = not (place.is_direct or place.is_private or self._places.holds(place.server))
        pinged = wishes.pings and (unknown or self._places.bot_posts(place))
        return pinged or (wishes.dm and who.id not in self.closed)

    async def greet(self, who: Person, say: Words) -> bool:
        """Returns False if their DMs are closed, which is better learnt before they are needed."""
        greeting = Screen(say("I will write to you here when a match needs you."), plain=True)
        message = self._publisher.post(greeting, Place.private(who.place.server, who.id))
        return await message.tried() is not Fault.DMS_CLOSED

    async def explained(self, people: Iterable[int]) -> None:
        """Switches notices off for those who have now been told that their DMs are closed."""
        for person in (person for person in people if person in self.closed):
            wishes = await self._people.preferences(person)
            await self._people.set_preferences(person, wishes._replace(dm=False))
            self.closed.pop(person, None)
