"""The leaderboards of a day and a week, on both databases."""

from datetime import datetime

from bot.rooms.periods import SEASON, TODAY, WEEK
from bot.rooms.server import Server
from cards.games import OCHO
from tests.store.sample import NOW, SERVER, Sample

FIRST_WINS = 2
HERE = Server(SERVER)


async def match(store, people, at=NOW):
    sample = Sample(store, seed=FIRST_WINS)
    sample.moment = sample.moment._replace(now=at)
    await (await (await sample.open(people=people)).start()).play()


async def board(store, since=NOW, lines=range(10), person=0):
    def line(place, stats):
        return place, stats.person, stats.rated_wins, stats.rated_matches

    leaders, own = await store.results.leaders_since(HERE, OCHO, since, lines, person)
    return [line(*each) for each in leaders], own and line(*own)


async def test_recent_rated_matches_rank_by_most_wins_and_then_fewest_matches(store):
    await match(store, (1, 9), at=NOW - 1)
    for pair in ((1, 2), (1, 3), (2, 5), (4, 6)):
        await match(store, pair)
    await match(store, (4,))

    everyone, own = await board(store)
    assert everyone[:3] == [(1, 1, 2, 2), (2, 4, 1, 1), (3, 2, 1, 2)] and own is None
    assert sorted(everyone[3:]) == [(4, 3, 0, 1), (4, 5, 0, 1), (4, 6, 0, 1)]
    assert await store.results.count_since(HERE, OCHO, NOW) == 6
    assert await board(store, lines=range(1, 3), person=1) == (everyone[1:3], everyone[0])

    await store.servers.ban(SERVER, 1)
    assert await board(store, lines=range(1), person=1) == ([(1, 4, 1, 1)], None)
    assert await store.results.count_since(HERE._replace(season=2), OCHO, NOW) == 0


def test_a_day_begins_at_midnight_utc_and_a_week_on_monday():
    def at(text):
        return datetime.fromisoformat(f"{text}+00:00").timestamp()

    sunday_night = at("2026-01-04T23:59:59")
    assert TODAY.start(sunday_night) == at("2026-01-04T00:00")
    assert WEEK.start(sunday_night) == at("2025-12-29T00:00")
    assert WEEK.start(sunday_night + 1) == sunday_night + 1
    assert SEASON.start(sunday_night) is None
