import pytest

from bot.store import Store


@pytest.fixture(params=["sqlite", "postgres"])
def where(request, tmp_path):
    """Every test that uses this runs on both databases."""
    if request.param == "sqlite":
        return tmp_path / "ochos.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
async def store(where):
    async with await Store.open(where) as store:
        yield store
