"""Threads that go missing under a tournament."""

from tests.chat.night import begun


async def test_a_table_whose_thread_is_deleted_plays_on_in_a_new_one(hall):
    night = await begun(hall, 4, legs=1)
    dealt = await hall.room(night.threads[0])
    for _ in range(2):
        (old,) = night.threads
        hall.sim.backend.delete_channel(old.id)
        await hall.wait(1)
        (new,) = night.threads
        room = await hall.room(new)
        assert new.id != old.id and room.live and room.match == dealt.match
    (table,) = await night.seated()
    assert any([await person.take_turn() for person in table])
