"""What the stand-in allows in each kind of place, by how the application was installed."""

import asyncio

import aiohttp
import pytest
from discord import Permissions

from testbed.standin.players import Player
from testbed.standin.tls import for_client
from testbed.standin.waiting import until
from testbed.standin.world import Channel, Install, User

HELLO = {"content": "Hello"}
BEN, CY = User(2, "Ben"), User(3, "Cy")


@pytest.fixture
async def heard(discord):
    """Starts an interaction, and returns it as the gateway tells it."""
    everywhere = {"integration_types": [0, 1], "contexts": [0, 1, 2]}
    discord.commands = [{"id": "1", "name": "ocho", **everywhere}, {"id": "2", "name": "locos"}]
    tasks = []
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"wss://127.0.0.1:{discord.port}/gateway", ssl=for_client()) as socket,
    ):
        await socket.send_json({"op": 2, "d": {"token": discord.token, "intents": 0}})
        await until(lambda: discord.gateway.connected)

        async def heard(interacting):
            tasks.append(asyncio.create_task(interacting))
            while (frame := await socket.receive_json(timeout=60)).get("t") != "INTERACTION_CREATE":
                pass
            return frame["d"]

        yield heard
    for task in tasks:
        task.cancel()


@pytest.fixture
def ana(discord, channel):
    """She has installed the application for herself."""
    ana = Player(discord, channel, "Ana", "es-419")
    discord.installers.add(ana.user)
    return ana


@pytest.fixture
def answer(request_to):
    async def answer(told):
        path = f"interactions/1/{told['token']}/callback?with_response=true"
        return (await request_to(path, {"type": 4, "data": HELLO}))[1]["interaction"]

    return answer


@pytest.fixture
def post(request_to):
    async def post(channel):
        """The code of the refusal, if there is one."""
        return (await request_to(f"channels/{channel.id}/messages", HELLO))[1].get("code")

    return post


@pytest.mark.parametrize("chosen", [None, "es-ES"])
async def test_only_a_community_tells_its_language(discord, ana, heard, chosen):
    [ana.channel] = discord.add_server(community_locale=chosen).channels
    told = await heard(ana.command("ocho"))
    assert (told["locale"], told["guild_locale"]) == ("es-419", chosen or "en-US")
    assert ("COMMUNITY" in told["guild"]["features"]) == bool(chosen)


async def test_a_server_without_the_bot_has_only_interactions(discord, ana, heard, answer, post):
    server = discord.add_server(install=Install.COMMANDS)
    [ana.channel] = server.channels
    assert not (await answer(await heard(ana.command("locos"))))["response_message_ephemeral"]
    assert server.id not in discord.servers
    assert await post(ana.channel) == 50001
    discord.invite_bot(server)
    assert await post(ana.channel) is None


async def test_a_private_thread_is_shut_until_the_bot_is_mentioned(discord, channel, ana, post):
    ana.channel = discord.add_private_thread(channel)
    ana.chat("Hello <@7>")
    assert await post(ana.channel) == 50001
    ana.chat(f"Hello <@{discord.bot.id}>")
    assert await post(ana.channel) is None


@pytest.mark.parametrize(("others", "kind"), [([BEN], 1), ([BEN, CY], 3)])
async def test_a_dm_allows_five_follow_ups_and_no_channel_route(
    discord, ana, heard, answer, post, request_to, others, kind
):
    discord.conditions.rate_limits = False
    ana.channel = discord.dm(ana.user, *others)
    told = await heard(ana.command("ocho"))
    assert (told["context"], told["channel"]["type"], told.get("guild_id")) == (2, kind, None)
    assert told["authorizing_integration_owners"] == {"1": told["user"]["id"]}
    assert not Permissions(int(told["app_permissions"])).send_messages
    await answer(told)
    replies = [(await request_to(f"webhooks/1/{told['token']}", HELLO))[1] for _ in range(6)]
    assert [each.get("code") for each in replies] == [None] * 5 + [40094]
    assert await post(ana.channel) == 50001


async def test_anyone_may_tap_through_an_install_but_only_its_owner_has_commands(
    discord, ana, heard, answer
):
    ana.channel = dm = discord.dm(ana.user, BEN)
    await answer(await heard(ana.command("ocho")))
    told = await heard(discord.interact(BEN, dm, {}, next(dm.seen_by(BEN))))
    assert told["authorizing_integration_owners"] == {"1": str(ana.user.id)}
    with pytest.raises(LookupError):
        await discord.interact(BEN, dm, {"id": "1"})
    with pytest.raises(LookupError):
        await ana.command("locos")


@pytest.mark.parametrize("install", Install)
async def test_without_external_apps_a_user_install_answers_in_private(
    discord, ana, heard, answer, install
):
    [ana.channel] = discord.add_server(install=install).channels
    ana.channel.server.external_apps = False
    about = await answer(await heard(ana.command("ocho")))
    assert about["response_message_ephemeral"] == (install is Install.NONE)


async def test_a_closed_dm_opens_but_takes_no_message(discord, ana, post, request_to):
    _, opened = await request_to("users/@me/channels", {"recipient_id": ana.user.id})
    dm = discord.channels[int(opened["id"])]
    assert dm is discord.dm(ana.user, discord.bot)
    assert await post(dm) is None
    discord.closed_dms.add(ana.user)
    assert await post(dm) == 50007


async def test_an_archived_thread_refuses_edits_until_a_post_reopens_it(
    discord, channel, post, request_to
):
    _, made = await request_to(f"channels/{channel.id}/threads", {"name": "Ours", "type": 11})
    path = f"channels/{made['id']}"
    _, message = await request_to(f"{path}/messages", HELLO)
    edit = f"{path}/messages/{message['id']}", HELLO, "PATCH"
    await request_to(path, {"archived": True}, "PATCH")
    assert (await request_to(*edit))[1]["code"] == 50083
    await post(discord.channels[int(made["id"])])
    assert (await request_to(*edit))[0].ok


async def test_the_bot_cannot_archive_a_thread_of_someone_else(discord, channel, request_to):
    thread = discord.add_channel(Channel(channel.server, "Theirs", channel, owner=BEN))
    _, refusal = await request_to(f"channels/{thread.id}", {"archived": True}, "PATCH")
    assert refusal["code"] == 50013
