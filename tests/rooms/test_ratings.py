"""Which way a result moves each rating. The amounts are openskill's."""

from random import Random

import pytest

from bot.rooms.ratings import rated
from bot.rooms.result import Finish
from bot.rooms.stats import Stats
from tests.rooms.stories import cases

VETERAN = Stats(1, sigma=2.0)
"""A newcomer's rating can rise even in a loss, as doubt shrinks. This one's follows the result."""


def came(place, seat=0, **marks):
    return Finish(1, seat, place, won=place == 1, **marks)


def left(place):
    return came(place, how="left", may_gain=False)


MOVES = {
    "a winner gains and a loser loses": ([came(1), came(2)], 0, ["up", "down"]),
    "places count, and not seats": ([came(4), came(2)], 0, ["down", "up"]),
    "a leaver loses": ([came(1), left(2)], 0, ["up", "down"]),
    "whoever cut it short cannot gain": ([came(1, may_gain=False), came(2)], 0, ["same", "down"]),
    "but can lose": ([came(1), came(2, may_gain=False)], 0, ["up", "down"]),
    "whoever was outvoted cannot lose": ([came(1), came(2, may_lose=False)], 0, ["up", "same"]),
    "but can gain": ([came(1, may_lose=False), came(2)], 0, ["up", "down"]),
    "someone forgotten is beaten by the winner": ([came(1)], 1, ["up"]),
    "and by someone whom the house beat": ([came(4)], 1, ["up"]),
    "one person is not rated": ([came(1)], 0, ["unrated"]),
    "nor are people who all left": ([left(2), left(2)], 0, ["unrated", "unrated"]),
    "even beside someone forgotten": ([left(2)], 1, ["unrated"]),
}


def movement(before, after):
    if after.rated_matches == before.rated_matches:
        return "unrated" if after == before else "changed without being counted"
    if after.rating == before.rating:
        return "same"
    return "up" if after.rating > before.rating else "down"


@cases("finished, forgotten, moves", MOVES)
def test_a_result_moves_ratings_the_right_way(finished, forgotten, moves):
    after = rated([VETERAN] * len(finished), finished, forgotten)
    assert [movement(VETERAN, stats) for stats in after] == moves


def test_the_forgotten_count_exactly_as_newcomers_who_came_last():
    finished = [came(1), came(3)]
    named = rated([VETERAN, VETERAN, Stats(2), Stats(3)], [*finished, came(4), came(4)])
    assert rated([VETERAN] * 2, finished, forgotten=2) == named[:2]


def test_a_rated_match_is_counted_for_all_and_its_win_for_the_winner():
    after = rated([VETERAN] * 2, [came(1), came(2, may_lose=False)])
    assert [(stats.rated_matches, stats.rated_wins) for stats in after] == [(1, 1), (1, 0)]


def test_a_newcomer_has_a_thousand_and_gains_more_by_beating_someone_stronger():
    weak, strong = (
        rated([Stats(2), VETERAN._replace(mu=mu)], [came(1), came(2)])[0] for mu in (20, 30)
    )
    assert 1000 == Stats(2).rating < weak.rating < strong.rating


def test_whoever_may_not_gain_or_lose_never_does():
    chance = Random(1)
    for _ in range(200):
        seats = range(chance.randint(2, 6))
        before = [Stats(n, mu=chance.uniform(10, 40), sigma=chance.uniform(1, 8)) for n in seats]
        finished = [
            came(chance.randint(1, 6), **{chance.choice(["may_gain", "may_lose"]): False})
            for _ in seats
        ]
        after = rated(before, finished, chance.randrange(3))
        for was, now, finish in zip(before, after, finished, strict=True):
            assert movement(was, now) in ("same", "up" if finish.may_gain else "down")


def test_partners_gain_and_lose_together_and_a_leaver_alone():
    finished = [came(1, 0), came(2, 1), came(1, 2), came(2, 3), left(4)]
    ratings = [each.rating for each in rated([VETERAN] * 5, finished, teams=2, size=2)]
    assert ratings[0] == ratings[2] > VETERAN.rating > ratings[4]
    assert ratings[1] == ratings[3] < ratings[0]


def test_a_house_partner_makes_nobody_an_underdog():
    with_house = rated([VETERAN] * 3, [came(1, 0), came(2, 1), came(2, 3)], teams=2, size=2)
    with_person = rated(
        [VETERAN, VETERAN, VETERAN, Stats(4)],
        [came(1, 0), came(2, 1), came(2, 3), came(1, 2)],
        teams=2,
        size=2,
    )
    assert with_house[0] == with_person[0]


def test_people_on_one_team_are_not_rated_against_each_other():
    assert rated([VETERAN] * 2, [came(1, 2), left(4)], teams=2, size=2) == [VETERAN] * 2


@pytest.mark.parametrize("leaver, forgotten", [([left(5)], 0), ([], 1)])
def test_a_partner_who_has_gone_is_nobody_beaten(leaver, forgotten):
    stayed = [came(2, 2), came(1, 1), came(1, 3)]
    with_house = rated([VETERAN] * 3, stayed, teams=2, size=2)
    players = [VETERAN] * (3 + len(leaver))
    assert rated(players, stayed + leaver, forgotten, teams=2, size=2)[:3] == with_house
    assert with_house[0].rating < VETERAN.rating
