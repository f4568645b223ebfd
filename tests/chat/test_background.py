"""What happens off the path of a tap: sharing the request budget, and fetching avatars."""

import asyncio
import time

import pytest

from bot.background import Background
from bot.chat.messages.live.budget import Budget
from bot.chat.messages.live.gate import Gate
from bot.chat.messages.pictures.avatars import MAX_CACHED, MAX_FILE, Avatars
from bot.errors import Unavailable


@pytest.mark.parametrize(("error", "traced"), [(Unavailable("away"), False), (KeyError(), True)])
async def test_only_a_bug_in_a_job_is_logged_with_its_traceback(caplog, error, traced):
    async def job():
        raise error

    background = Background()
    background.start(job())
    await background.stop(10)
    assert [bool(record.exc_info) for record in caplog.records] == [traced]
    caplog.clear()  # Any test that leaves an error in the log fails.


async def test_the_budget_keeps_its_rate_and_serves_the_stalest_first():
    budget, served, began = Budget(per_second=100, burst=1), [], time.monotonic()

    async def table(stale_since):
        await budget.spend(stale_since)
        served.append(stale_since)

    await asyncio.gather(*map(table, [9, 5, 7, 1, 3]))
    assert served[1:] == sorted(served[1:]) and time.monotonic() - began >= 0.039


async def fetched(files, *urls):
    background, asked, arrivals = Background(), [], []

    async def fetch(url, most):
        asked.append(url)
        if url not in files:
            raise ConnectionResetError
        return files[url]

    avatars = Avatars(fetch, Gate(), background)
    for url in urls:
        assert avatars.get(url, lambda: arrivals.append(1)) is None
    await background.stop(10)
    return avatars, asked, arrivals


async def test_an_avatar_is_fetched_once_and_its_tables_are_told():
    avatars, asked, arrivals = await fetched({"a": b"face"}, "a", "a", "")
    assert (avatars.get("a"), asked, len(arrivals)) == (b"face", ["a"], 2)


async def test_an_avatar_that_is_too_large_or_fails_stays_initials_and_is_not_fetched_again():
    avatars, asked, _ = await fetched({"big": bytes(MAX_FILE + 1)}, "big", "lost")
    assert avatars.get("big") is avatars.get("lost") is None
    await asyncio.sleep(0.01)
    assert asked == ["big", "lost"]


async def test_the_avatar_cache_is_bounded():
    files = dict.fromkeys(map(str, range(300)), bytes(MAX_FILE))
    avatars, _, _ = await fetched(files, *files)
    assert MAX_CACHED / 2 < sum(len(avatars.get(url) or b"") for url in files) <= MAX_CACHED
