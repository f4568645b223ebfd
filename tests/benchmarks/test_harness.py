"""That the benchmarks run and count rightly. No speed is judged here."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import psutil
from typer.testing import CliRunner

from benchmarks import summary
from benchmarks.__main__ import app
from benchmarks.machine import Others
from benchmarks.parts import archive
from benchmarks.parts.figures import MS, at_least, at_most, none
from benchmarks.parts.rig import new_rig
from benchmarks.parts.traffic import playing, seat
from bot.rooms.venue import Place
from bot.store import Store
from cards.games import OCHO


def cells(*runs):
    _, _, row = summary.table([[each] for each in runs])
    return [cell.strip() for cell in row.split("|")[2:-1]]


def test_a_figure_past_its_target_is_reported_as_missed():
    missed = [at_most("", 10.01, 10, MS), at_least("", 9.99, 10, MS), none("", 1)]
    met = [at_most("", 10, 10, MS), at_least("", 10, 10, MS), none("", 0)]
    assert [cells(figure)[-1] for figure in (*missed, *met)] == ["**missed**"] * 3 + ["met"] * 3


def test_runs_are_given_as_their_median_and_range_and_one_miss_is_told():
    assert cells(none("", 4), none("", 0), none("", 0)) == [
        "0 (0 to 4)",
        "none",
        "**missed** in 1 of 3",
    ]


def test_another_programs_use_of_the_cores_is_told():
    # Its shell ends at once, so it is no child of this process.
    busy = "import time\nwhile time.process_time() < 2: pass"
    started = subprocess.check_output(
        ["sh", "-c", '"$0" -c "$1" >/dev/null & echo $!', sys.executable, busy]
    )
    other = psutil.Process(int(started))
    with Others() as others:
        time.sleep(1)
    other.kill()
    assert others.warning


def test_the_benchmarks_own_processes_are_not_others():
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as child:
        with Others() as others:
            watched = others._used()
        child.communicate(b"\n")
    assert os.getppid() in watched and not {os.getpid(), child.pid} & watched.keys()


def test_an_unknown_part_is_refused_before_anything_runs():
    result = CliRunner().invoke(app, ["picture", "pictuer"])
    assert result.exit_code == 2
    assert "pictuer" in result.output
    assert "Measured" not in result.output


def test_a_quick_run_prints_the_hardware_and_each_target():
    result = CliRunner().invoke(app, ["picture", "--quick", "--runs", "2"])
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
