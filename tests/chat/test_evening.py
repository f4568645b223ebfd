"""Friends play match after match in one channel."""

from bot.rooms.pace import EVENING
from tests.chat.hall import dealt


async def redeal(hall, *hands, top="B7"):
    """Gives the match that has just been dealt these cards, with the first hand to lead."""
    room = await hall.room()
    with hall.sim.as_the_bot():
        await hall.service.keeper.change(
            room.id,
            lambda room, moment: dealt(room, moment, hands, top, "", 60)._replace(
                dealt_at=room.entries, history=()
            ),
        )
    await hall.sim.settle()


async def ana_wins(hall, ana, ben):
    """Both move, so that it counts for both."""
    await redeal(hall, "B1 B2", "B3 G9")
    await hall.wait(10)
    for who in (ana, ben, ana):
        await who.take_turn()


async def two_matches(hall):
    ana, ben = await hall.deal("B1", "G2", top="B7")
    await ana.tap("🔷 1")
    first = ana.table
    await ben.tap("Rematch")
    await ana_wins(hall, ana, ben)
    return ana, ben, first


async def test_from_the_second_match_the_result_tells_the_evening_and_the_ratings(hall):
    ana, ben, first = await two_matches(hall)
    assert "Tonight" not in first and "Tonight: Ana 2**" in ana.table
    after = [(await hall.service.results.season(who, who.id)) for who in (await hall.room()).people]
    for name, season in zip(("Ana", "Ben"), after, strict=True):
        rating = next(iter(season.games.values())).stats.rating
        before = int(first.text.split("Ratings: ")[1].split(f"{name} ")[1].split()[0])
        assert f"{name} {rating} ({rating - before:+})" in ana.table
    assert "You against Ana: ahead 0, behind 2" in await ben.type("cards stats", player=ana.actor)
    assert "Closest rival: Ben (ahead 2, behind 0)" in await ana.type("cards stats")


async def test_a_new_lobby_continues_the_evening_unless_hours_have_passed(hall):
    ana, ben, _ = await two_matches(hall)
    for hours, tonight in ((0, True), (EVENING, False)):
        await hall.skip(hours)
        await ana.type("ocho")
        await ben.tap("Join", ben.table)
        await ana.tap("Start", ana.table)
        await ana_wins(hall, ana, ben)
        assert ("Tonight: Ana 3" in ana.table, "Tonight" in ana.table) == (tonight, tonight)


async def test_someone_forgotten_is_named_on_no_table_of_their_evening(hall):
    ana, ben, _ = await two_matches(hall)
    cy = hall.person("Cy")
    await cy.tap("Join")
    await ana.type("cards leave")
    await ben.tap("Rematch")
    await ana_wins(hall, ben, cy)
    assert "Tonight: Ana 2 · Ben 1" in ben.table
    await hall.wait(3600)
    deleted, *_ = hall.public()
    hall.sim.backend.delete_message(hall.channel.id, deleted.id)
    await ana.tap("Yes, forget me", await ana.type("cards forget-me"))
    await hall.wait(5)
    assert len(hall.public()) == 2 and not any("Ana" in each.told for each in hall.public())


async def test_a_friend_who_comes_between_matches_joins_by_button_or_by_code(hall):
    ana, _ = await hall.deal("B1", "G2", top="B7")
    await ana.tap("🔷 1")
    cy, di, result = hall.person("Cy"), hall.person("Di", hall.elsewhere()), ana.table
    assert "seat for you at the rematch" in await cy.tap("Join")
    assert "number 2" in await di.type("cards join", code=(await hall.room()).code)
    await hall.restart()
    await ana.tap("Rematch", result)
    assert [who.name for who in (await hall.room()).people] == ["Ana", "Ben", "Cy", "Di"]
    assert "to play" in di.table


async def test_joining_an_earlier_table_leads_to_the_match_that_is_being_played(hall):
    ana, _, first = await two_matches(hall)
    await ana.tap("Change rules")
    cy = hall.person("Cy")
    assert "You are seated" in await cy.tap("Join", first)
    await ana.tap("Start")
    assert "Draw" in cy.hand.buttons or "Catch" in cy.hand.buttons


async def test_change_rules_opens_the_lobby_to_its_asker_with_everyone_seated(hall):
    ana, ben = await hall.deal("B1", "G2", top="B7", rules="stacking", pace="fast")
    await ana.tap("🔷 1")
    result = ana.table
    await hall.together((ben, "Change rules", result), (ana, "Rematch", result))
    assert "stacking · fast" in ana.table and "Ana, Ben (host)" in ana.table
    await ben.choose("House rules", "stacking", "jump-in")
    await ben.tap("Start")
    assert (await hall.room()).options.rules.listed == ["stacking", "jump-in"]
    assert "Catch" in ana.hand.buttons


async def test_same_as_last_time_is_of_this_game_here_and_within_the_locks(hall):
    ana, _ = await hall.start(rules="stacking", match="3", pace="fast", level="hard")
    mod = hall.person("Mod", moderator=True)
    await mod.type("cards-admin end")
    for other in (ana.at(hall.server.create_text_channel("other")), ana):
        lobby = await other.type("locos" if other is ana else "ocho")
        assert "Same as last time" not in lobby.buttons
        await other.tap("Leave")
    await hall.wait(30)
    await mod.type("cards-admin match", game="ocho", length="5", lock=True)
    await ana.type("ocho")
    await hall.restart()
    assert "Last time: 5 rounds · stacking · fast pace · House players: hard" in ana.table
    await hall.together(*[(ana, "Same as last time", ana.table)] * 2)
    options = (await hall.room()).options
    assert (str(options.length), options.rules.listed) == ("rounds 5", ["stacking"])
    assert (options.level, options.turn_time) == ("hard", 20) and "Last time" not in ana.table


async def test_a_newcomer_plays_at_once_and_that_round_is_not_rated_for_them(hall):
    ana, ben = await hall.deal("B1 B2 B5", "B4 B6", "B3 G2", top="B7", house=1)
    cy = hall.person("Cy")
    assert "You took the seat" in await cy.tap("Join")
    for who in (ana, cy, ben, ana, cy):
        await who.take_turn()
    assert "Cy wins" in ana.table and "Not rated, for joining late: Cy" in ana.table
    ratings = ana.table.text.split("Ratings: ")[1]
    assert "Ana" in ratings and "Ben" in ratings and "Cy" not in ratings


async def test_a_highlight_becomes_the_servers_feat_and_a_result_says_when_it_is_beaten(hall):
    ana, ben = await hall.deal("B+2 W+4 B1", "R+2 G3", top="B7", rules="stacking")
    for hands, size in ((None, 8), (("B+2 G+2 R+2 B1", "R+2 Y+2 G3"), 10)):
        if hands:
            await ana.tap("Rematch")
            await redeal(hall, *hands)
        for turn in range(5 if hands else 3):
            await (who := (ana, ben)[turn % 2]).tap(next(x for x in who.hand.lit if "+" in x))
        if not hands:
            await ana.tap(ana.hand.lit[0])
        assert "topped a stack" in ben.hand and f"Ana hit Ben for {size}" in ben.table.alt
        await hall.play_out(ana, ben)
        assert f"Ben took a stack of {size} cards" in ana.table
        assert ("stack of 10 cards · a record here, which was 8" in ana.table) == bool(hands)
    assert "Ben took a stack of 10 cards" in await ana.type("cards stats")
    await ben.tap("Yes, forget me", await ben.type("cards forget-me"))
    assert "took a stack" not in await ana.type("cards stats")


async def test_the_score_asked_for_during_a_daily_is_the_dailys(hall):
    ana, _ = await hall.deal("B1", "G2", top="B7")
    await ana.tap("🔷 1")
    for who in (hall.person("Cy"), ana):
        await who.type("cards daily")
        assert "Daily deal" in await who.type("cards score")


async def test_a_new_lobby_seats_whoever_was_waiting_at_the_finished_table(hall):
    ana, ben = await hall.deal("B1", "G2", top="B7")
    await ana.tap("🔷 1")
    cy, result = hall.person("Cy"), ana.table
    await cy.tap("Join")
    await ana.type("locos")
    assert "Ana (host), Cy" in ana.table and "You are seated" in cy.hand
    assert "You are seated" in await ben.tap("Join", await ben.tap("Rematch", result))


async def test_a_change_of_rules_that_is_abandoned_leaves_the_rematch_to_be_had(hall):
    ana, ben = await hall.deal("B1", "G2", top="B7")
    await ana.tap("🔷 1")
    result = ana.table
    await ana.tap("Change rules")
    await hall.restart(after=3000)
    await hall.wait(2000)
    assert "closed" in ana.table and "Catch" in (await ben.tap("Rematch", result)).buttons


async def test_a_table_that_finished_long_ago_is_closed_to_strangers_and_its_line_has_gone(hall):
    ana, _ = await hall.deal("B1", "G2", top="B7")
    await ana.tap("🔷 1")
    cy, di = hall.person("Cy"), hall.person("Di", hall.elsewhere())
    await cy.tap("Join")
    await hall.skip(EVENING)
    assert "over" in await di.type("cards join", code=(await hall.room()).code)
    assert not hall.public(di.channel) and "no finished match" in await cy.type("cards record")
    await ana.tap("Rematch", ana.table)
    assert [who.name for who in (await hall.room()).people] == ["Ana", "Ben"]
