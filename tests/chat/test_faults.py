"""Discord misbehaving. Rate limits and lost connections are in tests/process."""

import re

import discord
import pytest
from simcord.backend.models import Overwrite

HANDS = ("B1 B2 B3 B4 B5 R1", "B1 B2 B3 B4 B5 R2")
TABLE = "/channels/*/messages*"


async def table_without_a_token(hall):
    """After a restart the table is edited through the channel."""
    people = await hall.deal(*HANDS, top="B7")
    await hall.restart()
    for person in people:
        await person.tap("Draw")
    return people


async def deny(hall, **permissions):
    bot, denied = hall.sim.backend.bot_user.id, discord.Permissions(**permissions).value
    with hall.sim.as_the_bot():
        hall.sim.backend.set_overwrite(hall.channel.id, Overwrite(bot, 1, deny=denied))
    await hall.sim.settle()


async def happen(hall, event, *arguments):
    with hall.sim.as_the_bot():
        getattr(hall.sim.backend, event)(*arguments)
    await hall.sim.settle()


def table_requests(hall, mark):
    return [r for r in hall.sim.http_requests[mark:] if r.path.startswith("/channels")]


async def test_a_deleted_or_purged_table_comes_back(hall):
    ana, _ = await hall.deal(*HANDS, top="B7")
    await happen(hall, "delete_message", hall.channel.id, ana.table.id)
    await happen(hall, "bulk_delete_messages", hall.channel.id, [ana.table.id])
    await ana.tap("🔷 1")
    assert len(hall.public()) == 1 and "Ana played" in ana.table.told


async def test_a_table_deleted_while_the_bot_was_off_comes_back(hall):
    ana, _ = await hall.deal(*HANDS, top="B7")
    del hall.sim.backend.messages[hall.channel.id][ana.table.id]
    await hall.restart()
    assert "Ana to play" in ana.table


async def test_through_server_errors_play_goes_on_and_screens_catch_up_by_themselves(hall):
    ana, ben = await hall.deal(*HANDS, top="B7")
    hall.sim.inject_error("PATCH", "*", status=503, times=5)
    await ana.tap("🔷 1")
    assert "You played" in ana.hand and "Ana played" not in ana.table
    await hall.wait(10)
    assert "Ana played" in ana.table.told and ben.hand.lit


async def test_a_long_outage_costs_a_try_a_minute_and_then_all_catches_up(hall):
    await hall.person("Mod", moderator=True).type("cards-admin turn-time", seconds=86400)
    ana, _ = await table_without_a_token(hall)
    hall.sim.inject_error("*", TABLE, status=503, times=None)
    await ana.tap("🔷 1")
    await hall.wait(600)
    mark = len(hall.sim.http_requests)
    await hall.wait(1200)
    assert 20 <= len(table_requests(hall, mark)) <= 3 * 20
    hall.sim.backend.faults.clear()
    await hall.wait(61)
    assert "Ana played" in ana.table.told and len(hall.pings()) == 1


async def test_a_first_response_that_meets_a_server_error_is_sent_again(hall):
    ana, _ = await hall.deal(*HANDS, top="B7")
    hall.sim.inject_error("POST", "/interactions/*", status=503)
    assert "You played" in await ana.tap("🔷 1")


async def test_a_tap_on_a_hand_that_has_just_gone_is_answered_with_a_new_one(hall):
    ana, _ = await hall.deal(*HANDS, top="B7")
    hall.sim.inject_error("POST", "/interactions/*", status=404, code=10008)
    await ana.tap("🔷 1")
    (hand,) = ana.private
    assert "You played" in hand


async def test_a_dead_token_falls_back_to_the_channel(hall):
    ana, _ = await hall.deal(*HANDS, top="B7")
    hall.sim.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)
    await ana.tap("🔷 1")
    assert "Ana played" in ana.table.told and ana.table.pictures


async def test_a_refused_picture_falls_back_to_the_channel_and_then_to_text(hall):
    (ana,) = await hall.deal(*HANDS, top="B7", house=1)
    hall.sim.inject_error("PATCH", "*", status=400, code=50035, times=2)
    await ana.tap("🔷 1")
    assert "Ana played" in ana.table.told and not ana.table.pictures
    await hall.wait(1.1)
    assert ana.table.pictures


@pytest.mark.parametrize("code", [50083, 30046], ids=["archived thread", "old message"])
async def test_a_table_that_cannot_be_edited_is_posted_anew(hall, code):
    ana, _ = await table_without_a_token(hall)
    old = ana.table
    hall.sim.inject_error("PATCH", TABLE, status=400, code=code)
    await ana.tap("🔷 1")
    (table,) = hall.public()
    assert table.id > old.id and "Ana played" in table.told


async def test_without_attach_files_the_table_is_text_until_it_is_granted(hall):
    await deny(hall, attach_files=True)
    ana, _ = await hall.deal(*HANDS, top="B7")
    assert not ana.table.pictures and "Attach Files" in ana.table and "On the pile" in ana.table
    assert "Skip" in await ana.type("cards rules")
    await deny(hall)
    assert ana.table.pictures and "Attach Files" not in ana.table


async def test_no_room_opens_where_the_bot_cannot_post(hall):
    await deny(hall, send_messages=True)
    assert "**Send Messages**" in await hall.person("Ana").type("ocho")
    assert not hall.public()


async def test_a_lost_permission_is_named_on_the_hands_which_keep_working(hall):
    ana, ben = await table_without_a_token(hall)
    await deny(hall, view_channel=True)
    hall.sim.inject_error("*", TABLE, status=403, code=50001, times=None)
    mark = len(hall.sim.http_requests)
    for label in ("🔷 1", "🔷 2", "🔷 3"):
        await ana.tap(label)
        assert "**View Channel**" in ben.hand
        await ben.tap(label)
        await hall.wait(10)
    assert len(table_requests(hall, mark)) <= 2

    hall.sim.backend.faults.clear()
    await deny(hall)
    assert "Ben played blue 3" in ana.table.told and ana.table.pictures
    assert "View Channel" not in await ana.tap("🔷 4")


async def test_a_deleted_channel_pauses_the_match_which_its_code_brings_back(hall):
    ana, _ = await hall.deal(*HANDS, top="B7")
    room = await hall.room()
    await happen(hall, "delete_channel", hall.channel.id)
    assert (await hall.store.rooms.load(room.id)).paused
    ana = ana.at(hall.server.create_text_channel("new"))
    assert (await ana.type("cards join", code=room.code)).lit
    assert "Ana to play" in ana.table


async def test_a_fault_gets_an_apology_with_a_logged_reference_and_harms_no_other_room(
    hall, caplog
):
    ana, _ = await hall.deal(*HANDS, top="B7")
    cy = hall.person("Cy", hall.server.create_text_channel("other"))
    await cy.type("ocho")
    await hall.store.database.rows("DROP TABLE results")

    apology = await ana.type("cards stats")
    (reference,) = re.findall(r"`([0-9a-f]{8})`", apology.text)
    assert apology.private and reference in caplog.text
    assert "On the pile" in await cy.tap("Start")
    caplog.clear()


async def test_a_room_that_cannot_be_read_does_not_keep_its_channel_or_its_host(hall, caplog):
    ana, _ = await hall.deal(*HANDS, top="B7")
    await hall.store.database.rows("UPDATE rooms SET snapshot = '{'")
    await hall.restart()
    assert "Ana (host)" in await ana.type("ocho")
    caplog.clear()


async def test_a_database_that_cannot_be_written_refuses_the_move_and_loses_nothing(hall):
    ana, _ = await hall.deal(*HANDS, top="B7")
    before = await hall.room()
    await hall.store.database.rows("PRAGMA query_only = ON")
    assert "nothing has changed" in await ana.tap("🔷 1")
    assert await hall.room() == before
    await hall.store.database.rows("PRAGMA query_only = OFF")
    assert "You played" in await ana.tap("🔷 1")


async def test_a_button_that_this_release_does_not_know_is_answered(hall):
    ana, _ = await hall.deal(*HANDS, top="B7")
    for custom_id in ("9:x", "1:x:1:h:dance"):
        (result,) = await hall.sim.tap([(ana.actor, ana.hand.message, custom_id)])
        assert "do not know that button" in hall.answer(result)


async def test_a_table_that_is_deleted_as_fast_as_it_is_posted_waits_for_a_player(hall):
    ana, _ = await hall.deal(*HANDS, top="B7")
    for _ in range(4):
        await happen(hall, "delete_message", hall.channel.id, ana.table.id)
    await hall.wait(10)
    assert not hall.public()
    await ana.tap("🔷 1")
    await hall.wait(5)
    assert "Ana played" in ana.table.told


async def test_nobody_is_caught_or_timed_out_while_the_gateway_is_down(hall):
    (ana,) = await hall.deal("B4 R2", "B1 G2 G3", top="B7", house=1, level="hard")
    await ana.tap("🔷 4")
    await hall.bot.on_shard_disconnect(0)
    await hall.wait(30)
    await hall.bot.on_shard_resumed(0)
    assert "Your call stands" in await ana.tap("Last card!")


async def test_a_picture_that_cannot_be_drawn_leaves_the_table_as_text(hall, monkeypatch, caplog):
    ana, _ = await hall.deal(*HANDS, top="B7")
    monkeypatch.setattr("render.pictures.draw_table", divmod)  # It fails in the painter.
    await ana.tap("🔷 1")
    assert "Ana played" in ana.table.told and not ana.table.pictures
    assert "divmod expected 2 arguments" in caplog.text
    caplog.clear()
