from random import Random

import pytest

from cards.arena import CONTESTANTS, SINGLE_ROUND, contest
from cards.coach import Calls, Motive, Reason, advise, covers, review, reviewing
from cards.coach.advice import judge
from cards.coach.reasons import THEMES
from cards.games import GAMES
from cards.house import choose
from cards.house.traits import TRAITS
from cards.record.reading import RecordError
from cards.record.writing import write_record
from cards.rules.presets import PRESETS, preset
from tests.cards.matches import MIXED_TABLES, played, rearranged, record, turns

RIVAL = "Y1 Y2 Y3 Y4 Y5 Y7"
HAND = "W W R1 R2 B7"
WASTE = "1 play W Y, 2 play Y1"


def wasteful(moves, **rest):
    """Ana holds wilds that she does not need yet."""
    return record("ocho", HAND, RIVAL, top="R5", moves=moves, **rest)


@pytest.mark.parametrize("table", [each for each in MIXED_TABLES if covers(each.rules)], ids=str)
def test_advice_is_hards_move_whatever_the_rules_and_the_hidden_cards(table):
    for seed, position in enumerate(turns(table, every=7)[:25]):
        view = position.view()
        advice = advise(view)
        assert advice.move == choose(view, "hard", Random(seed))
        assert advise(rearranged(position, view.seat, Random(seed)).view()) == advice
        for move in view.legal[:3]:
            if (verdict := judge(view, move)) and verdict.advice:
                assert verdict.advice.move == advice.move != move


def test_every_trait_is_in_one_theme():
    assert sorted(" ".join(THEMES.values()).split()) == sorted(TRAITS)


@pytest.mark.parametrize(
    ("hands", "rest", "move", "reason"),
    [
        (("R1 G2", RIVAL), {}, "play R1", Reason(Motive.ONLY_MOVE)),
        (("R1 R2 G3", RIVAL), {}, "play R1", Reason(Motive.EVEN)),
        (("W R1 G3 G4 Y6", RIVAL), {}, "play R1", Reason(Motive.KEEPS_WILD)),
        (("R1 Rskip", RIVAL), {}, "play Rskip", Reason(Motive.RUNS_OUT)),
        (
            ("R1", RIVAL),
            {"rules": "free-draw", "stock": "G1"},
            "play R1",
            Reason(Motive.GOES_OUT),
        ),
        (("W G1 G2 G3", RIVAL), {}, "play W G", Reason(Motive.CAN_FOLLOW, suit="G", number=3)),
        (("R1 W+4 G2 G3", RIVAL), {"rules": "challenge"}, "play R1", Reason(Motive.AVOIDS_BLUFF)),
        (
            ("R7 R1 G2 G3 Y4 Y6", "B1"),
            {"rules": "seven-zero"},
            "play R7 2",
            Reason(Motive.TAKES_HAND, 1, number=1),
        ),
        (
            ("R7 R1 G2", RIVAL),
            {"rules": "seven-zero"},
            "play R1",
            Reason(Motive.KEEPS_HAND, 1, number=6),
        ),
        (
            ("W+4 G1 G2 G3 G4 G5 G6 G8", "B1 B2"),
            {"rules": "challenge", "moves": "1 play W+4 G"},
            "challenge",
            Reason(Motive.LIKELY_BLUFF, 0),
        ),
        (
            ("W+4 G1", "B1 B2"),
            {"rules": "challenge", "moves": "1 play W+4 G"},
            "draw",
            Reason(Motive.UNLIKELY_BLUFF, 0),
        ),
    ],
)
def test_advice_gives_the_reason_that_decided(hands, rest, move, reason):
    advice = advise(played("ocho", *hands, top="R5", **rest).view())
    assert (str(advice.move), advice.reason) == (move, reason)


@pytest.mark.parametrize(("lacked", "other"), ["GY", "YG"])
def test_a_rivals_draw_is_the_reason_when_it_changes_the_move(lacked, other):
    hands = (f"{lacked}5 {lacked}1 {other}5 {other}1", "B2")
    moves = f"1 play {lacked}5, 2 draw"
    view = played("ocho", *hands, top="R5", stock="B9", moves=moves).view()
    advice = advise(view)
    assert (advice.move.card.suit, advice.reason) == (lacked, Reason(Motive.DREW_ON, 1, lacked))


def test_there_is_no_advice_out_of_turn():
    with pytest.raises(ValueError, match="seat to move"):
        advise(played("ocho", "R1 R2", RIVAL, top="R5").view(1))


def test_a_lesson_shows_the_turn_as_it_was():
    found = review(wasteful(f"{WASTE}, sit 2 Cy"), 0)
    (lesson,) = found.lessons
    assert (found.judged, found.whole) == (1, True)
    assert lesson.view == played("ocho", HAND, RIVAL, top="R5").view()
    assert (lesson.names, lesson.entry, str(lesson.played)) == (("Ana", "Ben"), 1, "play W Y")
    assert lesson.better.move.card.suit == "R" and lesson.better.reason == Reason(Motive.KEEPS_WILD)


def test_the_three_costliest_slips_are_shown_in_the_order_of_play():
    hands = ("W W W W B7 B8", "G7 G7 G8 G8 Y5")
    moves = ", ".join(f"1 play W G, 2 play G{number}" for number in (7, 7, 8, 8))
    found = review(record("ocho", *hands, top="B9", moves=moves), 0)
    steps = [
        played("ocho", *hands, top="B9", moves=", ".join(moves.split(", ")[:n]))
        for n in (0, 2, 4, 6)
    ]
    gaps = [judge(step.view(), found.lessons[0].played).gap for step in steps]
    assert [lesson.entry for lesson in found.lessons] == [
        1 + 2 * turn for turn, gap in enumerate(gaps) if gap > min(gaps)
    ]


@pytest.mark.parametrize(
    ("comment", "judged"), [("# by the house", 0), ("#  By the House ", 0), ("# oops", 1)]
)
def test_moves_that_the_house_made_are_skipped(comment, judged):
    found = review(wasteful(f"1 play W Y {comment}"), 0)
    assert found.judged == len(found.lessons) == judged


@pytest.mark.parametrize(
    ("limit", "entries"),
    [
        ({}, [1, 3]),
        ({"name": "Ana"}, [1]),
        ({"name": "#1  Cy"}, [3]),
        ({"name": "Ben"}, []),
        ({"entries": [range(3)]}, [1]),
        ({"entries": [range(1), range(3, 9)]}, [3]),
        ({"entries": []}, []),
    ],
)
def test_a_review_can_be_limited_to_one_persons_time_in_the_seat(limit, entries):
    found = review(wasteful(f"{WASTE}, sit 1 ＃1 Cy, 1 play W G"), 0, **limit)
    assert [lesson.entry for lesson in found.lessons] == entries


@pytest.mark.parametrize(
    ("moves", "ana", "ben"),
    [
        ("1 call, 1 play R1", Calls(made=1), Calls()),
        ("1 play R1, 1 call", Calls(made=1), Calls()),
        ("1 play R1, 2 play R3, 1 call", Calls(lapses=1), Calls()),
        ("1 play R1, 2 catch", Calls(lapses=1, caught=1), Calls(catches=1)),
        ("1 call, 1 play R1 # by the house", Calls(), Calls()),
    ],
)
def test_calls_lapses_and_catches_are_counted(moves, ana, ben):
    text = record("ocho", "R1 G2", "R3 B1 B2", top="R5", stock="Y1 Y2", moves=moves)
    assert [review(text, seat).calls for seat in (0, 1)] == [ana, ben]


@pytest.mark.parametrize("answer", ["challenge", "draw"])
def test_bluffs_and_challenges_are_not_judged(answer):
    hands, moves = ("W+4 R1 R2 G1 G2 G3 G4", RIVAL), f"1 play W+4 G, 2 {answer}"
    text = record("ocho", *hands, top="R5", moves=moves, rules="challenge")
    assert [review(text, seat).judged for seat in (0, 1)] == [0, 0]


def test_only_the_latest_choices_of_a_long_match_are_judged(monkeypatch):
    monkeypatch.setattr(reviewing, "MAX_CHOICES", 1)
    found = review(wasteful(f"{WASTE}, 1 play W G"), 0)
    assert ([lesson.entry for lesson in found.lessons], found.whole) == ([3], False)


def test_a_bad_record_is_refused_and_a_missing_seat_has_nothing_to_judge():
    with pytest.raises(RecordError):
        review(wasteful("2 play B1"), 0)
    assert review(wasteful(WASTE), 7, name="Ana").judged == 0


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("game", GAMES.values())
def test_random_play_is_flagged_and_hard_is_not(game, name):
    rules, players = preset(name, game), [CONTESTANTS["hard"], CONTESTANTS["random"]]
    outcomes = contest(rules, players, 12, seed=1)
    texts = [write_record(rules, SINGLE_ROUND, "AB", outcome.entries) for outcome in outcomes]
    best, worst = ([review(text, seat) for text in texts] for seat in (0, 1))
    assert sum(len(each.lessons) for each in best) == 0 < sum(each.judged for each in best)
    assert any(each.lessons for each in worst)
