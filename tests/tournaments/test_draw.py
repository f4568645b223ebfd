from itertools import combinations

from bot.tournaments import progress
from bot.tournaments.standings import by_points
from tests.tournaments.sample import after_leg, at, signed_up


def meetings(tables):
    return {frozenset(pair) for table in tables for pair in combinations(table, 2)}


def tables_of(leg):
    return [heat.entrants for heat in leg]


def test_everyone_from_4_to_100_sits_once_at_even_tables_of_at_most_four():
    crowd = signed_up(100)
    for size in range(4, 101):
        tournament = progress.start(crowd._replace(entrants=crowd.entrants[:size]), at(0))
        for leg in (after_leg(tournament) if size < 20 else tournament).legs:
            sizes = [len(table) for table in tables_of(leg)]
            assert sorted(sum(tables_of(leg), ())) == list(range(size))
            assert max(sizes) <= 4 and max(sizes) - min(sizes) <= 1
            assert min(sizes) >= (2 if size == 5 else 3)


def test_the_first_leg_is_drawn_by_lot():
    draws = {progress.start(signed_up(8), at(0, seed)).legs[0][0].entrants for seed in range(20)}
    assert len(draws) > 15


def test_later_legs_go_by_standing_with_fewer_repeat_meetings_than_standing_alone():
    repeats = by_standing_alone = 0
    for seed in range(15):
        tournament = after_leg(progress.start(signed_up(20), at(0, seed)))
        first, second = map(tables_of, tournament.legs)
        order = [line.entrant for line in by_points(tournament)]
        assert len(set(second[0]) & set(order[:4])) >= 3
        repeats += len(meetings(first) & meetings(second))
        by_standing_alone += len(
            meetings(first) & meetings(order[n : n + 4] for n in range(0, 20, 4))
        )
    assert repeats < by_standing_alone * 3 / 4
