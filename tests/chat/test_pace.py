"""Fast matches, and slow ones over days."""

HANDS = ("B1 B2 B3 B4 B5 R1", "B1 B2 B3 B4 B5 R2")
HOUR = 3600


async def test_a_fast_turn_is_twenty_seconds_or_the_servers_if_shorter(hall):
    await hall.start(pace="fast")
    assert (await hall.room()).options.turn_time == 20
    mod = hall.person("Mod", moderator=True)
    await mod.type("cards-admin end")
    await mod.type("cards-admin turn-time", seconds=15)
    await hall.start(pace="fast")
    assert (await hall.room()).options.turn_time == 15


async def test_a_fast_house_moves_almost_at_once_but_leaves_time_for_a_catch(hall):
    (ana,) = await hall.deal("B4 B5 R2", "B1 B2 B3 G4", top="B7", house=1, pace="fast")
    await ana.tap("🔷 4")
    await hall.wait(0.4)
    await ana.tap("Last card!")
    await ana.tap("🔷 5")
    await hall.wait(3)
    assert (await hall.room()).table_view().counts == (1, 3)


async def test_moderators_limit_the_paces_on_offer(hall):
    mod = hall.person("Mod", moderator=True)
    await mod.type("cards-admin paces", slow=False)
    ana = hall.person("Ana")
    assert "do not offer that pace" in await ana.type("ocho", pace="slow")
    await ana.type("ocho")
    more = await ana.tap("More settings")
    assert [each["value"] for each in more.menus["Pace"]["options"]] == ["fast", "normal"]
    await ana.choose("Pace", "fast")
    assert "fast pace" in ana.table
    assert "At least one" in await mod.type("cards-admin paces", fast=False, normal=False)


async def test_one_person_hosts_five_slow_matches_in_threads_beside_a_live_room(hall):
    ana = hall.person("Ana")
    for _ in range(5):
        await hall.wait(30)
        assert "Your room is open in" in await ana.type("ocho", pace="slow")
    await hall.wait(30)
    assert "five slow matches" in await ana.type("ocho", pace="slow")
    await ana.type("ocho")
    assert "five slow matches" in await ana.choose("Pace", "slow")
    assert (await ana.type("cards tables")).text.count("in the lobby") == 6


async def test_a_slow_match_runs_over_days_and_restarts_with_two_reminders_and_a_recap(hall):
    people = await hall.seat(pace="slow", thread=False, match="3")
    await hall.restart(after=20 * HOUR)
    ana, ben = await hall.deal("B1 B2", "G2 G3", top="B7", stock="Y9", people=people)
    await hall.wait(16)
    (first,) = hall.pings()
    await hall.restart(after=60)
    await hall.restart(after=21 * HOUR)
    await hall.wait(20)
    assert [ping.message.ping_user_ids for ping in hall.pings()] == [[ana.id]]
    await ana.tap("🔷 1")
    await ben.tap("Hand", ben.table)
    await ben.tap("Draw")
    await ana.tap("🔷 2")
    await hall.wait(21)
    assert "Round 1 was scored: Ana 14, Ben 0" in ben.hand and ana.table.id < first.id


async def test_a_long_turn_has_one_last_reminder_and_a_restart_repeats_none(hall):
    _, ben = await hall.deal(*HANDS, top="B7", pace="slow", thread=False)
    await hall.wait(600)
    (first,) = hall.pings()
    await hall.restart()
    await hall.wait(20)
    assert [ping.id for ping in hall.pings()] == [first.id]
    await hall.skip(22.1 * HOUR)
    await ben.tap("Hand", ben.table)
    (last,) = hall.pings()
    assert last.id > first.id and "Time left" in last


async def test_someone_playing_alone_is_never_pinged(hall):
    await hall.deal(*HANDS, top="B7", house=1)
    await hall.wait(120)
    assert not hall.pings()


async def test_my_tables_say_whose_turn_it_is(hall):
    ana, ben = await hall.deal(*HANDS, top="B7")
    assert "Your turn" in await ana.type("cards tables")
    listing = await ben.type("cards tables")
    assert "Ana to play" in listing and "🔷 1" in (await ben.tap("Hand 1", listing)).buttons
