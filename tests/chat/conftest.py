import asyncio
import logging
from functools import partial

import pytest

from cards.games import OCHO
from render.pictures import draw_emoji
from tests.chat.hall import PAINTER, Hall


@pytest.fixture(autouse=True)
def no_unexpected_errors(caplog):
    """The bot logs what it survives, so a test must look. One that expects an error clears it."""
    yield
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, caplog.handler.format(errors[0])


@pytest.fixture(scope="session", autouse=True)
def painter_is_started():
    """On a busy machine, the picture that had to start it would be late."""

    async def draw():
        await PAINTER.paint(partial(draw_emoji, OCHO.deck[0]))

    asyncio.run(draw())


@pytest.fixture
async def hall(tmp_path):
    async with Hall(tmp_path / "ochos.db") as hall:
        yield hall
