"""A second process, which draws every picture.

A thread would not do: Pillow gives up the interpreter at every sprite, and a busy event loop is
slow to hand it back.
"""

import asyncio
import logging
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import PIPE, Popen
from threading import Lock, Thread
from time import perf_counter, sleep
from typing import IO

from cards.card import Card
from cards.games import GAMES, Game
from cards.rules import Rules
from render.words import Words, words_for

log = logging.getLogger(__name__)

DEADLINE = 5.0
"""A painter that takes longer over one picture has hung, and is replaced."""
TO_START = 15.0
"""A new painter has this much longer, to load the library and its fonts."""

Draw = Callable[[], bytes]
"""It is pickled, so it is made of a module's own functions and of plain values."""

_CARDS = {card.code: card for game in GAMES.values() for card in game.deck}


class Undrawable(Exception):
    """A picture failed. The text beside it can still be sent."""


class Painter:
    """Its process starts when it is needed. Whoever makes one must close it."""

    def __init__(self) -> None:
        self.waiting = 0
        # The painter's priority is not lowered, because on a busy machine it would then starve.
        self._queue = ThreadPoolExecutor(1, "pictures")
        self._process: Popen[bytes] | None = None
        self._in_hand: tuple[float, float] | None = None
        """When the picture being drawn was begun, and when it is due."""
        self._closed, self._starting = False, Lock()

    @property
    def busy_for(self) -> float:
        """The seconds spent so far on the picture in hand."""
        return perf_counter() - in_hand[0] if (in_hand := self._in_hand) else 0

    def paint(self, draw: Draw) -> asyncio.Future[bytes]:
        """Queues a picture. Waiting for it raises `Undrawable`."""
        file = asyncio.wrap_future(self._queue.submit(self._paint, draw))
        self.waiting += 1
        file.add_done_callback(self._finished)
        return file

    def close(self) -> None:
        """Returns at once, even if the painter has hung."""
        with self._starting:
            self._closed = True
        if process := self._process:
            process.kill()
        self._queue.shutdown(cancel_futures=True)
        self._let_go()

    def _finished(self, file: asyncio.Future[bytes]) -> None:
        self.waiting -= 1
        if not file.cancelled() and (error := file.exception()) and not self._closed:
            log.error("A picture could not be drawn: %s", error)

    def _paint(self, draw: Draw) -> bytes:
        """If a painter dies or hangs over a picture, a new one gets one try at it."""
        answer: bytes | str = ""
        for _ in range(2):
            try:
                answer = self._exchange(draw)
                break
            except Exception as error:
                self._let_go()  # Half a message may be left in a pipe.
                answer = repr(error)
            finally:
                self._in_hand = None
        if isinstance(answer, str):
            raise Undrawable(answer)
        return answer

    def _exchange(self, draw: Draw) -> bytes | str:
        began, patience = perf_counter(), DEADLINE
        with self._starting:
            if self._process is None and not self._closed:
                self._process, patience = _start(), DEADLINE + TO_START
                Thread(target=self._watch, args=[self._process], daemon=True).start()
        assert self._process and self._process.stdin and self._process.stdout
        self._in_hand = began, began + patience
        _send(draw, self._process.stdin)
        answer: bytes | str = pickle.load(self._process.stdout)
        return answer

    def _watch(self, process: Popen[bytes]) -> None:
        while process.poll() is None:
            if (in_hand := self._in_hand) and perf_counter() > in_hand[1]:
                log.warning("The painter has hung, and is being replaced")
                process.kill()
            sleep(DEADLINE / 10)

    def _let_go(self) -> None:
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
        Rules: lambda rules: (Rules, (rules.game, rules.house_rules, rules.net)),
        Words: lambda say: (words_for, (say.language,)),
    }
    pickler.dump(message)
    pipe.flush()


def _card(code: str) -> Card:
    return _CARDS[code]


def _game(key: str) -> Game:
    return GAMES[key]
