"""People's own settings, and forgetting them."""

from contextlib import suppress

from bot.rooms import leaving
from bot.rooms.preferences import Preferences
from bot.rooms.refusals import Refusal
from bot.service.keeper import Keeper
from bot.service.tournaments.commands import Tournaments
from bot.store.people import PeopleStore
from bot.store.rooms import RoomStore


class People:
    def __init__(
        self, store: PeopleStore, rooms: RoomStore, keeper: Keeper, tournaments: Tournaments
    ) -> None:
        self._tournaments = tournaments
        self._store, self._rooms, self._keeper = store, rooms, keeper

    async def preferences(self, person: int) -> Preferences:
        return await self._store.preferences(person)

    async def set_preferences(self, person: int, preferences: Preferences) -> None:
        await self._store.set_preferences(person, preferences)

    async def forget(self, person: int) -> None:
        for room_id in await self._rooms.unfinished_of(person):
            with suppress(Refusal):
                await self._keeper.change(
                    room_id, lambda room, moment: leaving.forget(room, person, moment)
                )
        await self._tournaments.forget(person)
        await self._store.forget(person)
