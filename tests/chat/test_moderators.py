import discord
import pytest


@pytest.fixture
async def mod(hall):
    return hall.person("Mod", moderator=True)


async def test_the_admin_command_needs_manage_server(hall):
    command = hall.bot.tree.get_command("cards-admin")
    assert command.default_permissions == discord.Permissions(manage_guild=True)
    assert "cards-admin show" not in hall.person("Ana").actor.available_commands(hall.channel)


async def test_settings_become_the_defaults_of_new_rooms_and_survive_a_restart(hall, mod):
    await mod.type("cards-admin match", game="locos", length="5 rounds")
    await mod.type("cards-admin rules", **{"free-draw": True})
    await mod.type("cards-admin rules", stacking=True)
    await mod.type("cards-admin turn-time", seconds=120)
    await hall.restart()
    shown = await mod.type("cards-admin show")
    for expected in (
        "Ochos Locos: 5 rounds",
        "Ocho: single round",
        "Turn time: 2 minutes",
        "stacking and free draw",
    ):
        assert expected in shown
    assert "5 rounds · free draw" in await hall.person("Ana").type("locos", stacking=False)


async def test_a_locked_length_is_refused_to_hosts_by_name(hall, mod):
    await mod.type("cards-admin match", game="ocho", length="3", lock=True)
    ana = hall.person("Ana")
    assert "`/cards-admin match`" in await ana.type("ocho", match="open")
    await ana.type("ocho")
    assert "Match length" not in ana.table.menus
    assert "3 rounds" in ana.table


async def test_a_room_keeps_the_settings_of_its_first_deal(hall, mod):
    ana, _ = await hall.seat()
    await mod.type("cards-admin turn-time", seconds=30)
    await ana.tap("Start")
    await mod.type("cards-admin turn-time", seconds=300)
    await mod.type("cards-admin match", game="ocho", length="5", lock=True)
    options = (await hall.room()).options
    assert (options.turn_time, str(options.length)) == (30, "rounds 1")


async def test_an_impossible_length_changes_no_setting(hall, mod):
    assert "1 to 20" in await mod.type("cards-admin match", game="ocho", length="race 10")
    assert "Ocho: single round" in await mod.type("cards-admin show")


async def test_a_refusal_links_an_allowed_channel_and_threads_follow_their_parent(hall, mod):
    games, ana = hall.server.create_text_channel("games"), hall.person("Ana")
    await mod.type("cards-admin channels", action="allow", channel=games)
    refusal = await ana.type("ocho")
    assert games.mention in refusal and "`/cards-admin channels`" in refusal

    await ana.at(games).type("ocho", thread=True)
    assert "You are seated" in await hall.person("Ben").at(games.threads[0]).tap("Join")

    assert "only allowed" in await mod.at(games).type("cards-admin channels", action="remove")
    await mod.type("cards-admin channels", action="all")
    assert "Cy (host)" in await hall.person("Cy").type("ocho")


async def test_end_finishes_the_match_where_it_stands_and_frees_the_channel(hall, mod):
    ana, _ = await hall.start()
    await mod.type("cards-admin end")
    assert "no round scored" in ana.table
    assert "No finished match yet" in await ana.type("cards stats")
    assert "Ana (host)" in await ana.type("locos")


async def test_a_ban_unseats_and_bars_until_it_is_lifted(hall, mod):
    _, ben = await hall.start()
    await mod.type("cards-admin ban", player=ben.actor)
    assert (await hall.room()).seat_of(ben.id) is None
    assert ben.actor.mention in await mod.type("cards-admin show")
    ben = ben.at(hall.server.create_text_channel("other"))
    assert "`/cards-admin ban`" in await ben.type("ocho")
    await mod.type("cards-admin unban", player=ben.actor)
    assert "Ben (host)" in await ben.type("ocho")


async def test_one_servers_moderators_neither_see_nor_change_anothers(hall, mod):
    ana, _ = await hall.deal("B1", "G2", top="B7")
    await ana.tap("🔷 1")
    await mod.type("cards-admin turn-time", seconds=99)
    other = hall.person("Other", hall.elsewhere(), moderator=True)
    assert "60 seconds" in await other.type("cards-admin show")
    await other.type("cards-admin ban", player=ana.actor.user)
    await other.tap("Yes, start afresh", await other.type("cards-admin reset-stats"))
    assert "Barred: nobody" in await mod.type("cards-admin show")
    assert "Won 1 of 1 match" in await ana.type("cards stats")


async def test_a_new_season_needs_a_fresh_confirmation_and_starts_once(hall, mod):
    ana, _ = await hall.deal("B1", "G2", top="B7")
    await ana.tap("🔷 1")
    question = await mod.type("cards-admin reset-stats")
    await hall.wait(16 * 60)
    assert "lapsed" in await mod.tap("Yes, start afresh", question)
    assert "Ana" in await ana.type("cards leaderboard")

    tap = (mod, "Yes, start afresh", await mod.type("cards-admin reset-stats"))
    await hall.together(tap, tap)
    assert "Season: 2" in await mod.type("cards-admin show")
    assert "Ana" not in await ana.type("cards leaderboard")
