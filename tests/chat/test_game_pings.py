"""**Ping me for games**, and whom **Find players** then pings."""

from bot.service.game_pings import MOST_PINGED


async def ask_for_pings(person):
    return await person.tap("Ping me for games", await person.type("cards tables"))


async def find_players(hall, host):
    await host.type("ocho")
    await host.tap("Find players")
    ping = hall.pings()[-1]
    await host.tap("Leave", host.table)
    return ping


async def test_it_needs_no_role_and_every_ping_can_stop_them(hall):
    ana, ben = await hall.deal("B1", "G2", top="B7")
    await ana.tap("🔷 1")
    cy = hall.person("Cy")
    await hall.together(*[(ben, "Ping me for games", ben.table)] * 2)
    await ana.tap("Ping me for games", await ana.tap("Menu", ana.table))
    await ask_for_pings(cy)
    ping = await find_players(hall, ana)
    assert sorted(ping.message.ping_user_ids) == [ben.id, cy.id]
    assert "Ping me for games" in (await cy.tap("Stop pinging me", ping)).buttons
    assert "Find players" not in (await ana.type("ocho")).buttons
    await ana.tap("Leave", ana.table)
    await hall.skip(3600)
    assert (await find_players(hall, ana)).message.ping_user_ids == [ben.id]


async def test_a_lobby_offers_it_only_while_it_would_ping_someone(hall):
    (ana,), ben = await hall.seat(names=["Ana"]), hall.person("Ben")
    mod = hall.person("Mod", moderator=True)
    await ask_for_pings(ana)
    assert "Find players" not in ana.table.buttons
    await ask_for_pings(ben)
    offered = ana.table
    assert "Find players" in offered.buttons
    await mod.type("cards-admin game-pings", allow=False)
    assert "Find players" not in ana.table.buttons
    assert "Nobody else" in await ana.tap("Find players", offered) and not hall.pings()
    assert "Ping me for games" not in (await mod.type("cards tables")).buttons
    await mod.type("cards-admin game-pings", allow=True)
    await ben.tap("Yes, forget me", await ben.type("cards forget-me"))
    assert "Nobody else" in await ana.tap("Find players", offered)


async def test_many_take_turns_beside_the_role_and_the_barred_are_left_out(hall):
    ana, mod = hall.person("Ana"), hall.person("Mod", moderator=True)
    role = hall.server.create_role("Cards", mentionable=True)
    await mod.type("cards-admin role", role=role)
    barred, *people = [hall.person(f"P{n}") for n in range(MOST_PINGED + 4)]
    for person in (barred, *people):
        await hall.store.game_pings.add(hall.server.id, person.id)
    await mod.type("cards-admin ban", player=barred.actor)
    first = await find_players(hall, ana)
    await hall.skip(3600)
    pinged = [set(each.message.ping_user_ids) for each in (first, await find_players(hall, ana))]
    assert [len(each) for each in pinged] == [MOST_PINGED] * 2 and f"<@&{role.id}>" in first
    assert pinged[0] | pinged[1] == {person.id for person in people}


async def test_an_empty_list_of_tables_offers_a_game(hall):
    ana = hall.person("Ana")
    await ana.tap("Ochos Locos", await ana.type("cards tables"))
    assert (await hall.room()).game.key == "locos"
