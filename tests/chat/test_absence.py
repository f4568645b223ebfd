"""People who are slow, who leave, and who come back."""

from cards.events import Called

DAY = 24 * 3600
BLUES = ("B1 B2 B3 B4 B5 R1", "B1 B2 B3 B4 B5 R2")


async def test_the_house_plays_a_whole_turn_that_runs_out_call_included(hall):
    ana, _ = await hall.deal("R1", "G2 G3 G4", top="B7", stock="B9")
    await hall.wait(59)
    assert "Ana to play" in ana.table
    await hall.wait(1.1)
    room = await hall.room()
    assert room.turn == 1 and Called(0) in room.history and room.table_view().top.code == "B9"


async def test_after_two_missed_turns_the_house_keeps_the_seat_until_its_player_is_back(hall):
    ana, ben = await hall.deal(*BLUES, top="B7")
    for _ in range(2):
        await hall.wait(60.1)
        await ben.take_turn()
    assert "away" in ben.table.alt and "The house is playing for you" in ana.hand
    await hall.wait(1.1)
    await ana.tap("I'm back")
    await ben.take_turn()
    await hall.wait(30)
    assert "away" not in ben.table.alt and "Your turn" in ana.hand


async def test_a_tap_and_the_deadline_arriving_together_make_one_move(hall):
    ana, _ = await hall.deal(*BLUES, top="B7")
    hall.sim.backend.advance_clock(60)
    await ana.tap("🔷 1")
    assert (await hall.room()).table_view().counts == (5, 6)


async def test_a_lone_human_has_no_turn_time_and_the_match_pauses_after_ten_minutes(hall):
    (ana,) = await hall.deal(*BLUES, top="B7", house=1)
    await hall.wait(9 * 60)
    assert (await hall.room()).history == () and ":R>" not in ana.hand
    await hall.wait(61)
    assert "Paused" in ana.table and not hall.pings()
    await ana.tap("🔷 1")
    assert "Paused" not in ana.table and "Ana played" in ana.table.told


async def test_a_match_pauses_when_the_house_holds_every_seat(hall):
    ana, _ = await hall.deal(*BLUES, top="B7")
    await hall.wait(5 * 60)
    room = await hall.room()
    assert room.paused and "Paused" in ana.table and room.table_view().counts == (4, 4)


async def test_a_paused_match_gives_up_its_channel_and_resumes_elsewhere_weeks_later(hall):
    (ana,) = await hall.deal(*BLUES, top="B7", house=1, match="open")
    await hall.wait(601)
    paused = await hall.room()
    await hall.skip(40 * DAY)
    await hall.restart()
    await hall.seat(names=["Ben"])
    assert "Another room has this channel" in await ana.tap("🔷 1")

    ana = ana.at(hall.server.create_text_channel("free"))
    (offered,) = await ana.actor.autocomplete(ana.channel, "cards join", "code", "")
    await ana.type("cards join", code=offered["value"])
    assert (await hall.room(ana.channel)).match == paused.match
    assert "Ana to play" in ana.table and "Ben (host)" in hall.table()


async def test_a_pause_is_finished_where_it_stands_after_sixty_days(hall):
    (ana,) = await hall.deal("B1", "G2", top="B7", house=1, match="open")
    await ana.tap("🔷 1")
    await hall.wait(601)
    await hall.skip(59 * DAY)
    assert (await hall.room()).paused
    await hall.skip(DAY + 3600)
    assert "Ana wins the match" in ana.table


async def test_a_slow_player_gets_one_ping_which_goes_when_they_move(hall):
    ana, _ = await hall.deal(*BLUES, top="B7")
    await hall.wait(14)
    assert not hall.pings()
    await hall.wait(40)
    (ping,) = hall.pings()
    assert ping.message.ping_user_ids == [ana.id]
    await ana.tap("Hand", ping)
    await ana.tap("🔷 1")
    assert not hall.pings()


async def test_pings_can_be_turned_off(hall):
    ana, _ = await hall.deal(*BLUES, top="B7")
    await ana.type("cards preferences", pings=False)
    await hall.wait(50)
    assert not hall.pings()


async def test_resuming_a_match_is_no_way_to_host_two_rooms(hall):
    (ana,) = await hall.deal(*BLUES, top="B7", house=1)
    await hall.wait(601)
    await ana.at(hall.server.create_text_channel("other")).type("ocho")
    assert "already host" in await ana.tap("🔷 1")
    assert (await hall.room()).paused
