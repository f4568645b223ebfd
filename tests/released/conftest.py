import pytest

from tests.chat.conftest import no_unexpected_errors  # noqa: F401
from tests.released import dumps
from tests.released.cases import RELEASES
from tests.released.upgraded import upgraded


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture
def database(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / "ochos.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
async def hall(release, database, tmp_path):
    """The release's own schema and rows are loaded first, so every later migration runs on them."""
    await dumps.load((release / "ochos.sql").read_text("utf-8"), database)
    async with upgraded(release, database, tmp_path / "scratch.db") as hall:
        yield hall
