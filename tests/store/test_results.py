"""A result is stored once, counted as it stands, and never changes."""

import json

from tests.rooms.test_one_result import PEOPLE, some_match


async def test_a_stored_result_outlasts_leaving_and_being_forgotten(store):
    for seed in range(30):
        room = some_match(seed)._replace(tournament=None, id=f"room {seed}")
        await store.rooms.save(None, room)
        rows = sorted(
            await store.database.rows(
                "SELECT person, place, won FROM results WHERE room = $1", room.id
            ),
            key=tuple,
        )
        assert [tuple(row) for row in rows] == sorted(
            (each.person, each.place, int(each.won)) for each in room.result.counted
        )
        assert (await store.rooms.load(room.id)).result == room.result
        for who in PEOPLE[:3]:
            await store.people.forget(who.id)
        kept = room.result.renumbered({who.id: who.id for who in PEOPLE[3:]})
        assert (await store.rooms.load(room.id)).result == kept


async def test_a_match_from_before_results_were_stored_keeps_what_its_stats_hold(store):
    for seed in range(30, 60):
        room = some_match(seed)._replace(id=f"room {seed}")
        await store.rooms.save(None, room)
        ((text,),) = await store.database.rows("SELECT snapshot FROM rooms WHERE id = $1", room.id)
        older = json.dumps(json.loads(text) | {"version": 3, "result": None})
        await store.database.rows("UPDATE rooms SET snapshot = $2 WHERE id = $1", room.id, older)
        rebuilt = (await store.rooms.load(room.id)).result
        await store.people.forget(PEOPLE[0].id)
        result = (await store.rooms.load(room.id)).result
        assert result == rebuilt.renumbered({who.id: who.id for who in PEOPLE[1:]})
        counted = [each[:4] for each in room.result.counted if each.person != PEOPLE[0].id]
        assert [each[:4] for each in result.counted] == counted
