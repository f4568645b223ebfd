import logging

import pytest

from tests.chat.hall import Hall


@pytest.fixture(autouse=True)
def no_unexpected_errors(caplog):
    """The bot logs what it survives, so a test must look. One that expects an error clears it."""
    yield
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not errors, caplog.handler.format(errors[0])


@pytest.fixture
async def hall(tmp_path):
    async with Hall(tmp_path / "ochos.db") as hall:
        yield hall
