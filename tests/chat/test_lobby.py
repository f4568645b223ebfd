import pytest


async def test_the_lobby_shows_the_game_its_settings_its_seats_and_its_code(hall):
    ana, _ = await hall.seat("locos", match="3 rondas", stacking=True, house=1, level="hard")
    code = (await hall.room()).code
    for expected in ("Ochos Locos", "3 rounds", "stacking", "Ana (host)", "Ben", "players: hard"):
        assert expected in ana.table
    assert f"`/cards join` `{code}`" in ana.table
    assert list(ana.table.buttons) == [
        *("Join", "Leave", "Start", "Menu", "Add house player", "More settings")
    ]


async def test_a_hand_opened_by_joining_waits_for_the_deal_and_then_fills_by_itself(hall):
    ana, ben = await hall.seat()
    waiting = ben.hand
    assert "Your cards will appear here" in waiting
    await ana.tap("Start")
    assert ben.hand.id == waiting.id and "Draw" in ben.hand.buttons


async def test_the_host_changes_length_rules_and_seats_from_the_lobby(hall):
    ana, ben = await hall.seat("locos")
    await ana.choose("Match length", "open")
    await ana.choose("House rules", "stacking", "free-draw")
    await ana.tap("Add house player")
    await ana.tap("Add house player")
    await ana.tap("Remove house player", await ana.tap("More settings"))
    await ana.choose("Remove a player", str(ben.id))
    assert "Open tally · stacking and free draw" in ana.table and "2 of 6" in ana.table
    assert "freed your seat" in ben.private[-1]


@pytest.mark.parametrize("label", ["Add house player", "More settings"])
async def test_only_the_host_runs_the_lobby(hall, label):
    _, ben = await hall.seat(house=1)
    before = await hall.room()
    answer = await ben.tap(label)
    assert answer.private and "Only the host" in answer
    assert "Only the host" in await ben.choose("Match length", "race 550")
    assert await hall.room() == before


async def test_a_join_that_finds_the_room_full_joins_the_line(hall):
    ana, *others = [hall.person(name) for name in ("Ana", "Ben", "Cy", "Di", "Eve")]
    lobby = await ana.type("ocho")
    for person in others:
        answer = await person.tap("Join", lobby)
    assert answer.private and "number 1 in line" in answer
    assert len((await hall.room()).seats) == 4


@pytest.mark.parametrize("typed", ["0", "21 rounds", "35", "race 5000", "banana", "9" * 500])
async def test_an_impossible_length_is_explained_and_opens_nothing(hall, typed):
    answer = await hall.person("Ana").type("ocho", match=typed)
    assert answer.private and "1 to 20 rounds" in answer
    assert not hall.public()


async def test_autocomplete_offers_the_usual_lengths_and_understands_what_is_typed(hall):
    ana = hall.person("Ana")

    async def offered(typed):
        choices = await ana.actor.autocomplete(hall.channel, "ocho", "match", typed)
        return [choice["value"] for choice in choices]

    assert await offered("") == ["rounds 1", "race 550"]
    assert await offered("300") == ["race 300"]


async def test_a_code_is_read_in_any_case_with_stray_marks(hall):
    await hall.seat(names=["Ana"])
    code = (await hall.room()).code
    hand = await hall.person("Ben").type("cards join", code=f" `{code[:3].lower()}-{code[3:]}` ")
    assert "You are seated" in hand


async def test_repeated_wrong_codes_earn_a_pause_for_that_person_alone(hall):
    await hall.seat(names=["Ana"])
    code, ben = (await hall.room()).code, hall.person("Ben")
    for _ in range(5):
        assert "No open room has that code" in await ben.type("cards join", code="AAAAAA")
    assert "Too many wrong codes" in await ben.type("cards join", code=code)
    assert "You are seated" in await hall.person("Cy").type("cards join", code=code)
    await hall.wait(300)
    assert "You are seated" in await ben.type("cards join", code=code)


async def test_a_private_room_is_seated_by_code_which_no_public_message_shows(hall):
    (ana,) = await hall.seat(names=["Ana"], private=True)
    code, ben = (await hall.room()).code, hall.person("Ben")
    assert code in ana.hand
    assert "Join" not in ben.table.buttons and "private" in await ben.tap("Hand")
    await ben.type("cards join", code=code)
    assert code not in str(ana.table.parts)
    await ana.tap("Start")
    assert code not in str(ana.table.parts)
    assert (await hall.room()).seat_of(ben.id) == 1


async def test_a_second_command_offers_to_join_or_to_open_a_thread(hall):
    await hall.seat(names=["Ana"])
    ben, cy = hall.person("Ben"), hall.person("Cy")
    assert "You are seated" in await ben.tap("Join", await ben.type("locos"))

    offer = await cy.type("locos", match="5", stacking=True)
    await hall.restart()
    answer = await cy.tap("New room in a thread", offer)
    (thread,) = hall.channel.threads
    assert thread.mention in answer
    assert "5 rounds · stacking" in hall.table(thread)


async def test_the_thread_option_plays_in_a_new_thread(hall):
    ana = hall.person("Ana")
    await ana.type("ocho", thread=True)
    ana = ana.at(hall.channel.threads[0])
    assert "On the pile" in await ana.tap("Start")
    assert not [shown for shown in hall.public() if shown.buttons]


async def test_one_person_hosts_one_room_in_a_server(hall):
    (ana,) = await hall.seat(names=["Ana"])
    other = hall.server.create_text_channel("other")
    assert hall.channel.mention in await ana.at(other).type("ocho")
    assert "already host" in await ana.at(other).type("ocho", thread=True)
    assert not hall.public(other) and not other.threads


async def test_opening_and_leaving_over_and_over_meets_a_cooldown(hall):
    ana = hall.person("Ana")
    for _ in range(3):
        await ana.type("ocho")
        await ana.tap("Leave")
    assert "Try again in" in await ana.type("ocho")
    assert len(hall.public()) == 3


async def test_a_leave_that_crosses_the_start_costs_no_seat(hall):
    ana, ben = await hall.seat()
    lobby = ben.table
    await ana.tap("Start")
    assert "**Menu**" in await ben.tap("Leave", lobby)
    assert (await hall.room()).seat_of(ben.id) == 1


async def test_an_idle_lobby_closes_after_thirty_minutes(hall):
    ana, _ = await hall.seat()
    lobby = ana.table
    await hall.wait(29 * 60)
    assert "Start" in ana.table.buttons
    await hall.wait(61)
    assert "closed" in ana.table
    assert "closed" in await ana.tap("Start", lobby)


async def test_the_cut_is_shown_before_the_first_round_of_locos(hall):
    ana, _ = await hall.start("locos")
    assert "The cut: Ana" in ana.hand and "The cut: Ana" in ana.table.alt
    await hall.wait(3)
    assert "to play" in ana.table.pictures[0]["description"]
