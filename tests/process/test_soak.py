import sqlite3
from contextlib import closing

from benchmarks.soak import soak


async def test_a_short_soak_ends_every_match_and_loses_no_move(tmp_path):
    counts, problems = await soak(
        tmp_path, tables=4, taps=100, kills=2, failing=0.05, seed=1, match="single"
    )
    assert problems == []
    assert counts["SIGKILLs"] == 2
    assert counts["matches ended"] >= 4
    assert counts["moves answered"] > 50
    assert counts["requests that met a fault"] > 0


async def test_the_audit_notices_a_move_that_is_lost(bot, deal, ledger):
    table = await deal()
    await table.play(moves=3)
    await bot.kill()
    assert await ledger.audit(bot.database) == []
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("DELETE FROM moves WHERE number = 3")
    [problem] = await ledger.audit(bot.database)
    assert "step 4 was shown, but the record has 3" in problem
