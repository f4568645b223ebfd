"""Tournaments in the real process: a crowd, a badly timed SIGKILL, and a second process."""

from testbed.standin.conditions import Aim
from testbed.standin.entrants import Entrants
from testbed.standin.meter import Meter
from testbed.standin.waiting import until


async def test_a_hundred_are_seated_within_the_rate_limits_while_another_server_plays(
    discord, bot, channel, deal, ledger
):
    elsewhere = await deal()
    entrants = Entrants(discord, channel, 100, ledger, patience=3)
    await entrants.sign_up()
    discord.meter = Meter()
    await entrants.start()

    def pinged():
        return {p for t in entrants.threads for m in t.seen_by(None) for p in m.pinged}

    await elsewhere.play(moves=3)
    await until(lambda: len(pinged()) == 100)
    assert len(entrants.threads) == discord.meter.requests["create_thread"] == 25
    assert discord.meter.unanswered == 0
    assert discord.meter.rate_limited["global"] == discord.meter.rate_limited["threads"] == 0


async def test_a_thread_that_was_made_as_its_process_died_is_found_by_the_next(
    discord, new_bot, channel, ledger, postgres
):
    database = postgres.new_database()
    old, new = (new_bot(DATABASE_URL=database) for _ in range(2))
    await old.start()
    await new.spawn()
    entrants = Entrants(discord, channel, 5, ledger, patience=0.5)
    await entrants.sign_up(rules="hand 3")
    await until(lambda: "Waiting for another process" in new.log)

    discord.conditions.aims.append(Aim({"create_thread"}, after_effect=True))
    await entrants.start()
    await old.kill()
    await until(lambda: sum(bool(thread.tables) for thread in entrants.threads) == 2)
    assert len(entrants.threads) == 2
    await entrants.play_leg()
    await until(lambda: "next leg starts" in entrants.board.text)
    assert await entrants.audit(database) + await ledger.audit(database) == []
    assert "Traceback" not in new.log
