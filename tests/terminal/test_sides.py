"""Teams, playing on, multiples and the action deck at the keyboard."""

from tests.terminal.seated import plan, seated, stacked


async def test_i_see_my_partners_cards_alone_and_we_win_together(tmp_path):
    room = stacked(plan(house=3, rules=["teams-2"]), "R1", "Y1 Y2", "B1 B9", "G3 G4", top="R5")
    async with seated(tmp_path, room=room) as game:
        await game.sees("1◆ 9◆")
        assert "A:Ana" in game.text and not set("●■") & set(game.text)
        await game.press("enter")
        await game.sees("Team A (Ana and")
        assert game.room.match.totals == (10, 0, 10, 0)


async def test_the_house_fills_the_teams_and_a_covered_hand_shows_no_partners(tmp_path):
    friends = plan(names=("Ana", "Ben"), house=0, rules=["teams-2"])
    async with seated(tmp_path, friends) as game:
        await game.sees("Pass the keyboard")
        assert len(game.room.seats) == 4 and "A:Ana" in game.text and "B:Ben" in game.text
        assert len(set("▲●■◆") & set(game.text)) == 1


async def test_friends_play_on_for_second_place(tmp_path):
    friends = plan(names=("Ana", "Ben", "Cy"), house=0, rules=["play-on"])
    async with seated(tmp_path, room=stacked(friends, "R1", "R2", "B1 B2", top="R5")) as game:
        await game.press("space", "enter")
        await game.sees("Pass the keyboard to Ben")
        assert "#1" in game.text
        await game.press("space", "enter")
        await game.sees("Ana wins the match")
        assert game.room.match.totals == (100, 50, 0)


async def test_enter_plays_another_of_the_rank_and_k_is_done(tmp_path):
    room = stacked(plan(rules=["multiples"]), "R4 G4 B4 Y1 Y2", "Y1 Y2", top="R5")
    async with seated(tmp_path, room=room) as game:
        await game.press("enter", "d")
        await game.sees("Only another 4 may follow.")
        await game.press("enter", "k")
        await game.sees("You played ▲ 4 and ■ 4")
        assert game.hand(0) == ["B4", "Y1", "Y2"] and game.room.turn == 1


async def test_the_last_dial_deals_the_action_deck(tmp_path):
    async with seated(tmp_path) as game:
        await game.click("Single rules")
        await game.press("up", "right", "escape")
        await game.sees("action deck")
        await game.click("Start")
        await game.sees("Round 1")
        played = game.room.match.round
        assert len(played.stock) + sum(map(len, played.hands)) + 1 == 140
