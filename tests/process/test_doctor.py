import asyncio
import re

import pytest
from discord import Permissions
from discord.http import Route

from bot.chat.gateway import network
from bot.chat.gateway.doctor import checks, trial
from bot.chat.places import permissions
from bot.cli import doctor
from bot.settings import Settings
from testbed.standin import payloads
from testbed.standin.conditions import Aim, Fault
from testbed.standin.routes import ROUTES
from testbed.standin.tls import for_client
from testbed.standin.waiting import until
from testbed.standin.world import ApiError, Channel

EVERYTHING = Permissions(**dict.fromkeys(permissions.INVITED_WITH, True))
LINE = re.compile(r"(ok    |warn  |FAIL  |      )\S.*")
BY_HAND = "delete it by hand"


@pytest.fixture
def channel(discord):
    return discord.add_server().channels[0]


@pytest.fixture
def examine(discord, tmp_path, monkeypatch):
    """The doctor in the test's own process, which saves a start for each case."""
    monkeypatch.setattr(Route, "BASE", f"https://127.0.0.1:{discord.port}/api/v10")
    monkeypatch.setattr("bot.chat.gateway.network._trust", for_client)
    monkeypatch.setattr(trial, "ON_SHOW", 0)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", discord.token)
    monkeypatch.setenv("DATABASE_URL", "sqlite:///ochos.db")

    async def examine(channel=None):
        told = []
        well = await doctor.examine(Settings.load(), told.append, channel)
        assert all(map(LINE.fullmatch, told))
        assert well == (not any(line.startswith("FAIL") for line in told))
        return "\n".join(told)

    return examine


@pytest.fixture
def writes(discord, monkeypatch):
    """The body and files of each post and edit that Discord took."""
    seen = []
    for name in ("post", "edit"):

        def watched(message, body, files, write=getattr(discord, name)):  # noqa: B008
            write(message, body, files)
            seen.append((body, files))
            return message

        monkeypatch.setattr(discord, name, watched)
    return seen


@pytest.fixture
def refuse(discord, monkeypatch):
    def refuse(what, *error):
        def refusing(*_):
            raise ApiError(*error)

        monkeypatch.setattr(discord, what, refusing)

    return refuse


def add_app(*scopes, granted=EVERYTHING, context="0"):
    install = {"scopes": ["applications.commands", *scopes], "permissions": str(granted.value)}
    return {"integration_types_config": {context: {"oauth2_install_params": install}}}


def fail_only(discord, route, fault):
    spared = {each.name for each in ROUTES} - {route}
    discord.conditions.failing, discord.conditions.faults = 1, (fault,)
    discord.conditions.spared = spared


async def test_the_command_prints_only_findings_and_starts_nothing(discord, new_bot, channel):
    discord.clock_offset = 3600
    bot = new_bot()
    status, output = await bot.command("doctor", "--channel", str(channel.id))
    assert status == 0, output
    assert all(map(LINE.fullmatch, output.splitlines())), output
    assert "behind Discord's" in output
    assert "ok    Deleting it" in output
    assert not channel.messages
    assert not bot.database.exists()
    assert discord.gateway.identifies == 0


async def test_an_emptied_database_is_a_warning_and_a_missing_one_is_not(examine, tmp_path):
    assert re.match(r"ok .* will be set up", await examine())
    (tmp_path / "ochos.db").touch()
    assert re.match(r"warn .* is empty", await examine())


async def test_a_login_that_hangs_is_given_up_as_soon_as_any_request(discord, examine, monkeypatch):
    monkeypatch.setattr(network, "PATIENCE", 0.5)
    discord.conditions.aims.append(Aim({"get_application"}))
    await asyncio.wait_for(examine(), checks.PATIENCE - 1)
    assert not discord.conditions.aims


async def test_a_table_is_posted_redrawn_and_deleted(examine, channel, writes):
    output = await examine(channel.id)
    assert re.findall(r"ok    (\w+) .*Discord answered (\d+)", output) == [
        ("Finding", "200"),
        ("Posting", "200"),
        ("Editing", "200"),
        ("Deleting", "204"),
    ]
    (posted, first), (edited, second) = writes
    assert first.keys() == second.keys() == {"ochos.jpg"}
    assert first != second
    assert posted["allowed_mentions"] == {"parse": []}
    for body in (posted, edited):
        assert "@" not in str(body)
        assert "to play" in str(body)
        assert "custom_id" not in str(body)
    assert not channel.messages


async def test_without_a_channel_nothing_is_posted(examine, channel, writes):
    assert "FAIL" not in await examine()
    assert not writes


async def test_an_unknown_channel_fails_with_how_to_copy_an_id(examine):
    output = await examine(1)
    assert "FAIL  Finding the channel: Discord answered 404 Not Found (error code: 10003)" in output
    assert "Copy Channel ID" in output


@pytest.mark.parametrize("kind", [4, 15, 99], ids=["category", "forum", "future"])
async def test_a_channel_that_takes_no_messages_fails(examine, channel, monkeypatch, kind):
    payload = payloads.channel(channel) | {"type": kind}
    monkeypatch.setattr(payloads, "channel", lambda _: payload)
    assert "FAIL  A table needs a server's text channel" in await examine(channel.id)


async def test_a_refused_post_names_the_permissions_for_that_place(
    discord, examine, channel, refuse
):
    thread = discord.add_channel(Channel(channel.server, "cards", channel))
    refuse("post", 403, 50013, "Missing Permissions")
    output = await examine(channel.id)
    assert "FAIL  Posting a table: Discord answered 403 Forbidden (error code: 50013)" in output
    assert output.endswith("View Channel, Send Messages, Attach Files.")
    assert "Send Messages in Threads, Attach Files." in await examine(thread.id)
    assert discord.meter.requests["create_message"] == 2


@pytest.mark.parametrize(
    ("error", "cure"),
    [
        ((400, 50035, "Invalid Form Body\nIn components.0: no"), "report it"),
        ((400, 200000, "Blocked"), "AutoMod"),
        ((400, 50083, "Thread is archived"), "Reopen the thread"),
        ((503, 0, "Service Unavailable"), "Try again"),
    ],
)
async def test_the_table_is_deleted_after_a_refused_edit(examine, channel, refuse, error, cure):
    refuse("edit", *error)
    failure, advice, deletion = (await examine(channel.id)).splitlines()[-3:]
    assert failure.startswith(f"FAIL  Editing it with a new picture: Discord answered {error[0]}")
    assert cure in advice
    assert deletion.startswith("ok    Deleting it")
    assert not channel.messages


async def test_a_table_that_cannot_be_deleted_is_pointed_out(examine, channel, refuse):
    refuse("delete", 403, 50001, "Missing Access")
    output = await examine(channel.id)
    assert "FAIL  Deleting it" in output
    assert BY_HAND in output


async def test_a_post_whose_answer_is_lost_is_found_and_deleted(discord, examine, channel, writes):
    fail_only(discord, "create_message", Fault.DROP_AFTER)
    faults = iter([Fault.DROP_AFTER])
    discord.conditions.fault = lambda: next(faults, None)
    assert "FAIL" not in await examine(channel.id)
    assert discord.meter.requests["create_message"] == 2
    assert len(writes) == 2
    assert not channel.messages


async def test_a_post_that_is_never_answered_is_pointed_out(discord, examine, channel):
    fail_only(discord, "create_message", Fault.DROP_AFTER)
    output = await examine(channel.id)
    assert "FAIL  Posting a table: Discord did not answer." in output
    assert BY_HAND in output
    assert len(channel.messages) == 1


async def test_an_interrupted_post_is_still_deleted(discord, examine, channel, writes):
    discord.conditions.latency = 0.1
    examining = asyncio.create_task(examine(channel.id))
    await until(lambda: discord.meter.requests["create_message"])
    examining.cancel()
    with pytest.raises(asyncio.CancelledError):
        await examining
    assert writes
    assert not channel.messages


@pytest.mark.parametrize("route", ["get_user", "get_servers", "get_channel", "edit_message"])
async def test_no_wait_is_endless(discord, examine, channel, monkeypatch, route):
    monkeypatch.setattr(checks, "PATIENCE", 1)
    monkeypatch.setattr(network, "PATIENCE", 1e6)  # Only the doctor's own limit can end the wait.
    fail_only(discord, route, Fault.SLOW)
    discord.conditions.slowest = 1e6
    async with asyncio.timeout(60):
        assert "FAIL" in await examine(channel.id)
    assert not channel.messages


@pytest.mark.parametrize(
    ("ahead", "line"),
    [
        (0, r"ok    This machine's clock is within"),
        (3600, r"warn  This machine's clock is (359\d|360\d) s behind"),
        (-3600, r"warn  This machine's clock is (359\d|360\d) s ahead of"),
    ],
)
async def test_the_clock_is_compared_with_discords(discord, examine, ahead, line):
    discord.clock_offset = ahead
    assert re.search(line, await examine())


@pytest.mark.parametrize(
    ("settings", "line"),
    [
        (add_app("bot"), "ok    The Add App link brings the bot"),
        (add_app("bot", granted=Permissions(8)), "ok    The Add App link brings the bot"),
        (add_app(), "warn  The Add App link adds the commands without the bot."),
        (
            add_app("bot", granted=EVERYTHING & ~Permissions(attach_files=True)),
            "warn  The Add App link does not ask for: Attach Files.",
        ),
        (add_app(context="1"), "warn  The application cannot be added to a server."),
        ({"integration_types_config": {"0": {}}}, "ok    The application has no Add App link"),
        ({"custom_install_url": "https://example.com"}, "ok    Add App opens your own link"),
        ({"bot_public": False}, "ok    The bot is private"),
        ({"bot_require_code_grant": True}, "warn  No invite link can add the bot"),
        ({"interactions_endpoint_url": "https://example.com"}, "FAIL  Clear the Interactions"),
    ],
)
async def test_the_portals_settings_are_checked(discord, examine, settings, line):
    discord.install_settings = settings
    output = await examine()
    assert line in output
    assert "The bot is in no server yet" in output


async def test_a_bot_near_the_most_servers_that_it_may_join_is_told_to_get_verified(
    discord, examine
):
    for _ in range(checks.NEAR_THE_CAP - 1):
        discord.add_server()
    assert "verified" not in await examine()
    discord.add_server()
    assert "warn  The bot is in 75 servers" in await examine()
