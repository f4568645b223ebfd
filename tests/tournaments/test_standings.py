from fractions import Fraction
from itertools import product

import pytest

from bot.tournaments import progress
from bot.tournaments.standings import by_points, champion, points, standings
from bot.tournaments.tournament import Heat, Outcome
from tests.tournaments.sample import after_leg, at, placed, signed_up

THIRD = Fraction(100, 3)
NO_SHOW = Outcome(1, played=False, stayed=False)


def with_legs(*legs):
    """Four people at one table, with their places in each leg."""
    played = tuple((Heat("room", (0, 1, 2, 3), placed(*places)),) for places in legs)
    return signed_up(4, legs=len(legs))._replace(legs=played, stage="break")


def order(lines):
    return [line.entrant for line in lines]


@pytest.mark.parametrize(
    ("places", "scored"),
    [
        ((2, 1), [0, 100]),
        ((1, 2, 3), [100, 50, 0]),
        ((1, 2, 3, 4), [100, 2 * THIRD, THIRD, 0]),
        ((1, 2, 2, 4), [100, 50, 50, 0]),
        ((1, 1, 3), [75, 75, 0]),
        ((1, 1, 1, 1), [50] * 4),
    ],
)
def test_a_place_scores_its_share_of_a_hundred_and_ties_share(places, scored):
    assert points(Heat("room", (), placed(*places))) == scored


def test_no_tie_changes_what_a_table_gives_out():
    for places in product(range(1, 5), repeat=4):
        assert sum(points(Heat("room", (), placed(*places)))) == 200


def test_a_no_show_scores_nothing_even_if_the_house_wins_for_them():
    assert points(Heat("room", (), (NO_SHOW, *placed(2, 3)))) == [0, 50, 0]


def test_level_points_go_by_tables_won_before_the_latest_leg():
    assert order(by_points(with_legs((2, 1, 3, 4), (2, 3, 1, 4)))) == [2, 1, 0, 3]


def test_level_points_and_wins_go_by_the_latest_leg():
    assert order(by_points(with_legs((1, 2, 3, 4), (2, 1, 4, 3)))) == [1, 0, 3, 2]


def test_those_who_are_level_in_everything_go_by_who_signed_up_first():
    assert order(by_points(with_legs((4, 1, 1, 1)))) == [1, 2, 3, 0]


def test_the_best_of_those_who_stayed_has_won_the_table():
    outcomes = (Outcome(4, played=False, stayed=False), *placed(2, 3))
    tournament = signed_up(3)._replace(legs=((Heat("room", (0, 1, 2), outcomes),),))
    assert by_points(tournament)[0][:3] == (1, 100, 1)


def test_the_final_decides_the_champion_and_points_rank_the_rest():
    tournament = after_leg(progress.start(signed_up(14, legs=1), at(0)))
    before, (final,) = order(by_points(tournament)), tournament.legs[-1]
    assert list(final.entrants) == before[:4] and champion(tournament) is None
    over = progress.record(tournament, final.room, placed(4, 3, 1, 1), at(99))
    assert order(standings(over)) == [before[n] for n in (2, 3, 1, 0)] + before[4:]
    assert champion(over) == before[2]


def test_a_final_that_nobody_came_to_has_no_champion():
    tournament = after_leg(progress.start(signed_up(4, legs=1), at(0)))
    over = progress.record(tournament, tournament.legs[-1][0].room, (NO_SHOW,) * 4, at(99))
    assert over.stage == "over" and champion(over) is None
