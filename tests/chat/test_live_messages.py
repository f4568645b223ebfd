"""What befalls a message while it is being written, or while it cannot be."""

import asyncio

import discord
import pytest
from simcord.http.client import FakeWebhookAdapter

from bot.chat.messages.live.gate import Gate
from tests.chat.night import sign_up
from tests.chat.test_faults import HANDS, TABLE, deny, happen


def after_the_next_edit(monkeypatch, message, meanwhile):
    """Discord makes the edit, and `meanwhile` is awaited before its answer arrives."""
    request, waiting = FakeWebhookAdapter.request, [meanwhile]

    async def slowly(adapter, route, *arguments, **options):
        answer = await request(adapter, route, *arguments, **options)
        if route.method == "PATCH" and route.url.endswith(str(message.id)) and waiting:
            await waiting.pop()()
        return answer

    monkeypatch.setattr(FakeWebhookAdapter, "request", slowly)


async def chatter(hall):
    talker = hall.person("Talker")
    for _ in range(8):
        await talker.actor.send(hall.channel, "hello")


async def test_a_table_that_is_deleted_while_it_is_edited_comes_back(hall, monkeypatch):
    ana, _ = await hall.deal(*HANDS, top="B7")
    old = ana.table

    async def delete():
        hall.sim.backend.delete_message(hall.channel.id, old.id)
        await asyncio.sleep(1)

    after_the_next_edit(monkeypatch, old, delete)
    await ana.tap("🔷 1")
    await hall.wait(2)
    assert ana.table.id > old.id and "Ana played" in ana.table.told


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (401, 50027)])
async def test_a_failed_edit_of_an_old_hand_does_not_stop_the_new_one(
    hall, monkeypatch, status, code
):
    ana, ben = await hall.deal(*HANDS, top="B7")

    async def fail():
        await asyncio.sleep(1)
        raise discord.HTTPException(
            type("Response", (), {"status": status, "reason": ""}), {"code": code}
        )

    after_the_next_edit(monkeypatch, ana.hand, fail)
    await ana.tap("🔷 1")
    await ben.tap("🔷 1")
    await ana.tap("Hand", ana.table)
    await hall.wait(2)
    await ben.type("cards finish")
    assert "Agree" in ana.hand.buttons


async def test_one_refused_ping_does_not_silence_the_next(hall):
    ana, _ = await hall.deal(*HANDS, top="B7")
    hall.sim.inject_error("POST", TABLE, status=403, code=50013)
    await hall.wait(16)
    assert not hall.pings()
    await ana.tap("🔷 1")
    await hall.wait(16)
    assert hall.pings()


async def test_names_come_back_once_someone_has_left_a_table_that_automod_blocked(hall):
    ana, _ = await hall.seat()
    hall.sim.inject_error("PATCH", "*", status=400, code=200000, times=2)
    rude = hall.person("Rude")
    await rude.tap("Join")
    assert "Ana" not in ana.table
    await rude.type("cards leave")
    assert "Ana" in ana.table and "AutoMod" not in ana.table


async def test_a_picture_that_was_rationed_comes_without_waiting_for_a_move(hall, monkeypatch):
    ana, _ = await hall.deal(*HANDS, top="B7")
    with monkeypatch.context() as patch:
        patch.setattr(Gate, "backed_up", True)
        await ana.tap("🔷 1")
    assert "Ana played" in ana.table.told and not ana.table.pictures
    await hall.wait(41)
    assert "Ben to play" in ana.table and ana.table.pictures


async def test_a_buried_table_that_cannot_be_posted_anew_is_edited_where_it_is(hall):
    ana, ben = await hall.deal(*HANDS, top="B7")
    old = ana.table
    await chatter(hall)
    hall.sim.inject_error("POST", TABLE, status=403, code=50013, times=None)
    await ana.tap("🔷 1")
    await ben.tap("🔷 1")
    assert ana.table.id == old.id and "Ben played" in ana.table.told and ana.table.pictures
    hall.sim.backend.faults.clear()
    await deny(hall)
    assert ana.table.id > old.id


async def test_a_sign_up_comes_back_when_deleted_and_comes_down_when_buried(hall):
    played = await sign_up(hall, 1)
    first = played.board
    with hall.sim.as_the_bot():
        hall.sim.backend.delete_message(hall.channel.id, first.id)
    await hall.sim.settle()
    second = played.board
    await chatter(hall)
    await hall.person("Late").tap("Join", second)
    (third,) = played.boards
    assert first.id < second.id < third.id and "Late" in third and third.pictures


async def test_a_sign_up_whose_every_copy_is_deleted_waits_for_someone_to_act(hall):
    played, deleted = await sign_up(hall, 1), 0
    for _ in range(30):
        for board in played.boards:
            await happen(hall, "delete_message", hall.channel.id, board.id)
            deleted += 1
        await hall.wait(60)
    assert deleted == 4 and not played.boards
    await played.people[0].type("cards help")
    await hall.wait(5)
    assert len(played.boards) == 1


async def test_an_older_hand_that_is_tapped_before_it_is_deleted_is_the_one_that_stays(hall):
    ana, ben = await hall.deal(*HANDS, top="B7")
    older = ana.hand
    hall.sim.inject_error("DELETE", "*", status=503, times=None)
    await ana.tap("Hand", ana.table)
    assert len(ana.hands) == 2
    await ana.tap("🔷 1", older)
    hall.sim.backend.faults.clear()
    await hall.wait(10)
    assert not ana.hand.lit
    await ben.tap("🔷 2")
    (hand,) = ana.hands
    assert hand.id == older.id and hand.lit
