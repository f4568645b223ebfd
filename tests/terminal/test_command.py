"""The flags, and the reasons not to start."""

import asyncio
import os
import select
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.keyboard import FILE, run
from bot.settings import data_folder
from bot.store import Store
from render.words import system_locale, words_for
from tests.terminal.seated import PATIENCE, plan


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    for name in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")


@pytest.mark.parametrize(
    ("flags", "problem"),
    [
        ("--game poker", "choose ocho or locos"),
        ("--match 21", "A match is 1 to 20 rounds"),
        ("--rules chaos", "no house rule “chaos”. Presets: classic"),
        ("--game locos --rules challenge", "Ochos Locos has no house rule “challenge”"),
        ("--house 9", "not 9. --rules big-table seats 10"),
        ("--rules party --house 10", "leaves 1 to 9 for the house, not 10"),
        ("--level cruel", "easy, normal, hard"),
        ("--pace brisk", "the paces are fast, normal, slow, not 'brisk'"),
        ("--house 0", "leaves 1 to 3 for the house, not 0"),
        ("--game locos --name A --name B --house 5", "leaves 0 to 4 for the house, not 5"),
        ("--name A --name B --name C --name D --name E", "2 to 4 seats, not 5"),
        ("--name Ana --name ana", "Two people are called ana"),
        (f"--name {'x' * 33}", "at most 32 characters"),
    ],
)
def test_a_bad_flag_says_what_would_do(flags, problem):
    result = CliRunner().invoke(app, ["play", *flags.split()], env={"COLUMNS": "200"})
    assert result.exit_code == 2
    assert problem in " ".join(result.output.replace("│", " ").split())


def test_without_a_terminal_it_says_so_and_writes_nothing():
    result = CliRunner().invoke(app, ["play", "--game", "LOCOS", "--match", "3 rondas"])
    assert result.exit_code == 1
    assert "needs a terminal" in result.stderr
    assert not data_folder().exists()


def test_a_name_holds_nothing_that_a_terminal_would_obey():
    typed = ("A\x1b[2Jna\u202e\udcff", " Ben\n\tJo ", "\u200d")
    names = [person.name for person in plan(names=typed).people(words_for("en"))]
    assert names == ["A[2Jna", "Ben Jo", "Player 3"]


async def test_a_second_game_at_once_gets_one_line(capsys):
    async with await Store.open(data_folder() / FILE):
        assert await asyncio.to_thread(run, None) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "already running" in line


@pytest.mark.parametrize("junk", [".", FILE], ids=["the folder is a file", "the file is junk"])
def test_an_unusable_place_gets_one_line_and_is_left_alone(capsys, junk):
    path = data_folder() / junk
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("not a database" * 100)
    assert run(None) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(f"Cannot keep matches in {data_folder() / FILE}.")
    assert path.read_text() == "not a database" * 100


def test_the_language_follows_the_locale(monkeypatch):
    for name, value in {"LC_ALL": "", "LC_MESSAGES": "fr_CA.UTF-8", "LANG": "es_MX"}.items():
        monkeypatch.setenv(name, value)
    assert words_for(system_locale()).language == "fr"
    monkeypatch.delenv("LC_MESSAGES")
    assert words_for(system_locale()).language == "es"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_flags_deal_at_once_on_a_real_terminal_and_a_signal_keeps_the_match():
    ours, theirs = os.openpty()
    flags = ["--game", "locos", "--match", "race 200", "--free-draw", "--rules", "7-0"]
    flags += ["--pace", "Fast"]
    game = subprocess.Popen(
        [sys.executable, "-m", "bot", "play", *flags],
        **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
        env=os.environ | {"TERM": "xterm", "COLUMNS": "80", "LINES": "24"},
    )

    def read_until(words):
        seen = b""
        while words.encode() not in seen:
            assert select.select([ours], [], [], PATIENCE)[0], seen
            seen += os.read(ours, 65536)

    try:
        read_until("race to 200 · free draw and 7-0")
        game.terminate()
        read_until("Your match is kept.")
        assert game.wait(PATIENCE) == 0
    finally:
        game.kill()
        os.close(ours)
        os.close(theirs)
    assert [path.name for path in data_folder().glob("*.db")] == [FILE]
    assert asyncio.run(kept_pace()) == "fast"


async def kept_pace():
    async with await Store.open(data_folder() / FILE) as store:
        (room_id,) = await store.rooms.unsettled(lambda server: True)
        return (await store.rooms.load(room_id)).options.pace
