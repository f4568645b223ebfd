"""Hints, reviews and levels."""


async def test_a_hint_is_for_someone_alone_and_on_their_turn(hall):
    (ana,) = await hall.deal("W R5 R6 R7", "G1 G2 G3", top="R1", house=1)
    hinted = await ana.tap("Hint")
    assert "Hint: 🔺" in hinted and "keeps" in hinted
    await ana.type("cards preferences", **{"text-only": True})
    assert "Hint: red" in await ana.tap("Hint")
    earlier = ana.hand
    assert "Hint" not in (await ana.tap("Play red 5")).buttons
    assert "own turn" in await ana.tap("Hint", earlier)


async def test_there_is_no_hint_in_company(hall):
    ana, _ = await hall.deal("R5 R6", "G1 G2", top="R1")
    assert "Hint" not in ana.hand.buttons


async def test_a_review_shows_each_player_their_own_slips_in_private(hall):
    ana, ben = await hall.deal("W R5 R6 R7", "G1 G2 G3 G4", top="R1", match="rounds 1")
    await ana.tap(ana.hand.lit[-1])
    await ana.tap(next(label for label in ana.hand.lit if "(0)" in label))
    await hall.play_out(ana, ben)
    review = await ana.tap("Review", ana.table)
    assert review.private and "Better: 🔺" in review and "keeps" in review
    assert review.pictures and "red 5" in review.alt
    assert "red 5" not in (await ben.tap("Review", ben.table)).alt
    assert "you had none" in await hall.person("Cy").tap("Review", ana.table)


async def test_three_wins_in_a_row_suggest_the_next_level(hall):
    ana = hall.person("Ana")
    for wins in (1, 2, 3):
        await hall.wait(30)
        await ana.type("ocho", house=1, match="rounds 1")
        await ana.choose("Level of the house", "easy")
        await hall.deal("R5", "G1 G2", top="R1", people=[ana])
        await ana.tap("🔺 5")
        assert ("next level" in ana.hand) == (wins == 3)
    assert "(easy): won 3 of 3" in await ana.type("cards stats")
    await ana.tap("Rematch (normal)")
    assert (await hall.room()).options.level == "normal"


async def test_a_review_outlasts_a_seat_and_follows_preferences_and_forgetting(hall):
    ana, ben = await hall.deal("W R5 R6 R7", "G1 G2 G3 G4", top="R1")
    await ana.tap(ana.hand.lit[-1])
    await ana.tap(next(label for label in ana.hand.lit if "(0)" in label))
    await ana.type("cards leave")
    await ben.type("cards finish")
    table = ana.table
    await ana.type("cards preferences", **{"text-only": True})

    async def picture():
        assert "Better: red 5" in await ana.tap("Review", table)
        return await ana.channel.history(viewer=ana.actor)[-1].attachments[0].read()

    with_bens_name = await picture()
    assert await picture() == with_bens_name
    await ben.tap("Yes, forget me", await ben.type("cards forget-me"))
    assert await picture() != with_bens_name
