"""The process that draws the pictures."""

import os
import signal
import subprocess
import sys
from contextlib import closing
from functools import partial
from itertools import islice

import psutil
import pytest

from bot.chat.messages.pictures.painter import Painter
from cards.games import GAMES
from cards.length import Length
from cards.view import table_view
from render.pictures import draw_table
from render.players import Player
from render.words import words_for
from testbed.scenes import avatar, playing


@pytest.fixture
def painter():
    with closing(Painter()) as painter:
        yield painter


def test_it_draws_what_this_process_would(painter):
    players = (Player("Ana", avatar=avatar(0)), Player("Ben", house=0))
    for game in GAMES.values():
        view = table_view(next(islice(playing(game, 2, Length("open")), 5, None)))
        draw = partial(draw_table, view, players, words_for("es"))
        assert painter.paint(draw) == draw()


def test_a_picture_that_fails_says_why_and_the_next_is_drawn(painter):
    with pytest.raises(RuntimeError, match="ValueError: negative count"):
        painter.paint(partial(bytes, -1))
    with pytest.raises(EOFError):
        painter.paint(partial(os._exit, 1))
    assert painter.paint(partial(bytes, 3)) == bytes(3)


def test_it_outlasts_a_signal_to_stop_and_is_replaced_when_killed(painter):
    first = psutil.Process(painter.paint(os.getpid))
    first.send_signal(signal.SIGINT)
    first.terminate()
    assert painter.paint(os.getpid) == first.pid
    first.kill()
    first.wait(10)
    assert painter.paint(os.getpid) != first.pid


def test_it_ends_when_the_bot_is_killed():
    crash = f"import os, {Painter.__module__} as p; p.Painter().paint(bytes); os._exit(9)"
    # The painter holds this standard error too, so the run ends only when it has gone.
    ended = subprocess.run([sys.executable, "-c", crash], stderr=subprocess.PIPE, timeout=60)
    assert (ended.returncode, ended.stderr) == (9, b"")
