"""No leg is dealt twice and no result is lost or counted twice, in any crash or race."""

import asyncio
from contextlib import asynccontextmanager, suppress
from itertools import count
from math import inf

import pytest

from bot.errors import Unavailable
from bot.service.tournaments.director import LINGER
from bot.store import Store
from bot.tournaments import progress
from bot.tournaments.commands import Cancel, Join, Start
from bot.tournaments.standings import champion
from tests.tournaments.host import Host, World
from tests.tournaments.sample import OPTIONS, person, placed

ZONE = "Europe/Madrid"


class Mortal:
    """A database as a process sees it whose last commit is never answered."""

    def __init__(self, database, commits):
        self.database, self.commits = database, commits

    def __getattr__(self, name):
        return getattr(self.database, name)

    @asynccontextmanager
    async def transaction(self):
        if self.commits <= 0:
            raise Unavailable("dead")
        async with self.database.transaction() as queries:
            yield queries
        self.commits -= 1
        if self.commits <= 0:
            raise Unavailable("dead")


async def weekly_for_five(host):
    tournament = await host.tournaments.announce(person(0), OPTIONS, 1, host.world.now + 9, ZONE)
    for number in range(5):
        await host.tournaments.submit(tournament.id, person(number), Join())
    await host.jobs.done()
    return tournament.id


async def step(host, night):
    """True once it is settled."""
    tournament = await host.tournaments.get(night)
    if tournament.ended:
        host.world.now += LINGER
        await host.ring(night)
    elif tournament.stage == "playing":
        await host.ring(night)
        for _, heat in tournament.open_heats:
            await host.play(heat.room)
    else:
        host.world.now = max(host.world.now, progress.deadline(tournament))
        await host.ring(night)
    await host.jobs.done()
    return tournament.settled


async def finish(host, night):
    for _ in range(10):
        if await step(host, night):
            return
    raise AssertionError(f"It is stuck: {await host.tournaments.get(night)}")


def places_by_the_cards(room):
    """Whoever went out is first, and the rest go by the points that they were left with."""
    left = [sum(card.points for card in hand) if hand else -1 for hand in room.match.round.hands]
    return {
        who.name: sorted(left).index(points) + 1
        for who, points in zip(room.people, left, strict=True)
    }


async def check_whole(store, night):
    tournament = await store.tournaments.load(night)
    assert tournament.stage == "over" and [len(leg) for leg in tournament.legs] == [2, 1]
    for heat in sum(tournament.legs, ()):
        room = await store.rooms.load(heat.room)
        names = [tournament.entrants[number].who.name for number in heat.entrants]
        places = places_by_the_cards(room)
        assert room.match.scored == 1 and heat.outcomes == placed(*map(places.get, names))
    (winner,) = (who.id for who in room.people if places[who.name] == 1)
    assert tournament.entrants[champion(tournament)].who.id == winner
    assert await store.results.titles(1, winner) == 1
    rows = {"rooms": 3, "results": 5 + 4, "titles": 1, "tournaments": 2}
    for table, wanted in rows.items():
        assert len(await store.database.rows(f"SELECT 1 FROM {table}")) == wanted, table


async def test_a_crash_after_any_commit_loses_nothing_and_repeats_nothing(store):
    for commits in count(1):
        world, mortal = World(commits), Mortal(store.database, inf)
        doomed = Host(Store(mortal), world)
        night = await weekly_for_five(doomed)
        mortal.commits = commits
        with suppress(Unavailable):
            while mortal.commits and not await step(doomed, night):
                pass
        await doomed.jobs.done()
        await finish(await Host(store, world).start(), night)
        await check_whole(store, night)
        if mortal.commits:
            break
        await store.servers.delete(1)
    assert commits > 15


@pytest.mark.parametrize("seed", range(3))
async def test_two_processes_that_both_direct_it_do_everything_once(postgres, seed):
    database, world = postgres.new_database(), World(seed)
    async with await Store.open(database) as one, await Store.open(database) as other:
        hosts = [Host(one, world), Host(other, world)]
        night = await weekly_for_five(hosts[0])
        for _ in range(10):
            await asyncio.gather(*(host.ring(night) for host in hosts))
            await asyncio.gather(*(step(host, night) for host in hosts))
        await check_whole(one, night)
        assert (await one.tournaments.load(night)).lost_threads == ()


async def test_a_start_whose_answer_was_lost_still_reaches_the_front_end(store):
    mortal, told = Mortal(store.database, inf), []
    host = Host(Store(mortal), World())
    night = await weekly_for_five(host)
    host.tournaments.listeners.append(told.append)
    mortal.commits = 1
    with pytest.raises(Unavailable):
        await host.organise(night, Start())
    mortal.commits = inf
    for _ in range(2):
        await host.director.catch_up()
        await host.jobs.done()
    # It is told once of the start, and then once of each thread.
    assert [len(list(filter(None, each.threads))) for each in told] == [0, 1, 2]
    assert {each.stage for each in told} == {"playing"}


async def test_one_whose_cancelling_was_never_answered_still_has_its_tables_ended(
    store,
):
    world, mortal = World(), Mortal(store.database, inf)
    host = Host(Store(mortal), world)
    night = await weekly_for_five(host)
    await host.organise(night, Start())
    await host.jobs.done()
    mortal.commits = 1
    with pytest.raises(Unavailable):
        await host.organise(night, Cancel())
    mortal.commits = inf
    assert len(host.rooms.live) == 2
    world.now += LINGER
    await host.ring(night)
    assert not host.rooms.live and (await host.tournaments.get(night)).settled
    assert len(world.archived) == 2


async def test_a_leg_waits_for_threads_that_fail_and_is_called_off_if_they_are_refused(store):
    host = Host(store, world := World())
    waiting, refused = [await weekly_for_five(host) for _ in range(2)]
    world.threads_fail = True
    for night in (waiting, refused):
        await host.organise(night, Start())
    await host.jobs.done()
    assert not host.rooms.live

    world.threads_fail = False
    await host.ring(waiting)
    world.threads_refused = True
    await host.ring(refused)
    assert {room.tournament for room in host.rooms.live.values()} == {waiting}
    assert (await host.tournaments.get(refused)).ending == "no threads"
