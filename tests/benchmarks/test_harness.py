"""That the benchmarks run and count rightly. No speed is judged here."""

import sqlite3
from contextlib import closing

from typer.testing import CliRunner

from benchmarks.__main__ import app
from benchmarks.parts import archive
from benchmarks.parts.figures import MS, at_least, at_most, none
from benchmarks.parts.rig import new_rig
from benchmarks.parts.traffic import playing, seat
from bot.rooms.venue import Place
from bot.store import Store
from cards.games import OCHO


def test_a_figure_past_its_target_is_reported_as_missed():
    missed = [at_most("", 10.01, 10, MS), at_least("", 9.99, 10, MS), none("", 1)]
    met = [at_most("", 10, 10, MS), at_least("", 10, 10, MS), none("", 0)]
    assert all("missed" in str(figure) for figure in missed)
    assert all(figure.met and "missed" not in str(figure) for figure in met)


def test_an_unknown_part_is_refused_before_anything_runs():
    result = CliRunner().invoke(app, ["picture", "pictuer"])
    assert result.exit_code == 2
    assert "pictuer" in result.output
    assert "Measured" not in result.output


def test_a_quick_run_prints_the_hardware_and_each_target():
    result = CliRunner().invoke(app, ["picture", "--quick"])
    assert result.exit_code == 0
    assert "cores" in result.output.splitlines()[0]
    assert "at most 120 kB" in result.output


async def test_a_stretch_of_play_sees_tables_turn_to_the_channel_when_their_tokens_expire():
    async with (
        new_rig() as rig,
        rig.bot() as bot,
        playing([bot], seat(rig.discord, 2), pace=0.5) as traffic,
    ):
        before = await traffic.measure(1)
        rig.discord.expire_table_tokens()
        after = await traffic.measure(1)
        while not after.meter.requests["edit_message"] and traffic.moves < 40:
            after = await traffic.measure(1)
    assert before.cpu_ms > 0
    assert before.megabytes > 0
    assert len(before.meter.answers) >= before.moves > 0
    assert before.meter.requests["edit_message"] == 0
    assert after.meter.requests["edit_message"] > 0


async def test_the_bot_reads_the_archives_matches_as_its_own(tmp_path):
    path, places = tmp_path / "ochos.db", [Place(10, 11), Place(20, 21)]
    await archive.fill(path, 300, places)
    async with await Store.open(path) as store:
        room = await store.rooms.load(await store.rooms.latest_in(places[1], "over"))
        assert (room.phase, room.home, len(room.people)) == ("over", places[1], 4)
        assert await store.rooms.unsettled(lambda server: True) == {}
        server = await store.servers.get(20)
        assert await store.results.recent_places(server, OCHO, room.people[0].id)
        assert await store.results.ranked_count(server, OCHO) > archive.REGULARS / 2
    with closing(sqlite3.connect(path)) as file:
        assert file.execute("SELECT count(*) FROM rooms").fetchone() == (300,)
        assert file.execute("PRAGMA foreign_key_check").fetchall() == []
