"""The daily deal's secret and board, and wins by level, on both databases."""

import pytest

from bot.rooms import daily
from bot.rooms.daily import DailyRecord, whole_days
from bot.rooms.server import Server
from bot.rooms.stats import AgainstHouse
from bot.rooms.venue import Place
from bot.store.messages import MessageName, Posted
from cards.games import OCHO
from tests.rooms.test_daily import DAY, begun, played
from tests.store.sample import NOW, SERVER, Sample


async def finished(store, day, person, level="normal", server=SERVER, par=0, now=0):
    sample = await Sample(store).save(begun(day, person, server=server, par=par))
    await store.dailies.enter(day, sample.room.people[0], NOW)
    return (await sample.save(played(sample.room._replace(since=now), now, level=level))).room


async def test_the_first_secret_is_kept(store):
    assert [await store.dailies.secret(fresh) for fresh in ("one", "two")] == ["one", "one"]


@pytest.mark.parametrize(("day", "best"), [(DAY, max), (DAY + 1, min)], ids=["ocho", "locos"])
async def test_a_days_board_ranks_one_servers_scores_until_it_is_pruned(store, day, best):
    await finished(store, day - 1, 2)
    await finished(store, day, 4, server=SERVER + 1)
    rooms = [await finished(store, day, n, level) for n, level in ((1, "normal"), (2, "normal"))]
    rooms.append(await finished(store, day, 3, "easy"))
    scores, asker = [daily.score(room) for room in rooms], rooms[0].people[0]
    assert scores[0] == scores[1] != scores[2]

    board = await store.dailies.board(SERVER, day, 1, asker.id)
    assert board.players == 3 and [each.score for each in board.best] == [
        best(scores)
    ] * scores.count(best(scores))
    assert (board.own.place, board.own.streak) == (1 if scores[0] == best(scores) else 2, 1)
    await store.servers.ban(SERVER, 3)
    listed = (await store.dailies.board(SERVER, day, 9)).best
    assert [(each.place, each.person.id, each.streak) for each in listed] == [(1, 2, 2), (1, 1, 1)]

    await store.dailies.prune(day)
    assert [(await store.dailies.board(SERVER, d, 9)).players for d in (day - 1, day)] == [0, 2]


async def test_a_deal_finished_after_its_day_keeps_its_streak_but_has_no_place_or_par(store):
    await finished(store, DAY, 1)
    await finished(store, DAY, 2, now=(DAY + 1) * 24 * 3600)
    boards = [await store.dailies.board(SERVER, DAY, 9, asker) for asker in (1, 2)]
    assert [board.players for board in boards] == [1, 1] and boards[1].own is None
    record = await store.dailies.record(2, DAY + 1)
    assert (record.streak, record.beaten + record.matched + record.missed) == (1, 0)


async def test_a_best_streak_and_a_record_against_par_outlast_the_scores(store):
    # The second and the fourth are days of Ochos Locos, where less is better.
    level = daily.score(played(begun(DAY + 2)))
    for day, par in ((DAY, -9999), (DAY + 1, -9999), (DAY + 2, level), (DAY + 5, 9999)):
        await finished(store, day, 1, par=par)
    assert await store.dailies.record(1, DAY + 5) == DailyRecord(4, 1, 3, 2, 1, 1)
    await store.dailies.prune(DAY + 20)
    assert await store.dailies.record(1, DAY + 20) == DailyRecord(0, 0, 3, 2, 1, 1)
    assert [await store.dailies.days_running(SERVER, DAY + n) for n in (2, 3, 5)] == [3, 0, 1]
    await store.people.forget(1)
    assert await store.dailies.record(1, DAY + 20) == DailyRecord()


async def test_a_post_is_owed_until_that_days_has_been_told(store):
    owed, name = store.dailies.owed_a_post, MessageName(str(SERVER), "daily", Place(SERVER, 0))
    await finished(store, DAY, 1)
    assert await owed(DAY) == []
    await store.servers.change(SERVER, lambda server: server._replace(daily_channel=7))
    for told, places in ((DAY - 1, [Place(SERVER, 7)]), (DAY, [])):
        await store.messages.save(name, Posted(told=str(told)))
        assert await owed(DAY) == places and await owed(DAY + 1) == []


async def test_only_matches_played_alone_count_by_level(store):
    wins = {"normal": 0, "easy": 0}
    for seed, level in enumerate(("normal", "easy", "easy", "easy")):
        sample = await Sample(store, seed).open(people=(1,))
        sample.moment = sample.moment._replace(now=NOW + seed)
        await sample.save(sample.room.with_options(sample.moment, level=level))
        won = 0 in (await (await sample.start()).play()).room.match.winners
        wins[level] += won
    await (await (await Sample(store).open(people=(1, 2))).start()).play()

    here = Server(SERVER)
    assert await store.results.levels(here, OCHO, 1) == [
        AgainstHouse("easy", wins["easy"], 3),
        AgainstHouse("normal", wins["normal"], 1),
    ]
    assert await store.results.latest_alone(here, OCHO, 1, 1) == [AgainstHouse("easy", won, 1)]
    assert await store.results.levels(here, OCHO, 2) == []


async def test_a_streak_stands_through_the_next_day_and_ends_once_that_day_is_missed(store):
    for day in (DAY, DAY + 1):
        await finished(store, day, 1)
    streaks = [(await store.dailies.record(1, DAY + n)).streak for n in (1, 2, 3)]
    assert streaks == [2, 2, 0]

    await finished(store, DAY + 3, 1)
    record = await store.dailies.record(1, DAY + 3)
    assert (record.streak, record.best_streak) == (1, 2)


async def test_a_day_that_nobody_could_play_ends_no_streak(store):
    for person in (1, 2):
        await finished(store, DAY - 10, person)
    await finished(store, DAY - 9, 1)
    await store.dailies.note_days_off(whole_days((DAY - 8.5) * 86400, (DAY + 0.5) * 86400))
    await store.dailies.prune(DAY - 7)
    assert [(await store.dailies.record(person, DAY)).streak for person in (1, 2)] == [2, 0]
    await finished(store, DAY, 1)
    assert (await store.dailies.record(1, DAY)).streak == 3
    assert await store.dailies.days_running(SERVER, DAY) == 3
