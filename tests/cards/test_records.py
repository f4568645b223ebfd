import json
import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from cards.games import OCHO
from cards.length import Length
from cards.moves import DRAW
from cards.record.position import position
from cards.record.reading import RecordError, RecordReader, read_match
from cards.record.writing import write_move, write_record, write_sit
from cards.rules import Rules
from cards.rules.presets import preset
from tests.cards.matches import played

MANUAL = (Path(__file__).parents[2] / "docs/records.md").read_text("utf-8")
GOOD = """\
game locos
match rounds 3
seat Ana
seat Ben
deal 1
hand 1 7H 8S KD
hand 2 4S 4D
top 5H
stock
1 play 7H
"""


def test_the_manuals_example_gives_the_position_printed_there():
    record = re.search(r"```text\n(version.*?)```", MANUAL, re.DOTALL)[1]
    printed = re.search(r"```json\n(.*?)```", MANUAL, re.DOTALL)[1]
    assert position(read_match(record)) == json.loads(printed)


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ("game locos", "version 3\ngame locos", 1, "version 2"),
        ("game locos", "game poker", 1, "ocho or locos"),
        ("game locos", "", 5, "'game' line"),
        ("match rounds 3", "", 5, "'match' line"),
        ("match rounds 3", "game ocho", 2, "already"),
        ("rounds 3", "rounds 21", 2, "1 to 20"),
        ("rounds 3", "rounds " + "9" * 5000, 2, "rounds N"),
        ("seat Ana", "rules party", 3, "locos are stacking, free-draw, .* hand-3 to -12"),
        ("seat Ana", "rules challenge", 3, "house rules of locos"),
        ("seat Ana", "rules hand-13", 3, "house rules of locos"),
        ("seat Ana", "rules hand-4 hand-5", 3, "two values"),
        ("seat Ana", "rules big-table\n" + "seat Ana\n" * 10, 15, "2 to 10 seats"),
        ("seat Ana", "sit 1 Ana", 3, "'sit'"),
        ("1 play 7H", "sit 2", 10, "a seat and a name"),
        ("1 play 7H", "sit 2 # nobody", 10, "a seat and a name"),
        ("1 play 7H", "sit Cy Young", 10, "1 to 2"),
        ("1 play 7H", "sit 0 Cy", 10, "1 to 2"),
        ("1 play 7H", "sit 4 Cy", 10, "1 to 2"),
        ("1 play 7H", "sit 3 Cy", 10, "not over"),
        ("1 play 7H", "finish\nsit 3 Cy", 11, "match is over"),
        ("1 play 7H", "1 play 7H 2", 10, "names no seat"),
        ("1 play 7H", "1 challenge", 10, "nothing to challenge"),
        ("seat Ana", "seat # nobody", 3, "needs a name"),
        ("seat Ana", "sat Ana", 3, "'sat'"),
        ("seat Ana", "", 5, "2 to 6 seats"),
        ("seat Ana", "seat Ana\n" * 7, 9, "2 to 6 seats"),
        (GOOD[GOOD.index("deal") :], "", 4, "no deal"),
        ("deal 1", "deal", 5, "names the seat"),
        ("deal 1", "deal 3", 5, "1 to 2"),
        ("8S KD", "8S R7", 6, "'R7' is not a card"),
        ("4S 4D", "", 7, "at least one card"),
        ("4S 4D", "4S 7H", 7, "more of 7H"),
        ("hand 2", "hand 1", 7, "already"),
        ("hand 2 4S 4D", "", 10, "no 'hand 2'"),
        ("top 5H", "top 8H", 8, "neither wild"),
        ("top 5H", "top JH", 8, "neither wild"),
        ("top 5H", "top 5H 6H", 8, "one card"),
        ("1 play 7H", "0 play 7H", 10, "1 to 2"),
        ("1 play 7H", "Ana play 7H", 10, "seat's number"),
        ("1 play 7H", "1 play 7H#note", 10, "not a card"),
        ("1 play 7H", "1 pass", 10, "a move is"),
        ("1 play 7H", "1", 10, "a move is"),
        ("1 play 7H", "2 catch", 10, "nobody can be caught"),
        ("1 play 7H", "deal 1", 10, "not over"),
        ("1 play 7H", "finish\n1 play 7H", 11, "match is over"),
        ("1 play 7H", "shuffle 5H\n1 play 7H", 11, "shuffles: none"),
        ("1 play 7H", "1 play 7H\nshuffle 7H\n2 draw", 12, "shuffles: 5H"),
        ("1 play 7H", "1 play 7H\nshuffle 5H 5H\n2 draw", 12, "shuffles: 5H"),
        ("1 play 7H", "1 play 7H\nshuffle\n2 draw", 12, "shuffles: 5H"),
        ("1 play 7H", "1 play 7H\nshuffle 5H", 11, "followed by"),
        ("1 play 7H", "1 play KD\nnonsense", 10, "neither the suit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_first_bad_line_is_named_with_its_fault(old, new, line, reason):
    with pytest.raises(RecordError, match=reason) as error:
        read_match(GOOD.replace(old, new))
    assert error.value.line == line


def test_without_a_shuffle_line_the_discards_are_turned_over_oldest_first():
    round = read_match(GOOD.replace("4S", "6H 4S") + "2 play 6H\n1 play 8S C\n2 draw").round
    assert str((round.hands[1], round.stock)) == "((4S, 4D, 5H), (7H, 6H))"


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("Ana María", "Ana María"),
        ("C# fan", "C# fan"),
        ("#1 fan #2", "＃1 fan ＃2"),
        ("Ana\nseat Eve\rfinish\u2028x\x85y", "Ana seat Eve finish x y"),
        ("a\u00a0#b", "a ＃b"),
        (" \t", "1"),
    ],
)
def test_no_name_reads_as_a_comment_or_a_further_line(name, read):
    deal = "deal 1\nhand 1 R1\nhand 2 R2\ntop R3\nstock"
    text = write_record(Rules(OCHO), Length("open"), [name, "Ben"], [deal, write_sit(0, name)])
    reader = RecordReader(text)
    match, names = reader.header()
    assert names == (read, "Ben")
    assert [step.sat for step in reader.steps(match)] == [None, (0, read)]


def test_only_a_sit_line_makes_a_record_version_two():
    def first_line(*entries):
        return write_record(preset("party", OCHO), Length("open"), "AB", entries).split("\n")[0]

    assert first_line(write_move(0, DRAW, standing_in=True)) == "version 1"
    assert first_line(write_sit(0, "Cy")) == "version 2"


def test_a_seat_that_changes_hands_keeps_its_cards_and_its_turn():
    assert read_match(GOOD + "sit 2 Cy") == read_match(GOOD)


def test_a_move_by_the_house_is_marked_and_plays_like_any_other():
    line = write_move(1, DRAW, standing_in=True)
    assert line == "2 draw # by the house"
    assert read_match(GOOD + line) == read_match(GOOD + "2 draw")


@pytest.mark.parametrize(
    ("game", "hands", "top", "totals", "places"),
    [
        ("locos", ("7H", "KD", "3C"), "5H", (0, 10, 3, 10), (1, 3, 2, 3)),
        ("ocho", ("R7", "G9", "B3"), "R5", (12, 0, 0, 0), (1, 3, 2, 4)),
    ],
)
def test_a_new_seat_starts_on_the_worst_total(game, hands, top, totals, places):
    match = played(game, *hands, top=top, match="open", moves=f"1 play {hands[0]}, sit 4 Di").match
    assert (match.totals, match.places) == (totals, places)
    assert match.totals_at_deal == (0, 0, 0, totals[3])


def test_a_new_seat_is_dealt_in_and_none_is_added_to_a_full_table():
    def after(moves):
        return played("ocho", "R7", "G9", "B3", top="R5", match="open", moves=moves).match

    sat, deal = "1 play R7, sit 4 Di", "deal 2, hand 1 R1, hand 2 R2, hand 3 R3, top R5, stock"
    assert len(after(f"{sat}, {deal}, hand 4 R4").round.hands) == 4
    with pytest.raises(RecordError, match="no 'hand 4'"):
        after(f"{sat}, {deal}")
    with pytest.raises(RecordError, match="1 to 4"):
        after(f"{sat}, sit 5 Eva")


def test_jumps_are_listed_only_under_jump_in():
    def now(rules, moves=""):
        return position(played("ocho", "G1", "R5 B2", top="R5", rules=rules, moves=moves).match)

    assert now("jump-in")["jumps"] == ["2 play R5"]
    assert now("jump-in", "finish")["jumps"] == []
    assert "jumps" not in now("stacking seven-zero")


def test_a_mangled_record_is_read_or_refused_and_never_crashes():
    chance, words = (
        Random(1),
        re.findall(r"\S+|\n", GOOD + "shuffle 5H\n2 draw\nsit 2 Cy\nfinish\n"),
    )
    refused = 2000
    for _ in range(refused):
        mangled = list(words)
        for _ in range(chance.randint(1, 3)):
            place = chance.randrange(len(mangled))
            mangled[place : place + 1] = chance.sample([*words, "²", "-1"], chance.randint(0, 2))
        with suppress(RecordError):
            position(read_match(" ".join(mangled)))
            refused -= 1
    assert 1000 < refused < 2000
