"""The copy before a migration, the daily backups, and what the doctor says of them."""

import logging
import os
import time
from datetime import date, timedelta

import pytest

from bot.errors import Unusable
from bot.store import Store, backups
from bot.store.checkup import check_database
from bot.store.migrating import MIGRATIONS
from bot.store.sqlite_file import inspect
from tests.store.sample import NOW, fill
from tests.store.test_schema import check_whole, written_by

DAY = 24 * 3600
TODAY = date(2027, 1, 10)


async def opened(path):
    await (await Store.open(path)).close()
    return path


def age(file, days):
    os.utime(file, (time.time() - days * DAY,) * 2)


async def test_a_migration_leaves_a_copy_to_go_back_to_and_the_log_says_how(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    path = await opened(written_by(1, tmp_path / "[my] ochos.db"))
    (copy,) = tmp_path.glob("*.schema-*")
    assert (inspect(copy, thorough=True), inspect(path)) == (1, len(MIGRATIONS))
    assert str(copy) in caplog.text and "To go back" in caplog.text
    assert [name in caplog.text for name, _ in MIGRATIONS] == [False] + [True] * len(MIGRATIONS[1:])
    copy.replace(path)
    async with await Store.open(path) as store:
        await check_whole(store)


async def test_a_new_or_current_database_is_not_copied(tmp_path):
    await opened(await opened(tmp_path / "ochos.db"))
    assert not list(tmp_path.glob("*.schema-*"))


async def test_without_a_copy_nothing_is_migrated(tmp_path):
    path = written_by(2, tmp_path / "ochos.db")
    (tmp_path / "ochos.db.schema-2").mkdir()
    with pytest.raises(Unusable, match="not upgraded"):
        await Store.open(path)
    assert inspect(path) == 2 and not list(tmp_path.glob("*.part"))


async def test_a_stale_copy_is_replaced_and_an_old_one_deleted(tmp_path):
    copy = tmp_path / "ochos.db.schema-2"
    copy.write_text("from an earlier try")
    path = await opened(written_by(2, tmp_path / "ochos.db"))
    assert inspect(copy) == 2
    (own := tmp_path / "ochos.db.schema-2.gz").write_text("the host's own")
    age(own, 99)
    for days, kept in ((29, True), (31, False)):
        age(copy, days)
        await opened(path)
        assert copy.exists() is kept and own.exists()


async def test_one_backup_a_day_is_made_and_only_the_last_seven_are_kept(tmp_path):
    path, folder = tmp_path / "ochos.db", tmp_path / "new" / "backups"
    async with await Store.open(path) as store:
        await fill(store)
        backups.back_up_daily(path, folder, TODAY)
        (own := folder / "ochos-2020-01-01.db").write_text("the host's own")
        (folder / "ochos-daily-2027-01-02.dbx1.part").write_text("cut short")
        for days in (*range(9), 8):
            backups.back_up_daily(path, folder, TODAY + timedelta(days))
    names = [f"ochos-daily-2027-01-{day}.db" for day in range(12, 19)]
    assert sorted(file.name for file in folder.iterdir()) == [own.name, *names]
    async with await Store.open(folder / names[-1]) as store:
        await check_whole(store)


async def test_a_backup_that_fails_is_one_warning_and_costs_no_earlier_one(tmp_path, caplog):
    path, folder = await opened(tmp_path / "ochos.db"), tmp_path / "backups"
    for days in range(7):
        backups.back_up_daily(path, folder, TODAY + timedelta(days))
    before = backups.dailies(path, folder)
    path.write_text("damaged" * 100)
    backups.back_up_daily(path, folder, TODAY + timedelta(7))
    backups.back_up_daily(path, path, TODAY)
    assert sorted(folder.iterdir()) == before
    assert [(record.levelname, record.exc_info) for record in caplog.records] == [
        ("WARNING", None)
    ] * 2


async def test_the_doctor_gives_the_newest_backups_age(tmp_path):
    path, folder = await opened(tmp_path / "ochos.db"), tmp_path / "backups"

    async def finding(folder):
        return (await check_database(path, folder))[-1]

    assert all([(await finding(each)).worrying for each in (None, folder, path)])
    backups.back_up_daily(path, folder, TODAY)
    for days, text, worrying in ((0.5, "12 h old", False), (2, "48 h old", True)):
        age(backups.dailies(path, folder)[0], days)
        found = await finding(folder)
        assert text in found.line and found.worrying is worrying


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS)))
async def test_the_doctor_reads_an_earlier_schema_and_leaves_it(version, tmp_path):
    path = written_by(version, tmp_path / "ochos.db")
    state, week, _ = await check_database(path)
    assert "will be upgraded" in state.line and "Players" in week.line and inspect(path) == version


@pytest.mark.parametrize(("days", "told"), [(6, "1. Players: 2."), (8, "0. Players: 0.")])
async def test_the_doctor_counts_the_last_weeks_matches_and_players(store, where, days, told):
    await fill(store)
    shift = time.time() - days * DAY - NOW
    await store.database.rows("UPDATE rooms SET status_at = status_at + $1", shift)
    assert (await check_database(where))[1].line.endswith(told)
