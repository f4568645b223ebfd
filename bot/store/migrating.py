"""Brings a database up to this release's schema, in one transaction."""

import logging
from importlib.resources import files
from typing import NamedTuple

from bot.errors import Unusable
from bot.store.database import Database, value
from bot.store.migration_steps import STEPS

log = logging.getLogger(__name__)


class Migration(NamedTuple):
    name: str
    script: str


MIGRATIONS = [
    Migration(file.name.removesuffix(".sql"), file.read_text("utf-8"))
    for file in sorted((files("bot.store") / "migrations").iterdir(), key=lambda file: file.name)
    if file.name.endswith(".sql")
]


class NewerSchema(Unusable):
    """The database is from a later release."""


def check_version(version: int) -> int:
    if version > len(MIGRATIONS):
        raise NewerSchema(
            f"This database is from a newer Ochos (schema {version}; I know {len(MIGRATIONS)}), "
            "and was left untouched. Upgrade Ochos, or restore an older backup."
        )
    return version


async def migrate(database: Database, migrations: list[Migration] = MIGRATIONS) -> None:
    async with database.migrating() as queries:
        await queries.rows("CREATE TABLE IF NOT EXISTS ochos_schema (version INTEGER PRIMARY KEY)")
        version = check_version(await value(queries, "SELECT max(version) FROM ochos_schema") or 0)
        for number, (name, script) in enumerate(migrations[version:], version + 1):
            if version:
                log.info("Migrating the database to schema %d: %s", number, name)
            for statement in filter(str.strip, script.split(";\n")):
                await queries.rows(statement)
            if step := STEPS.get(name):
                await step(queries)
            await queries.rows("INSERT INTO ochos_schema VALUES ($1)", number)
