"""Which database a backup was made of. Its name cannot say, since many are called ochos.db."""

import secrets

from pydantic import BaseModel, Field

from bot.store.database import Database, value

LINEAGE, SOURCE = "lineage", "copied from"
"""The names of two notes. Only a copy has the second, which is its database's path."""


class Lineage(BaseModel, frozen=True):
    database: str = Field(default_factory=lambda: secrets.token_hex(8))
    """Is drawn once for each database, and survives a restore."""
    branch: str = Field(default_factory=lambda: secrets.token_hex(8))
    """Is drawn again after each restore. Another branch's backup may hold what this one lacks."""
    inherits: bool = False
    """Whether the database is from a release whose backups had no lineage, and so owns those."""


async def take_up(database: Database) -> Lineage:
    """Returns the database's lineage. One that is new or restored gets its own first."""
    async with database.transaction() as queries:
        noted = await value(queries, "SELECT note FROM notes WHERE name = $1", LINEAGE)
        restored = await queries.count("DELETE FROM notes WHERE name = $1", SOURCE)
        try:
            lineage = Lineage.model_validate_json(noted or "")
        except ValueError:
            lineage = Lineage(inherits=bool(await queries.rows("SELECT 1 FROM servers LIMIT 1")))
        if restored:
            lineage = Lineage(database=lineage.database, inherits=lineage.inherits)
        sql = "REPLACE INTO notes VALUES ($1, $2)"
        await queries.rows(sql, LINEAGE, lineage.model_dump_json())
    return lineage
