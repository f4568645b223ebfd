"""The daily deal in Discord. One is played by its buttons, and the others through the service."""

import pytest

from bot.load import Strain
from bot.rooms import daily
from bot.store.copying import KEYS
from tests.chat.test_strain import strain
from tests.rooms.test_daily import played

DAY = 24 * 3600


@pytest.fixture(autouse=True)
async def morning(hall):
    await hall.skip(DAY - hall.sim.now().timestamp() % DAY + 60)


async def stored(person):
    hall = person.hall
    day = daily.day_of(hall.sim.now().timestamp())
    return await hall.store.rooms.load(await hall.service.dailies.room_id(day, person))


async def finish(person, room=None):
    """Plays out a daily that has been begun, and gives what its message then shows."""
    hall, room = person.hall, room or await stored(person)
    with hall.sim.as_the_bot():
        await hall.service.keeper.change(room.id, lambda room, moment: played(room, moment.now))
    await hall.sim.settle()
    return person.private[-1]


async def play(person):
    await person.type("cards daily")
    return await finish(person)


def abroad(person):
    away = person.hall.elsewhere()
    visitor = person.at(away)
    visitor.actor = away.guild.add_member(person.actor.user)
    return visitor


async def test_it_is_played_by_buttons_in_one_private_message_and_takes_no_channel(hall):
    ana = hall.person("Ana")
    strain(hall, Strain.SIMPLER_HOUSE)
    await ana.type("cards daily")
    par = f"Par is {(await stored(ana)).options.daily.par}."
    assert "Hint" not in ana.hand.buttons and "One try" in ana.hand and par in ana.hand
    for page in ("Rules", "Score"):
        assert "Daily deal · par" in await ana.tap(page, await ana.tap("Menu", ana.hand))
        await ana.type("cards daily")
    while "Review" not in ana.hand.buttons:
        if "Next round" in ana.hand.buttons:
            await hall.wait(60)
            assert par in ana.hand and "starts" not in ana.hand
            assert "One try" not in await ana.tap("Next round")
        elif not await ana.take_turn():
            await hall.wait(4)
    result = ana.private[-1]
    assert f"You scored {daily.score(await stored(ana))}," in result and "Streak: 1 day" in result
    assert "par" in result.alt and "win" not in result.alt and not hall.public()
    stats = await ana.type("cards stats")
    for shown in (result, stats):
        assert "🔥 Streak: 1 day · Best streak: 1 day" in shown and "Against par: beaten" in shown


async def test_a_result_is_ranked_and_shared_and_its_record_waits_for_midnight(hall):
    ana, ben = hall.person("Ana"), hall.person("Ben")
    await play(ben)
    await play(ana)
    result = await ana.type("cards daily")
    assert "#1 of 2 here" in result and "#1 Ben" in result and "Draw" not in result.buttons
    assert "#1 Ana" in await ben.type("cards leaderboard", period="daily")
    await ana.tap("Share", result)
    assert "Streak: 1 day" in hall.table().alt and "Shared by Ana" in hall.table()
    accuracy = (await ana.tap("Review", result)).text.splitlines()[0].split()[1:3]
    assert accuracy[0] == "Accuracy" and " ".join(accuracy) in result.text.splitlines()
    assert "One try" in await hall.person("Cy").tap("Play", hall.table())
    assert "midnight" in await ana.type("cards record")

    await hall.skip(DAY)
    assert "Nobody here" in await ben.type("cards leaderboard", period="daily")
    next_day = await play(ana)
    assert "Streak: 2 days" in next_day and ("Locos" in next_day) != ("Locos" in result)
    record = await ana.type("cards record")
    assert record.message.attachments and "midnight" in record
    assert "Accuracy" in await ana.tap("Review yesterday's", next_day)


async def test_it_is_resumed_after_a_restart_elsewhere_and_after_midnight(hall):
    ana = hall.person("Ana")
    await ana.type("cards daily")
    begun = await stored(ana)
    for command in ("leave", "finish"):
        assert "played to its end" in await ana.type(f"cards {command}")
    await hall.restart()
    await hall.skip(DAY)
    ana = abroad(ana)
    assert "yesterday's deal" in await ana.type("cards daily")
    assert await stored(ana) is None
    result = await finish(ana, begun)
    assert "next deal comes" not in result and "One try" in await ana.tap("Play", result)


async def test_a_paused_one_goes_on_elsewhere_whatever_its_first_server_has_decided(hall):
    ana, mod = hall.person("Ana"), hall.person("Mod", moderator=True)
    await ana.type("cards daily")
    await hall.wait(700)
    assert (await stored(ana)).paused
    assert not await ana.actor.autocomplete(ana.channel, "cards join", "code", "")
    await mod.type("cards-admin guests", allow=False)
    await mod.type("cards-admin ban", player=ana.actor)
    assert "barred" in await ana.type("cards daily")
    ana = abroad(ana)
    assert "Draw" in (await ana.type("cards hand")).buttons
    assert "Share" in (await finish(ana)).buttons


async def test_it_goes_on_where_the_bot_was_removed_and_added_again(hall):
    ana = hall.person("Ana")
    await ana.type("cards daily")
    with hall.sim.as_the_bot():
        await hall.service.upkeep.lose_server(hall.server.id)
        await hall.service.upkeep.gain_server(hall.server.id)
    assert "Draw" in (await ana.type("cards daily")).buttons


async def test_an_earlier_days_is_told_from_other_matches_and_can_be_given_up(hall):
    ana = hall.person("Ana")
    await ana.type("cards daily")
    assert "Daily deal" in await ana.type("cards tables")
    await hall.skip(DAY)
    ended = await ana.tap("Finish", await ana.tap("Menu", await ana.type("cards hand")))
    assert "par" not in ended and list(ended.buttons) == ["Review", "Menu"]
    await ana.type("cards daily")
    assert await stored(ana)


async def test_being_forgotten_leaves_no_trace_and_gives_no_second_try(hall):
    done, midway = hall.person("Done"), hall.person("Midway")
    await play(done)
    await midway.type("cards daily")
    for person in (done, midway):
        await person.tap("Yes, forget me", await person.type("cards forget-me"))
        assert "had your try" in await person.type("cards daily")
        for table in KEYS:
            rows = await hall.store.database.rows(f"SELECT * FROM {table}")
            assert str(person.id) not in str([tuple(row) for row in rows]), table


async def test_the_bot_notes_the_days_that_it_was_off(hall):
    await hall.wait(61)
    with hall.sim.as_the_bot():
        today = hall.service.dailies.day
    await hall.restart(after=3 * 86400)
    days_off = await hall.store.database.rows("SELECT day FROM days_off ORDER BY day")
    assert [day for (day,) in days_off] == [today + 1, today + 2]
