"""Databases as hosts provide them: addresses with options, poolers, damage and silence."""

import asyncio
import threading

import pytest

from bot.errors import Unavailable, Unusable
from bot.store import Store
from bot.store.backups.writing import back_up
from bot.store.checkup import check_database
from bot.store.database import value
from bot.store.shards import Claim
from tests.store.relay import Relay, TransactionPooler
from tests.store.sample import fill


@pytest.mark.parametrize(
    "options",
    [
        "connect_timeout=10&keepalives=1&keepalives_idle=30&gssencmode=disable&",
        "channel_binding=require&client_encoding=LATIN1",
        "pgbouncer=true&connection_limit=1&schema=public&supa=base-pooler.x",
    ],
)
async def test_options_for_other_clients_work(postgres, options):
    url = f"{postgres.new_database()}&options=-c%20work_mem%3D7MB&{options}"
    async with await Store.open(url) as store:
        assert await value(store.database, "SHOW work_mem") == "7MB"
        await store.messages.set_note("name", "本")
        assert await store.messages.note("name") == "本"
    claim = Claim(url, None, print)
    await asyncio.wait_for(claim.take(), 10)
    claim.release()


@pytest.mark.parametrize(
    "option", ["channel_binding=require", "ssl=true", "sslmode=no-verify", "sslrootcert=system"]
)
async def test_an_option_that_needs_tls_never_connects_without_it(postgres, option):
    with pytest.raises(Unusable, match="rejected SSL"):
        await Store.open(postgres.new_database().replace("sslmode=disable", option))


@pytest.mark.parametrize("option", ["gssencmode=require", "require_auth=md5", "nonsense=1"])
async def test_an_option_that_cannot_be_honoured_is_named(postgres, option):
    with pytest.raises(Unusable, match=option.partition("=")[0]):
        await Store.open(f"{postgres.new_database()}&{option}")


@pytest.mark.parametrize("attempt", [Store.open, check_database])
async def test_a_transaction_pooler_is_refused_in_one_line(postgres, attempt):
    async with TransactionPooler(postgres) as pooler:
        with pytest.raises(Unusable, match=r"\A.*transaction pooler.*\Z"):
            await attempt(pooler.url)


async def test_every_wait_on_a_silent_server_ends(postgres, monkeypatch):
    async def write(database):
        async with database.transaction() as queries:
            await queries.rows("SELECT 1")
            relay.silent = True
            await queries.rows("SELECT 2")

    monkeypatch.setattr("bot.store.postgres.PATIENCE", 1)
    async with Relay(postgres) as relay, await Store.open(relay.url) as store, asyncio.timeout(15):
        with pytest.raises(Unavailable):
            await write(store.database)
        errors = await asyncio.gather(
            store.messages.note("a"), check_database(relay.url), return_exceptions=True
        )
        assert [type(error) for error in errors] == [Unavailable, Unusable]
        relay.silent = False
        assert await store.messages.note("a") is None


async def test_every_wait_on_a_hung_disk_ends_and_queued_writes_are_dropped(tmp_path, monkeypatch):
    disk = threading.Event()
    async with await Store.open(tmp_path / "ochos.db") as store:
        database = store.database
        await database._threaded.raw.create_function("hang", 0, lambda: disk.wait(10))
        with monkeypatch.context() as patch:
            patch.setattr("bot.store.sqlite.PATIENCE", 0.05)
            with pytest.raises(Unavailable):
                await database.rows("SELECT hang()")
            errors = await asyncio.gather(
                store.messages.set_note("a", ""),
                database.many("INSERT INTO notes VALUES ($1, $2)", [("b", "")]),
                return_exceptions=True,
            )
        disk.set()
        assert [type(error) for error in errors] == [Unavailable, Unavailable]
        await store.messages.set_note("c", "")
        assert [name for (name,) in await database.rows("SELECT name FROM notes")] == ["c"]


async def test_a_file_truncated_to_nothing_draws_a_warning_and_a_new_one_does_not(tmp_path, caplog):
    path = tmp_path / "ochos.db"
    for _ in range(2):
        await (await Store.open(path)).close()
    assert not caplog.messages

    path.write_bytes(b"")
    assert "is empty" in (await check_database(path))[0].line
    with pytest.raises(Unusable, match="nothing to back up"):
        back_up(path, tmp_path / "copy.db")
    await (await Store.open(path)).close()
    [warning] = caplog.messages
    assert "restore a backup" in warning


async def test_the_checkup_counts_rooms_that_cannot_be_read_beside_a_running_bot(store, where):
    await fill(store)
    assert not (await check_database(where))[0].worrying
    await store.database.many("UPDATE rooms SET snapshot = '{}' WHERE code = $1", [["ALIVE2"]])
    (line, worrying), *_ = await check_database(where)
    assert worrying
    assert "1 of 3" in line
