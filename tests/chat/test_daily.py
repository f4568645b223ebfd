"""The daily deal, by buttons alone."""

import pytest

from bot.load import Strain
from bot.rooms.daily import day_of
from bot.store.copying import KEYS
from tests.chat.test_strain import strain

DAY = 24 * 3600


@pytest.fixture(autouse=True)
async def morning(hall):
    await hall.skip(DAY - hall.sim.now().timestamp() % DAY + 60)


async def stored(person):
    hall = person.hall
    day = day_of(hall.sim.now().timestamp())
    return await hall.store.rooms.load(await hall.service.dailies.room_id(day, person))


async def play(*people):
    """All play alike, to the end."""
    for person in people:
        await person.type("cards daily")
    while playing := [person for person in people if person.hands]:
        for person in playing:
            await person.take_turn()
        await people[0].hall.wait(1)
    return [person.private[-1] for person in people]


async def test_the_same_moves_score_the_same_in_another_server_and_take_no_channel(hall):
    ana, ben = hall.person("Ana"), hall.person("Ben", hall.elsewhere())
    (first,) = await play(ana)
    strain(hall, Strain.SIMPLER_HOUSE)
    (second,) = await play(ben)
    assert first.text == second.text and "par" in first and "Streak: 1 day" in first
    assert first.pictures and not hall.public()
    records = [await hall.store.rooms.entries((await stored(p)).id) for p in (ana, ben)]
    assert records[0] == records[1]
    assert "No finished match" in await ana.type("cards stats")


async def test_a_result_is_ranked_and_shared_and_its_cards_wait_for_midnight(hall):
    ana, ben = hall.person("Ana"), hall.person("Ben")
    await play(ana, ben)
    result = await ana.type("cards daily")
    assert "#1 of 2 here" in result and "#1 Ben" in result and "Draw" not in result.buttons
    assert "#1 Ana" in await ben.type("cards leaderboard", period="daily")
    await ana.tap("Share", result)
    assert "Streak: 1 day" in hall.table().alt and "Shared by Ana" in hall.table()
    assert "midnight" in await ana.tap("Review", result)
    assert "midnight" in await ana.type("cards record")

    await hall.skip(DAY)
    assert "Nobody here" in await ben.type("cards leaderboard", period="daily")
    (next_day,) = await play(ana)
    assert "Streak: 2 days" in next_day and ("Locos" in next_day) != ("Locos" in result)
    assert "Your review" in await ana.tap("Review yesterday's", next_day)


async def test_it_is_resumed_after_a_restart_elsewhere_and_after_midnight(hall):
    ana = hall.person("Ana")
    await ana.type("cards daily")
    await hall.wait(10)
    await ana.take_turn()
    begun = await stored(ana)
    assert "Hint" not in ana.hand.buttons
    for command in ("leave", "finish"):
        assert "played to its end" in await ana.type(f"cards {command}")
    await hall.restart(after=DAY)
    away = hall.elsewhere()
    ana.actor = away.guild.add_member(ana.actor.user)
    await play(ana.at(away))
    assert (await hall.store.rooms.load(begun.id)).ended and await stored(ana) is None


async def test_being_forgotten_leaves_no_trace_and_gives_no_second_try(hall):
    done, midway = hall.person("Done"), hall.person("Midway")
    await play(done)
    await midway.type("cards daily")
    for person in (done, midway):
        await person.tap("Forget me", await person.type("cards forget-me"))
        assert "had your try" in await person.type("cards daily")
        for table in KEYS:
            rows = await hall.store.database.rows(f"SELECT * FROM {table}")
            assert str(person.id) not in str([tuple(row) for row in rows]), table
