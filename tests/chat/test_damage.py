"""Damage stays where it happened, and time that players lost is given back."""

import gc

import pytest

from bot.chat.messages.table import Table
from bot.errors import Unusable
from bot.service import restoring

HANDS = ("B1 B2 B3 B4 B5 R1", "B1 B2 B3 B4 B5 R2")
DAMAGE = {
    "an unknown game": ('"game":"ocho"', '"game":"snap"'),
    "a host with no seat": ('"host":0', '"host":7'),
    "an unknown house player": ("[[null,", "[[99,"),
    "no JSON": ('{"version"', "{version"),
}


async def rewrite(hall, old, new):
    await hall.store.database.rows(
        "UPDATE rooms SET snapshot = replace(snapshot, $1, $2)", old, new
    )


@pytest.mark.parametrize("damage", DAMAGE)
async def test_an_unreadable_match_comes_back_once_it_can_be_read(hall, caplog, damage):
    ana, _ = await hall.deal(*HANDS, top="B7")
    good, bad = DAMAGE[damage]
    await rewrite(hall, good, bad)
    await hall.restart()
    assert "cannot read that match" in await ana.tap("🔷 1")
    await rewrite(hall, bad, good)
    await hall.restart()
    assert "You played" in await ana.tap("🔷 1", ana.hands[0])
    assert "Ana played" in ana.table.told
    caplog.clear()


async def test_a_mended_match_whose_channel_was_taken_comes_back_paused(hall, caplog):
    ana, _ = await hall.deal(*HANDS, top="B7")
    old = await hall.room()
    await rewrite(hall, *DAMAGE["an unknown game"])
    await hall.restart()
    await hall.person("Cy").type("locos")
    await rewrite(hall, *reversed(DAMAGE["an unknown game"]))
    await hall.restart()
    ana = ana.at(hall.server.create_text_channel("free"))
    assert (await ana.type("cards join", code=old.code)).lit
    caplog.clear()


@pytest.mark.parametrize("sample", [1, restoring.SAMPLE])
async def test_when_many_rooms_are_unreadable_the_bot_does_not_start_and_touches_nothing(
    hall, caplog, monkeypatch, sample
):
    monkeypatch.setattr(restoring, "SAMPLE", sample)
    for name in "ABC":
        await hall.person(name, hall.server.create_text_channel(name)).type("ocho")
    await rewrite(hall, *DAMAGE["an unknown game"])
    with pytest.raises(Unusable, match="3 of 3 stored rooms"):
        await hall.restart()
    assert len(await hall.store.database.rows("SELECT 1 FROM rooms WHERE status = 'live'")) == 3
    caplog.clear()


async def test_unreadable_server_settings_do_not_stop_play(hall, caplog):
    await hall.person("Mod", moderator=True).type("cards-admin turn-time", seconds=30)
    await hall.store.database.rows("UPDATE servers SET settings = '[1'")
    assert "Ana (host)" in await hall.person("Ana").type("ocho")
    assert "unreadable settings" in caplog.text


async def test_a_turn_lost_to_a_full_disk_is_given_back(hall):
    ana, _ = await hall.deal(*HANDS, top="B7")
    await hall.store.database.rows("PRAGMA query_only = ON")
    for _ in range(6):
        assert "nothing has changed" in await ana.tap("🔷 1")
        await hall.wait(9.5)
    await hall.store.database.rows("PRAGMA query_only = OFF")
    await hall.wait(50)
    assert (await hall.room()).history == ()
    await hall.wait(20)
    assert (await hall.room()).history


async def test_a_reconnect_near_the_end_of_a_long_turn_adds_minutes_and_not_a_whole_turn(hall):
    await hall.person("Mod", moderator=True).type("cards-admin turn-time", seconds=1800)
    await hall.deal(*HANDS, top="B7")
    began = (await hall.room()).since
    await hall.wait(1800 - 30)
    with hall.sim.as_the_bot():
        await hall.bot.on_shard_disconnect(0)
    await hall.wait(5)
    with hall.sim.as_the_bot():
        await hall.bot.on_shard_resumed(0)
    await hall.wait(30)
    assert (await hall.room()).since - began == pytest.approx(305, abs=1)
    await hall.wait(310)
    assert (await hall.room()).history


async def test_a_retired_table_does_nothing_more_and_is_freed_without_a_collection(hall):
    mod = hall.person("Mod", moderator=True)
    (ana,) = await hall.deal(*HANDS, top="B7", house=1)
    hall.sim.inject_error("PATCH", "*", status=503, times=None)
    await ana.tap("🔷 1")
    await hall.wait(200)
    hall.sim.backend.faults.clear()
    await ana.tap("Hand", ana.table)
    await hall.wait(601)
    await ana.tap("Hand", ana.table)
    gc.collect()
    before = sum(isinstance(thing, Table) for thing in gc.get_objects())
    gc.disable()
    try:
        await mod.type("cards-admin end")
        assert sum(isinstance(thing, Table) for thing in gc.get_objects()) == before - 1
    finally:
        gc.enable()
    await hall.wait(3600)
    assert "Ana (host)" in await ana.type("ocho")


async def test_one_person_gets_only_a_few_pictures_at_a_time_and_text_for_the_rest(hall):
    ana, ben = hall.person("Ana"), hall.person("Ben")
    answers = [await ana.type("cards rules") for _ in range(10)]
    assert all("Skip" in answer for answer in answers)
    assert sum(len(answer.pictures) for answer in answers) == 4
    assert (await ben.type("cards rules")).pictures


@pytest.mark.parametrize(
    ("status", "code", "advice"),
    [(400, 160006, "too many active threads"), (403, 50013, "permissions"), (400, 1, "error 1")],
)
async def test_a_refusal_by_discord_is_explained_without_an_apology(hall, status, code, advice):
    hall.sim.inject_error("POST", "/channels/*/threads", status=status, code=code, times=None)
    assert advice in await hall.person("Ana").type("ocho", thread=True)


async def test_a_lobby_is_in_its_hosts_language_unless_moderators_chose_one(hall):
    ana = hall.person("Ana", locale="es-419")
    await ana.type("ocho")
    await hall.restart()
    assert "Empezar" in ana.table.buttons
    await hall.person("Mod", moderator=True).type("cards-admin language", language="en")
    assert "Start" in ana.table.buttons


async def test_a_ping_is_plain_text_that_says_how_long_is_left(hall):
    await hall.deal(*HANDS, top="B7")
    await hall.wait(16)
    (ping,) = hall.pings()
    assert "45 seconds" in ping.message.content and list(ping.buttons) == ["Hand"]
