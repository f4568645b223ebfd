"""Migrations, old databases, and moving from SQLite to PostgreSQL."""

import asyncio
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import asyncpg
import pytest

from bot.errors import Unusable
from bot.rooms.preferences import Preferences
from bot.store import Store
from bot.store.checkup import check_database
from bot.store.copying import copy
from bot.store.messages import MessageName
from bot.store.migrating import MIGRATIONS, Migration, migrate
from cards.games import LOCOS, OCHO
from tests.store.sample import FIXTURES, SERVER, Sample, fill, started


def written_by(version, path):
    with closing(sqlite3.connect(path)) as file:
        file.executescript((FIXTURES / f"{version}.sql").read_text("utf-8"))
    return path


async def check_whole(store):
    """What `fill` stored is there, and its live match can be played out."""
    server = await store.servers.get(SERVER)
    assert (str(server.match(LOCOS).length), server.match(LOCOS).locked) == ("rounds 5", True)
    assert server.rules(LOCOS).rules.listed == ["stacking"]
    assert (server.turn_time, server.language, server.channels) == (90, "es", {77})
    assert (server.guests, server.season) == (False, 1)
    assert await store.servers.banned(SERVER) == [9]
    assert await store.people.preferences(1) == Preferences(pings=False, text_only=True)
    assert [r.stats.matches for r in await store.results.leaders(server, OCHO, 0, 9)] == [1, 1]
    recent, _ = await store.results.leaders_since(server, OCHO, 0, range(9), 1)
    season = await store.results.leaders(server, OCHO, 0, 9)
    assert {r.stats for r in recent} == {r.stats for r in season}
    (ended,) = await store.rooms.of_person(1, "over")
    assert (await store.rooms.load(ended)).match.winners

    lobby, paused, live = [
        await store.rooms.load(await store.rooms.with_code(code))
        for code in ("WAYTNG", "PAUSED", "ALIVE2")
    ]
    assert [person.name for person in lobby.people] == ["Zoë 5", "Zoë 6"]
    assert paused.paused and paused.match.totals == paused.sheet[0]
    assert live.departure_of(3).barred and live.match.totals == live.sheet[0]
    table = await store.messages.get(MessageName(live.id, "table", live.home))
    assert table.message == 700_000_000_000_000_001
    sample = Sample(store)
    sample.room = live
    await sample.play(until=lambda room: len(room.sheet) == 2)
    assert await store.rooms.load(live.id) == sample.room


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
async def test_a_database_written_by_each_schema_opens_whole(version, tmp_path):
    async with await Store.open(written_by(version, tmp_path / "old.db")) as store:
        await check_whole(store)


async def test_a_migration_that_fails_part_way_changes_nothing(store):
    failing = "CREATE TABLE extra (id INTEGER);\nDELETE FROM bans;\nNONSENSE;\n"
    await fill(store)
    with pytest.raises((sqlite3.OperationalError, Unusable)):
        await migrate(store.database, [*MIGRATIONS, Migration("failing", failing)])
    await check_whole(store)
    with pytest.raises((sqlite3.OperationalError, asyncpg.UndefinedTableError)):
        await store.database.rows("SELECT * FROM extra")


async def test_a_database_from_a_newer_release_is_refused(where):
    async with await Store.open(where) as store:
        await store.database.rows("INSERT INTO ochos_schema VALUES (99)")
    for attempt in (Store.open, check_database):
        with pytest.raises(Unusable, match="newer Ochos"):
            await attempt(where)


@pytest.mark.parametrize(
    "script",
    [
        "CREATE TABLE ochos_schema (version); INSERT INTO ochos_schema VALUES (99)",
        "CREATE TABLE x (y)",
    ],
    ids=["newer", "another program's"],
)
async def test_a_refused_file_is_left_untouched(script, tmp_path):
    path = tmp_path / "their.db"
    with closing(sqlite3.connect(path)) as file:
        file.executescript(script)
    before = path.read_bytes()
    with pytest.raises(Unusable):
        await Store.open(path)
    assert path.read_bytes() == before


async def test_sqlite_runs_in_wal_mode_with_full_syncs(tmp_path):
    async with await Store.open(tmp_path / "new folder" / "ochos.db") as store:
        modes = [await store.database.rows(f"PRAGMA {p}") for p in ("journal_mode", "synchronous")]
    assert [rows[0][0] for rows in modes] == ["wal", 2]


async def test_processes_that_start_together_migrate_once(postgres):
    url = postgres.new_database()
    stores = await asyncio.gather(*(Store.open(url) for _ in range(4)))
    assert len(await stores[0].database.rows("SELECT * FROM ochos_schema")) == len(MIGRATIONS)
    for store in stores:
        await store.close()


async def test_the_import_command_copies_everything_and_only_into_an_empty_database(
    postgres, tmp_path
):
    file, url = written_by(1, tmp_path / "ochos.db"), postgres.new_database()

    def run():
        command = [sys.executable, "-m", "bot", "import-sqlite", file]
        environment = {**os.environ, "DATABASE_URL": url.replace("postgresql", "postgres")}
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    first, second = run(), run()
    assert first.returncode == 0 and "4 rooms" in first.stdout
    assert second.returncode == 1 and "not empty" in second.stderr
    async with await Store.open(url) as store:
        await check_whole(store)


async def test_a_copy_that_differs_is_undone(postgres, tmp_path, monkeypatch):
    monkeypatch.setattr("bot.store.copying.BATCH", 7)
    file, url = written_by(1, tmp_path / "ochos.db"), postgres.new_database()
    async with await Store.open(url) as store:
        await store.database.rows("ALTER TABLE standings ALTER mu TYPE real")
        with pytest.raises(Unusable, match="standings differed"):
            await copy(file, url)
        assert await store.servers.presences() == []


async def test_a_database_in_use_is_not_copied(postgres, tmp_path):
    async with await Store.open(tmp_path / "ochos.db") as running:
        await started(running)
        with pytest.raises(Unusable, match="Another Ochos process"):
            await copy(tmp_path / "ochos.db", postgres.new_database())
