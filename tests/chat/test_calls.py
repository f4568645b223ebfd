"""Calls and catches. An early catch is held, so that a call slowed by the network can beat it."""

from cards.events import Caught


async def counts(hall):
    return (await hall.room()).table_view().counts


async def lapse(hall):
    people = await hall.deal("B4 R2", "B1 G2 G3", "Y1 Y2 Y3", top="B7")
    await people[0].tap("🔷 4")
    return people


async def test_nothing_announces_a_lapse(hall):
    ana, ben, _ = await lapse(hall)

    def looks():
        return [
            (label, ben.hand.buttons[label]["style"], ben.hand.buttons[label].get("disabled"))
            for label in ("Last card!", "Catch")
        ]

    before = looks()
    await ana.tap("Last card!")
    assert looks() == before and "Ana 1 card, called" in ben.table.alt


async def test_a_catch_after_two_seconds_lands_at_once(hall):
    ana, ben, _ = await lapse(hall)
    await hall.wait(2)
    await ben.tap("Catch")
    assert await counts(hall) == (3, 3, 3) and "Ben caught you" in ana.hand
    assert "came too late" in await ana.tap("Last card!")


async def test_an_early_catch_is_held_in_private_and_lands_at_two_seconds(hall):
    ana, _, cy = await lapse(hall)
    seen = (ana.hand.parts, ana.table.parts)
    assert "Your catch is in" in await cy.tap("Catch")
    await hall.wait(1.9)
    assert (ana.hand.parts, ana.table.parts) == seen
    await hall.wait(0.2)
    assert await counts(hall) == (3, 3, 3)
    assert "You caught Ana" in cy.hand and "Your catch is in" not in cy.hand


async def test_a_call_within_two_seconds_beats_a_held_catch(hall):
    ana, _, cy = await lapse(hall)
    await cy.tap("Catch")
    await hall.wait(1.5)
    await ana.tap("Last card!")
    await hall.wait(5)
    assert await counts(hall) == (1, 3, 3)


async def test_two_catches_at_once_are_one_penalty(hall):
    _, ben, cy = await lapse(hall)
    await hall.wait(2)
    await hall.together((ben, "Catch", ben.hand), (cy, "Catch", cy.hand))
    await hall.wait(5)
    assert await counts(hall) == (3, 3, 3)


async def test_fifty_false_catches_change_nothing_and_cost_a_wait(hall):
    ana, ben = await hall.deal("B4 R2", "B1 G2 G3", top="B7")
    before = await hall.room()
    assert "Nobody can be caught" in await ben.tap("Catch")
    await hall.together(*[(ben, "Catch", ben.hand)] * 49)
    assert await hall.room() == before

    await ana.tap("🔷 4")
    await hall.wait(2.5)
    assert "Try again in 1 second" in await ben.tap("Catch")
    await hall.wait(0.6)
    await ben.tap("Catch")
    assert await counts(hall) == (3, 3)


async def test_a_call_then_a_wild_with_its_suit_choice_is_safe(hall):
    ana, ben = await hall.deal("8S 4D", "5H 6H 7H", top="5C", game="locos")
    for label in ("¡Locos!", "♠\ufe0e 8", "♦️ Diamonds (1)"):
        await ana.tap(label)
    await hall.wait(2)
    assert "Ana called before your catch" in await ben.tap("Didn't say ¡Locos!")


async def test_the_house_catches_a_lone_human_after_three_seconds(hall):
    (ana,) = await hall.deal("B4 R2", "B1 G2 G3", top="B7", house=1, level="hard")
    await ana.tap("🔷 4")
    await hall.wait(2.9)
    assert await counts(hall) == (1, 3)
    await hall.wait(0.2)
    assert await counts(hall) == (3, 3)


async def test_the_house_leaves_catching_to_people_when_there_are_two(hall):
    ana, _ = await hall.deal("B4 R2", "B1 G2 G3", "Y1 Y2 Y3", top="B7", house=1, level="hard")
    await ana.tap("🔷 4")
    await hall.wait(10)
    room = await hall.room()
    assert room.turn == 2 and not any(isinstance(event, Caught) for event in room.history)


async def test_the_house_takes_a_second_to_move_and_longer_after_a_play_down_to_one(hall):
    (ana,) = await hall.deal("B4 B5 R2", "B1 B2 G3 G4", top="B7", house=1)
    await ana.tap("🔷 4")
    await hall.wait(0.9)
    assert await counts(hall) == (2, 4)
    await hall.wait(0.2)
    await ana.tap("Last card!")
    await ana.tap("🔷 5")
    await hall.wait(3)
    assert await counts(hall) == (1, 3)
    await hall.wait(1)
    assert await counts(hall) == (1, 2)
