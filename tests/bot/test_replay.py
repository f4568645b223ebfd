import codecs
import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app
from cards.record import MAX_BYTES
from tests.cards.matches import record

RECORD = """\
game locos
match rounds 1
seat Begoña
seat Ben

deal 1  # a comment
hand 1 7H 8S
hand 2 KH 10D
top 5H
stock 3C
1 call
1 play 8S H
2 play KH
1 play 7H
"""


@pytest.fixture
def saved(tmp_path):
    def save(content, name="match.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return str(tmp_path / name)

    return save


def replay(*arguments):
    return CliRunner().invoke(app, ["replay", *arguments], env={"LC_ALL": "C"})


def test_a_match_is_told_move_by_move_with_the_scores(saved):
    result = replay(saved(RECORD))
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "Ochos Locos · single round · no house rules",
        "",
        "Round 1",
        "  Begoña: 7 of hearts, 8 of spades",
        "  Ben: king of hearts, 10 of diamonds",
        "Turned up: 5 of hearts. Begoña leads.",
        "Begoña called",
        "Begoña played 8 of spades and named hearts",
        "Ben played king of hearts",
        "Begoña played 7 of hearts",
        "Begoña went out",
        "Points: Begoña 0, Ben 10",
        "Totals: Begoña 0, Ben 10",
        "",
        "Begoña wins the match.",
    ]


@pytest.mark.parametrize(
    ("old", "new", "ending"),
    [
        ("1 play 7H", "", "with Begoña to move."),
        ("1 play 7H", "finish", "no winner."),
        ("rounds 1", "open", "between rounds."),
    ],
)
def test_the_telling_says_how_an_unwon_match_stands(saved, old, new, ending):
    assert replay(saved(RECORD.replace(old, new))).stdout.strip().endswith(ending)


def test_jumps_moving_hands_challenges_and_newcomers_are_told(saved):
    moves = (
        "2 play R5, 1 play R7 2, sit 2 Cy, 2 play R0 # by the house, 1 play W+4 G, 2 challenge, "
        "2 play G1, sit 3 Di"
    )
    hands, rules = ("R7 R0 W+4 R2", "R5 G1"), "jump-in seven-zero challenge"
    text = record(
        "ocho", *hands, top="R5", stock="B1 B2 B3 B4", rules=rules, moves=moves, match="open"
    )
    result = replay(saved(text))
    assert result.exit_code == 0
    assert result.stdout.splitlines()[6:-2] == [
        "Ben jumped in with red 5",
        "Ana played red 7",
        "Ana swapped hands with Ben",
        "Cy has seat 2",
        "Cy played red 0",
        "Every hand was passed along",
        "Ana played Wild +4 and named green",
        "Cy challenged Ana, who was bluffing",
        "Ana drew 4 cards",
        "Cy played green 1",
        "Cy went out",
        "Points: Ana 0, Cy 12",
        "Totals: Ana 0, Cy 12",
        "Di has seat 3",
    ]


def test_json_has_a_line_for_each_file_and_a_bad_one_does_not_stop_the_rest(saved, tmp_path):
    bad = saved(RECORD.replace("play KH", "play 10D"), "bad.txt")
    result = replay("--json", bad, str(tmp_path / "missing"), str(tmp_path), saved(RECORD))
    *errors, good = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert [error["error"]["line"] for error in errors] == [13, 0, 0]
    assert (good["totals"], good["winners"]) == ([0, 10], [1])


def test_an_illegal_move_is_reported_in_words_after_the_moves_before_it(saved):
    result = replay(saved(RECORD.replace("2 play KH", "1 play 7H")))
    assert result.exit_code == 1
    assert result.stdout.strip().endswith("named hearts")
    assert result.stderr.strip().endswith("match.txt: line 13: it is not that seat's turn")


@pytest.mark.parametrize(
    "content",
    [
        RECORD.upper(),
        RECORD.lower(),
        RECORD.replace(" ", " \t ").replace("\n", "  \n\n "),
        RECORD.replace(" ", "\N{NO-BREAK SPACE}"),
        RECORD.replace("\n", "\r\n"),
        RECORD.replace("\n", "\r"),
        RECORD.strip(),
        RECORD.encode("utf-8-sig"),
        RECORD.encode("cp1252"),
        RECORD.replace("Begoña", "「本」").encode("shift-jis"),
        codecs.BOM_UTF16_LE + RECORD.replace("\n", "\r\n").encode("utf-16-le"),
        codecs.BOM_UTF16_BE + RECORD.encode("utf-16-be"),
    ],
    ids=lambda _: "",
)
def test_a_record_means_the_same_however_it_was_saved(saved, content):
    result = replay("--json", saved(RECORD), saved(content, "resaved.txt"))
    clean, resaved = result.stdout.splitlines()
    assert (result.exit_code, resaved) == (0, clean)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Begoña", "cp1252"), ("Œil", "cp1252"), ("ツ™", "utf-8"), ("本", "utf-16")],
)
def test_a_name_keeps_its_letters(saved, name, encoding):
    told = replay(saved(RECORD.replace("Begoña", name).encode(encoding))).stdout
    assert f"{name} wins the match." in told


@pytest.mark.parametrize(
    ("content", "line"), [(b"", 1), (b"\x89PNG\r\n\x1a\n\0\0", 0), (codecs.BOM_UTF16_LE + b"g", 1)]
)
def test_a_file_that_is_no_record_gets_an_error(saved, content, line):
    result = replay("--json", saved(content))
    assert (result.exit_code, json.loads(result.stdout)["error"]["line"]) == (1, line)


def test_a_record_that_mixes_two_encodings_is_refused_in_one_line(saved):
    result = replay(saved(RECORD.encode() + "# olé\n".encode("cp1252")))
    [line] = result.output.splitlines()
    assert result.exit_code == 1
    assert "mixes two encodings" in line and "save it as UTF-8" in line


def test_five_megabytes_is_the_limit(saved):
    full = RECORD.encode().ljust(MAX_BYTES, b"#")
    assert replay("--json", saved(full)).exit_code == 0
    result = replay("--json", saved(full + b"#"))
    assert result.exit_code == 1
    assert "5 MB" in json.loads(result.stdout)["error"]["message"]


def test_a_name_can_neither_command_nor_flood_the_terminal(saved):
    told = replay(saved(RECORD.replace("Ben", "\x1b]0;title\x07\x9b" + "n" * 1000))).stdout
    assert "went out" in told
    assert all(line.isprintable() and len(line) < 200 for line in told.split("\n"))


def test_the_real_command_copes_with_a_terminal_that_cannot_show_a_name(saved):
    command = [sys.executable, "-m", "bot", "replay", saved(RECORD.replace("Ben", "本"))]
    env = {**os.environ, "PYTHONIOENCODING": "cp1252", "LC_ALL": "C"}
    result = subprocess.run(command, env=env, capture_output=True, check=True)
    assert "Begoña wins the match." in result.stdout.decode("cp1252")


SLIP = record(
    "ocho",
    "R7 R1 G2 G3 Y4 Y6",
    "R2 B1",
    top="R5",
    rules="seven-zero",
    moves="sit 2 \x1b[2JCy, 1 play R1, 2 play R2",
)


def test_a_review_shows_each_seat_its_slips_and_its_calls(saved):
    result = replay("--review", saved(SLIP))
    assert result.exit_code == 0
    assert result.output.splitlines() == [
        "Ana has seat 1",
        "  Too few choices for an accuracy",
        "  It takes 4 turns with a choice, and you had 1.",
        "  Round 1 · On the pile: red 5 · "
        "You held: red 1, red 7, yellow 4, yellow 6, green 2, green 3",
        "    Your move: red 1",
        "    Better: red 7, swapping with \ufffd[2JCy",
        "    This trades your hand for the 2 cards that \ufffd[2JCy holds.",
        "  Catches made: 0",
        "",
        "\ufffd[2JCy has seat 2",
        "  Too few choices for an accuracy",
        "  It takes 4 turns with a choice, and you had 1.",
        "  Calls made: 0 of 1 · Times caught: 0 · Catches made: 0",
    ]


def test_a_review_for_one_player_leaves_out_whoever_had_the_seat_after_them(saved):
    assert replay("--review", "--player", "Ben", saved(SLIP)).output.splitlines() == [
        "Ben has seat 2",
        "  Too few choices for an accuracy",
        "  It takes 4 turns with a choice, and you had 0.",
        "  Catches made: 0",
    ]


@pytest.mark.parametrize(
    ("flags", "text", "status", "message"),
    [
        (["--review", "--player", "Zoe"], SLIP, 1, "nobody in this record is called 'Zoe'"),
        (["--review"], f"{SLIP}\n2 draw", 1, "it is not that seat's turn"),
        (["--review", "--json"], SLIP, 2, "not both"),
        (["--player", "Ana"], SLIP, 2, "needs"),
    ],
)
def test_a_review_that_cannot_be_given_says_why(saved, flags, text, status, message):
    result = replay(*flags, saved(text))
    assert result.exit_code == status and message in result.output
