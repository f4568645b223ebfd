"""SQLite transactions that wait together share a commit, but not each other's failures."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.errors import Unavailable
from bot.store import Store
from bot.store.errors import Conflict


@pytest.fixture
def path(tmp_path):
    return tmp_path / "ochos.db"


@pytest.fixture
async def database(path):
    async with await Store.open(path) as store:
        yield store.database


def committed(path):
    with closing(sqlite3.connect(path)) as file:
        return {name for (name,) in file.execute("SELECT name FROM notes")}


async def write(database, *names, note=""):
    async with database.transaction() as queries:
        for name in names:
            await queries.rows("INSERT INTO notes VALUES ($1, $2)", name, note)


async def test_each_is_committed_when_it_returns(database, path):
    async def write_and_look(name):
        await write(database, name)
        return name in committed(path)

    assert all(await asyncio.gather(*(write_and_look(str(n)) for n in range(20))))


async def test_one_that_fails_is_undone_alone(database, path):
    writes = write(database, "a"), write(database, "b", "a"), write(database, "c")
    first, second, third = await asyncio.gather(*writes, return_exceptions=True)
    assert (first, type(second), third) == (None, Conflict, None)
    assert committed(path) == {"a", "c"}


async def test_one_that_is_cancelled_holds_up_no_other(database, path):
    first, second = (asyncio.create_task(write(database, name)) for name in "ab")
    await asyncio.sleep(0)
    first.cancel()
    await second
    assert committed(path) == {"b"}


async def test_on_a_full_disk_exactly_those_refused_are_not_stored(database, path):
    [(pages,)] = await database.rows("PRAGMA page_count")
    await database.rows(f"PRAGMA max_page_count={pages}")
    writes = write(database, "a"), write(database, "b", note="x" * 100_000), write(database, "c")
    errors = dict(zip("abc", await asyncio.gather(*writes, return_exceptions=True), strict=True))
    assert isinstance(errors["b"], Unavailable)
    assert committed(path) == {name for name, error in errors.items() if error is None}
    await write(database, "d")
    assert "d" in committed(path)


async def test_another_programs_lock_refuses_the_whole_group(database, path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        writes = write(database, "a"), write(database, "b")
        errors = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(error) for error in errors] == [Unavailable, Unavailable]
    await write(database, "c")
    assert committed(path) == {"c"}
