"""House rules at the keyboard: choosing them, and each one's keys."""

from random import Random

import pytest

from bot.rooms.playing import take_turn
from bot.rooms.room import Moment
from bot.rooms.view import Views
from bot.terminal.cursor import asking_for_a_jumper
from bot.terminal.drawing.round import draw_round
from bot.terminal.scene import Scene
from cards.games import LOCOS
from cards.moves import Move
from cards.rules import Rules
from render.words import words_for
from tests.terminal.seated import plan, seated, stacked


def friends(*rules):
    return plan(names=("Ana", "Ben", "Cy"), house=0, rules=rules)


def after(room, *codes):
    for code in codes:
        move = Move("play", room.game.cards[code])
        room = take_turn(room, room.turn, move, Moment(0, Random(1)))
    return room


async def test_a_preset_follows_the_game_and_single_rules_change_it(tmp_path):
    async with seated(tmp_path) as game:
        await game.press("down", "down", "down", "left")
        await game.sees("force play and challenge")
        await game.press("up", "up", "right")
        await game.sees("draw until and force play")
        assert "Ruthless" in game.text

        await game.click("Single rules")
        await game.sees("Up to ten seats")
        assert "Challenge" not in game.text
        await game.press(*["up"] * 5, "right", "up", "right", "escape")
        await game.sees("Your own")
        await game.press("down", "left", "left", "left", "enter")
        await game.sees("Round 1")
        chosen = {"stacking", "draw-until", "force-play", "big-table", "hand-3"}
        assert game.room.options.rules == Rules(LOCOS, frozenset(chosen))
        assert len(game.room.seats) == 10


@pytest.mark.parametrize(("keys", "taken"), [(["enter"], "B1"), (["1", "2"], "Y1")])
async def test_a_seven_asks_for_a_seat_and_offers_the_smallest_hand(tmp_path, keys, taken):
    room = stacked(plan(house=2, rules=["seven-zero"]), "R7 G2", "Y1 Y2 Y3", "B1 B2", top="R5")
    async with seated(tmp_path, room=room) as game:
        await game.press("enter", "escape", "enter")
        await game.sees("Take whose hand?")
        assert "3 cards" in game.text and "2 cards" in game.text
        await game.press(*keys)
        await game.sees("swapped hands with")
        assert taken in game.hand(0)


async def test_x_challenges_a_bluff(tmp_path):
    room = stacked(friends("challenge"), "W+4 R1", "B1 B2", "G1", top="R5", stock="Y1 Y2 Y3 Y4")
    async with seated(tmp_path, room=room) as game:
        await game.press("space", "down", "enter", "enter", "space")
        await game.sees("challenge, or draw 4")
        await game.press("x")
        await game.sees("bluff, so Ana drew 4 cards")
        assert len(game.hand(0)) == 5


async def test_force_play_offers_no_keep(tmp_path):
    room = stacked(plan(rules=["force-play"]), "G1 G2", "B1", top="R5", stock="R9")
    async with seated(tmp_path, room=room) as game:
        await game.press("d")
        await game.sees("Your turn · play red 9")
        assert "keep" not in game.text.lower()
        await game.press("?")
        await game.sees("You must play a drawn card that fits.")


@pytest.mark.parametrize("key", ["j", "enter"])
async def test_a_lone_person_jumps_in_with_one_key(tmp_path, key):
    room = stacked(plan(rules=["jump-in"]), "R1 R1 G2 G3", "Y1 Y2", top="R5")
    async with seated(tmp_path, room=after(room, "R1")) as game:
        await game.sees("You can jump in")
        await game.press(key)
        await game.sees("You jumped in with ▲ 1")


async def test_a_friend_jumps_in_with_every_hand_covered(tmp_path):
    room = stacked(friends("jump-in"), "G1 G2", "B1 B2", "R5 Y8 Y9", top="R5")
    async with seated(tmp_path, room=room) as game:
        await game.press("space", "j")
        await game.sees("Who jumps in?")
        await game.press("2")
        await game.sees("Ben cannot jump in now.")
        await game.press("j", "3")
        await game.sees("Cy jumped in with ▲ 5")
        assert "Pass the keyboard to Ana" in game.text
        assert not set("■●◆") & set(game.text)


async def test_a_jump_with_a_seven_asks_for_a_rival_before_it_is_judged(tmp_path):
    room = stacked(friends("jump-in", "seven-zero"), "G1 G2", "B1 B2", "R7 Y8 Y9", top="R7")
    async with seated(tmp_path, room=room) as game:
        await game.press("j", "2")
        await game.sees("Ben · Take whose hand?")
        await game.press("1")
        await game.sees("Ben cannot jump in now.")
        await game.press("j", "3", "2")
        await game.sees("Cy swapped hands with Ben")
        assert not set("■●◆") & set(game.text)


@pytest.mark.parametrize("shown", [None, 0])
def test_nothing_shows_who_could_jump_in(shown):
    def screens(third):
        room = stacked(friends("jump-in"), "G1 G2", "B1 B2", third, top="R5")
        scene = Scene(Views(room), words_for("en"), shown)
        return draw_round(scene), draw_round(asking_for_a_jumper(scene))

    assert screens("R5 Y8") == screens("Y7 Y8")


async def test_a_move_behind_a_friends_catch_is_answered_without_a_warning(tmp_path):
    room = stacked(friends(), "R1 G2", "R7 Y8 B9", "B1", top="R5", stock="Y1 Y2")
    async with seated(tmp_path, room=after(room, "R1")) as game:
        await game.press("c", "space", "enter")
        await game.sees("Your move is in.")
        assert "a catch" not in game.text
        await game.next_deadline()
        await game.sees("Pass the keyboard to Cy")
        assert (len(game.hand(0)), len(game.hand(1))) == (3, 2)


async def test_a_second_card_behind_a_catch_is_told_that_the_first_stands(tmp_path):
    room = stacked(friends(), "R1 G2", "R7 R8 B9", "B1", top="R5", stock="Y1 Y2")
    async with seated(tmp_path, room=after(room, "R1")) as game:
        await game.press("c", "space", "enter")
        await game.sees("Your move is in.")
        await game.press("right", "enter")
        await game.sees("Your earlier move stands")


async def test_a_move_behind_a_catch_of_the_house_says_why_it_waits(tmp_path):
    room = stacked(plan(), "R1 R2 G3", "R7 Y8", top="R5", stock="Y1 Y2")
    async with seated(tmp_path, room=after(room, "R1", "R7")) as game:
        await game.press("c", "enter")
        await game.sees("It waits a moment for a catch.")
