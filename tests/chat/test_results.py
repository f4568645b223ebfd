"""Stats, the leaderboard, and forgetting."""

import json

from bot.store.copying import KEYS

DAY = 24 * 3600


async def win(hall, winner, *losers, **options):
    await hall.wait(30)
    await winner.type("ocho", **options)
    for loser in losers:
        await loser.tap("Join")
    seats = len((await hall.room()).seats)
    await hall.deal("B1", *["G2", "G3", "G4"][: seats - 1], top="B7", people=[winner, *losers])
    await winner.tap("🔷 1")


async def everything_stored(hall):
    rows = hall.store.database.rows
    tables = [name for (name,) in await rows("SELECT name FROM sqlite_master WHERE type = 'table'")]
    assert set(tables) == {*KEYS, "ochos_schema"}
    return {t: json.dumps([tuple(row) for row in await rows(f"SELECT * FROM {t}")]) for t in tables}


async def tables_naming(hall, *marks):
    stored = await everything_stored(hall)
    return [table for table, text in stored.items() if any(str(mark) in text for mark in marks)]


async def test_stats_count_wins_streaks_and_catches_for_each_game(hall):
    ana, ben = await hall.deal("B4 B2", "B1 B3 G3 G4 G5 G6", top="B7")
    await ana.tap("🔷 4")
    await ben.tap("Catch")
    await hall.wait(2)
    await hall.play_out(ana, ben)
    await win(hall, ben, ana)
    await win(hall, ana, ben)
    await win(hall, ana, ben)
    await hall.restart()
    stats = await ben.type("cards stats", player=ana.actor)
    assert "of 4 matches" in stats and "2 now, 2 at best" in stats and "0 made, 1 suffered" in stats
    assert "Latest places: #1 #1 #2" in stats
    assert "### Ochos Locos\nNo finished match yet" in stats


async def test_a_match_against_the_house_counts_in_stats_only(hall):
    ana = hall.person("Ana")
    await win(hall, ana, house=1)
    assert "Won 1 of 1 match" in await ana.type("cards stats")
    board = await ana.type("cards leaderboard")
    assert "Ana" not in board and "with another person" in board


async def test_the_leaderboard_has_pages_and_always_the_askers_own_place(hall):
    people = [hall.person(f"P{number}") for number in range(12)]
    for first in range(0, 12, 2):
        await win(hall, people[first], people[first + 1])
    last = people[-1]
    board = await last.type("cards leaderboard", game="ocho")
    assert board.text.count("#1 ") == 6 and "**#7 P11" in board and "Page 1 of 2" in board
    assert board.pictures and "Previous" not in board.buttons
    await last.tap("Next", board)
    assert last.private[-1].text.count("#7 ") == 2 and "Page 2 of 2" in last.private[-1]


async def test_a_forgotten_person_is_in_no_table_of_the_database_but_for_their_ban(hall):
    ana, zed = hall.person("Ana"), hall.person("Zedekiah")
    marks = (zed.id, "Zedekiah", zed.actor.name)
    await zed.type("cards preferences", pings=False)
    await win(hall, zed, ana)
    anas_stats = (await ana.type("cards stats")).text
    await ana.tap("Rematch")
    await zed.at(hall.server.create_text_channel("other")).type("locos")
    await hall.person("Mod", hall.elsewhere(), moderator=True).type(
        "cards-admin ban", player=zed.actor.user
    )

    question = await zed.type("cards forget-me")
    assert set(await tables_naming(hall, *marks)) >= {
        "players",
        "results",
        "standings",
        "preferences",
    }
    await zed.tap("Yes, forget me", question)
    assert await tables_naming(hall, *marks) == ["bans"]
    assert not any(b"Zedekiah" in file.read_bytes() for file in hall.database.parent.iterdir())

    without_rival = [line for line in anas_stats.splitlines() if "Zedekiah" not in line]
    assert (await ana.type("cards stats")).text.splitlines() == without_rival
    assert (await hall.room()).live and "Zedekiah" not in ana.table
    await ana.type("cards record")
    (file,) = ana.channel.history(viewer=ana.actor)[-1].attachments
    assert b"seat Former player\nseat Ana" in await file.read()


async def test_being_forgotten_does_not_undo_a_kick_and_leaves_nothing_once_the_match_ends(hall):
    _, zed = await hall.start(names=("Ana", "Zedekiah"))
    mod = hall.person("Mod", moderator=True)
    await mod.type("cards-admin kick", player=zed.actor)
    await zed.tap("Yes, forget me", await zed.type("cards forget-me"))
    assert "removed" in await zed.type("cards join", code=(await hall.room()).code)
    await mod.type("cards-admin end")
    assert await tables_naming(hall, zed.id, "Zedekiah") == []


async def test_moves_go_ninety_days_after_a_match_and_its_results_stay(hall):
    ana, ben = hall.person("Ana"), hall.person("Ben")
    await win(hall, ana, ben)
    await hall.skip(89 * DAY)
    assert "Your last match" in await ana.type("cards record")
    await hall.skip(DAY + 3600)
    assert (await everything_stored(hall))["moves"] == "[]"
    assert "no finished match" in await ana.type("cards record")
    assert "ended long ago" in await ana.tap("Rematch", ana.table)
    assert "Won 1 of 1 match" in await ana.type("cards stats")


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(hall):
    ana, ben = hall.person("Ana"), hall.person("Ben")
    await win(hall, ana, ben)
    await ana.tap("Rematch")
    room, staying = await hall.room(), hall.person("Mod", hall.elsewhere(), moderator=True)
    await staying.type("cards-admin turn-time", seconds=99)
    with hall.sim.as_the_bot():
        hall.sim.backend.remove_guild(hall.server.id)
    await hall.sim.settle()
    assert (await hall.store.rooms.load(room.id)).paused

    await hall.skip(29 * DAY)
    assert "standings" in await tables_naming(hall, hall.server.id)
    await hall.skip(DAY + 3600)
    assert await tables_naming(hall, hall.server.id, ana.id, room.id) == []
    assert "99 s" in await staying.type("cards-admin show")
