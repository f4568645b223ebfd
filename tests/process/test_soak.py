import sqlite3
from contextlib import closing

from testbed.soak import soak
from testbed.standin.ledger import Ledger


async def test_a_short_soak_ends_every_match_and_tournament_and_loses_no_move(tmp_path):
    counts, problems = await soak(
        tmp_path,
        tables=2,
        tournaments=[5],
        taps=60,
        kills=2,
        failing=0.05,
        seed=1,
        match="single",
        latency=0.02,
    )
    assert problems == []
    assert counts["SIGKILLs"] == 2
    assert counts["jumps of the clock"] == 3
    assert counts["matches ended"] >= 5
    assert (counts["tournaments won"], counts["tournaments' tables"]) == (1, 3)
    assert counts["check-ins"] == 1
    assert counts["moves answered"] > 25
    assert counts["requests that met a fault"] > 0


async def test_the_audit_notices_a_move_that_nobody_tapped_and_one_that_is_lost(bot, deal, ledger):
    table = await deal()
    Ledger().watch(table)  # The first move is tapped out of the true ledger's sight.
    await table.play(moves=1)
    ledger.watch(table)
    await table.play(moves=2)
    await bot.kill()
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("DELETE FROM moves WHERE number = 3")
    lost, invented = await ledger.audit(bot.database)
    assert "step 4 was shown, but the record has 3" in lost
    assert "step 1 is" in invented
    assert "nobody tapped" in invented
