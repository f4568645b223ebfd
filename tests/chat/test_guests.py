"""One room, on two servers."""

import pytest

from bot.rooms.presence import suspend
from tests.chat.hall import Visitor

HANDS = ("B4 R2", "B1 B2 G3")


@pytest.fixture
async def visit(hall):
    """Ana hosts at home, and Gus has joined by code from another server."""
    (ana,) = await hall.seat(names=["Ana"])
    gus = hall.person("Gus", hall.elsewhere())
    await gus.type("cards join", code=(await hall.room()).code)
    return await hall.deal(*HANDS, top="B7", people=[ana, gus])


async def test_a_guest_gets_a_live_table_and_plays_calls_and_catches(hall, visit):
    ana, gus = visit
    await ana.tap("🔷 4")
    await hall.wait(2)
    await gus.tap("Catch")
    await gus.tap("🔷 1")
    await gus.tap("Last card!")
    assert gus.table.id != ana.table.id and gus.table.text == ana.table.text
    assert "Gus caught Ana" in ana.hand or "Gus played" in ana.hand
    assert (await hall.room()).table_view().counts == (
        3,
        2,
    ) and "Gus 2 cards, called" in ana.table.alt


async def test_a_guest_is_pinged_in_their_own_channel(hall, visit):
    ana, gus = visit
    await ana.tap("🔷 4")
    await hall.wait(16)
    assert len(hall.pings(gus.channel)) == 1 and not hall.pings()


async def test_losing_a_guests_channel_does_not_stop_the_match(hall, visit):
    ana, gus = visit
    with hall.sim.as_the_bot():
        hall.sim.backend.delete_channel(gus.channel.id)
    await ana.tap("🔷 4")
    await hall.wait(61)
    assert "Your turn" in ana.hand and len((await hall.room()).tables) == 1


async def test_a_guest_table_goes_with_its_last_player(hall, visit):
    _, gus = visit
    await gus.type("cards leave")
    assert not hall.public(gus.channel)


async def test_the_result_counts_in_the_opening_server_alone(hall, visit):
    ana, gus = visit
    await hall.play_out(ana, gus)
    assert "Gus" in await ana.type("cards leaderboard")
    assert "Gus" not in await gus.type("cards leaderboard")
    assert "won" not in (await gus.type("cards stats")).text.lower()


@pytest.mark.parametrize("side", ["home", "away"])
async def test_both_servers_must_allow_guests(hall, side):
    await hall.seat(names=["Ana"])
    away = hall.elsewhere()
    moderator = hall.person("Mod", away if side == "away" else None, moderator=True)
    await moderator.type("cards-admin guests", allow=False)
    answer = await hall.person("Gus", away).type("cards join", code=(await hall.room()).code)
    assert "`/cards-admin guests`" in answer and not hall.public(away)


async def test_a_ban_in_the_opening_server_keeps_a_guest_out(hall):
    await hall.seat(names=["Ana"])
    gus = hall.person("Gus", hall.elsewhere())
    await hall.person("Mod", moderator=True).type("cards-admin ban", player=gus.actor.user)
    assert "barred" in await gus.type("cards join", code=(await hall.room()).code)


async def test_a_guest_servers_moderator_removes_only_their_own(hall, visit):
    ana, gus = visit
    moderator = hall.person("Mod", gus.channel, moderator=True)
    assert "only your own" in await moderator.type("cards-admin kick", player=ana.actor.user)
    await moderator.type("cards-admin ban", player=ana.actor.user)
    await moderator.type("cards-admin end")
    room = await hall.room()
    assert room.live and [person.id for person in room.people] == [ana.id]
    assert not hall.public(gus.channel)


async def test_a_code_does_not_take_a_channel_that_has_a_live_room(hall):
    await hall.seat(names=["Ana"])
    away = hall.elsewhere()
    await hall.person("Di", away).type("locos")
    before = await hall.room()
    assert "another live room" in await hall.person("Gus", away).type(
        "cards join", code=before.code
    )
    assert await hall.room() == before


async def test_a_rematch_leaves_out_a_guest_who_has_since_been_barred(hall, visit):
    ana, gus = visit
    await hall.play_out(ana, gus)
    await hall.person("Mod", gus.channel, moderator=True).type("cards-admin ban", player=gus.actor)
    await ana.tap("Rematch")
    room = await hall.room()
    assert len(room.seats) == 2 and room.seat_of(gus.id) is None and len(room.tables) == 1


async def test_a_rematch_cannot_carry_a_table_into_a_server_that_refuses_guests(hall):
    ana, _ = await hall.deal("B1", "G2", top="B7")
    away = hall.elsewhere()
    await hall.person("Mod", away, moderator=True).type("cards-admin guests", allow=False)
    ana = Visitor(hall, away.guild.add_member(ana.actor.user), away)
    assert "no room here" in await ana.type("cards leave")
    await ana.type("cards hand")
    await ana.tap("🔷 1")
    assert "`/cards-admin guests`" in await ana.tap("Rematch")
    assert not hall.public(away)


@pytest.mark.parametrize("setting", ["guests", "channels"])
async def test_a_paused_match_comes_back_without_a_table_that_is_no_longer_allowed(
    hall, visit, setting
):
    ana, gus = visit
    await ana.tap("Draw")
    with hall.sim.as_the_bot():
        await hall.service.keeper.change((await hall.room()).id, suspend)
    moderator = hall.person("Mod", gus.channel.guild.create_text_channel("other"), moderator=True)
    options = {"allow": False} if setting == "guests" else {"action": "allow"}
    await moderator.type(f"cards-admin {setting}", **options)
    assert f"`/cards-admin {setting}`" in await gus.tap("Resume")
    assert not any("Resume" in shown.buttons for shown in gus.private)
    await ana.tap("Resume")
    room = await hall.room()
    assert room.live and room.tables == (room.home,)


async def test_a_guest_servers_moderator_removes_a_paused_matchs_table(hall, visit):
    _, gus = visit
    with hall.sim.as_the_bot():
        await hall.service.keeper.change((await hall.room()).id, suspend)
    await hall.sim.settle()
    await hall.person("Mod", gus.channel, moderator=True).type("cards-admin end")
    assert not hall.public(gus.channel)
