import asyncio
from unittest.mock import ANY

import pytest

from bot.rooms import playing, presence
from bot.rooms.venue import Place
from bot.rooms.view import Views
from bot.store.errors import ChannelTaken, Conflict
from cards.games import GAMES, OCHO
from cards.record.reading import RecordReader
from cards.record.writing import write_record
from render.seats import seat_names
from render.words import words_for
from tests.store.sample import NOW, SERVER, Sample, started


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_a_room_loads_as_it_was_saved_after_every_move(store, game):
    sample = await Sample(store).open(game, "rounds 2")
    assert await store.rooms.load(sample.room.id) == sample.room
    await sample.start()
    while not sample.room.ended:
        await sample.save(sample.next_move())
        assert await store.rooms.load(sample.room.id) == sample.room

    room = sample.room
    names, entries = (
        seat_names(Views(room).public, words_for("en")),
        await store.rooms.entries(room.id),
    )
    reader = RecordReader(write_record(room.options.rules, room.options.length, names, entries))
    assert list(reader.steps(reader.header()[0]))[-1].match == room.match


async def test_of_writers_at_one_revision_exactly_one_wins(store):
    sample = await started(store)
    before = sample.room
    after = sample.next_move()._replace(revision=before.revision + 1)
    saves = [store.rooms.save(before, after) for _ in range(4)]
    outcomes = await asyncio.gather(*saves, return_exceptions=True)
    assert sorted(isinstance(outcome, Conflict) for outcome in outcomes) == [
        False,
        True,
        True,
        True,
    ]
    assert len(await store.rooms.entries(before.id)) == 2


async def test_a_channel_holds_one_live_room_and_a_refused_one_leaves_nothing(store):
    first = await started(store, channel=5)
    with pytest.raises(ChannelTaken):
        await Sample(store).open(people=(3,), channel=5, code="SECOND")
    assert await store.rooms.with_code("SECOND") is None

    await first.save(presence.suspend(first.room, first.moment))
    await Sample(store).open(people=(3,), channel=5)
    with pytest.raises(ChannelTaken):
        await first.save(presence.play_on(first.room, first.people[0], first.moment))
    assert (await store.rooms.load(first.room.id)).paused


async def test_a_code_belongs_to_one_unfinished_room(store):
    first = await started(store, code="SHARED")
    with pytest.raises(Conflict):
        await Sample(store).open(code="SHARED")
    await first.save(playing.end(first.room, first.moment))
    second = await Sample(store).open(code="SHARED")
    assert await store.rooms.with_code("SHARED") == second.room.id


async def test_a_start_reads_only_live_rooms_and_those_whose_last_screen_is_owed(store):
    live, ended = await started(store), await started(store)
    stale = ended.room.revision
    await ended.save(playing.end(ended.room, ended.moment))
    await store.messages.settle(ended.room.id, ended.room.home.channel, stale)
    assert set(await store.rooms.unsettled(lambda server: True)) == {live.room.id, ended.room.id}

    await store.messages.settle(ended.room.id, ended.room.home.channel, ended.room.revision)
    assert set(await store.rooms.unsettled(lambda server: True)) == {live.room.id}
    assert await store.rooms.unsettled(lambda server: False) == {}


async def test_rooms_are_found_by_host_channel_and_player(store):
    sample = await started(store, channel=5)
    room = sample.room
    assert await store.rooms.hosted_by(1, SERVER) == [(ANY, Place(SERVER, 5))]
    assert await store.rooms.hosted_by(2, SERVER) == []
    assert await store.rooms.latest_in(room.home, "live") == room.id
    assert await store.rooms.with_table_in(SERVER) == [(room.id, room.home)]
    await sample.save(presence.suspend(room, sample.moment))
    assert (
        await store.rooms.of_person(2, "paused") == await store.rooms.unfinished_of(2) == [room.id]
    )
    assert await store.rooms.paused_before(NOW) == [room.id]
    assert await store.rooms.paused_before(NOW - 1) == []


async def test_a_match_counts_once_although_its_last_move_is_saved_twice(store):
    sample = await started(store)
    while not (last := sample.next_move()).ended:
        await sample.save(last)
    before = sample.room
    await sample.save(last)
    with pytest.raises(Conflict):
        await store.rooms.save(before, last._replace(revision=before.revision + 1))
    await sample.save(sample.room)
    assert (await store.results.stats(await store.servers.get(SERVER), OCHO, 1)).matches == 1


async def test_matches_that_end_together_all_count(store):
    samples = [await started(store, seed, length="open") for seed in range(4)]
    for sample in samples:
        await sample.play(until=lambda room: room.phase == "between")
    await asyncio.gather(*(s.save(playing.end(s.room, s.moment)) for s in samples))
    server = await store.servers.get(SERVER)
    leaders = await store.results.leaders(server, OCHO, 0, 10)
    assert [leader.stats.rated_matches for leader in leaders] == [4, 4]
    assert leaders[0].stats.rating >= leaders[1].stats.rating
    assert len(await store.results.recent_places(server, OCHO, 1)) == 4


async def test_pruning_and_forgetting_leave_other_results_and_deleting_a_server_does_not(store):
    room = (await (await started(store)).play()).room
    server = await store.servers.get(SERVER)
    await store.people.forget(1)
    assert [person.id for person in (await store.rooms.load(room.id)).people] == [2]
    assert (await store.rooms.prune(NOW - 1), await store.rooms.prune(NOW)) == (0, 1)
    assert await store.rooms.load(room.id) is None and await store.rooms.entries(room.id) == []
    assert [r.stats.person for r in await store.results.leaders(server, OCHO, 0, 10)] == [2]

    await store.servers.delete(SERVER)
    assert await store.results.ranked_count(server, OCHO) == 0
    assert await store.servers.presences() == []


async def test_a_shelved_match_that_can_be_read_again_resumes(store):
    sample = await started(store)
    await store.rooms.shelve(sample.room.id, NOW)
    sample.room = await store.rooms.load(sample.room.id)
    assert sample.room.paused
    await sample.save(presence.play_on(sample.room, sample.people[0], sample.moment))
    assert await store.rooms.with_code(sample.room.code) == sample.room.id
