"""Messages that meet a fault at an awkward time still end up right."""

from bot.rooms.preferences import Preferences
from tests.chat.night import sign_up
from tests.chat.test_faults import HANDS, TABLE, deny, happen
from tests.chat.test_game_night import manage

DAY = 86400


def direct(hall):
    each = (m for each in hall.sim.backend.messages.values() for m in each.values())
    return [m for m in each if m.channel_id != hall.channel.id]


async def test_result_is_shown_once_a_permission_is_back(hall):
    ana, _ = await hall.deal("B1", "G2", top="B7")
    await hall.restart()
    await deny(hall, view_channel=True)
    hall.sim.inject_error("*", TABLE, status=403, code=50001, times=None)
    await ana.tap("🔷 1")
    await hall.wait(10)
    hall.sim.backend.faults.clear()
    await deny(hall)
    await hall.wait(700)
    await hall.restart()
    assert "Rematch" in ana.table.buttons


async def test_a_cancelled_sign_up_shows_it_after_a_refusal(hall):
    night = await sign_up(hall, 2, start="in 2 days")
    await hall.restart()
    question = await night.organiser.tap("Cancel the tournament", await manage(night))
    await hall.wait(20 * 60)
    hall.sim.inject_error("*", TABLE, status=403, code=50001, times=None)
    await night.organiser.tap("Yes, cancel it", question)
    await hall.wait(120)
    hall.sim.backend.faults.clear()
    await deny(hall)
    await hall.wait(700)
    assert "Join" not in night.board.buttons


async def test_a_sign_up_that_is_purged_each_day_keeps_coming_back(hall):
    night = await sign_up(hall, 1, start="in 6 days")
    for _ in range(4):
        await happen(hall, "bulk_delete_messages", hall.channel.id, [night.board.id])
        await hall.skip(DAY)
    await hall.wait(600)
    assert len(night.boards) == 1


async def test_a_notice_brings_its_hand_although_its_line_failed_once(hall):
    await hall.person("Mod", moderator=True).type("cards-admin turn-time", seconds=DAY)
    ana, ben = await hall.deal(*HANDS, top="B7")
    await hall.store.people.set_preferences(ben.id, Preferences(dm=True))
    await hall.wait(16 * 60)
    hall.sim.inject_error("POST", "/channels/*/messages", status=503, times=1)
    await ana.tap("🔷 1")
    await hall.wait(1800)
    assert len(direct(hall)) == 2


async def test_news_that_closed_dms_turned_away_is_not_sent_there_later(hall):
    night = await sign_up(hall, 4, start="in 20 minutes")
    await hall.store.people.set_preferences(night.people[0].id, Preferences(dm=True))
    hall.sim.inject_error("POST", "/users/@me/channels", status=403, code=50007, times=None)
    await hall.wait(11 * 60)
    hall.sim.backend.faults.clear()
    await hall.wait(7 * 60)
    assert not direct(hall)
