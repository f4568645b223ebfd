"""A second process, which draws every picture.

A thread would not do: Pillow gives up the interpreter at every sprite, and a busy event loop is
slow to hand it back.
"""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import IO

from cards.card import Card
from cards.games import GAMES, Game
from cards.rules import Rules
from render.words import Words, words_for

Draw = Callable[[], bytes]
"""It is pickled, so it is made of a module's own functions and of plain values."""

_CARDS = {card.code: card for game in GAMES.values() for card in game.deck}


class Painter:
    """For one thread. Its process starts when it is needed, and ends when this one does."""

    def __init__(self) -> None:
        self._process: Popen[bytes] | None = None

    def paint(self, draw: Draw) -> bytes:
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process = _start()
        assert self._process.stdin and self._process.stdout
        try:
            _send(draw, self._process.stdin)
            answer: bytes | str = pickle.load(self._process.stdout)
        except Exception:
            self.close()  # Half a message may be left in a pipe.
            raise
        if isinstance(answer, str):
            raise RuntimeError(f"The painter failed:\n{answer}")
        return answer

    def close(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()


def _start() -> Popen[bytes]:
    # It imports from where this process does, and never from the working directory.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"]
    return Popen(command, stdin=PIPE, stdout=PIPE, env=environment)


def serve() -> None:
    """The painter's own loop. Each answer is a file, or the traceback of a failure."""
    # These reach every process of a service, and the bot still draws while it stops.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    bot_gone = suppress(EOFError, pickle.UnpicklingError, BrokenPipeError)
    with bot_gone, os.fdopen(sys.stdout.fileno(), "wb") as answers:
        while True:
            draw = pickle.load(sys.stdin.buffer)
            try:
                answer = draw()
            except Exception:
                answer = traceback.format_exc()
            _send(answer, answers)


def _send(message: object, pipe: IO[bytes]) -> None:
    pickler = pickle.Pickler(pipe)
    # These go by name: they compare by identity, or hold what cannot be pickled.
    pickler.dispatch_table = {
        Card: lambda card: (_card, (card.code,)),
        Game: lambda game: (_game, (game.key,)),
        Rules: lambda rules: (Rules, (rules.game, rules.house_rules)),
        Words: lambda say: (words_for, (say.language,)),
    }
    pickler.dump(message)
    pipe.flush()


def _card(code: str) -> Card:
    return _CARDS[code]


def _game(key: str) -> Game:
    return GAMES[key]
