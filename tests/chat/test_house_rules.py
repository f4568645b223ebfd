"""Playing by house rules, with buttons."""

from random import Random

import pytest

from bot.rooms.commands import SetHouseRules
from bot.rooms.playing import take_turn
from bot.rooms.room import Moment
from cards.games import GAMES
from cards.moves import DRAW
from cards.rules.presets import PRESETS, preset

NAMES = ("Ana", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo")


async def lobby(hall, rules, people, game="ocho", **options):
    (host,) = await hall.seat(game, NAMES[:1], **options)
    room = await hall.room()
    with hall.sim.as_the_bot():
        await hall.service.rooms.submit(room.id, room.people[0], SetHouseRules(frozenset(rules)))
    await hall.sim.settle()
    friends = [hall.person(name) for name in NAMES[1:people]]
    for friend in friends:
        await friend.tap("Join")
    return [host, *friends]


async def deal(hall, rules, *hands, house=0, game="ocho", **cards):
    people = await lobby(hall, rules.split(), len(hands) - house, game)
    for _ in range(house):
        await people[0].tap("Add house player")
    return await hall.deal(*hands, people=people, **cards)


async def test_a_jump_is_one_tap_on_a_lit_card_and_nothing_public_shows_who_could(hall):
    ana, ben, cy = await deal(hall, "jump-in", "R7 B1 B2", "G3 G4", "R7 B7 R1", top="R5")
    await ana.tap("🔺 7")
    assert cy.hand.lit == ["🔺 7"] and "Your turn" not in cy.hand
    assert (
        "can jump" in cy.hand and "can jump" not in ana.table.text + ana.table.alt + ben.hand.text
    )
    await cy.tap("🔺 7")
    assert "Cy jumped in" in ana.table.alt and "Your turn" in ana.hand


async def test_a_draw_in_between_does_not_spoil_a_jump(hall):
    hands = ("R7 B1 B2", "G3 G4", "Y1 Y2", "R7 B7 R1")
    ana, ben, _, di = await deal(hall, "jump-in", *hands, top="R5", stock="Y9")
    await ana.tap("🔺 7")
    seen = di.hand
    await ben.tap("Draw")
    assert "You jumped in" in await di.tap("🔺 7", seen)


async def test_of_two_taps_the_first_wins_and_the_other_is_told_who_was_quicker(hall):
    ana, ben, cy = await deal(hall, "jump-in", "R7 B1 B2", "R3 G4 G5", "R7 B7 R1", top="R5")
    await ana.tap("🔺 7")
    await hall.together((cy, "🔺 7", cy.hand), (ben, "🔺 3", ben.hand))
    assert "Cy was quicker" in ben.hand
    assert (await hall.room()).table_view().counts == (2, 3, 2)


async def test_the_house_waits_two_seconds_before_it_jumps(hall):
    people = await lobby(hall, ["jump-in"], 1, level="hard", house=2)
    (ana,) = await hall.deal("R7 B1 B2", "R3 R2 G5", "R7 B7 B8", top="R5", people=people)
    await ana.tap("🔺 7")
    await hall.wait(1.9)
    assert (await hall.room()).table_view().counts == (2, 3, 3)
    await hall.wait(0.2)
    assert "jumped in" in ana.hand and (await hall.room()).table_view().counts == (2, 3, 2)


async def test_the_house_has_one_chance_to_see_a_twin_however_many_draw(hall):
    people = await lobby(hall, ["jump-in"], 3, level="easy")
    await people[0].tap("Add house player")
    await hall.deal("G1 G2", "G3 G4", "G6 G7", "R5 B7", top="R5", stock="Y1 Y2", people=people)
    dealt, moment, seen = await hall.room(), Moment(0, Random(1)), set()
    for seed in range(20):
        room, jumps = dealt._replace(seed=f"seed {seed}"), []
        for seat in (0, 1):
            room = take_turn(room, seat, DRAW, moment)
            jumps.append(room.house_jump is not None)
        seen.add(tuple(jumps))
    assert seen == {(True, True), (False, False)}


async def test_a_jump_adds_to_a_stack_and_passes_it_on(hall):
    hands = ("R+2 B1 B2", "G+2 G4", "R+2 B7 R1")
    ana, ben, cy = await deal(hall, "jump-in stacking", *hands, top="R5")
    await ana.tap("🔺 +2")
    seen = ben.hand
    await cy.tap("🔺 +2")
    assert "Cy was quicker" in await ben.tap("Draw 2", seen)
    assert (await hall.room()).table_view().counts == (6, 2, 2)


async def test_a_seven_swaps_the_cards_for_the_rivals_and_each_is_told_whose_hand_they_hold(hall):
    ana, _, cy = await deal(hall, "seven-zero", "R7 B1", "G3 G4", "Y2 Y3 Y4", top="R5")
    assert (await ana.tap("🔺 7")).lit == ["Ben 2 cards", "Cy 3 cards"]
    assert "Your 🔺 7 swapped hands with Cy" in await ana.tap("Cy 3 cards")
    assert "Ana's 🔺 7 swapped hands with you" in cy.hand and "🔷 1" in cy.hand.buttons
    assert "Nobody can be caught" in await ana.tap("Catch")


@pytest.mark.parametrize(
    ("held", "told", "counts"),
    [("R1", "a bluff, so Ana drew 4", (6, 2)), ("G5", "no bluff, so Ben drew 6", (2, 8))],
)
async def test_a_challenge_sits_beside_draw_four_and_its_outcome_is_told(hall, held, told, counts):
    ana, ben = await deal(hall, "challenge", f"W+4 {held} B1", "G3 B4", top="R5")
    await ana.tap("Wild +4")
    await ana.tap("🔷 Blue (1)")
    await hall.restart()
    assert (await ben.tap("Hand", ben.table)).lit == ["Draw 4", "Challenge"]
    await ben.tap("Challenge")
    assert told in ana.table.alt and (await hall.room()).table_view().counts == counts


async def test_the_house_challenges_nobody_in_the_name_of_someone_whose_time_ran_out(hall):
    suspicious = "W+4 G1 B1 B2 B3 B5 B6 B7 B8 B9"
    ana, _ = await deal(hall, "challenge", suspicious, "G3 G4", top="R5")
    await ana.tap("Wild +4")
    await ana.tap("🔷 Blue (8)")
    await hall.wait(60.1)
    assert "made Ben draw 4 cards" in ana.table.told and "challenged" not in ana.table.told


async def test_a_hand_of_any_size_gives_every_legal_move_a_button(hall):
    ranks = [*range(10), "skip", "rev", "+2"]
    cards = " ".join(f"{suit}{rank}" for suit in "RYGB" for rank in ranks)
    ana, _ = await deal(hall, "draw-until", f"{cards} W", "G1", top="B7")
    assert len(ana.hand.lit) == 13 + 3 + 1 and len(ana.hand.parts) <= 40


async def test_at_a_big_table_one_missed_turn_makes_a_player_away(hall):
    people = await lobby(hall, ["big-table"], 7)
    await people[0].tap("Start")
    slow = (await hall.room()).turn
    await hall.wait(60.1)
    assert (await hall.room()).seats[slow].away


@pytest.mark.parametrize(("name", "game"), list(zip(PRESETS, [*GAMES] * 2, strict=True))[1:])
async def test_a_whole_match_is_played_by_buttons_under_each_preset(hall, name, game):
    rules = preset(name, GAMES[game])
    people = await hall.seat(game, rules=name, match="1", house=1)
    await people[0].tap("Start")
    await hall.play_out(*people)
    room = await hall.room()
    assert room.match.winners and room.options.rules == rules
