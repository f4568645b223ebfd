"""Share, the leaderboard's periods, a season's podium, and the list of open tables."""

import discord
import pytest

from render.words import words_for
from tests.chat.test_results import DAY, win


@pytest.fixture
async def played(hall):
    """Ana has beaten Ben."""
    people = hall.person("Ana"), hall.person("Ben"), hall.person("Mod", moderator=True)
    await win(hall, *people[:2])
    return people


def shared(hall, channel=None):
    return [shown for shown in hall.public(channel) if "Shared by" in shown]


async def new_season(mod):
    await mod.tap("Yes, start afresh", await mod.type("cards-admin reset-stats"))
    return mod.private[-1]


async def test_each_screen_is_posted_with_the_sharers_name_and_no_buttons(hall, played):
    ana, ben, _ = played
    await ben.tap("Share", await ben.type("cards leaderboard"))
    await ben.tap("Share", await ben.type("cards stats", player=ana.actor))
    await ben.tap("Share", await ben.type("cards score"))
    board, stats, sheet = shared(hall)
    assert "#1 Ana" in board and "rated matches" in board and "you" not in board and board.pictures
    assert "## Ana" in stats and "Won 1 of 1 match" in stats and "Score sheet" in sheet
    assert all("Shared by Ben" in each and not each.buttons for each in (board, stats, sheet))


async def test_what_is_shared_is_in_the_servers_language(hall, played):
    await hall.person("Mod", moderator=True).type("cards-admin language", language="es")
    await played[0].tap("Share", await played[0].type("cards score"))
    assert hall.public()[-1].text.startswith(f"### {words_for('es')('Score sheet')}\n")


async def test_a_private_rooms_shared_sheet_keeps_its_code_secret(hall):
    (ana,) = await hall.deal("B1 B2", "G2 G3", top="B7", house=1, private=True)
    await ana.tap("Share", await ana.type("cards score"))
    assert (await hall.room()).code not in shared(hall)[0]


async def test_a_double_tap_posts_once_and_a_fourth_share_must_wait(hall, played):
    ana = played[0]
    stats = await ana.type("cards stats")
    await hall.together((ana, "Share", stats), (ana, "Share", stats))
    assert len(shared(hall)) == 1
    for _ in range(3):
        await hall.wait(61)
        answer = await ana.tap("Share", stats)
    assert len(shared(hall)) == 3 and answer.private and "enough sharing" in answer


async def test_a_crowd_cannot_flood_a_channel(hall, played):
    for person in map(hall.person, "ABCDEFG"):
        await person.tap("Share", await person.type("cards score"))
    assert len(shared(hall)) == 6


async def test_bans_and_channel_limits_hold(hall, played):
    ana, ben, mod = played
    board = await ben.type("cards leaderboard")
    await mod.type("cards-admin ban", player=ben.actor)
    assert "barred" in await ben.tap("Share", board)
    games = hall.server.create_text_channel("games").id
    await hall.store.servers.change(hall.server.id, lambda s: s.with_channel("allow", games))
    assert "these channels" in await ana.tap("Share", await ana.type("cards stats"))
    assert not shared(hall)


async def test_someone_who_may_not_send_messages_cannot_share(hall, played):
    ana = played[0]
    muted = {ana.actor: discord.PermissionOverwrite(send_messages=False)}
    ana = ana.at(hall.server.create_text_channel("news", overwrites=muted))
    assert "where you may send" in await ana.tap("Share", await ana.type("cards stats"))


async def test_nothing_is_shared_of_someone_who_has_been_forgotten(hall, played):
    ana, ben, _ = played
    stats = await ben.type("cards stats", player=ana.actor)
    await ana.tap("Yes, forget me", await ana.type("cards forget-me"))
    assert "nothing to share" in await ben.tap("Share", stats)
    assert "Share" not in (await ana.type("cards stats")).buttons


async def test_a_period_counts_its_own_matches_and_its_buttons_keep_to_it(hall, played):
    ana, ben, _ = played
    await hall.skip(DAY)
    await win(hall, ben, ana)
    today = await ana.type("cards leaderboard", period="today")
    assert "#1 Ben" in today and "won 1 of 1 match" in today
    assert "won 1 of 2 matches" in await ana.type("cards leaderboard", period="This week")
    await ana.tap("Share", today)
    assert "Today" in shared(hall)[0] and "won 1 of 1 match" in shared(hall)[0]
    await ana.tap("Ochos Locos leaderboard", today)
    assert "Ochos Locos leaderboard\n-# Today" in ana.private[-2]
    await hall.skip(7 * DAY)
    assert "Ben" not in await ana.type("cards leaderboard", period="week")


async def test_an_earlier_season_is_offered_and_can_be_read(hall, played):
    ana, _, mod = played
    await new_season(mod)
    offered = await ana.actor.autocomplete(hall.channel, "cards leaderboard", "period", "")
    names = [each["name"] for each in offered]
    assert names == ["Today", "This week", "This season", "Daily deal", "Season 1"]
    for typed in (offered[-1]["value"], "season 1", "1"):
        assert "#1 Ana" in await ana.type("cards leaderboard", period=typed)
    for typed in ("season 9", "this", "9" * 99):
        assert "do not know that period" in await ana.type("cards leaderboard", period=typed)


async def test_a_new_season_offers_the_podium_of_each_game_that_was_played(hall, played):
    mod = played[2]
    begun = await new_season(mod)
    assert list(begun.buttons) == ["Post the Ocho podium"]
    await mod.tap("Post the Ocho podium", begun)
    (podium,) = shared(hall)
    assert "Season 1" in podium and "#1 Ana" in podium and "#2 Ben" in podium and podium.pictures
    assert not (await new_season(mod)).buttons


async def test_open_tables_are_listed_only_where_the_asker_can_see_them(hall):
    async def opened(channel, **options):
        host = hall.person("Host").at(channel)
        await host.type("ocho", **options)
        return host

    ana, ben = hall.person("Ana"), hall.person("Ben")
    denied = {ana.actor: discord.PermissionOverwrite(view_channel=False)}
    hidden = hall.server.create_text_channel("staff", overwrites=denied)
    await opened(hidden)
    await opened(hidden, thread=True)
    await opened(hall.server.create_text_channel("friends"), private=True)
    await hall.person("Far", hall.elsewhere()).type("ocho")
    host = await opened(hall.channel)
    await opened(hall.channel, thread=True)
    assert (await ben.type("cards tables")).text.count("free seats") == 4

    listed, seats = await ana.type("cards tables"), (await hall.room()).max_seats
    assert listed.text.count("free seats") == 2 and hidden.mention not in listed
    assert f"{hall.channel.mention} · in the lobby · {seats - 1} free seats" in listed
    assert (await host.type("cards tables")).text.count(hall.channel.mention) == 1
