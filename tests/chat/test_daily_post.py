"""`/cards-admin daily`: one post a day, whatever restarts and fails."""

from types import SimpleNamespace

import discord
import pytest

from bot.chat.messages.daily_post import LOOK_EVERY
from bot.rooms.daily import day_of
from bot.rooms.venue import Place
from tests.chat.test_daily import DAY, abroad, morning, play  # noqa: F401

POST = "POST", "/channels/*/messages"


@pytest.fixture
async def news(hall):
    """The channel that the moderators have named."""
    channel = hall.server.create_text_channel("news")
    panel = await hall.person("Mod", moderator=True).type("cards-admin daily", channel=channel)
    assert f"Daily post: <#{channel.id}>" in panel
    return channel


async def next_day(hall):
    await hall.skip(DAY)
    await hall.wait(3 * LOOK_EVERY)


async def test_it_names_yesterdays_best_pings_nobody_and_lets_anyone_play(hall, news):
    result = await play(hall.person("@everyone **Ana**"))
    await play(abroad(hall.person("Ben")))
    assert not hall.public(news)
    await next_day(hall)
    (post,) = hall.public(news)
    (accuracy,) = (line for line in result.text.splitlines() if line.startswith("Accuracy"))
    assert accuracy in post and "Ana\\*\\*" in post and "Ben" not in post and "for 1 day" in post
    assert not post.message.mention_everyone and not post.message.mention_user_ids
    hand = await hall.person("Cy", news).tap("Play", post)
    assert hand.private and "One try" in hand and hall.public(news)[0].text == post.text


async def test_it_counts_days_running_past_the_scores_and_is_silent_after_an_empty_day(hall, news):
    ana = hall.person("Ana")
    for _ in range(2):
        await play(ana)
        await hall.store.dailies.prune(day_of(hall.sim.now().timestamp()))
        await next_day(hall)
    await next_day(hall)
    await play(ana)
    await next_day(hall)
    runs = [post.text.splitlines()[-1].split("for ")[1] for post in hall.public(news)]
    assert runs == ["1 day.", "2 days running.", "1 day."]


async def test_it_is_posted_once_through_restarts(hall, news):
    await play(hall.person("Ana"))
    await hall.skip(DAY)
    for _ in range(3):
        await hall.restart(after=600)
        await hall.wait(3 * LOOK_EVERY)
        assert len(hall.public(news)) == 1


async def test_one_that_takes_effect_but_answers_503_for_minutes_is_not_doubled(
    hall, news, monkeypatch
):
    await play(hall.person("Ana"))
    request = hall.bot.http.request

    async def unanswered(route, **options):
        if route.method == "POST":
            await request(route, **options)
        raise discord.HTTPException(SimpleNamespace(status=503, reason=""), "")

    with monkeypatch.context() as patch:
        patch.setattr(hall.bot.http, "request", unanswered)
        await next_day(hall)
        await hall.wait(360)
    await hall.wait(360)
    assert len(hall.public(news)) == 1
    assert await hall.store.dailies.owed_a_post(hall.service.dailies.day - 1) == []


@pytest.mark.parametrize(("status", "code", "most"), [(503, 0, 40), (403, 50013, 3)])
async def test_one_that_fails_comes_later_and_refusals_are_not_provoked(
    hall, news, status, code, most
):
    await play(hall.person("Ana"))
    hall.sim.inject_error(*POST, status=status, code=code, times=None)
    await next_day(hall)
    await hall.wait(1200)
    tries = [r for r in hall.sim.http_requests if r.method == "POST" and str(news.id) in r.path]
    assert 2 <= len(tries) <= most and not hall.public(news)
    hall.sim.backend.faults.clear()
    await hall.wait(1200)
    assert len(hall.public(news)) == 1


async def test_an_outage_a_restart_and_another_channel_neither_lose_nor_double_it(hall, news):
    await play(hall.person("Ana"))
    hall.sim.inject_error(*POST, status=503, times=12)
    await next_day(hall)
    await hall.wait(160)
    await hall.restart(after=130)
    await hall.person("Mod", moderator=True).type("cards-admin daily", channel=hall.channel)
    await hall.wait(1200)
    assert (len(hall.public(news)), len(hall.public())) == (0, 1)


async def test_names_that_automod_blocks_are_left_out(hall, news):
    await play(hall.person("Ana"))
    hall.sim.inject_error(*POST, status=400, code=200000)
    await next_day(hall)
    (post,) = hall.public(news)
    assert "Ana" not in post and "Accuracy" in post


async def test_it_leaves_out_the_barred_and_the_forgotten(hall, news):
    ana, ben = hall.person("Ana"), hall.person("Ben")
    await play(ana)
    await play(ben)
    await ana.tap("Yes, forget me", await ana.type("cards forget-me"))
    await hall.store.servers.ban(hall.server.id, ben.id)
    await next_day(hall)
    assert not hall.public(news)


async def test_it_stops_when_asked_or_when_its_channel_goes(hall, news):
    mod = hall.person("Mod", moderator=True)
    await play(hall.person("Ana"))
    assert "Daily post: off" in await mod.type("cards-admin daily")
    await next_day(hall)
    assert not hall.public(news)
    await mod.type("cards-admin daily", channel=news)
    with hall.sim.as_the_bot():
        await hall.service.upkeep.lose_channel(Place(hall.server.id, news.id))
    assert "Daily post: off" in await mod.type("cards-admin show")


async def test_a_channel_where_the_bot_may_not_post_is_refused(hall):
    silent = {hall.server.default_role: discord.PermissionOverwrite(send_messages=False)}
    shut, mod = (
        hall.server.create_text_channel("x", overwrites=silent),
        hall.person("M", moderator=True),
    )
    assert "Send Messages" in await mod.type("cards-admin daily", channel=shut)
    assert "Daily post: off" in await mod.type("cards-admin show")
