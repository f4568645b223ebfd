"""Which messages show a room, and the bot's other notes, so that a restart can carry on."""

from typing import NamedTuple

from bot.store.database import Database, insert, value


class Posted(NamedTuple):
    table: int | None = None
    ping: int | None = None
    reminder: str | None = None


class Notice(NamedTuple):
    """The direct messages that someone last had about a room."""

    person: int
    channel: int
    reminder: str
    line: int | None
    hand: int | None


class MessageStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def note(self, name: str) -> str | None:
        sql = "SELECT note FROM notes WHERE name = $1"
        note: str | None = await value(self._database, sql, name)
        return note

    async def set_note(self, name: str, note: str) -> None:
        sql = "INSERT INTO notes VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET note = $2"
        await self._database.rows(sql, name, note)

    async def get(self, room_id: str, channel: int) -> Posted:
        rows = await self._database.look_up(
            "SELECT message, ping, reminder FROM tables WHERE room = $1 AND channel = $2",
            room_id,
            channel,
        )
        return Posted(*rows[0]) if rows else Posted()

    async def set_table(self, room_id: str, channel: int, message: int) -> None:
        sql = "UPDATE tables SET message = $3 WHERE room = $1 AND channel = $2"
        await self._database.many(sql, [(room_id, channel, message)])

    async def set_ping(
        self, room_id: str, channel: int, message: int | None, reminder: str | None
    ) -> None:
        sql = "UPDATE tables SET ping = $3, reminder = $4 WHERE room = $1 AND channel = $2"
        await self._database.many(sql, [(room_id, channel, message, reminder)])

    async def notices(self, room_id: str) -> list[Notice]:
        sql = "SELECT person, channel, reminder, line, hand FROM notices WHERE room = $1"
        return [Notice(*row) for row in await self._database.look_up(sql, room_id)]

    async def set_notice(self, room_id: str, notice: Notice) -> None:
        """Nothing is kept for someone who has been forgotten meanwhile."""
        async with self._database.transaction() as queries:
            own = "WHERE room = $1 AND person = $2"
            await queries.rows(f"DELETE FROM notices {own}", room_id, notice.person)
            known = await queries.rows(f"SELECT 1 FROM players {own}", room_id, notice.person)
            if known and (notice.line or notice.hand):
                await insert(queries, "notices", [{"room": room_id, **notice._asdict()}])

    async def settle(self, room_id: str, channel: int, revision: int) -> None:
        """Notes that a room's last screen is up, unless the room has changed again."""
        async with self._database.transaction() as queries:
            # The update changes nothing, but waits for a commit that is waking the room.
            if await queries.count(
                "UPDATE rooms SET revision = $2 WHERE id = $1 AND revision = $2",
                *(room_id, revision),
            ):
                sql = "UPDATE tables SET settled = 1 WHERE room = $1 AND channel = $2 AND holds = 0"
                await queries.rows(sql, room_id, channel)
