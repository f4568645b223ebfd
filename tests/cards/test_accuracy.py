"""Accuracy, costs and praise, on seeded matches. `benchmarks.advice` measures them closely."""

from itertools import islice
from statistics import fmean

import pytest

from benchmarks.advice import THREE_ROUNDS, Table, reviews
from cards.arena import CONTESTANTS, RANDOM, SINGLE_ROUND, contest
from cards.coach import Motive, review
from cards.coach.accuracy import FEWEST_CHOICES, WORTH_TELLING, accuracy
from cards.coach.advice import judge
from cards.coach.slopes import SLOPES
from cards.games import OCHO
from cards.house.weights import WEIGHTS
from cards.record.reading import RecordReader
from cards.record.writing import write_record
from cards.rules import Rules
from testbed.replays import NORMAL, SAVER
from tests.cards.matches import played, record

FOUR_SEATS = Table("classic", "ocho", (4,))
RIVAL = "Y1 Y2 Y3 Y4 Y5 Y7"


def some(count, player, length=THREE_ROUNDS, table=FOUR_SEATS):
    return list(islice(reviews(table, player, length, seed=7), count))


def test_every_set_of_weights_has_a_slope():
    assert SLOPES.keys() == WEIGHTS.keys()


def test_accuracy_needs_enough_choices_and_is_100_only_without_a_slip():
    perfect = [0.0] * FEWEST_CHOICES
    assert accuracy(perfect[1:]) is None and accuracy(perfect) == 100
    falling = [accuracy([*perfect * 9, gap]) for gap in (0.01, 5, 20, 10_000)]
    assert falling == sorted(set(falling), reverse=True) and (falling[0], falling[-1]) == (99, 0)


def test_better_players_have_the_higher_accuracy():
    players = (RANDOM, SAVER, NORMAL, CONTESTANTS["hard"])
    means = [fmean(each.accuracy for each in some(10, player)) for player in players]
    assert means == sorted(means) and means[0] < 75 and means[-1] == 100


def test_random_play_is_seldom_praised_and_the_best_play_mostly():
    assert sum(each.praised for each in some(60, RANDOM, SINGLE_ROUND)) <= 6
    assert sum(each.praised for each in some(10, CONTESTANTS["hard"])) >= 7


def test_someone_who_saves_wilds_has_lessons_that_each_cost_enough_to_tell():
    found = some(12, SAVER)
    assert sum(bool(each.lessons) for each in found) >= 10
    for lesson in (lesson for each in found for lesson in each.lessons):
        gap = judge(lesson.view, lesson.played).round_gap
        assert WORTH_TELLING <= lesson.cost == round(gap * SLOPES["ocho crowd"])


def test_points_left_in_hand_are_not_said_to_cost_rounds():
    hands = "3D KD 4C 5C", "2H 3H 4H"
    one, three = (played("locos", *hands, top="6D", match=f"rounds {n}").view() for n in (1, 3))
    low_card = one.legal[0] if one.legal[0].card.points == 3 else one.legal[1]
    verdict = judge(three, low_card)
    assert verdict.gap > 0 and verdict.round_gap == pytest.approx(judge(one, low_card).gap)
    assert verdict.round_gap < verdict.gap


@pytest.mark.parametrize("table", [Table("party", "ocho", (4,)), Table("classic", "locos", (6,))])
def test_no_cost_is_claimed_where_it_does_not_hold(table):
    turns = [turn for each in some(3, RANDOM, table=table) for turn in each.turns]
    assert turns and all(turn.cost is None for turn in turns)


def test_the_best_choice_is_a_move_that_was_made_beside_a_dearer_card_that_was_not():
    found = review(record("ocho", "W R1 G3 G4 Y6", RIVAL, top="R5", moves="1 play R1"), 0)
    assert not found.lessons and found.best.well_chosen and found.best.worse.card.wild
    assert found.best.better.reason.why is Motive.KEEPS_WILD and not found.praised


def test_a_choice_that_nothing_tempted_from_is_not_the_best():
    found = review(record("ocho", "R1 R2 G3", RIVAL, top="R5", moves="1 play R1"), 0)
    assert (found.judged, found.best) == (1, None)


def test_praise_needs_a_hard_choice():
    def leftmost(view, chance):
        plays = [move for move in view.legal if move.card]
        order = view.table.game.sort(tuple(move.card for move in plays if not move.card.wild))
        return next((m for m in plays if order and m.card == order[0]), (plays or view.legal)[0])

    assert (
        sum(each.praised for each in some(120, SAVER._replace(choose=leftmost), SINGLE_ROUND)) < 12
    )


def test_someone_who_was_caught_is_not_praised():
    players = [CONTESTANTS["hard"]._replace(calls=lambda _: False), NORMAL]
    caught = []
    for outcome in contest(Rules(OCHO), players, 12, 1):
        match, entries = outcome.match, outcome.entries
        text = write_record(match.rules, match.length, ["One", "Two"], entries)
        for cut in [n for n, step in enumerate(replayed(text)) if step.match.round.catchable == 0][
            :1
        ]:
            before = write_record(match.rules, match.length, ["One", "Two"], entries[: cut + 1])
            caught.append((review(before, 0), review(f"{before}2 catch\n", 0)))
    assert any(before.praised for before, _ in caught)
    assert not any(after.praised for _, after in caught)


def replayed(text):
    reader = RecordReader(text)
    return reader.steps(reader.header()[0])


def test_with_too_few_choices_the_worst_is_still_shown():
    reviews = (
        review(record("ocho", "R1 R2 G1 G3 Y6", RIVAL, top="R5", moves=f"1 play {card}"), 0)
        for card in ("R1", "R2")
    )
    assert {(each.accuracy, len(each.lessons)) for each in reviews} == {(None, 0), (None, 1)}


def test_few_lessons_lack_a_plain_reason():
    lessons = [lesson for each in some(20, SAVER) for lesson in each.lessons]
    assert fmean(lesson.better.reason.why is Motive.ON_BALANCE for lesson in lessons) < 0.12
