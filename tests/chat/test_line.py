"""People who arrive late, and a host who wanders off."""

from cards.record.reading import read_match

FOUR = ("Ana", "Ben", "Cy", "Di")


async def wait_in_line(hall, name):
    person = hall.person(name)
    busy = await person.type("ocho")
    await person.tap(next(iter(busy.buttons)), busy)
    return person


async def record_of(person):
    answer = await person.type("cards record")
    (file,) = answer.message.attachments
    return person.hall.sim.backend.cdn.get(file["url"]).decode()


async def test_the_fifth_friend_waits_in_a_line_that_shows_and_can_be_left(hall):
    ana, *_ = await hall.seat(names=FOUR)
    eve, flo = hall.person("Eve"), hall.person("Flo")
    assert "number 1 in line" in await eve.tap("I'm next")
    await flo.tap("Join the line")
    assert "Next in line: Eve, Flo" in ana.table
    await eve.tap("Leave the line")
    assert "number 1 in line" in flo.hand
    await ana.tap("Leave")
    assert "You are seated" in flo.hand and "Next in line" not in flo.table


async def test_a_newcomer_gets_a_free_seat_at_the_deal_on_the_worst_total_and_it_replays(hall):
    ana, ben = await hall.deal("5H", "KS 8D", top="5C", game="locos", match="2")
    cy = hall.person("Cy")
    await cy.tap("Join", await cy.tap("Hand"))
    await ana.tap("♥️ 5")
    await ana.tap("Next round")
    assert "You start level with the last player, on 60 points" in cy.hand
    await hall.restart()
    assert (await hall.room()).match.totals == (0, 60, 60)
    for person in (ana, ben, cy):
        await person.tap("Hand", person.table)
    await hall.play_out(ana, ben, cy)
    text = await record_of(ana)
    assert "version 2" in text and "sit 3 Cy" in text
    assert read_match(text).totals == (await hall.room()).match.totals


async def test_one_who_takes_over_is_told_what_they_inherit_and_the_past_keeps_its_names(hall):
    ana, ben, _ = await hall.deal("B1 B2", "B3 G2 G3", "B5", top="B7", match="3")
    await ana.tap("🔷 1")
    await ben.tap("🔷 3")
    await ben.type("cards leave")
    assert "Ben played 🔷 3" in ana.hand and "Ben left, and" in ana.table
    house = ana.table.text.split("Ben left, and ")[1].split()[0]
    await _.tap("🔷 5")
    di = hall.person("Di")
    assert f"You took the seat of {house}, with its total of 0 points" in await di.tap("Join")
    assert f" {house} · 0 points" in ana.table and f"Di took the seat of {house}" in ana.table
    sheet = (await ana.type("cards score")).text.split("```")[1].split()
    assert sheet[:4] == ["#", "Ana", house, "Cy"] and sheet[8:12] == ["#", "Ana", "Di", "Cy"]


async def test_the_line_takes_the_seat_of_someone_who_is_away(hall):
    people = await hall.deal("R1 R2 R3", "B1 B2", "B3 B4", "B5 B6 B8", top="B7", match="3")
    eve = await wait_in_line(hall, "Eve")
    for _ in range(2):
        await hall.wait(60.1)
        for person in people[1:]:
            await person.take_turn()
    await hall.wait(21)
    assert "You took the seat of Ana" in eve.hand and "next in line" in people[0].private[-1]


async def test_a_private_room_seats_by_code_only(hall):
    (ana,) = await hall.seat(names=["Ana"], private=True)
    await ana.tap("Start")
    ben, code = hall.person("Ben"), (await hall.room()).code
    assert "Join" not in (await ben.tap("Hand", ben.table)).buttons
    assert "You took the seat" in await ben.type("cards join", code=code)


async def test_at_a_rematch_the_last_placed_gives_way_and_a_leaver_is_left_out(hall):
    ana, ben, _, di = await hall.deal("B1", "G2", "G9 G8", "G3", top="B7")
    eve, flo = await wait_in_line(hall, "Eve"), await wait_in_line(hall, "Flo")
    await ana.tap("🔷 1")
    assert "#2 Ben" in ana.table and "#3 Di" in ana.table and "#4 Cy" in ana.table
    assert "leave you out" in await di.type("cards leave")
    await ben.tap("Rematch")
    room = await hall.room()
    assert [who.name for who in room.people] == ["Ana", "Ben", "Eve", "Flo"]
    assert [who.name for who in room.line] == ["Cy"]
    assert all(person.hand.id > person.table.id for person in (ana, ben, eve, flo))


async def test_an_old_rematch_button_and_an_old_code_say_what_became_of_them(hall):
    ana, _ = await hall.deal("B1", "G2", top="B7")
    code = (await hall.room()).code
    await ana.tap("🔷 1")
    old = ana.table
    await ana.tap("Rematch")
    await hall.person("Mod", moderator=True).type("cards-admin end")
    assert "A moderator ended the match" in ana.table
    assert "has had its rematch" in await ana.tap("Rematch", old)
    assert "A rematch will seat you" in await ana.type("cards join", code=code)


async def test_a_silent_host_is_pinged_and_then_no_longer_needed(hall):
    ana, ben = await hall.seat()
    assert "Waiting for Ana" in await ben.tap("Start", ben.table)
    (ping,) = hall.pings()
    assert ping.message.ping_user_ids == [ana.id]
    await hall.wait(59)
    await ben.tap("Start", ben.table)
    assert (await hall.room()).phase == "lobby"
    await hall.wait(2)
    await ben.tap("Start", ben.hand)
    assert (await hall.room()).phase == "playing"


async def test_a_host_who_is_busy_in_the_lobby_keeps_it(hall):
    ana, ben = await hall.seat()
    await hall.wait(80)
    await ana.tap("Add house player")
    await hall.wait(80)
    assert "gone quiet" not in ben.table
    await hall.wait(11)
    assert "Ana has gone quiet" in ben.table


async def test_someone_whose_hand_has_expired_is_pinged_at_the_deal(hall):
    ana, ben = await hall.seat()
    await hall.wait(16 * 60)
    await ana.tap("Start", ana.table)
    (ping,) = hall.pings()
    assert ping.message.ping_user_ids == [ben.id] and "dealt" in ping


async def test_a_buried_lobby_moves_down(hall):
    (ana,) = await hall.seat(names=["Ana"])
    old = ana.table
    for _ in range(8):
        await ana.actor.send(ana.channel, "hello")
    await hall.person("Ben").tap("Join")
    assert ana.table.id > old.id


async def test_only_a_kick_bars_from_a_lobby(hall):
    ana, ben = await hall.seat()
    mod = hall.person("Mod", moderator=True)
    await ana.choose("Remove a player", str(ben.id))
    assert "You are seated" in await ben.tap("Join")
    await mod.type("cards-admin ban", player=ben.actor)
    assert "barred" in ben.private[-1]
    await mod.type("cards-admin unban", player=ben.actor)
    assert "You are seated" in await ben.tap("Join")
    await mod.type("cards-admin kick", player=ben.actor)
    assert "A moderator removed you" in await ben.tap("Join")


async def test_a_lobby_shows_a_length_that_is_locked_and_puts_back_a_refused_choice(hall):
    (ana,) = await hall.seat(names=["Ana"])
    mod = hall.person("Mod", moderator=True)
    unlocked = ana.table
    await mod.type("cards-admin match", game="ocho", length="3", lock=True)
    assert "3 rounds" in ana.table and "Match length" not in ana.table.menus
    mark = len(hall.sim.http_requests)
    assert "(3 rounds)" in await ana.choose("Match length", "race 550", on=unlocked)
    assert [r for r in hall.sim.http_requests[mark:] if r.method == "PATCH"]


async def test_when_everyone_has_left_the_table_offers_what_works(hall):
    (ana,) = await hall.deal("B1 B2", "G1 G2", top="B7", house=1)
    await ana.type("cards leave")
    assert list(ana.table.buttons) == ["Join", "Menu"]
    assert (await ana.tap("Join")).lit


async def test_two_people_with_one_name_are_told_apart(hall):
    first, second = await hall.start(names=("Sam", "Sam"))
    assert all(f"Sam ({who.actor.name})" in first.table.alt for who in (first, second))


async def test_someone_whose_lobby_seat_was_freed_is_not_told_that_they_were_away(hall):
    ana, ben, _ = await hall.seat(names=FOUR[:3])
    await ana.choose("Remove a player", str(ben.id))
    await ana.tap("Start")
    assert "The host freed your seat" in await ben.tap("Hand", ben.table)
