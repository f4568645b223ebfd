"""Things that happen late, or in the wrong order."""

import asyncio
from contextlib import asynccontextmanager
from random import Random

import pytest
from simcord.http.client import FakeWebhookAdapter

from bot.errors import Unavailable
from bot.rooms import seating
from bot.rooms.room import Moment
from bot.rooms.seat import Person
from tests.chat.hall import Hall


@pytest.fixture(params=["sqlite", "postgres"])
async def either_hall(request, tmp_path):
    database = tmp_path / "ochos.db"
    if request.param == "postgres":
        database = request.getfixturevalue("postgres").new_database()
    async with Hall(database) as hall:
        yield hall


async def join_through_another_process(hall, who, name):
    """Commits a join that this process is not told of."""
    room = await hall.room()
    joined = seating.join(room, Person(who.id, name, room.home), Moment(room.since, Random(1)))
    await hall.store.rooms.save(room, joined._replace(revision=room.revision + 1))


async def test_of_two_joins_that_race_neither_is_lost(either_hall):
    hall = either_hall
    (ana,) = await hall.seat(names=["Ana"])
    await join_through_another_process(hall, hall.person("Ben"), "Ben")
    await hall.person("Cy").tap("Join")
    assert [person.name for person in (await hall.room()).people] == ["Ana", "Ben", "Cy"]
    assert "Ben" in ana.table and "Cy" in ana.table


async def test_a_timer_that_rings_late_times_nobody_out_and_the_turn_starts_again(hall):
    ana, _ = await hall.deal("B4 B5 R2", "B1 G2 G3", top="B7")
    await hall.skip(70)
    await hall.wait(55)
    assert "Ana to play" in ana.table and "Ana played" not in ana.table
    await hall.wait(10)
    assert "Time ran out for Ana" in ana.table


async def test_a_move_whose_commit_lost_its_answer_appears_by_itself(either_hall, monkeypatch):
    hall = either_hall
    ana, ben = await hall.deal("B4 B5 R2", "B1 G2 G3", top="B7")
    transaction = hall.store.database.transaction

    @asynccontextmanager
    async def unanswered():
        async with transaction() as queries:
            yield queries
        raise Unavailable("the connection was lost")

    with monkeypatch.context() as patch:
        patch.setattr(hall.store.database, "transaction", unanswered)
        await ana.tap("🔷 4")
    await hall.wait(5)
    assert "Ana played" in ana.table.told and "You played" in ana.hand and ben.hand.lit == ["🔷 1"]


async def test_a_hand_ends_up_right_when_an_older_edit_lands_after_a_newer_answer(
    hall, monkeypatch
):
    ana, ben = await hall.deal("B4 B5 R2", "B1 G2", top="B7")
    request = FakeWebhookAdapter.request

    async def slowly(discord, route, *arguments, **options):
        """An edit is slow on its way there, and a tap's answer slower on its way back."""
        if route.method == "PATCH":
            await asyncio.sleep(0.3)
        answer = await request(discord, route, *arguments, **options)
        if route.path.endswith("/callback"):
            await asyncio.sleep(0.6)
        return answer

    monkeypatch.setattr(FakeWebhookAdapter, "request", slowly)
    await ana.tap("🔷 4")
    assert not ben.hand.lit, "the edit should still be on its way"
    assert "Your call stands" in await ben.tap("Last card!")
    await hall.wait(5)
    assert "Your call stands" in ben.hand and ben.hand.lit == ["🔷 1"]
