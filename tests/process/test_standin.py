"""The stand-in refuses what Discord refuses, or the other tests here would prove little."""

import asyncio
import time
from email.utils import parsedate_to_datetime

import aiohttp
import pytest
from discord.utils import snowflake_time

from benchmarks import floor
from testbed.standin.conditions import Aim, Conditions, Fault
from testbed.standin.players import Player
from testbed.standin.server import StandIn
from testbed.standin.tls import for_client
from testbed.standin.waiting import until


@pytest.fixture
async def command(discord, channel):
    """A command on its way: the task that awaits its answer, and its token."""
    discord.commands = [{"id": "1", "name": "ocho"}]
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"wss://127.0.0.1:{discord.port}/gateway", ssl=for_client()) as socket,
    ):
        await socket.send_json({"op": 2, "d": {"token": discord.token, "intents": 0}})
        await until(lambda: discord.gateway.connected)
        task = asyncio.create_task(Player(discord, channel, "Ana").command("ocho"))
        while (frame := await socket.receive_json()).get("t") != "INTERACTION_CREATE":
            pass
    yield task, frame["d"]["token"]
    task.cancel()


REPLY = {"type": 4, "data": {"content": "Hello"}}


async def test_an_interaction_is_answered_once(command, request_to):
    task, token = command
    first, _ = await request_to(f"interactions/1/{token}/callback", REPLY)
    _, second = await request_to(f"interactions/1/{token}/callback", REPLY)
    assert (first.status, second["code"]) == (204, 40060)
    assert (await task).answer.text == "Hello"


async def test_an_answer_after_three_seconds_is_too_late(discord, command, request_to):
    task, token = command
    assert not (await task).answered
    _, refusal = await request_to(f"interactions/1/{token}/callback", REPLY)
    assert (refusal["code"], discord.meter.unanswered) == (10062, 1)


async def test_a_token_edits_until_it_expires(discord, command, request_to):
    _, token = command
    await request_to(f"interactions/1/{token}/callback", REPLY)
    edit = f"webhooks/1/{token}/messages/@original", {"content": "Again"}, "PATCH"
    assert (await request_to(*edit))[1]["content"] == "Again"
    discord.expire_tokens()
    assert (await request_to(*edit))[1]["code"] == 50027


async def test_the_sixth_message_in_a_channel_is_limited_as_the_headers_foretold(
    channel, request_to
):
    path = f"channels/{channel.id}/messages"
    responses = [(await request_to(path, {"content": "Hi"}))[0] for _ in range(6)]
    assert [each.headers["X-RateLimit-Remaining"] for each in responses] == list("432100")
    assert [each.status for each in responses] == [200] * 5 + [429]
    assert len(channel.messages) == 5


async def test_the_global_limit_spares_interactions(discord, command, request_to):
    _, token = command
    await asyncio.gather(*(request_to("users/@me", method="GET") for _ in range(200)))
    response, _ = await request_to(f"interactions/1/{token}/callback", REPLY)
    assert discord.meter.rate_limited["global"] > 0
    assert response.status == 204


async def test_a_message_whose_reply_was_lost_is_not_doubled_by_its_nonce(
    discord, channel, request_to
):
    send = f"channels/{channel.id}/messages", {"content": "Hi", "nonce": "7", "enforce_nonce": True}
    discord.conditions.failing, discord.conditions.faults = 1, (Fault.DROP_AFTER,)
    with pytest.raises(aiohttp.ClientError):
        await request_to(*send)
    [posted] = channel.messages
    discord.conditions.failing = 0
    _, message = await request_to(*send)
    assert [int(message["id"])] == [posted] == list(channel.messages)


@pytest.mark.parametrize("after_effect", [False, True])
async def test_an_aimed_hang_leaves_one_request_unanswered(
    discord, channel, request_to, after_effect
):
    discord.conditions.aims.append(Aim({"create_message"}, after_effect=after_effect))
    send = f"channels/{channel.id}/messages", {"content": "Hi"}
    assert (await request_to("users/@me", method="GET"))[0].ok
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(request_to(*send), 0.3)
    assert len(channel.messages) == after_effect
    assert (await request_to(*send))[0].ok


async def test_a_silent_gateway_neither_answers_nor_closes(discord):
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"wss://127.0.0.1:{discord.port}/gateway", ssl=for_client()) as socket,
    ):
        await socket.receive_json()
        discord.gateway.fall_silent()
        await socket.send_json({"op": 1, "d": None})
        with pytest.raises(TimeoutError):
            await socket.receive(0.3)
        await discord.gateway.disconnect()


async def test_the_nonce_of_a_deleted_message_is_refused(channel, request_to):
    path, body = (
        f"channels/{channel.id}/messages",
        {"content": "Hi", "nonce": "7", "enforce_nonce": True},
    )
    _, message = await request_to(path, body)
    await request_to(f"{path}/{message['id']}", method="DELETE")
    response, refusal = await request_to(path, body)
    assert (response.status, refusal["code"]) == (404, 10008)


async def test_an_overwrite_of_the_commands_must_keep_the_entry_point(discord, request_to):
    discord.enable_activities()
    path, ours = "applications/1/commands", [{"name": "ocho", "type": 1}]
    assert (await request_to(path, ours, "PUT"))[1]["code"] == 50240
    assert (await request_to(path, ours + discord.commands, "PUT"))[0].ok


async def test_a_ping_in_components_gives_an_empty_notification(discord, channel, request_to):
    path = f"channels/{channel.id}/messages"
    boxed = {"flags": 1 << 15, "components": [{"type": 10, "content": "<@7>"}]}
    await request_to(path, {"content": "<@7>"})
    await request_to(path, boxed | {"allowed_mentions": {"parse": []}})
    assert discord.meter.empty_notifications == 0
    await request_to(path, boxed | {"allowed_mentions": {"users": ["7"]}})
    assert discord.meter.empty_notifications == 1


@pytest.mark.parametrize(
    "components",
    [
        [{"type": 10, "content": "x"}] * 41,
        [{"type": 10, "content": "x" * 2001}] * 2,
        [{"type": 1, "components": [{"type": 2, "style": 1, "custom_id": "twin"}] * 2}],
        [{"type": 12, "items": [{"media": {"url": "attachment://missing.png"}}]}],
    ],
)
async def test_a_message_past_discords_limits_is_refused(channel, request_to, components):
    _, refusal = await request_to(f"channels/{channel.id}/messages", {"components": components})
    assert refusal["code"] == 50035
    assert not channel.messages


async def test_its_clock_shows_in_the_date_header_and_in_new_ids(discord, channel, request_to):
    discord.clock_offset, before = -3600, time.time()
    response, message = await request_to(f"channels/{channel.id}/messages", {"content": "Hi"})
    told = parsedate_to_datetime(response.headers["Date"]), snowflake_time(int(message["id"]))
    # The header is rounded down to the second.
    assert all(before - 1 <= each.timestamp() + 3600 <= time.time() for each in told)


@pytest.mark.parametrize("path", ["applications/@me", "oauth2/applications/@me"])
async def test_the_application_tells_its_install_settings(discord, request_to, path):
    discord.install_settings["install_params"]["scopes"].remove("bot")
    _, application = await request_to(path, method="GET")
    params = application["integration_types_config"]["0"]["oauth2_install_params"]
    assert params["scopes"] == application["install_params"]["scopes"] == ["applications.commands"]


def test_servers_fall_on_the_shard_asked_for():
    assert [(StandIn().add_server(n, 5).id >> 22) % 5 for n in range(5)] == [0, 1, 2, 3, 4]


def test_the_same_seed_gives_the_same_faults():
    first, second = (Conditions(failing=0.5, seed=3) for _ in range(2))
    faults = [first.fault() for _ in range(100)]
    assert faults == [second.fault() for _ in range(100)]
    assert set(faults) == {None, *Fault}


async def test_the_floor_makes_five_requests_a_move_and_each_screen_is_timed():
    meter, _, _ = await floor.cost(tables=2, pace=0.2, moves=3, latency=0)
    assert meter.requests == {"answer": 6, "edit_message_by_token": 24}
    assert meter.uploads == [len(floor.PICTURE)] * 6
    assert (len(meter.answers), len(meter.hands), len(meter.tables)) == (6, 18, 6)
