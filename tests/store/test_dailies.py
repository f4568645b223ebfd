"""The daily deal's secret and board, and wins by level, on both databases."""

import pytest

from bot.rooms import daily
from bot.rooms.results import AgainstHouse
from bot.rooms.server import Server
from cards.games import OCHO
from tests.rooms.test_daily import DAY, begun, played
from tests.store.sample import NOW, SERVER, Sample


async def finished(store, day, person, level="normal", server=SERVER):
    sample = await Sample(store).save(begun(day, person, server=server))
    await store.dailies.enter(day, sample.room.people[0], NOW)
    return (await sample.save(played(sample.room, level=level))).room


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

    board = await store.dailies.board(day, asker, 1)
    assert board.players == 3 and [each.score for each in board.best] == [best(scores)]
    assert (board.own.place, board.own.streak) == (1 if scores[0] == best(scores) else 2, 1)
    await store.servers.ban(SERVER, 3)
    listed = (await store.dailies.board(day, asker, 9)).best
    assert [(each.place, each.person.id, each.streak) for each in listed] == [(1, 2, 2), (1, 1, 1)]

    await store.dailies.prune(day)
    assert [(await store.dailies.board(d, asker, 9)).players for d in (day - 1, day)] == [0, 2]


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
