"""The copy before a migration, the daily backups, and what the doctor says of them."""

import logging
import os
import shutil
import stat
import time
from datetime import UTC, datetime

import pytest

from bot.clock import Clock
from bot.errors import Unusable
from bot.settings import data_folder, default_backups
from bot.store import Store
from bot.store.backups.finding import check_not_lost, matches_in
from bot.store.backups.keeping import Backups
from bot.store.backups.lineage import take_up
from bot.store.backups.restoring import restore
from bot.store.checkup import check_database
from bot.store.migrating import MIGRATIONS
from bot.store.sqlite_file import inspect
from tests.store.sample import NOW, fill, started
from tests.store.test_schema import check_whole, written_by

DAY = 24 * 3600
NOON = datetime(2027, 1, 10, 12, tzinfo=UTC).timestamp()


async def opened(path):
    await (await Store.open(path)).close()
    return path


def age(file, days):
    os.utime(file, (time.time() - days * DAY,) * 2)


async def run(path, folder, *days, matches=0, since=NOON, confirmed=True):
    """Starts a database as the bot does, deals some matches, and keeps its backups on some days."""
    async with await Store.open(path) as store:
        lineage = await take_up(store.database)
        for _ in range(matches):
            await started(store)
        for day in days:
            clock = Clock(lambda day=day: since + day * DAY)
            clock.confirmed = confirmed
            await Backups(path, folder, lineage, clock).keep()


def held(folder):
    """Maps the end of each daily backup's name, from its day of the month, to its matches."""
    return {file.stem.partition("-01-")[2]: matches_in(file) for file in folder.glob("*-daily-*")}


def damage(path):
    with path.open("r+b") as file:
        file.seek(4096 * 12)
        file.write(b"\xff" * 4096)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "ochos.db"


@pytest.fixture
def folder(path):
    return default_backups(path)


async def test_a_migration_leaves_a_copy_to_go_back_to_and_the_log_says_how(tmp_path, caplog):
    caplog.set_level(logging.INFO)
    path = await opened(written_by(1, tmp_path / "[my] ochos.db"))
    (copy,) = tmp_path.glob("*.schema-*")
    assert (inspect(copy, thorough=True), inspect(path)) == (1, len(MIGRATIONS))
    assert str(copy) in caplog.text and "To go back" in caplog.text
    assert [name in caplog.text for name, _ in MIGRATIONS] == [False] + [True] * len(MIGRATIONS[1:])
    restore(copy, path)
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


async def test_a_stale_copy_is_replaced_and_lives_thirty_days_by_discords_clock(path):
    (copy := path.with_name("ochos.db.schema-2")).write_text("from an earlier try")
    (own := path.with_name("ochos.db.schema-2.gz")).write_text("the host's own")
    age(own, 99)
    await run(written_by(2, path), None, 400, confirmed=False)
    assert inspect(copy) == 2
    for day, kept in ((100, True), (129, True), (131, False)):
        await run(path, None, day)
        assert copy.exists() is kept and own.exists()


async def test_no_backup_is_made_by_a_clock_that_may_be_wrong(path, folder):
    await run(path, folder, 40, confirmed=False)
    assert not folder.exists()


async def test_what_kills_left_of_copies_is_gone_after_the_next_start(path, folder):
    await run(path, folder, 0)
    beside = ("ochos.db.schema-4ab_12cd9.part", "ochos.db.schema-4ab_12cd9.part-journal")
    left = [*map(path.with_name, beside), folder / "ochos-daily-2027-01-02.dbx1x2x3x4.part"]
    for draft in (
        path.with_name("ochos.db.abcd1234.part"),
        folder / f"{left[2].name[:25]}.a_cd1234.part",
    ):
        draft.mkdir()
        left += [draft / "draft"]
    own = path.with_name("ochos.db.tar.part")
    for file in (*left, own):
        file.write_text("cut short")
    await run(path, folder, 0)
    assert list(path.parent.rglob("*.part*")) == [own]


async def test_each_day_has_one_backup_which_follows_its_play_and_seven_are_kept(path, tmp_path):
    folder = tmp_path / "new" / "backups"
    await run(path, folder, 0)
    (own := folder / "ochos-2020-01-01.db").write_text("the host's own")
    await run(path, folder, *range(9), matches=1)
    await run(path, folder, 8.1, matches=1)
    assert held(folder) == {str(day): 1 for day in range(12, 18)} | {"18": 2} and own.exists()


async def test_a_backup_opens_whole(path, folder):
    async with await Store.open(path) as store:
        await fill(store)
    await run(path, folder, 0)
    async with await Store.open(folder / "ochos-daily-2027-01-10.db") as store:
        await check_whole(store)


@pytest.mark.parametrize("copied", [False, True])
async def test_two_databases_of_one_name_share_a_folder(path, folder, tmp_path, copied):
    (other := tmp_path / "other" / path.name).parent.mkdir()
    await run(path, folder, 0, matches=1)
    check_not_lost(other, folder)
    if copied:
        shutil.copy(path, other)
    await run(other, folder, *range(9), matches=2 - copied)
    await run(path, folder, 8)
    assert held(folder) == {"10": 1, "18-2": 1} | {str(day): 2 for day in range(12, 19)}


async def test_a_database_that_has_moved_keeps_its_backups(path, folder, tmp_path):
    await run(path, folder, 0, matches=1)
    await run(path.rename(tmp_path / "moved.db"), folder, *range(1, 8))
    assert sorted(held(folder)) == [str(day) for day in range(11, 18)]


@pytest.mark.parametrize("lose", [os.unlink, lambda path: os.truncate(path, 0)])
async def test_a_lost_database_is_noticed_and_a_new_one_replaces_no_backup(path, folder, lose):
    await run(path, folder, 0, matches=2)
    lose(path)
    for attempt in (lambda: check_not_lost(path, folder), lambda: check_not_lost(path, None)):
        with pytest.raises(Unusable, match="ochos restore"):
            attempt()
    with pytest.raises(Unusable, match="--afresh"):
        await check_database(path, folder)
    await run(path, folder, *range(9))
    assert held(folder) == {"10": 2} | {str(day): 0 for day in range(12, 19)}


async def test_backups_without_a_match_stop_no_start(path, folder):
    await run(path, folder, 0)
    path.unlink()
    assert check_not_lost(path, folder) is None


@pytest.mark.parametrize(("upgraded", "kept"), [(True, False), (False, True)])
async def test_release_1_1s_backups_are_replaced_only_by_a_database_of_its_time(
    path, folder, upgraded, kept
):
    folder.mkdir()
    old = written_by(4, folder / "ochos-daily-2027-01-01.db")
    with pytest.raises(Unusable, match="ochos restore"):
        check_not_lost(path, folder)
    await run(written_by(4, path) if upgraded else path, folder, *range(7))
    assert old.exists() is kept


@pytest.mark.parametrize("put_back", [restore, shutil.copy])
async def test_restoring_an_older_backup_does_not_overwrite_todays(path, folder, put_back):
    await run(path, folder, 0, matches=1)
    await run(path, folder, 1, matches=1)
    put_back(folder / "ochos-daily-2027-01-10.db", path)
    await run(path, folder, 1, 1.1)
    assert held(folder) == {"10": 1, "11": 2, "11-2": 1}


async def test_a_backup_that_fails_is_one_warning(path, caplog):
    await run(path, path, 0)
    assert [(record.levelname, record.exc_info) for record in caplog.records] == [("WARNING", None)]


@pytest.mark.parametrize("off", [False, True])
async def test_a_damaged_database_is_named_and_costs_no_backup(path, folder, caplog, off):
    await run(path, folder, *range(7), matches=1)
    before = held(folder)
    damage(path)
    await run(path, None if off else folder, 7)
    (record,) = caplog.records
    assert record.levelname == "ERROR" and f"{path} is damaged" in record.message
    assert "ochos restore" in record.message and held(folder) == before


@pytest.mark.parametrize("existing", [False, True])
async def test_the_files_and_their_folders_are_their_owners_alone(tmp_path, monkeypatch, existing):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    path = data_folder() / "ochos.db"
    folder = default_backups(path)
    if existing:
        folder.mkdir(parents=True)
        for file in (
            path,
            path.with_name("ochos.db.schema-3"),
            folder / "ochos-daily-2027-01-09.db",
        ):
            written_by(4, file).chmod(0o644)
        for each in (folder, path.parent):
            each.chmod(0o755)
    await run(path, folder, 0)
    async with await Store.open(path):
        everything = [path.parent, *path.parent.rglob("*")]
        modes = {each.name: stat.S_IMODE(each.stat().st_mode) for each in everything}
    assert {"ochos.db-wal", "ochos-daily-2027-01-10.db"} < modes.keys()
    assert [name for name in modes if modes[name] & 0o077 and not name.endswith(".lock")] == []


async def test_a_folder_of_the_hosts_own_keeps_its_permissions(path, tmp_path):
    (folder := tmp_path / "shared").mkdir()
    for each in (tmp_path, folder):
        each.chmod(0o755)
    await run(path, folder, 0)
    assert {stat.S_IMODE(each.stat().st_mode) for each in (tmp_path, folder)} == {0o755}


async def test_a_backup_and_then_its_name_are_synced(path, folder, monkeypatch):
    synced, sync = [], os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: (synced.append(os.fstat(file)), sync(file)))
    await run(path, folder, 0)
    expected = [folder / "ochos-daily-2027-01-10.db", folder]
    assert [each.st_ino for each in synced] == [each.stat().st_ino for each in expected]
    async with await Store.open(path) as store:
        assert [tuple(row) for row in await store.database.rows("PRAGMA fullfsync")] == [(1,)]


async def test_the_doctor_gives_the_newest_backups_age(path, folder):
    async def finding(folder):
        return (await check_database(path, folder))[-1]

    await opened(path)
    assert all([(await finding(each)).worrying for each in (None, folder, path)])
    for days, text, worrying in ((2, "48 h old", True), (0.5, "12 h old", False)):
        await run(path, folder, -days, since=time.time())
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


@pytest.mark.parametrize("moved", [False, True])
async def test_backups_left_in_the_usual_folder_do_not_stay_for_ever(path, folder, tmp_path, moved):
    await run(path, folder, 0)
    for day, left in ((29, {"10": 0}), (31, {})):
        await run(path, tmp_path / "elsewhere" if moved else None, day)
        assert held(folder) == left
