"""After an upgrade, results, settings and preferences are as a release left them."""

import asyncio
import re

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.released import dumps, surface
from tests.released.cases import RESULTS
from tests.released.upgraded import kept, upgraded


def figures(shown):
    """Wording may change from one release to the next, but its numbers may not."""
    return re.findall(r"\d+", re.sub("Closest rival.*", "", shown.text))


@RESULTS
async def test_a_finished_match_keeps_its_ratings_its_record_and_its_rematch(
    hall, release, tmp_path
):
    zoe = hall.people["Zoë"]
    assert figures(await zoe.type("cards stats")) == figures(hall.screens["stats"])
    await zoe.type("cards record")
    (file,) = zoe.channel.history(viewer=zoe.actor)[-1].attachments
    (tmp_path / "record.txt").write_bytes(await file.read())
    assert surface.replayed(tmp_path / "record.txt").items() >= kept(release, "replay").items()

    assert "Draw" in (await hall.tap("O'Neil", "Rematch", "finished table")).buttons
    assert "Draw" in (await hall.tap("Zoë", "Rematch", "finished hand")).buttons
    room = await hall.room(zoe.channel)
    assert room.phase == "playing"
    assert [person.name for person in room.people] == ["Zoë", "O'Neil", "Yan", "Xia"]


@RESULTS
async def test_the_pages_of_the_leaderboard_the_sheet_and_the_rulebook_turn(hall):
    for who, label, screen, expected in (
        ("Zoë", "Next", "leaderboard", "leaderboard, page 2"),
        ("Zoë", "Previous", "leaderboard, page 2", "leaderboard"),
        ("Tom", "Next", "sheet", "sheet, page 2"),
        ("Tom", "Previous", "sheet, page 2", "sheet"),
    ):
        assert figures(await hall.tap(who, label, screen)) == figures(hall.screens[expected])
    assert "Ochos Locos" in await hall.tap("Zoë", "Ochos Locos leaderboard", "leaderboard")
    assert "# Ochos Locos\n" in await hall.tap("Zoë", "Rules of Ochos Locos", "rules of ocho")
    assert "# Ocho\n" in await hall.tap("Zoë", "Rules of Ocho", "rules of locos")


@RESULTS
async def test_settings_bans_and_preferences_hold_and_open_questions_can_be_answered(hall):
    mod, jefa, zoe = (hall.people[name] for name in ("Mod", "Jefa", "Zoë"))
    assert "Turn time: 1 hour" in await mod.type("cards-admin show")
    assert "`/cards-admin ban`" in await hall.people["Barred"].type("ocho")
    shown = await jefa.type("cards-admin show")
    for expected in ("5 rounds, locked", "stacking and free draw", "Español", "Guests: off"):
        assert expected in shown
    assert jefa.channel.mention in shown and "Season: 2" in shown
    preferences = await zoe.type("cards preferences")
    assert "waiting: off" in preferences and "readers: on" in preferences

    assert "Zoë" in await mod.type("cards leaderboard")
    await hall.tap("Zoë", "Forget me", "forget")
    board = await mod.type("cards leaderboard")
    assert "Zoë" not in board and "P00" in board
    await hall.tap("Mod", "Start a new season", "reset")
    assert "P00" not in await mod.type("cards leaderboard")


@pytest.fixture
def empty_postgres(postgres):
    return postgres.new_database()


async def test_an_old_sqlite_file_is_imported_into_postgres_and_played_on(
    release, empty_postgres, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", empty_postgres)
    await dumps.load((release / "ochos.sql").read_text("utf-8"), tmp_path / "old.db")
    result = await asyncio.to_thread(CliRunner().invoke, app, ["import-sqlite", "old.db"])
    assert result.exit_code == 0, result.output
    async with upgraded(release, empty_postgres, tmp_path / "scratch.db") as hall:
        assert "You played" in await hall.tap("Hal", "🔷 9", "drawn hand")
