"""The process that draws the pictures."""

import asyncio
import os
import signal
import subprocess
import sys
from contextlib import closing
from functools import partial
from itertools import islice

import psutil
import pytest

from bot.chat.messages.live.gate import Gate
from bot.chat.messages.pictures import painter as painting
from bot.chat.messages.pictures.painter import Painter, Undrawable
from bot.chat.messages.pictures.picture import MessagePicture
from bot.chat.messages.pictures.ration import Ration
from bot.chat.screens.screen import Picture, Screen
from bot.clock import Clock
from bot.load import Load
from cards.games import GAMES
from cards.length import Length
from cards.view import table_view
from render.pictures import draw_table
from render.players import Player
from render.words import words_for
from testbed.scenes import avatar, playing
from testbed.standin.waiting import until


@pytest.fixture
def painter():
    with closing(Painter()) as painter:
        yield painter


async def test_it_draws_what_this_process_would(painter):
    players = (Player("Ana", avatar=avatar(0)), Player("Ben", house=0))
    for game in GAMES.values():
        view = table_view(next(islice(playing(game, 2, Length("open")), 5, None)))
        draw = partial(draw_table, view, players, words_for("es"))
        assert await painter.paint(draw) == draw()


async def test_a_picture_that_fails_says_why_and_the_next_is_drawn(painter, caplog):
    with pytest.raises(Undrawable, match="ValueError: negative count"):
        await painter.paint(partial(bytes, -1))
    with pytest.raises(Undrawable, match="EOFError"):
        await painter.paint(partial(os._exit, 1))
    assert await painter.paint(partial(bytes, 3)) == bytes(3)
    caplog.clear()


async def test_it_outlasts_a_signal_to_stop_and_is_replaced_when_killed(painter):
    first = psutil.Process(await painter.paint(os.getpid))
    first.send_signal(signal.SIGINT)
    first.terminate()
    assert await painter.paint(os.getpid) == first.pid
    first.kill()
    first.wait(10)
    assert await painter.paint(os.getpid) != first.pid


async def test_one_that_hangs_is_replaced_and_its_picture_drawn(painter, monkeypatch, caplog):
    first = psutil.Process(await painter.paint(os.getpid))
    first.suspend()
    monkeypatch.setattr(painting, "DEADLINE", 0.2)
    monkeypatch.setattr(painting, "TO_START", 60)
    # This is too large for the pipe, so it is the sending that hangs.
    assert await painter.paint(partial(len, bytes(1 << 20))) == 1 << 20
    assert not first.is_running() and "has hung" in caplog.text


async def test_closing_one_that_has_hung_does_not_wait_for_it(painter, monkeypatch):
    monkeypatch.setattr(painting, "DEADLINE", 3600)
    hung = psutil.Process(await painter.paint(os.getpid))
    hung.suspend()
    pictures = [painter.paint(bytes) for _ in range(3)]
    await until(lambda: painter.busy_for)
    painter.close()
    results = await asyncio.gather(*pictures, return_exceptions=True)
    assert not hung.is_running() and all(isinstance(each, BaseException) for each in results)


def test_it_ends_when_the_bot_is_killed():
    crash = (
        f"import asyncio, os, {Painter.__module__} as p\n"
        "async def draw(): await p.Painter().paint(bytes); os._exit(9)\n"
        "asyncio.run(draw())"
    )
    # The painter holds this standard error too, so the run ends only when it has gone.
    ended = subprocess.run([sys.executable, "-c", crash], stderr=subprocess.PIPE, timeout=60)
    assert (ended.returncode, ended.stderr) == (9, b"")


async def test_a_screen_does_not_wait_for_a_hung_painter_and_its_picture_follows(
    painter, monkeypatch
):
    monkeypatch.setattr(painting, "DEADLINE", 3600)
    hung = psutil.Process(await painter.paint(os.getpid))
    hung.suspend()
    picture = MessagePicture(painter, Ration(painter, Gate(), Load(), Clock()))
    screen, arrived = Screen("Text", picture=Picture.of("Alt", bytes, 3)), asyncio.Event()
    async with asyncio.timeout(60):
        assert await picture.prepare(screen, arrived.set) == Screen("Text")
        hung.resume()
        await arrived.wait()
    assert await picture.prepare(screen, arrived.set) == screen.with_file(bytes(3))
