import pytest

from bot.store.errors import Conflict, Unreadable
from bot.tournaments import entering, progress, scheduling
from tests.tournaments.sample import after_leg, at, person, signed_up


async def test_a_tournament_reads_back_as_it_was_saved(store):
    first = signed_up(100, starts_at=5.0, weekly=scheduling.weekly_from(5, "Asia/Tokyo"))
    await store.tournaments.save(None, first)
    later = after_leg(progress.start(entering.forget(first, person(3).id), at(5)))
    later = later.with_thread(0, 2**62).with_thread(1, 7).without_thread(7)._replace(revision=1)
    await store.tournaments.save(first, later)
    assert await store.tournaments.load(first.id) == later
    assert await store.tournaments.naming(person(3).id) == []
    assert await store.tournaments.naming(person(4).id) == [first.id]


async def test_a_change_to_what_has_since_changed_saves_nothing(store):
    first = signed_up(4)
    one, other = (entering.join(first, person(n))._replace(revision=1) for n in (5, 6))
    await store.tournaments.save(None, first)
    await store.tournaments.save(first, one)
    with pytest.raises(Conflict):
        await store.tournaments.save(first, other)
    assert await store.tournaments.load(first.id) == one


async def test_pruning_takes_only_what_is_settled_and_leaves_its_title(store):
    first = signed_up(4, legs=1)
    over = after_leg(after_leg(progress.start(first, at(0))))._replace(revision=1)
    await store.tournaments.save(None, first)
    await store.tournaments.save(first, over)
    await store.tournaments.prune(1000)
    assert await store.tournaments.unsettled(lambda server: True) == {first.id: 1}
    await store.tournaments.save(over, over._replace(settled=True, revision=2))
    await store.tournaments.prune(1000)
    assert await store.tournaments.load(first.id) is None
    assert await store.results.titles(1, person(0).id) == 1


async def test_a_damaged_snapshot_is_called_unreadable(store):
    await store.tournaments.save(None, signed_up(4))
    await store.database.rows("UPDATE tournaments SET snapshot = '{}'")
    with pytest.raises(Unreadable):
        await store.tournaments.load("night")
