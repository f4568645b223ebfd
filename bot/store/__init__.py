"""Everything that is stored. The same SQL runs on SQLite and on PostgreSQL."""

import asyncio
from pathlib import Path
from typing import Self

from bot.errors import Unavailable, Unusable
from bot.store.backups.writing import copy_if_outdated
from bot.store.dailies import DailyStore
from bot.store.database import Database
from bot.store.evenings import EveningStore
from bot.store.game_pings import GamePingStore
from bot.store.messages import MessageStore
from bot.store.migrating import migrate
from bot.store.people import PeopleStore
from bot.store.postgres import Postgres
from bot.store.results import ResultStore
from bot.store.rooms import RoomStore
from bot.store.servers import ServerStore
from bot.store.sqlite import LOCK_WAIT, Sqlite
from bot.store.tournaments import TournamentStore


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.rooms = RoomStore(database)
        self.messages = MessageStore(database)
        self.servers = ServerStore(database)
        self.people = PeopleStore(database)
        self.tournaments = TournamentStore(database)
        self.dailies = DailyStore(database)
        self.results = ResultStore(database)
        self.evenings = EveningStore(database)
        self.game_pings = GamePingStore(database)

    @classmethod
    async def open(cls, where: Path | str, *, wait: float = LOCK_WAIT) -> Self:
        """Opens and migrates a SQLite file or a PostgreSQL address. Raises `Unusable`."""
        database: Database
        if isinstance(where, Path):
            database = await Sqlite.open(where, wait)
        else:
            database = await Postgres.open(where)
        try:
            if isinstance(where, Path):
                await asyncio.to_thread(copy_if_outdated, where)
            await migrate(database)
        except BaseException as error:
            await database.close()
            if isinstance(error, Unavailable):
                raise Unusable(f"Cannot write to the database: {error}.") from None
            raise
        return cls(database)

    async def close(self) -> None:
        await self.database.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()
