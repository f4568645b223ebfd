"""The real process, on a host whose clock is wrong, against a Discord as awkward as the real one.

The tests share one process, each in a server of its own. The two that wait out a whole turn begin
with the module, and wait while the others run.
"""

import asyncio
import re
import time
from itertools import cycle
from typing import NamedTuple

import pytest
from pytest_asyncio import fixture

from testbed.standin import avatars
from testbed.standin.conditions import Aim, Conditions
from testbed.standin.ledger import Ledger
from testbed.standin.players import Player, Table
from testbed.standin.process import Bot
from testbed.standin.server import StandIn
from testbed.standin.waiting import until, within
from testbed.standin.world import AUTOCOMPLETE, COMMAND, ENTRY_POINT, Install
from tests.process.resting import Rest

pytestmark = pytest.mark.asyncio(loop_scope="module")
shared = fixture(scope="module", loop_scope="module")

HOUR = 3600
TURN = 15
EDITS = {"edit_message", "edit_message_by_token"}


@shared
async def discord():
    async with StandIn(Conditions(latency=0.02)) as discord:
        discord.enable_activities()
        yield discord


@shared
async def process(discord, tmp_path_factory):
    bot = Bot(discord, tmp_path_factory.mktemp("awkward"))
    bot.set_clock(HOUR)
    async with bot:
        yield bot


@pytest.fixture(autouse=True)
def bot(process, turns):
    """No test may leave a traceback in the log."""
    before = len(process.log)
    yield process
    print(log := process.log[before:])
    assert "Traceback" not in log


@shared
async def turns(tmp_path_factory):
    stories = (wait_through_jumps, wait_through_silence)
    tasks = {each: asyncio.create_task(each(tmp_path_factory.mktemp("turn"))) for each in stories}
    yield tasks
    for task in tasks.values():
        task.cancel()
    await asyncio.gather(*tasks.values(), return_exceptions=True)


async def begin_a_short_turn(discord):
    """The table, and a time that is no later than the turn's start."""
    table = Table.seat(discord, seats=2)
    await table.host.ask("cards-admin turn-time", seconds=TURN)
    await table.open("locos")
    await until(lambda: table.caught_up)
    began = time.monotonic()
    await table.play(moves=1)
    return table, began


class Waited(NamedTuple):
    """A busy machine lengthens the first and shortens the second, so each bounds one side."""

    in_all: float
    at_rest: float


async def wait_through_jumps(folder):
    """The ping, and the waits until it and until the time-out."""

    async def jump():
        for error in (HOUR, -24 * HOUR, 24 * HOUR, -2 * HOUR):
            bot.set_clock(error)
            await table.host.tap_table("hand")
            await asyncio.sleep(1)  # The bot looks at Discord's time once in each second.

    async with StandIn() as discord:
        bot = Bot(discord, folder)
        bot.set_clock(-HOUR)
        async with bot, asyncio.TaskGroup() as group:
            table, began = await begin_a_short_turn(discord)
            step, channel = table.step, table.host.channel
            group.create_task(jump())
            with Rest(bot) as rest:
                [ping] = await until(lambda: [m for m in channel.seen_by(None) if m.pinged])
                pinged = Waited(time.monotonic() - began, rest.seconds)
                await until(lambda: table.step > step)
                return ping, pinged, Waited(time.monotonic() - began, rest.seconds)


async def wait_through_silence(folder):
    """Whether a tap was answered, and whether the turn ran out. Then play must go on."""
    async with StandIn() as discord, Bot(discord, folder) as bot:
        table, _ = await begin_a_short_turn(discord)
        player, button = await table.next_move()
        discord.gateway.fall_silent()
        with Rest(bot) as rest:
            tap = await player.tap(player.table.button("hand"))
            await until(lambda: table.step > button.step or rest.seconds > TURN + 5, 120)
        timed_out = table.step > button.step
        await discord.gateway.disconnect()
        await table.play(moves=1)
        return tap.answered, timed_out


async def dealt(discord, *channels, game="ocho", match="rounds 20"):
    table = Table.seat(discord, *channels, seats=2, patience=1)
    await table.stop_the_clock()
    await table.open(game, match=match)
    await until(lambda: table.caught_up)
    return table


async def play_until_a_hand_says(table, words):
    """The table has lost its token, so the bot finds that the channel is shut to it."""
    table.host.discord.expire_table_tokens()
    await table.play(moves=2)
    await until(lambda: any(words in str(p.hand.components).lower() for p in table.players))


async def play_through_tokens(table):
    await table.host.tap_table("hand")
    await table.play(moves=3)
    await until(lambda: table.caught_up)


async def test_commands_are_registered_beside_the_entry_point(discord):
    kinds = {each["name"]: each["type"] for each in discord.commands}
    assert (kinds["launch"], kinds["ocho"]) == (ENTRY_POINT, 1)


async def test_a_clock_an_hour_ahead_gives_one_message_and_a_warning(discord, bot):
    ana = Player(discord, discord.add_server().channels[0], "Ana")
    lobby = await ana.ask("ocho")
    await until(lambda: lobby.files)
    # A table is written one change at a time, so any copy would be there before the next shows.
    await Player(discord, ana.channel, "Ben").tap_table("join")
    await until(lambda: "Ben" in ana.table.text)
    assert list(ana.channel.seen_by(None)) == [lobby]
    await until(lambda: re.search(r"WARNING.*clock", bot.log))


async def test_edits_that_are_never_answered_leave_no_screen_behind_for_15_seconds(discord, bot):
    async def hang_both_screens(after_effect):
        table = await dealt(discord)
        mover, button = await table.next_move()
        [waiting] = (player for player in table.players if player is not mover)
        screens = waiting.hand, waiting.table
        discord.conditions.aims += [
            Aim(EDITS, after_effect=after_effect, message=screen.id) for screen in screens
        ]
        await mover.tap(button)
        await until(lambda: not discord.conditions.aims)
        with Rest(bot) as first:
            await until(lambda: table.caught_up and table.step_of(waiting.hand) > button.step)
        await table.play(moves=1)
        with Rest(bot) as second:
            await until(lambda: table.caught_up)
        assert first.seconds < 15 and second.seconds < 15

    await asyncio.gather(hang_both_screens(False), hang_both_screens(True))


async def test_a_flood_of_rulebooks_costs_another_server_no_picture(discord):
    table = await dealt(discord)
    pest, asked = Player(discord, discord.add_server().channels[0], "Pest"), []

    async def flood():
        """It never ends, so a picture that waits behind it never comes."""
        while True:
            asking = (pest.command("cards rules") for _ in range(10))
            asked.extend((await asyncio.gather(asyncio.sleep(0.2), *asking))[1:])

    flooding = asyncio.create_task(flood())
    try:
        while len(asked) < 150 and not flooding.done():
            await table.play(moves=1, pace=0.5)
            await until(lambda: table.caught_up and table.host.table.files)
    finally:
        flooding.cancel()
    assert len(asked) >= 150


async def test_a_huge_avatar_is_not_read_to_its_end(discord, monkeypatch):
    stream, ended = avatars.stream, asyncio.Event()

    async def watched(*arguments):
        try:
            return await stream(*arguments)
        finally:
            ended.set()

    monkeypatch.setattr(avatars, "stream", watched)
    ana = Player(discord, discord.add_server().channels[0], "Ana")
    discord.huge_avatars[ana.user.id] = 400_000_000
    lobby = await ana.ask("ocho")
    await until(lambda: lobby.files and ended.is_set())
    # Some megabytes fit in the buffers between the two.
    assert 0 < discord.meter.streamed < 30_000_000


async def test_a_server_without_the_bot_plays_on_and_is_given_the_invite_link(discord):
    table = await dealt(discord, *discord.add_server(install=Install.COMMANDS).channels)
    await play_until_a_hand_says(table, f"client_id={discord.bot.id}")
    await play_through_tokens(table)


async def test_a_private_thread_plays_on_and_is_asked_for_a_mention(discord):
    thread = discord.add_private_thread(discord.add_server().channels[0])
    table = await dealt(discord, thread)
    await play_until_a_hand_says(table, "mention me in this thread")
    await play_through_tokens(table)

    table.host.chat(f"<@{discord.bot.id}>")
    discord.expire_table_tokens()
    await table.play(moves=1)
    await until(lambda: table.caught_up)


async def test_a_guest_who_leaves_and_joins_again_gets_a_table_again(discord):
    ana, ben = (Player(discord, discord.add_server().channels[0], name) for name in ("Ana", "Ben"))
    lobby = await ana.ask("ocho")
    code = re.findall(r"\b[2-9A-Z]{6}\b", lobby.text)[-1]
    for _ in range(2):
        await ben.ask("cards join", code=code)
        await until(lambda: ben.table)
        await ben.tap_table("leave")
        await until(lambda: not ben.table)


@pytest.mark.parametrize(("community", "start"), [(None, "Empezar"), ("en-US", "Start")])
async def test_a_lobby_speaks_as_its_host_unless_a_community_chose(discord, community, start):
    [channel] = discord.add_server(community_locale=community).channels
    lobby = await Player(discord, channel, "Ana", "es-419").ask("ocho")
    await until(lambda: lobby.files)
    assert start in [part.get("label") for part in lobby.parts]


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        (COMMAND, {"id": "7", "name": "poker", "type": 1}),
        (COMMAND, {"id": "7", "name": "launch", "type": ENTRY_POINT}),
        (5, {"custom_id": "a form", "components": []}),
    ],
)
async def test_an_unknown_command_or_form_is_answered_without_an_apology(discord, kind, data):
    ana = Player(discord, discord.add_server().channels[0], "Ana")
    interaction = await discord.interact(ana.user, ana.channel, data, kind=kind)
    assert interaction.answered
    assert "went wrong" not in interaction.answer.text


async def test_interactions_that_cannot_be_answered_do_no_harm(discord):
    ana = Player(discord, discord.add_server().channels[0], "Ana")
    data = {"id": "7", "name": "poker", "type": 1}
    unknown = (discord.interact(ana.user, ana.channel, data, kind=k) for k in (AUTOCOMPLETE, 99))
    await asyncio.gather(*unknown)
    assert (await ana.ask("ocho")).button("start")


async def test_whole_matches_of_both_games_end_in_awkward_places(discord, bot):
    places = (
        discord.add_server().channels[0],
        discord.add_server(install=Install.COMMANDS).channels[0],
        discord.add_private_thread(discord.add_server().channels[0]),
        discord.add_server().channels[0],
    )
    games = zip(places, cycle(("ocho", "locos")))
    tables = await asyncio.gather(
        *(dealt(discord, place, game=game, match="single") for place, game in games)
    )
    ledger = Ledger()
    for table in tables:
        ledger.watch(table)
    discord.conditions.failing = 0.01
    discord.conditions.aims += [Aim({"answer"}), Aim({"answer"}, after_effect=True), Aim(EDITS)]
    playing = asyncio.gather(*(table.play() for table in tables))
    for error in cycle((-48 * HOUR, 48 * HOUR)):
        bot.set_clock(error)
        if await within(1, playing.done):
            break
    await playing
    discord.conditions.failing = 0
    assert [len(place.tables) for place in places] == [1] * 4
    await bot.command("backup", "copy.db")
    assert await ledger.audit(bot.folder / "copy.db") == []


async def test_a_jumping_clock_neither_hurries_nor_stalls_a_turn(turns):
    _, pinged, timed_out = await turns[wait_through_jumps]
    assert pinged.in_all > TURN - 7 and pinged.at_rest < TURN - 1
    assert timed_out.in_all > TURN - 2 and timed_out.at_rest < TURN + 4


async def test_a_ping_shows_the_seconds_left_on_a_phone(turns):
    ping, _, _ = await turns[wait_through_jumps]
    assert re.search(r"\b[1-6] s", ping.notification)
    assert ping.button("hand")


async def test_nobody_is_timed_out_while_the_gateway_is_silent(turns):
    answered, timed_out = await turns[wait_through_silence]
    assert not answered
    assert not timed_out
