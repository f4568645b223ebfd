"""People's own settings, and forgetting them."""

from contextlib import suppress

from bot.background import Background
from bot.rooms import leaving
from bot.rooms.preferences import Preferences
from bot.rooms.refusals import Refusal
from bot.service.keeper import Keeper
from bot.service.tournaments.commands import Tournaments
from bot.store.people import PeopleStore
from bot.store.rooms import RoomStore


class People:
    def __init__(
        self,
        store: PeopleStore,
        rooms: RoomStore,
        keeper: Keeper,
        tournaments: Tournaments,
        background: Background,
    ) -> None:
        self._tournaments, self._background = tournaments, background
        self._store, self._rooms, self._keeper = store, rooms, keeper

    async def preferences(self, person: int) -> Preferences:
        return await self._store.preferences(person)

    async def set_preferences(self, person: int, preferences: Preferences) -> None:
        await self._store.set_preferences(person, preferences)
        if preferences.draw_for_me:  # Such a turn may be waiting already.
            await self._look_again(await self._rooms.of_person(person, "live"))

    async def forget(self, person: int) -> None:
        for room_id in await self._rooms.unfinished_of(person):
            with suppress(Refusal):
                await self._keeper.change(
                    room_id, lambda room, moment: leaving.forget(room, person, moment)
                )
        await self._tournaments.forget(person)
        self._background.start(self._look_again(await self._store.forget(person)))

    async def _look_again(self, rooms: list[str]) -> None:
        """Has the rooms' timers and screens worked out anew, though no move was made."""
        for room_id in rooms:
            await self._keeper.refresh(room_id)
