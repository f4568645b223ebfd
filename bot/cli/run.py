"""`ochos run`: starts the parts in order, and stops them in time."""

import asyncio
import gc
import logging
import platform
import signal
import sys
from collections.abc import Awaitable
from contextlib import AsyncExitStack, closing, suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path

from bot import metrics
from bot.chat.gateway.connecting import connect, hang_up
from bot.chat.messages.pictures.painter import Painter
from bot.cli.wiring import Bot
from bot.clock import Clock
from bot.errors import Unavailable, Unusable
from bot.load import SAMPLE_EVERY
from bot.rooms.room import Room
from bot.settings import Settings
from bot.store import Store
from bot.store.backups.finding import check_not_lost
from bot.store.backups.keeping import Backups
from bot.store.backups.lineage import take_up
from bot.store.backups.watching import watch
from bot.store.shards import Claim
from bot.store.sqlite import SQLITE_VERSION

log = logging.getLogger(__name__)

TO_FINISH = 2.0
TO_DISCONNECT = 1.0
POLL = 5.0


def run_bot(settings: Settings, *, set_aside: bool = False, afresh: bool = False) -> None:
    """`set_aside` overrides the check for unreadable rooms, and `afresh` for a lost database."""
    if isinstance(settings.database, Path) and not afresh:
        check_not_lost(settings.database, settings.backups)
    logging.basicConfig(level=settings.log_level, format="%(asctime)s %(levelname)s %(message)s")
    # At DEBUG these log tokens and hands, and at INFO a line for every heartbeat of the gateway.
    for library in ("discord", "aiosqlite", "PIL", "filelock"):
        logging.getLogger(library).setLevel(max(logging.getLogger().level, logging.WARNING))
    versions = version("ochos"), platform.python_version(), SQLITE_VERSION
    log.info("Ochos %s, on Python %s and SQLite %s", *versions)
    _tune_interpreter()
    try:
        with asyncio.Runner(loop_factory=_new_loop) as runner:
            runner.run(_run(settings, set_aside))
    except Unavailable as error:
        raise Unusable(f"The database failed while the bot was starting: {error}.") from None


def _tune_interpreter() -> None:
    # A commit's thread or a picture's would wait 5 ms for each turn at the interpreter.
    sys.setswitchinterval(0.0003)
    # A full collection holds up every tap, so there are few, and they skip what is imported.
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)


def _new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:  # There is none for Windows.
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


async def _run(settings: Settings, set_aside: bool) -> None:
    stop = _stop_signal()
    async with AsyncExitStack() as stack:
        store = await stack.enter_async_context(await Store.open(settings.database))
        painter = stack.enter_context(closing(Painter()))
        bot = Bot(store, settings, clock := Clock(), painter, set_aside=set_aside)
        if settings.metrics_port:
            serving = metrics.serving(
                settings.metrics_host, settings.metrics_port, partial(_ailment, bot)
            )
            await stack.enter_async_context(serving)
            _measure(bot)
        jobs = []
        if isinstance(settings.database, str):
            claim = Claim(settings.database, settings.shard_ids, partial(_changed, bot))
            stack.callback(claim.release)
            await _first_of(claim.take(), stop.wait())
            if stop.is_set():
                return
            bot.background.every(POLL, bot.service.restorer.catch_up)
            jobs.append(claim.keep(lambda: bot.background.start(bot.chores.restore())))
        _watch_load(bot)
        if isinstance(settings.database, Path):
            lineage = await take_up(store.database)
            backups = Backups(settings.database, settings.backups, lineage, clock)
            bot.client.before_connecting.append(partial(_start_backups, bot, backups))
            stack.push_async_callback(backups.keep_if_quick)
            jobs.append(watch(settings.database))
        connection = asyncio.create_task(connect(bot.client, settings.required_token(), painter))
        stack.push_async_callback(_shut_down, bot, connection)
        # The connection is shielded, because taps in hand still need it after a signal.
        await _first_of(asyncio.shield(connection), stop.wait(), *jobs)


async def _start_backups(bot: Bot, backups: Backups) -> None:
    backups.start(bot.background)


def _changed(bot: Bot, room_id: str, revision: int) -> None:
    """Refreshes a room that another process has changed."""
    bot.background.start(bot.service.keeper.refresh(room_id, revision))


def _stop_signal() -> asyncio.Event:
    """Uses `signal.signal`, because the event loop's own handlers are Unix-only."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGBREAK", "SIGHUP"):
        number = getattr(signal, name, None)
        # SIGHUP comes when the window is closed, unless the bot was started under nohup.
        if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):
            signal.signal(
                number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set)
            )
    return stop


async def _first_of(*jobs: Awaitable[object]) -> None:
    done, pending = await asyncio.wait(
        map(asyncio.ensure_future, jobs), return_when="FIRST_COMPLETED"
    )
    for task in pending:
        task.cancel()
    for task in done:
        task.result()


async def _shut_down(bot: Bot, connection: asyncio.Task[None]) -> None:
    if not connection.done():
        log.info("Stopping")
    await bot.close(TO_FINISH)
    connection.cancel()
    with suppress(TimeoutError):
        await asyncio.wait_for(hang_up(bot.client), TO_DISCONNECT)


def _watch_load(bot: Bot) -> None:
    load = bot.load
    load.watch()
    bot.background.every(SAMPLE_EVERY, partial(load.time_store, partial(_ailment, bot)))


def _measure(bot: Bot) -> None:
    metrics.LIVE_ROOMS.set_function(lambda: len(bot.service.keeper.live))
    metrics.LOOP_LAG.set_function(lambda: bot.load.lag)
    metrics.STRAIN.set_function(lambda: bot.load.strain)
    metrics.SERVERS.set_function(lambda: len(bot.client.guilds))
    bot.service.keeper.on_commit = _count


def _count(before: Room | None, after: Room) -> None:
    # In a record, a move starts with its seat's number.
    metrics.MOVES.inc(sum(entry[0].isdigit() for entry in after.unsaved))
    if after.phase == "over" and not (before and before.ended):
        metrics.MATCHES.labels(after.game.key, after.kind.name).inc()


async def _ailment(bot: Bot) -> str | None:
    try:
        await bot.service.state.note("health")
    except Unavailable:
        return "the database is away"
    return None if bot.client.health.connected else "not connected to Discord"
