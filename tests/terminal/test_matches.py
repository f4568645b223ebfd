"""Whole matches by key presses, and keeping and saving them."""

import json
import shutil
from pathlib import Path

from typer.testing import CliRunner

from bot.cli import app
from cards.games import LOCOS
from cards.length import Length
from cards.rules import Rules
from tests.terminal.seated import plan, seated, stacked


def replayed(record):
    result = CliRunner().invoke(app, ["replay", "--json", str(record)])
    assert result.exit_code == 0, result.output
    return json.loads(result.output)


async def test_a_whole_match_of_ocho_against_the_house_is_saved_and_replays(tmp_path):
    async with seated(tmp_path, plan("ocho", house=3), seed=17) as game:
        await game.play_round()
        await game.sees("wins the match")
        await game.press("s", "s")
        (record,) = tmp_path.glob("*.txt")
        await game.sees(f"ochos replay {record.name}")

        position, first = replayed(record), game.room
        assert position["totals"] == list(first.match.totals)
        assert position["winners"] == [seat + 1 for seat in first.match.winners]

        game.clock.now += 1
        await game.press("enter")
        assert (game.room.phase, game.room.follows) == ("playing", first.id)


async def test_friends_play_a_whole_match_of_ochos_locos_with_a_house_player(tmp_path):
    friends = plan("locos", "rounds 2", names=("Ana", "Ben"))
    async with seated(tmp_path, friends, seed=85) as game:
        await game.play_round()
        await game.sees("wins round 1")
        game.clock.now += 1
        await game.press("enter")
        await game.play_round()
        await game.sees("wins the match")
        await game.press("s")

        (record,) = tmp_path.glob("locos-*.txt")
        assert len(game.room.sheet) == 2
        assert replayed(record)["totals"] == list(game.room.match.totals)


async def test_the_menu_chooses_everything_and_refuses_two_of_a_name(tmp_path):
    async with seated(tmp_path) as game:
        await game.press("down", "right", "down", "left", "down", "down", "enter")
        await game.sees("Draw even when a card fits")
        await game.press("right", "enter")
        await game.sees("Your own")
        await game.press(
            "down", "right", "down", "left", "down", "right", "down", "q", "enter", "Q"
        )
        await game.press("enter", "enter")
        await game.sees("Two people are called Q")

        await game.press("up", "backspace", "enter", "enter")
        await game.sees("Round 1")
        options = game.room.options
        assert options.rules == Rules(LOCOS, frozenset({"stacking"}))
        assert (options.length, options.level) == (Length("rounds", 5), "easy")
        assert [person.name for person in game.room.people] == ["q", "Player 2"]
        assert len(game.room.seats) == 6


async def test_the_menu_keeps_the_seats_to_what_the_game_has(tmp_path):
    async with seated(tmp_path, room=stacked(plan(), "R1", "R2", top="R5")):
        pass
    six = plan("locos", names=tuple("ABCDE"), house=1)
    async with seated(tmp_path, six) as game:
        dropped = game.room.id
        await game.click("Ochos Locos")
        await game.click("Start, and drop the kept match")
        await game.sees("Pass the keyboard")
        assert [seat.person.name for seat in game.room.seats] == list("ABCD")
        assert (await game.keeper.get(dropped)).ended


async def test_two_quick_presses_of_start_deal_one_match(tmp_path):
    async with seated(tmp_path) as game:
        seen = []
        game.keeper.listeners.append(seen.append)
        start = game.app.screen.query_one("#start")
        start.press().press()
        await game.sees("Round 1")
        await game.press("right")
        assert len({room.id for room in seen}) == 1


async def test_a_match_is_offered_again_after_quitting_and_after_a_kill(tmp_path):
    room = stacked(plan(level="hard"), "R1 G2 B3", "R2 Y4 Y5", top="R5")
    async with seated(tmp_path / "quit", room=room) as game:
        await game.press("enter")
        left = game.room.match
        shutil.copytree(tmp_path / "quit", tmp_path / "killed")
        await game.press("q")
        assert game.app.return_code == 0

    for folder in ("quit", "killed"):
        async with seated(tmp_path / folder, plan("locos")) as game:
            await game.sees("Resume")
            await game.press("enter")
            await game.sees("You played ▲ 1")
            assert game.room.match == left
            await game.next_deadline()
            await game.sees("played ▲ 2")


async def test_an_idle_match_goes_on_with_the_next_key_and_waits_in_the_menu(tmp_path):
    async with seated(tmp_path, room=stacked(plan(), "R1 G2 B3", "R2 Y4", top="R5")) as game:
        await game.next_deadline()
        assert game.room.paused
        await game.press("enter")
        assert game.hand(0) == ["B3", "G2"]

        await game.press("escape")
        await game.sees("Resume")
        assert game.room.paused

    async with seated(tmp_path) as game:
        await game.click("Resume")
        await game.sees("You played ▲ 1")
        assert game.room.live


async def test_an_open_tally_is_finished_and_its_record_overwrites_nothing(tmp_path):
    room = stacked(plan(match="open"), "R1", "B7", top="R5")
    taken = Path(f"ocho-{room.code}.txt")
    (tmp_path / taken).write_text("mine")
    async with seated(tmp_path, room=room) as game:
        await game.press("enter", "enter")
        assert game.room.phase == "between", "one Enter too many must not skip the results"
        await game.press("f", "s")
        await game.sees("Ana wins the match")

    assert (tmp_path / taken).read_text() == "mine"
    assert replayed(f"{taken.stem}-2.txt")["totals"] == [7, 0]
    async with seated(tmp_path) as game:
        assert "Start" in game.text and "Resume" not in game.text


async def test_a_record_goes_beside_the_database_if_the_working_folder_is_gone(
    tmp_path, monkeypatch
):
    async with seated(tmp_path, room=stacked(plan(), "R1", "B7", top="R5")) as game:
        (gone := tmp_path / "gone").mkdir()
        monkeypatch.chdir(gone)
        gone.rmdir()
        await game.press("enter", "s")
        monkeypatch.chdir(tmp_path)
        assert replayed(f"ocho-{game.room.code}.txt")["winners"] == [1]
