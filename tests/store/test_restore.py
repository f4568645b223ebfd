"""`ochos restore`, and a backup that is copied in by hand."""

import itertools
import os
import shutil
import signal
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.errors import Unusable
from bot.store import Store
from bot.store.backups.finding import matches_in
from bot.store.backups.restoring import restore
from bot.store.backups.writing import back_up, back_up_by_hand
from bot.store.checkup import check_database
from bot.store.sqlite_file import inspect
from tests.store.sample import started
from tests.store.test_backups import damage, folder, opened, path, run  # noqa: F401
from tests.store.test_schema import written_by

# ruff: noqa: F811 (fixtures are imported)


@pytest.fixture
async def backup(path, tmp_path):
    """A backup of one match, of a database that has crashed with two more in its `-wal`."""
    live, backup = tmp_path / "live" / "ochos.db", tmp_path / "backup.db"
    await run(live, None, matches=1)
    back_up(live, backup)
    async with await Store.open(live) as store:
        await started(store)
        await started(store)
        for ending in ("", "-wal", "-shm"):
            shutil.copy(f"{live}{ending}", f"{path}{ending}")
    return backup


@pytest.fixture
def ochos(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{path}")
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)))


async def test_a_restore_can_be_undone_with_what_was_in_the_wal(path, backup):
    aside = restore(backup, path)
    assert matches_in(await opened(path)) == 1
    again = restore(aside, path)
    assert (matches_in(await opened(path)), matches_in(again), matches_in(backup)) == (3, 1, 1)


async def test_a_kill_at_any_point_loses_neither_copy(path, backup, tmp_path):
    outcomes = set()
    for point in itertools.count():
        (scene := tmp_path / str(point)).mkdir()
        for file in tmp_path.glob("ochos.db*"):
            shutil.copy(file, scene)
        killed = killed_at(point, lambda scene=scene: restore(backup, scene / path.name))
        matches = matches_in(await opened(scene / path.name))
        asides = [matches_in(file) for file in scene.glob("*.replaced-?")]
        assert matches == 3 or (matches == 1 and 3 in asides), point
        assert matches_in(backup) == 1 and not list(scene.glob("*.part"))
        outcomes.add((killed, matches))
        if not killed:
            break
    assert outcomes == {(True, 3), (True, 1), (False, 1)}


def killed_at(point, work):
    """Does the work in a process that is killed before its `point`th dealing with a file."""
    if child := os.fork():
        return os.WIFSIGNALED(os.waitpid(child, 0)[1])
    steps = itertools.count()

    def hook(event, _):
        if event.startswith(("open", "os.", "sqlite3.connect")) and next(steps) == point:
            signal.raise_signal(signal.SIGKILL)

    try:
        sys.addaudithook(hook)
        work()
    finally:
        os._exit(0)


async def test_a_backup_copied_in_beside_an_old_wal_is_noticed(path, backup, caplog, tmp_path):
    shutil.copy(backup, path)
    assert (await check_database(path))[0].worrying
    with pytest.raises(Unusable, match="-wal"):
        back_up_by_hand(path, tmp_path / "wrong.db")
    assert matches_in(await opened(path)) == 1 and inspect(path, thorough=True)
    assert "-wal" in caplog.text and (tmp_path / "ochos.db.replaced-1-wal").stat().st_size


async def test_it_is_refused_while_the_bot_runs(path, backup):
    async with await Store.open(path):
        with pytest.raises(Unusable, match="running"):
            restore(backup, path)
    assert matches_in(path) == 3


@pytest.mark.parametrize(
    "spoil",
    [
        os.unlink,
        damage,
        lambda file: os.truncate(file, 0),
        lambda file: os.truncate(file, 10_000),
        lambda file: file.write_text("a letter" * 100),
        lambda file: (file.unlink(), file.symlink_to("ochos.db")),
    ],
)
def test_a_file_that_is_no_sound_backup_changes_nothing(ochos, path, backup, spoil):
    spoil(backup)
    before = {file: file.read_bytes() for file in path.parent.glob("ochos.db*")}
    result = ochos("restore", backup)
    assert result.exit_code == 1 and len(result.output.splitlines()) == 1
    assert {file: file.read_bytes() for file in path.parent.glob("ochos.db*")} == before


async def test_the_list_has_dates_and_matches_and_a_name_from_it_is_enough(ochos, path, folder):
    assert ochos("restore").exit_code == 1
    await run(path, folder, 0, matches=1)
    await run(path, folder, 1, matches=2)
    (folder / "ochos-daily-2027-01-12.db").write_text("a letter" * 100)
    damage(path)
    _, *rows, advice = (line.split() for line in ochos("restore").output.splitlines())
    assert [row[:2] for row in rows[1:]] == [["2027-01-10", "1"], ["2027-01-11", "3"]]
    assert "unreadable" in rows[0] and advice[-1] == rows[-1][-1]
    assert ochos("restore", "ochos-daily-2027-01-10.db").exit_code == 0 and matches_in(path) == 1


async def test_an_earlier_releases_backup_is_restored_as_it_is(path, tmp_path):
    assert restore(written_by(1, tmp_path / "old.db"), path) is None
    assert inspect(path) == 1 and matches_in(await opened(path)) == 3


async def test_a_wal_whose_database_was_deleted_is_kept(path, backup, caplog):
    path.unlink()
    assert (await check_database(path))[0].worrying
    await opened(path)
    assert "-wal" in caplog.text and path.with_name("ochos.db.replaced-1-wal").stat().st_size


async def test_another_lost_databases_backup_is_marked_and_not_advised(ochos, path, folder):
    other = path.parent / "other" / path.name
    for database, matches in ((path, 1), (other, 2)):
        await run(database, folder, 0, matches=matches)
    for database in (path, other):
        database.unlink()
    _, *rows, advice = ochos("restore").output.splitlines()
    assert sum(str(other) in row for row in rows) == 1 and advice.endswith("01-10.db")
    assert isinstance(ochos("restore", "x" * 300).exception, SystemExit)
