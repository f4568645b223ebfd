"""**Draw for me** makes a draw that decides nothing, and nothing else."""


async def drawing_for_ben(hall, *hands, stock, **options):
    ana, ben = await hall.deal(*hands, top="B7", stock=stock, **options)
    await ben.tap("Draw for me", await ben.tap("Menu"))
    return ana, ben


async def test_it_waits_for_a_catch_then_draws_and_leaves_the_choice_that_follows(hall):
    ana, ben = await drawing_for_ben(hall, "B1 B2", "G2 G3", stock="Y8 Y9 B9")
    await ana.tap("🔷 1")
    assert "I will draw for you" in ben.hand
    await hall.wait(3)
    await ben.tap("Catch")
    await hall.wait(1)
    assert "drew 🔷 9 for you" in ben.hand and ben.hand.lit == ["Keep", "🔷 9"]
    await hall.wait(30)
    assert ben.hand.lit == ["Keep", "🔷 9"] and "house" not in ana.hand


async def test_it_makes_no_draw_where_a_card_fits_or_for_anyone_who_has_not_asked(hall):
    await drawing_for_ben(hall, "G1 G2", "B2 G3", stock="Y8", rules="free draw")
    await hall.wait(59)
    assert (await hall.room()).table_view().counts == (2, 2)
    await hall.wait(30)
    assert (await hall.room()).table_view().counts == (3, 2)


async def test_it_does_not_hide_that_someone_is_away(hall):
    ana, _ = await drawing_for_ben(hall, "B1 B5 B6 B8", "B2 Y9 Y9", stock="R9 R0")
    await ana.tap("🔷 1")
    await hall.wait(61)
    before = (await hall.room()).seats[1]
    await ana.take_turn()
    await hall.wait(4)
    room = await hall.room()
    assert room.turn == 0 and room.seats[1] == before and before.missed == 1


async def test_it_applies_to_a_turn_that_is_waiting_and_outlasts_a_restart(hall):
    ana, ben = await hall.deal("G1 G2", "R2 R3", top="B7", stock="Y8 Y9", pace="slow", thread=False)
    await hall.wait(600)
    await ana.type("cards preferences", **{"draw-for-me": True})
    await hall.wait(1)
    await ben.type("cards preferences", **{"draw-for-me": True})
    await hall.restart()
    await hall.wait(6)
    assert (await hall.room()).table_view().counts == (3, 3)
