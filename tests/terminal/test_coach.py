from tests.terminal.seated import plan, seated, stacked


async def test_h_gives_a_hint_and_enter_takes_it(tmp_path):
    room = stacked(plan(), "R1 R2 R3 G5 G4 G3 G2 G1 W", "B1", top="Y4", stock="Y1")
    async with seated(tmp_path, room=room) as game:
        await game.press("down", "h")
        await game.sees("Hint: green 4")
        await game.press("enter")
        assert "G4" not in game.hand(0)


async def test_there_is_no_hint_in_company(tmp_path):
    room = stacked(plan(names=("Ana", "Ben"), house=0), "W R1", "B1 B2 B3", top="R5")
    async with seated(tmp_path, room=room) as game:
        await game.press("space")
        assert "[H]" not in game.text
        await game.press("h")
        assert game.app.screen.scene.notice and "Hint:" not in game.text


async def test_a_hint_too_long_for_the_table_has_a_page(tmp_path):
    run = " ".join(f"{suit}skip {suit}skip {suit}rev" for suit in "RG") + " Grev G1"
    room = stacked(plan(rules=["free-draw"]), f"{run} Yskip Yskip", "B1", top="R5", stock="Y1")
    async with seated(tmp_path, room=room) as game:
        await game.press("h")
        await game.sees("This plays your whole hand.")
        assert "Hint:" in game.text


async def test_r_reviews_the_match_for_everyone_at_the_keyboard(tmp_path):
    friends = plan(names=("[b]Ana", "Ben"), house=0)
    room = stacked(friends, "W R1 R2", "G1", top="R5")
    async with seated(tmp_path, room=room) as game:
        await game.press("r", "space")
        await game.hot_seat.move(0, next(m for m in game.room.seat_view(0).legal if m.suit == "G"))
        await game.play_round()
        await game.click("Review")
        await game.sees("Your move: Wild, naming green")
        assert "[b]Ana" in game.text and "and you had 0." in game.text
        await game.press("escape")
        await game.sees("Rematch")
