"""After a crash, the buttons already on screen carry on."""

import asyncio

import pytest

from bot.rooms.venue import Place
from bot.service.restoring import Restorer
from tests.chat.hall import Hall


@pytest.fixture(params=["sqlite", "postgres"])
async def hall(request, tmp_path):
    database = tmp_path / "ochos.db"
    if request.param == "postgres":
        database = request.getfixturevalue("postgres").new_database()
    async with Hall(database) as hall:
        yield hall


async def test_in_the_lobby(hall):
    ana, ben = await hall.seat()
    await hall.restart()
    await ana.tap("Start")
    assert "Draw" in (await ben.tap("Hand", ben.hand)).buttons
    assert len(hall.public()) == 1


async def test_before_the_rooms_turn_to_be_restored_has_come(hall, monkeypatch):
    async def never_reaches_it(self):
        pass

    ana, _ = await hall.deal("R1 R2", "G2 Y3", top="B7")
    monkeypatch.setattr(Restorer, "restore", never_reaches_it)
    await hall.restart(after=3600)
    assert not hall.service.keeper.live
    assert "already has a room" in await hall.person("Cy").type("ocho")
    await hall.wait(55)
    assert (await hall.room()).history == ()
    await hall.wait(10)
    assert "Time ran out for Ana" in ana.table


async def test_after_a_draw(hall):
    ana, _ = await hall.deal("R1 R2", "G2 Y3", top="B7", stock="B9")
    await ana.tap("Draw")
    await hall.restart()
    await ana.tap("🔷 9")
    assert "Ana played blue 9" in ana.table.told


async def test_during_a_suit_choice_and_after_it(hall):
    ana, ben = await hall.deal("W G1 G5", "G2 Y3 Y4", top="B7")
    await ana.tap("Wild")
    await hall.restart()
    await ana.tap("🟩 Green (2)")
    await hall.restart()
    assert "in force: green" in ben.table.alt
    assert (await ben.tap("Draw")).lit == ["🟩 2"]


async def test_in_a_catch_window(hall):
    ana, ben = await hall.deal("B4 R2", "B1 G2 G3", top="B7")
    await ana.tap("🔷 4")
    await ben.tap("Catch")
    await hall.restart(after=30)
    await hall.wait(5)
    assert "Ben caught Ana" in ana.table.alt


async def test_between_rounds_with_the_totals_kept(hall):
    ana, ben = await hall.deal("5H", "KS 8D", top="5C", game="locos")
    await ana.tap("♥️ 5")
    await hall.restart()
    await ben.tap("Next round")
    await hall.restart()
    assert "Round 2" in ana.table and "Ben 7 cards (60)" in ana.table.alt


async def test_nobody_is_timed_out_for_the_downtime_and_no_ping_is_left(hall):
    ana, _ = await hall.deal("B4 R2", "B1 G2 G3", top="B7")
    await hall.wait(50)
    await hall.restart(after=3 * 3600)
    assert not hall.pings() and len(hall.public()) == 1
    await hall.wait(59)
    assert (await hall.room()).history == ()
    await hall.wait(4)
    assert "Time ran out for Ana" in ana.table


async def test_a_day_long_turn_gains_the_downtime_and_not_another_day(hall):
    await hall.person("Mod", moderator=True).type("cards-admin turn-time", seconds=86400)
    await hall.deal("B4 R2", "B1 G2 G3", top="B7")
    began = (await hall.room()).since
    await hall.skip(20 * 3600)
    await hall.restart(after=3600)
    assert 3600 <= (await hall.room()).since - began <= 3600 + 6 * 60


async def test_a_result_that_was_committed_but_never_shown_appears_at_start(hall):
    ana, _ = await hall.deal("B1", "G2", top="B7")
    hall.sim.inject_error("PATCH", "*", status=503, times=None)
    await ana.tap("🔷 1")
    assert "Ana to play" in ana.table
    hall.sim.backend.faults.clear()
    await hall.restart()
    assert "Ana wins the match" in ana.table
    assert await hall.store.rooms.unsettled(lambda server: True) == {}


async def test_commands_are_registered_only_when_they_have_changed(hall):
    await hall.restart()
    assert len([r for r in hall.sim.http_requests if r.method == "PUT"]) == 1


async def test_commands_that_come_together_after_a_restart_all_find_the_room(hall, monkeypatch):
    async def never_reaches_it(self):
        pass

    await hall.deal("R1 R2", "G2 Y3", top="B7")
    monkeypatch.setattr(Restorer, "restore", never_reaches_it)
    await hall.restart()
    place, service = Place(hall.server.id, hall.channel.id), hall.service

    async def find():
        await service.restorer.restore_at(place)
        return service.finder.live_at(place), await service.keeper.get(room.id)

    room = await hall.room()
    with hall.sim.as_the_bot():
        found = await asyncio.gather(find(), find(), find())
    assert all(live and given_time.revision > room.revision for live, given_time in found)


async def test_a_tap_on_a_copy_whose_posting_was_never_noted_makes_it_the_table(hall):
    ana, _ = await hall.deal("R1 R2", "G2 Y3", top="B7")
    old = ana.table
    await ana.type("cards table")
    hall.sim.backend.messages[hall.channel.id][old.id] = old.message
    await hall.store.database.rows("UPDATE messages SET message = $1 WHERE kind = 'table'", old.id)
    await hall.restart()
    new = ana.table
    await ana.tap("Hand", new)
    assert [table.id for table in hall.public()] == [new.id] != [old.id]
