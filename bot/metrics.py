"""What a host can watch: Prometheus metrics and a health check."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, Counter, Gauge, Histogram, generate_latest

from bot.settings import BadSetting

ANSWER = Histogram(
    "ochos_answer_seconds",
    "From when Discord made an interaction until it has the answer",
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3),
)
STALENESS = Histogram(
    "ochos_table_staleness_seconds",
    "From a change to a room until its table shows it",
    buckets=(0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60),
)
LIVE_ROOMS = Gauge("ochos_live_rooms", "Live rooms with a table in this process")
SERVERS = Gauge("ochos_servers", "Servers that have the bot, on this process's shards")
MATCHES = Counter("ochos_matches_finished", "Matches that have ended", ["game", "kind"])
MOVES = Counter("ochos_moves", "Moves committed, by people and by the house")
LOOP_LAG = Gauge("ochos_event_loop_lag_seconds", "How late timers ring, smoothed")
STRAIN = Gauge("ochos_strain", "0 none, 1 fewer pictures, 2 simpler house, 3 no new rooms")
DROPPED = Counter("ochos_dropped_taps", "Taps and commands that were too old to be answered")
DISCORD_ERRORS = Counter("ochos_discord_errors", "Failed requests, retried or not", ["status"])


@asynccontextmanager
async def serving(
    host: str, port: int, ailment: Callable[[], Awaitable[str | None]]
) -> AsyncIterator[None]:
    """Serves on the bot's own event loop, so that a stuck loop fails the health check."""

    async def metrics(request: web.Request) -> web.Response:
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def health(request: web.Request) -> web.Response:
        found = await ailment()
        return web.Response(text=f"{found or 'ok'}\n", status=503 if found else 200)

    app = web.Application()
    app.add_routes([web.get("/metrics", metrics), web.get("/health", health)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise BadSetting(
                f"Cannot serve metrics: {error.strerror}. Check METRICS_PORT and METRICS_HOST."
            ) from None
        yield
    finally:
        await runner.cleanup()
