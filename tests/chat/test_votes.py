"""Votes and catches, as they are tapped and shown. Their rules are in `tests/rooms`."""

from bot.rooms.server import Server
from cards.games import OCHO

BLUES = ("B1 B2 B3 B4 B5 R1", "B1 B2 B3 B4 B5 R2", "B6 B6 B8 B8 B9 R3")


async def stats(hall, person):
    return await hall.store.results.stats(Server(hall.server.id), OCHO, person.id)


async def ana_leads(hall, *others):
    """Returns the players of a three-round match whose first round Ana has just won."""
    people = await hall.deal("B1", *others, top="B7", match="3")
    await people[0].tap("🔷 1")
    return people


async def test_a_pause_takes_a_majority_and_an_ignored_vote_lapses(hall):
    ana, ben, _ = await hall.deal(*BLUES, top="B7")
    await hall.wait(30)
    await ben.type("cards pause")
    assert "1 of the 2" in ana.table and "Agree" not in ben.hand.buttons
    old = ana.hand
    await ana.tap("🔷 1")
    await hall.wait(61)
    assert "That vote is over" in await ana.tap("Agree", old)
    await ben.type("cards pause")
    await hall.restart()
    await ana.tap("Agree", ana.table)
    assert (await hall.room()).paused


async def test_removing_needs_three_people_and_steals_no_win(hall):
    ana, ben, cy = await ana_leads(hall, "G2", "G9")
    await ben.type("cards remove", player=ana.actor)
    assert "Agree" not in ana.hand.buttons
    await cy.tap("Agree")
    assert "voted to remove you" in ana.private[-1] and "The table removed Ana" in ben.table
    assert "three people" in await ben.type("cards remove", player=cy.actor)
    await ben.type("cards finish")
    await cy.tap("Agree")
    assert (await stats(hall, ana)).rated_wins == 1


async def test_someone_who_is_away_is_removed_at_once_and_time_outs_are_told(hall):
    ana, ben = await hall.deal(*BLUES[:2], top="B7")
    await hall.wait(60.1)
    assert ana.hand.text.startswith("**Time ran out · The house played")
    assert "Time ran out for Ana" in ben.table and "for Ana" in ben.hand
    await ben.take_turn()
    await hall.wait(60.1)
    await ben.type("cards remove", player=ana.actor)
    assert [who.name for who in (await hall.room()).people] == ["Ben"]


async def test_a_command_that_could_mean_two_matches_asks_which(hall):
    ana, _ = await hall.seat()
    other, third = (hall.server.create_text_channel(name) for name in ("other", "third"))
    await hall.person("Cy", other).type("locos")
    await ana.at(other).tap("Join")
    question = await ana.at(third).type("cards leave")
    (locos,) = (label for label in question.buttons if "Locos" in label)
    await ana.at(third).tap(locos, question)
    assert "Ana" in hall.table() and "Ana" not in hall.table(other)


async def test_a_catch_is_for_the_lapse_that_was_seen_and_a_late_one_costs_no_wait(hall):
    ana, ben, cy = await hall.deal("B4 R2", "B1 G2", "Y1 Y2 Y3", top="B7")
    await ana.tap("🔷 4")
    seen = cy.hand
    await ben.tap("🔷 1")
    await hall.wait(2)
    assert "too late" in await cy.tap("Catch", seen)
    await cy.tap("Catch")
    assert ben.hand.text.count("**Cy caught you") and "Cy caught Ben" in ana.table.alt


async def test_the_next_move_waits_behind_a_held_catch_so_that_a_call_can_beat_it(hall):
    ana, ben = await hall.deal("B4 R2", "B1 G2 G3", top="B7")
    await ana.tap("🔷 4")
    await ben.tap("Catch")
    assert "Your move is in" in await ben.tap("🔷 1")
    await hall.wait(0.9)
    assert "You called before Ben could catch you" in await ana.tap("Last card!")
    assert (await hall.room()).table_view().counts == (1, 2)


async def test_a_catch_after_a_call_is_plain_to_both(hall):
    ana, ben = await hall.deal("B4 R2", "B1 G2 G3", top="B7")
    await ana.tap("🔷 4")
    await ana.tap("Last card!")
    assert "Ana called before your catch" in await ben.tap("Catch")
    assert "before Ben could catch you" in ana.hand


async def test_a_call_keeps_the_choice_of_colour_open_and_a_double_tap_is_no_error(hall):
    ana, _ = await hall.deal("W G1", "G2 Y3", top="B7")
    await ana.tap("Wild")
    choice = await ana.tap("Last card!")
    for _ in range(2):
        answer = await ana.tap("🟩 Green (1)", choice)
    assert "You played" in answer and "played nothing" not in answer


async def test_a_win_counts_although_the_loser_asked_to_be_forgotten(hall):
    ana, ben = await hall.deal("B1", "G2", top="B7")
    await ben.tap("Yes, forget me", await ben.type("cards forget-me"))
    await ana.tap("🔷 1")
    assert (await stats(hall, ana)).rated_wins == 1
