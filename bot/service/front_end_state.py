"""What a front end must remember across restarts, such as which message shows a room."""

from bot.store.messages import MessageStore, Notice, Posted

__all__ = ["FrontEndState", "Notice"]


class FrontEndState:
    def __init__(self, store: MessageStore) -> None:
        self._store = store

    async def get(self, name: str) -> str | None:
        return await self._store.note(name)

    async def set(self, name: str, note: str) -> None:
        await self._store.set_note(name, note)

    async def posted(self, room_id: str, channel: int) -> Posted:
        return await self._store.get(room_id, channel)

    async def set_table(self, room_id: str, channel: int, message: int) -> None:
        await self._store.set_table(room_id, channel, message)

    async def set_ping(
        self, room_id: str, channel: int, message: int | None, reminder: str | None
    ) -> None:
        await self._store.set_ping(room_id, channel, message, reminder)

    async def notices(self, room_id: str) -> list[Notice]:
        return await self._store.notices(room_id)

    async def set_notice(self, room_id: str, notice: Notice) -> None:
        """One with neither of its messages is dropped."""
        await self._store.set_notice(room_id, notice)

    async def settle(self, room_id: str, channel: int, revision: int) -> None:
        """Notes that a room's last screen is up, unless the room has changed again."""
        await self._store.settle(room_id, channel, revision)
