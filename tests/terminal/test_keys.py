"""Each key and click, alone and in company."""

from random import Random

import pytest

from bot.rooms.playing import take_turn
from bot.rooms.room import Moment
from cards.events import Caught
from cards.moves import Move
from tests.terminal.seated import plan, seated, stacked

FRIENDS = plan(names=("Ana", "Ben"), house=0)


def lapsing(first="R1 G2"):
    return stacked(FRIENDS, first, "R7 Y8 B9", top="R5", stock="Y1 Y2 Y3 Y4")


async def test_arrows_choose_and_a_refused_move_says_why(tmp_path):
    room = stacked(plan(), "R1 G2 B5 W", "Y4 Y6", top="R5")
    async with seated(tmp_path, room=room) as game:
        await game.press("right", "enter")
        await game.sees("That card does not fit. Match red or the 5, or play a wild.")
        await game.press("K")
        await game.sees("Keep is for a card")
        await game.press("down")
        await game.sees("Enter plays blue 5")
        await game.press("right", "enter")
        await game.sees("Choose a colour")
        await game.press("escape", "enter", "left", "enter")
        await game.sees("You played Wild and named ◆ Blue")
        await game.press("d")
        await game.sees("'s turn. Wait for yours.")
        await game.press("?")
        await game.sees("2 to 4 players")


async def test_the_mouse_draws_keeps_and_names_a_suit(tmp_path):
    room = stacked(plan("locos"), "KC 9C 4C", "5D 6D 7D", top="5H", stock="8S")
    async with seated(tmp_path, room=room) as game:
        await game.click("░ 1 ░")
        await game.sees("play 8 of spades or keep it")
        await game.click("Keep")
        await game.next_deadline()
        await game.click("♠", times=2)
        await game.sees("Clubs (3)")
        await game.click("Hearts (0)", below=-2)
        await game.sees("You played ♠ 8 and named ♥ Hearts")


async def test_a_stack_can_be_drawn(tmp_path):
    stacking = FRIENDS._replace(rules=plan(rules=["stacking"]).rules)
    room = stacked(stacking, "R+2 G1 G2", "B+2 Y1", top="R5", stock="Y2 Y3")
    async with seated(tmp_path, room=room) as game:
        await game.press("space", "enter", "space")
        await game.sees("stack a card, or draw 2")
        await game.click("Draw 2")
        assert game.hand(1) == ["B+2", "Y1", "Y2", "Y3"]


async def test_the_cover_hides_every_hand_and_only_space_lifts_it(tmp_path):
    async with seated(tmp_path, room=lapsing("R1 G2 G3")) as game:
        await game.press("space", "enter", "enter", "d", "k", "right")
        await game.sees("Pass the keyboard to Ben")
        assert game.hand(1) == ["B9", "R7", "Y8"]
        assert not set("■●◆") & set(game.text)

        await game.press("space")
        await game.sees("Enter plays red 7")
        assert "●" in game.text and "■" not in game.text

        await game.next_deadline()
        await game.sees("Pass the keyboard to Ben")


@pytest.mark.parametrize(
    "keys",
    [["l", "c"], ["c", "l"], ["space", "c", "1"]],
    ids=["under the cover", "just after a catch", "by number, with the next hand shown"],
)
async def test_a_late_call_saves_whoever_has_just_played(tmp_path, keys):
    async with seated(tmp_path, room=lapsing()) as game:
        await game.press("space", "enter", *keys, "space", "enter")
        assert game.hand(0) == ["G2"]
        assert game.room.match.round.called == {0}


async def test_a_catch_across_the_cover_gives_no_warning_and_lands(tmp_path):
    async with seated(tmp_path, room=lapsing()) as game:
        await game.press("space", "enter")
        await game.sees("Pass the keyboard to Ben")
        before = game.text
        await game.press("c")
        assert game.room.lapse.held == 1
        await game.pilot.pause()
        assert game.text == before

        await game.next_deadline()
        await game.sees("Ben caught Ana")
        assert game.hand(0) == ["G2", "Y1", "Y2"]


async def test_a_friend_can_catch_someone_who_has_kept_the_keyboard(tmp_path):
    async with seated(tmp_path, room=lapsing("Rskip R2")) as game:
        await game.press("space", "down", "enter")
        game.clock.now += 2
        await game.press("c")
        assert Caught(0, by=1) in game.room.history


async def test_the_next_persons_call_is_their_own(tmp_path):
    room = stacked(FRIENDS, "R1 G2", "R7 Y8", top="R5")
    async with seated(tmp_path, room=room) as game:
        await game.press("space", "enter", "space", "l", "5")
        assert (game.room.match.round.called, game.room.catchable) == ({1}, 0)


async def test_the_house_catches_a_lone_person_and_a_false_catch_must_wait(tmp_path):
    room = stacked(plan(level="hard"), "R1 G2", "R7 Y8 B9", top="R5", stock="Y1 Y2")
    async with seated(tmp_path, room=room) as game:
        await game.press("c")
        await game.sees("Nobody can be caught now")
        await game.press("c")
        await game.sees("Try again in 3 seconds")
        await game.press("enter")
        await game.next_deadline()
        await game.sees("caught you")


async def test_a_house_player_who_forgets_is_caught(tmp_path):
    room = stacked(plan(), "R1 G2 G3", "R7 Y8", top="R5", stock="Y1 Y2")
    for seat, code in enumerate(["R1", "R7"]):
        room = take_turn(room, seat, Move("play", room.game.cards[code]), Moment(0, Random(1)))
    async with seated(tmp_path, room=room) as game:
        await game.press("c")
        await game.sees("Your catch is in.")
        await game.next_deadline()
        assert game.hand(1) == ["Y1", "Y2", "Y8"]


async def test_a_small_window_is_told_the_size(tmp_path):
    async with seated(tmp_path, plan(), size=(60, 20)) as game:
        await game.sees("Make this window at least 80×24.")


async def test_no_color_leaves_no_colour_on_the_screen(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with seated(tmp_path, plan()) as game:
        await game.sees("Round 1")
        styles = [s.style for line in game.app.screen._compositor.render_strips() for s in line]
        assert {(s.color.name, s.bgcolor.name) for s in styles} == {("default", "default")}
