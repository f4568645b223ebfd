import asyncio
import shutil

import aiohttp
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from testbed.standin.conditions import Fault
from testbed.standin.process import free_port
from testbed.standin.waiting import until


@pytest.mark.skipif(not psutil.LINUX, reason="only Linux can limit a running process's files")
async def test_a_full_disk_refuses_the_move_until_there_is_room(bot, deal, ledger):
    table = await deal()
    player, button = await table.next_move()
    usual = bot.usage.rlimit(psutil.RLIMIT_FSIZE)
    bot.usage.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    await player.tap(button)
    await until(lambda: "cannot save" in player.hand.text)
    assert table.step == button.step

    bot.usage.rlimit(psutil.RLIMIT_FSIZE, usual)
    await player.tap(button)
    await until(lambda: table.step == button.step + 1)
    await bot.kill()
    assert await ledger.audit(bot.database) == []


async def test_a_backup_taken_during_play_restores_a_match_that_goes_on(bot, deal, tmp_path):
    table = await deal()
    await table.play(moves=2)
    before, copy = table.step, tmp_path / "backup.db"
    backup = asyncio.create_task(bot.command("backup", str(copy)))
    while not backup.done():
        await table.play(moves=1, pace=0.1)
    assert backup.result().status == 0
    after = table.step

    await bot.kill()
    for file in tmp_path.glob("ochos.db*"):
        file.unlink()
    shutil.copy(copy, bot.database)
    await bot.start()
    for player in table.players:
        await player.ask("cards hand")
    restored = table.step_of(table.host.hand)
    assert before <= restored <= after
    await until(lambda: table.step_of(table.host.table) == restored)
    await table.play(moves=2)
    assert table.step == restored + 2


async def test_metrics_and_health_follow_the_bot_on_loopback(discord, new_bot, deal):
    port = free_port()
    bot = new_bot(METRICS_PORT=str(port))
    await bot.start()
    listening = [c.laddr for c in bot.usage.net_connections() if c.status == psutil.CONN_LISTEN]
    assert listening == [("127.0.0.1", port)]
    table = await deal()
    discord.conditions.failing, discord.conditions.faults = 0.3, (Fault.RATE_LIMIT,)
    while not discord.meter.faults:
        await table.play(moves=1)
    discord.conditions.failing = 0
    await table.play(moves=1)
    await until(lambda: table.caught_up)

    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:

        async def health_becomes(status):
            async with asyncio.timeout(30):
                while (await session.head("/health")).status != status:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)

        await health_becomes(200)
        text = await (await session.get("/metrics")).text()
        families = text_string_to_metric_families(text)
        samples = {sample.name: sample for family in families for sample in family.samples}
        assert samples["ochos_live_rooms"].value == 1
        assert samples["ochos_answer_seconds_count"].value >= 4
        assert samples["ochos_table_staleness_seconds_count"].value >= 1
        assert 'ochos_discord_errors_total{status="429"}' in text
        assert samples["ochos_event_loop_lag_seconds"].value > 0

        await discord.gateway.disconnect(resumable=False)
        await health_becomes(503)
