"""Teams, playing on, multiples and the action deck, with buttons."""

import pytest

FOUR = ("B1 B2", "B3 G9 G8", "B4 Y9 W+4", "B5 R9 R8")


async def teams(hall):
    """The names in each team, with None for a house player."""
    room = await hall.room()
    names = [seat.person and seat.person.name for seat in room.seats]
    return [names[team :: room.teams] for team in range(room.teams)]


async def all_but_anas_last_card(hall):
    people = await hall.deal(*FOUR, top="B7", rules="pairs")
    for who, rank in zip(people, "1345", strict=True):
        await who.tap(f"🔷 {rank}")
    return people


@pytest.mark.parametrize(("typed", "seats"), [("2v2", 4), ("pairs", 4), ("2v2v2", 6)])
async def test_the_house_fills_the_teams_that_were_typed(hall, typed, seats):
    await hall.start(names=["Ana"], rules=typed)
    assert await teams(hall) == [["Ana", None], *[[None, None]] * (seats // 2 - 1)]


async def test_chosen_teams_outlast_a_restart_and_the_table_grows_for_them(hall):
    ana, ben, _ = await hall.seat(names=("Ana", "Ben", "Cy"), rules="2v2")
    await ben.choose("Choose your team", "0")
    assert "**Team A:** Ana (host), Ben, Cy" in ana.table
    await hall.restart()
    await ana.tap("Start")
    assert await teams(hall) == [["Ana", "Ben", "Cy"], [None] * 3]


async def test_a_shuffle_parts_people_evenly(hall):
    ana, ben = await hall.seat(rules="2v2")
    await ben.choose("Choose your team", "0")
    await ana.tap("Shuffle teams", await ana.tap("More settings"))
    await ana.tap("Start", ana.table)
    assert [team.count(None) for team in await teams(hall)] == [1, 1]


async def test_only_a_partner_sees_my_cards_and_cannot_catch_me(hall):
    ana, ben, cy, di = await hall.deal(*FOUR, top="B7", rules="2v2")
    await ana.tap("Text-only hand", await ana.tap("Menu", ana.table))
    await ana.tap("Hand", ana.table)
    assert "Your partner Cy holds yellow 9, blue 4, Wild +4" in ana.hand
    await ana.tap("Play blue 1")
    assert "Your partner Ana holds 🔷 2" in cy.hand
    for shown in (ben.hand, di.hand, ana.table):
        assert not any(card in shown.told for card in ("🔷 2", "blue 2", "Wild +4"))
    assert "cannot catch your partner" in await cy.tap("Catch")
    await hall.wait(3)
    assert (await hall.room()).table_view().counts == (1, 3, 3, 3)


async def test_a_team_wins_together_and_stays_together(hall):
    ana, ben, cy, _ = await all_but_anas_last_card(hall)
    await ana.tap("🔷 2")
    assert "Team A (Ana and Cy) wins" in ana.table and "Cy (A) · 34 points" in ana.table
    assert "Your team wins" in cy.hand and "#2 of 2" in ben.hand
    assert "Won 1 of 1" in await cy.type("cards stats")
    await ben.tap("Rematch", ben.table)
    assert await teams(hall) == [["Ana", "Cy"], ["Ben", "Di"]]


async def test_whoever_leaves_a_team_has_no_share_in_its_win(hall):
    ana, ben, cy, _ = await all_but_anas_last_card(hall)
    await cy.type("cards leave")
    await ana.tap("🔷 2")
    stats = await cy.type("cards stats")
    assert "Won 0 of 1" in stats and "Latest places: Left" in stats
    await ben.tap("Change rules", ben.table)
    await cy.tap("Join", cy.table)
    assert "**Team A:** Ana, Cy" in ana.table and "**Team B:** Ben (host), Di" in ana.table


async def test_a_newcomer_takes_a_seats_place_in_its_team(hall):
    await hall.deal(*FOUR, top="B7", rules="2v2", house=2)
    assert "Your partner Ben holds" in await hall.person("Cy").tap("Join")
    assert await teams(hall) == [["Ana", None], ["Cy", "Ben"]]


async def test_a_tournament_refuses_teams_and_says_why(hall):
    mod = hall.person("Mod", moderator=True)
    answer = await mod.type("cards-admin tournament", game="ocho", rules="2v2")
    assert "no teams, since it ranks each person" in answer and not hall.public()


async def test_whoever_is_out_can_catch_and_keeps_their_place_on_leaving(hall):
    ana, ben, cy = await hall.deal("B1", "B3 B9", "B4 B8", top="B7", stock="B5 B6", rules="places")
    await ana.tap("🔷 1")
    assert "You went out · #1" in ana.hand and "Ana #1" in ana.table.alt
    await ben.tap("🔷 3")
    await ana.tap("Catch")
    await hall.wait(3)
    assert (await hall.room()).table_view().counts == (0, 3, 2)
    await ana.type("cards leave")
    for who in (cy, ben, cy):
        await who.take_turn()
    assert "🥇 Ana · 100 points\n#2 Cy · 50 points\n#3 Ben · 0 points" in ben.table
    assert "Won 1 of 1" in await ana.type("cards stats")


async def test_the_house_plays_on_alone_without_waiting(hall):
    (ana,) = await hall.deal("B1", *FOUR[1:], top="B7", rules="last one standing", house=3)
    await ana.tap("🔷 1")
    await hall.wait(1)
    assert "You win the match** · 150 points" in ana.hand


async def test_multiples_are_lit_beside_done_and_told_as_one_play(hall):
    ana, ben = await hall.deal("B4 G4 R4 B1", "G3 G9", top="B7", rules="doubles")
    await ana.tap("🔷 4")
    assert ana.hand.lit == ["Done", "🔺 4", "🟩 4"] and not ben.hand.lit
    await ana.tap("🟩 4")
    await hall.together(*[(ana, "Done", ana.hand)] * 2)
    assert "Ana played 🔷 4 and 🟩 4" in ben.hand and "Your turn" in ben.hand
    assert (await hall.room()).table_view().counts == (2, 2)


async def test_the_turn_passes_by_itself_after_the_last_of_a_rank(hall):
    ana, _ = await hall.deal("B4 G4 B1 B2", "G3 G9", top="B7", rules="multiples")
    await ana.tap("🔷 4")
    await hall.restart()
    await ana.tap("🟩 4")
    assert "Ben to play" in ana.hand and "Done" not in ana.hand.buttons


@pytest.mark.parametrize(("game", "size"), [("ocho", 140), ("locos", 68)])
async def test_the_action_deck_is_dealt_and_in_the_tables_rules(hall, game, size):
    ana, _ = await hall.start(game, rules="wild deck")
    played = (await hall.room()).match.round
    assert len(played.stock) + sum(map(len, played.hands)) + 1 == size
    assert "**Action deck**" in await ana.tap("Rules", await ana.tap("Menu", ana.table))
